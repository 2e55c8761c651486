"""A Chromium process of our own, with a profile that lasts, for killing it or measuring it."""

import os
import re
import signal
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path
from types import SimpleNamespace

import psutil

from tests.browser.devices import PHONE, find_chromium
from tests.support.waiting import wait_until

_LISTENING = re.compile(r"DevTools listening on (\S+)\n")
_OPTIONS = ["--headless", "--no-sandbox", "--no-first-run", "--no-proxy-server", "--remote-debugging-port=0"]
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-crashpad-for-testing"]


@contextmanager
def own_browser(chromium, profile, *options):
    """The same as `own_process`, with a `page`."""
    with own_process(chromium, profile, *options) as own:
        own.page = chromium.connect_over_cdp(own.address, is_local=True).contexts[0].new_page()
        own.page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
        yield own


@contextmanager
def own_process(chromium, profile, *options):
    """Gives its `address`, the `process`, and `kill()`, which ends all of its processes with no warning."""
    executable = find_chromium(SimpleNamespace(chromium=chromium))
    command = [executable, *_OPTIONS, *_QUIET, *options, f"--user-data-dir={profile}", "about:blank"]
    for lock in profile.glob("Singleton*"):  # A killed browser leaves them behind.
        lock.unlink()
    # To a file, since a pipe that nobody reads would fill up and stop the browser.
    with (
        tempfile.NamedTemporaryFile() as log,
        subprocess.Popen(command, stderr=log, start_new_session=True) as process,
    ):

        def kill():
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)

        try:
            found = wait_until(lambda: _LISTENING.search(Path(log.name).read_text("latin-1")), "Chromium")
            yield SimpleNamespace(address=found[1], process=psutil.Process(process.pid), kill=kill)
        finally:
            kill()
