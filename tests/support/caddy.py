"""Caddy with deploy/Caddyfile, as a process of a test's own: on loopback, with its own root certificate."""

import contextlib
import os
import shutil
import socket
import ssl
import subprocess
from pathlib import Path

import httpx
import pytest

from tests.support.waiting import PATIENCE, free_port, wait_until

DEPLOY = Path(__file__).parents[2] / "deploy"
DOMAIN = "play.example.org"  # It is only sent in handshakes and headers, and never looked up.

# With these Caddy asks no authority for a certificate, and changes nothing outside its folder.
_OPTIONS = """{{
    admin off
    local_certs
    skip_install_trust
    ocsp_stapling off
    auto_https disable_redirects
    default_bind 127.0.0.1
    https_port {port}
    storage file_system "{folder}"
}}
import "{caddyfile}"
"""


class Caddy:
    """Clients can use it in place of a `Server`."""

    def __init__(self, upstream_port, folder):
        self.port, self.clients = free_port(), contextlib.ExitStack()
        self._upstream_port, self._folder = upstream_port, folder

    def __enter__(self):
        if not shutil.which("caddy"):
            (pytest.fail if os.environ.get("CI") else pytest.skip)("Caddy is not installed")
        folder = self._folder
        options = _OPTIONS.format(port=self.port, folder=folder, caddyfile=DEPLOY / "Caddyfile")
        (folder / "Caddyfile").write_text(options)
        env = {"ARCHITECTS_DOMAIN": DOMAIN, "ARCHITECTS_UPSTREAM": f"127.0.0.1:{self._upstream_port}"}
        with contextlib.ExitStack() as started:
            command = [shutil.which("caddy"), "run"]
            self.process = started.enter_context(
                subprocess.Popen(command, cwd=folder, env=env | {"HOME": folder})
            )
            started.callback(self.process.kill)
            wait_until(self._has_certificate, "Caddy's certificate")
            self.clients = started.pop_all()
        self.http = self.visitor("127.0.0.1")
        return self

    def __exit__(self, *_):
        self.clients.close()

    def _has_certificate(self):
        assert self.process.poll() is None
        with contextlib.suppress(OSError):
            self.trust = ssl.create_default_context(cafile=self._folder / "pki/authorities/local/root.crt")
            wire = socket.create_connection(("127.0.0.1", self.port), PATIENCE)
            with self.trust.wrap_socket(wire, server_hostname=DOMAIN):
                return True

    def visitor(self, address):
        """An HTTP client at this loopback address, which checks the certificate as a browser would."""
        client = httpx.Client(
            base_url=f"https://127.0.0.1:{self.port}",
            headers={"Host": DOMAIN, "Origin": f"https://{DOMAIN}"},
            transport=httpx.HTTPTransport(verify=self.trust, local_address=address),
            event_hooks={"request": [lambda request: request.extensions.update(sni_hostname=DOMAIN)]},
            timeout=PATIENCE,
            trust_env=False,
        )
        return self.clients.enter_context(client)
