"""The disk cache of compiled functions. A missing or damaged entry is simply compiled again.

Numba's own cache misses changes to a callee, and loads damaged files. This cache keeps one checksummed file
per function signature. File names depend on no path or timestamp, so the cache can be moved and shipped.
"""

import hashlib
import os
import pickle
import sys
import time
import uuid
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import numba
import platformdirs
from numba.core import caching, compiler, serialize
from numba.core.runtime import rtsys

from architects.jit.fingerprint import fingerprint

KEEP_SECONDS = 30 * 24 * 3600  # A cache file is evicted after this long without use.

_CHECKSUM_BYTES = hashlib.sha256().digest_size


def cache_folder() -> Path:
    return Path(os.environ.get("ARCHITECTS_CACHE") or platformdirs.user_cache_dir("architects", False))


def cache_is_writable() -> bool:
    with suppress(OSError):
        cache_folder().mkdir(parents=True, exist_ok=True)
        trial = _part_file()
        trial.touch()
        trial.unlink()
        return True
    return False


def _part_file() -> Path:
    return cache_folder() / f"{uuid.uuid4().hex}.jit-part"


class DiskCache(caching.NullCache):  # type: ignore[misc]
    """Numba calls `load_overload` before it compiles a function, and `save_overload` after."""

    def __init__(self, dispatcher: Any) -> None:
        self._dispatcher = dispatcher

    def load_overload(self, signature: Any, context: Any) -> Any:
        path = self.path(signature)
        try:
            content = path.read_bytes()
        except OSError:
            return None
        checksum, code = content[:_CHECKSUM_BYTES], content[_CHECKSUM_BYTES:]
        if checksum != _checksum(path, code):
            return None
        try:
            stored = pickle.loads(code)
        except (ImportError, AttributeError):  # The pickle refers to a class that has since moved.
            return None
        with suppress(OSError):
            os.utime(path)
        return self._rebuild(context, stored)

    def save_overload(self, signature: Any, result: Any) -> None:
        if result.library.has_dynamic_globals:  # The code holds pointers that only this process can use.
            return
        path, code = self.path(signature), serialize.dumps(self._reduce(result))
        _remove_unused(path.parent)
        part = _part_file()
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            part.write_bytes(_checksum(path, code) + code)
            part.replace(path)
        except OSError:  # A full disk, or a read-only folder.
            with suppress(OSError):
                part.unlink()

    def path(self, signature: Any) -> Path:
        return cache_folder() / f"{self.key(signature)}.jit"

    def key(self, signature: Any) -> str:
        processor = self._dispatcher.targetctx.codegen().magic_tuple()
        toolchain = (
            sys.implementation.cache_tag,
            numba.__version__,
            numba.config.BOUNDSCHECK,
            numba.config.OPT,
        )
        key = f"{type(self).__name__} {fingerprint(self._dispatcher)} {signature} {processor} {toolchain}"
        return f"{self._dispatcher.__name__}-{hashlib.sha256(key.encode()).hexdigest()[:24]}"

    def _reduce(self, result: Any) -> Any:
        # The last part lists the modules of Numba's functions, such as `max`, which loading would import.
        return *result._reduce()[:-1], ()  # noqa: SLF001

    def _rebuild(self, context: Any, stored: Any) -> Any:
        # Numba's own cache first imports all of the compiler, and SciPy. Machine code needs only the runtime.
        rtsys.initialize(context)
        return compiler.CompileResult._rebuild(context, *stored)  # noqa: SLF001


def _checksum(path: Path, code: bytes) -> bytes:
    """The checksum covers the file name too, so a valid file under the wrong name is rejected."""
    return hashlib.sha256(path.name.encode() + code).digest()


@cache
def _remove_unused(folder: Path) -> None:
    """Evict old entries. Runs at most once per process, when the process first saves a new entry."""
    oldest = time.time() - KEEP_SECONDS
    with suppress(OSError):
        for file in [*folder.glob("*.jit"), *folder.glob("*.jit-part")]:  # Other programs' files stay.
            with suppress(OSError):
                if file.stat().st_mtime < oldest:
                    file.unlink()
