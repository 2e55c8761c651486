"""Ends a test's process, with all that it started, where pytest-timeout cannot end the test.

That plugin interrupts a test once. It stops at the first failure, so it does not guard the teardown, in which
a Playwright that was interrupted never answers again.
"""

import faulthandler
import os
import threading
from contextlib import contextmanager, suppress

import psutil


@contextmanager
def watching(test, seconds, stderr):
    timer = threading.Timer(seconds, _end, [test, stderr])
    timer.daemon = True
    timer.start()
    try:
        yield
    finally:
        timer.cancel()


def _end(test, stderr):
    os.write(stderr, f"\n{test} is stuck.\n".encode())
    faulthandler.dump_traceback(stderr)
    for child in psutil.Process().children(recursive=True):  # They would keep the run's output open.
        with suppress(psutil.Error):
            child.kill()
    os._exit(1)
