"""nginx as a process of a test's own."""

import contextlib
import shutil
import socket
import subprocess

from tests.support.waiting import PATIENCE, wait_until

PROGRAM = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")


@contextlib.contextmanager
def nginx(site, port, folder):
    """`site` goes inside the `http` block, and listens on `port`."""
    if not PROGRAM:
        import pytest  # Not at the top: benchmarks use this file too.

        pytest.skip("nginx is not installed")
    uses = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{use}_temp_path {use};" for use in uses)
    process_options = "daemon off; master_process off; pid pid; events { worker_connections 20000; }"
    whole = f"{process_options} http {{ access_log off; {scratch} {site} }}"
    (folder / "nginx.conf").write_text(whole)

    def is_listening():
        with contextlib.suppress(OSError), socket.create_connection(("127.0.0.1", port), PATIENCE):
            return True

    with subprocess.Popen([PROGRAM, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            wait_until(is_listening, "nginx")
            yield process
        finally:
            process.kill()  # Without a master, it can miss a SIGTERM that comes just before it sleeps.
