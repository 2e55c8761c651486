"""Builds the compiled engine as an extension module for Pyodide, from the same source as the native one."""

import hashlib
import os
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import architects
from architects.jit.cache import cache_folder

MODULE = "architects_engine"
_PACKAGE = Path(architects.__file__).parent
_COMPILED_FROM = ("jit", "rules", "game", "bots", "coach")


def build_engine() -> Path:
    """Return the module's file, to put on Pyodide's `sys.path`. It is cached by a hash of its sources."""
    target = cache_folder() / "pocket" / f"engine-{_sources_hash()}" / f"{MODULE}.so"
    if not target.exists():
        # Numba reads the processor's name at import, hence the child processes. Code for a generic processor
        # has no vectors wider than WebAssembly's.
        generic = os.environ | {"NUMBA_CPU_NAME": "generic", "NUMBA_DISABLE_JIT": "0"}
        for step in (["architects.tables.live.precompile"], [f"{__name__}.linking", str(target)]):
            subprocess.run([sys.executable, "-m", *step], env=generic, check=True)
    return target


def _sources_hash() -> str:
    folders = [Path(__file__).parent, *(_PACKAGE / name for name in _COMPILED_FROM)]
    files = [file for folder in folders for file in sorted(folder.rglob("*.py"))]
    digest = hashlib.sha256(f"{version('numba')} {version('llvmlite')}".encode())
    for file in (*files, _PACKAGE / "tables/live/warm_up.py"):
        digest.update(file.read_bytes())
    return digest.hexdigest()[:16]
