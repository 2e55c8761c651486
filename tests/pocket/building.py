"""Builds the edition as its command does, and makes what is costly only once for all of pytest's workers."""

import os
import subprocess
import sys
from pathlib import Path

from filelock import FileLock

_BUILD_SECONDS = 900  # From an empty cache, on a loaded machine.


def build(folder, **environment):
    command = [sys.executable, "-m", "scripts.pocket_edition", folder]
    root = Path(__file__).parents[2]
    subprocess.run(command, check=True, cwd=root, env=os.environ | environment, timeout=_BUILD_SECONDS)


def made_once(tmp_path_factory, name, make):
    """A folder that `make(folder)` has created, in this worker or in another."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / name
    with FileLock(f"{folder}.lock", timeout=2 * _BUILD_SECONDS):
        if not folder.exists():
            make(unfinished := tmp_path_factory.mktemp(name) / name)
            unfinished.rename(folder)
    return folder
