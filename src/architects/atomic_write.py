"""Replacing a file all at once, so that a crash leaves either the old one or the new. Internal."""

import os
import time
from contextlib import suppress
from pathlib import Path

_PAUSES = (0.01, 0.03, 0.1, 0.3, 1, 3)  # Seconds before each further try.


def write_atomically(path: Path, content: bytes) -> None:
    unfinished = path.with_name(path.name + ".part")
    with unfinished.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    replace_patiently(unfinished, path)


def replace_patiently(unfinished: Path, path: Path) -> None:
    """Windows refuses for as long as a virus scanner or the search indexer has either file open."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            unfinished.replace(path)
            return
        time.sleep(pause)
    unfinished.replace(path)
