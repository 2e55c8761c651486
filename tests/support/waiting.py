"""Waiting for a condition, patiently enough for a loaded machine."""

import socket
import time

PATIENCE = 60


def wait_until(condition, what="the condition", seconds=PATIENCE, pause=0.05):
    """Returns the condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {seconds} s for {what}")
        time.sleep(pause)
    return value


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]
