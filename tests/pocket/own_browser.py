"""A Chromium process of our own, with a profile that lasts, for killing it or measuring it."""

import os
import signal
import subprocess
from contextlib import contextmanager, suppress
from types import SimpleNamespace

import psutil

from tests.browser.devices import PHONE, find_chromium

_OPTIONS = ["--headless", "--no-sandbox", "--no-first-run", "--no-proxy-server", "--remote-debugging-port=0"]
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-crashpad-for-testing"]


@contextmanager
def own_browser(chromium, profile):
    """The same as `own_process`, with a `page`."""
    with own_process(chromium, profile) as own:
        own.page = chromium.connect_over_cdp(own.address).contexts[0].new_page()
        own.page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
        yield own


@contextmanager
def own_process(chromium, profile):
    """Gives its `address`, the `process`, and `kill()`, which ends all of its processes with no warning."""
    executable = find_chromium(SimpleNamespace(chromium=chromium))
    command = [executable, *_OPTIONS, *_QUIET, f"--user-data-dir={profile}", "about:blank"]
    for lock in profile.glob("Singleton*"):  # A killed browser leaves them behind.
        lock.unlink()
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, start_new_session=True) as process:

        def kill():
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)

        try:
            address = next(line.split()[-1] for line in process.stderr if "DevTools listening" in line)
            yield SimpleNamespace(address=address, process=psutil.Process(process.pid), kill=kill)
        finally:
            kill()
