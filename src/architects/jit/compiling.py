"""The decorators that compile a function, and a disk cache that cannot go stale.

Numba's own cache watches only the file that defines a function. Ours is keyed on that file and on
every file of the project that it imports, directly or not, and lives in the user's cache folder.
"""

import ast
import hashlib
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import platformdirs
from numba.core import caching, event

F = TypeVar("F", bound=Callable[..., Any])

_SOURCES = Path(__file__).parents[2]


def compiled(function: F) -> F:
    """Compile a function that allocates nothing, which spares it all reference counting."""
    return _compile(function, _nrt=False)


def inlined(function: F) -> F:
    """As `compiled`, and copied into each caller: for small functions on the hot path."""
    return _compile(function, _nrt=False, forceinline=True)


def compiled_with(**options: Any) -> Callable[[F], F]:
    """Compile with Numba's own options. Such a function may allocate arrays."""
    return lambda function: _compile(function, **options)


@contextmanager
def on_compiling(announce: Callable[[], None]) -> Iterator[None]:
    """Call `announce` once if anything in the block has to be compiled, not just loaded."""
    with event.install_listener("numba:compile", _FirstCompile(announce)):
        yield


class _FirstCompile(event.Listener):  # type: ignore[misc]
    def __init__(self, announce: Callable[[], None]) -> None:
        self._waiting = [announce]

    def on_start(self, _: object) -> None:
        if self._waiting:
            self._waiting.pop()()

    def on_end(self, _: object) -> None:
        pass


def _compile(function: F, **options: Any) -> F:
    options = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True} | options
    # The setting is global, so put it back for other users of Numba in this process.
    theirs = numba.config.CACHE_LOCATOR_CLASSES
    numba.config.CACHE_LOCATOR_CLASSES = f"{__name__}.{_Locator.__name__}"
    try:
        return cast(F, numba.njit(cache=True, **options)(function))
    except RuntimeError:  # No folder to write to: compile at each start.
        return cast(F, numba.njit(**options)(function))
    finally:
        numba.config.CACHE_LOCATOR_CLASSES = theirs


class _Locator(caching.UserWideCacheLocator):  # type: ignore[misc]
    def get_cache_path(self) -> str:
        folder = os.environ.get("ARCHITECTS_CACHE") or platformdirs.user_cache_dir("architects", False)
        return str(Path(folder, f"numba-{numba.__version__}", self.get_source_stamp()))

    def get_source_stamp(self) -> str:
        return fingerprint(Path(self._py_file))


@cache
def fingerprint(source: Path) -> str:
    """A hash of a source file and all of the project that it can reach."""
    reached, waiting = set(), {source}
    while waiting:
        reached |= waiting
        waiting = {imported for file in waiting for imported in _read(file)[1]} - reached
    digests = sorted(_read(file)[0] for file in reached)
    return hashlib.sha256(b"".join(digests)).hexdigest()[:20]


@cache
def _read(source: Path) -> tuple[bytes, list[Path]]:
    """A file's hash, and the project's files that it imports."""
    code = source.read_bytes()
    modules = []
    for node in ast.parse(code).body:
        if isinstance(node, ast.ImportFrom) and node.module:
            modules += [node.module, *(f"{node.module}.{alias.name}" for alias in node.names)]
        elif isinstance(node, ast.Import):
            modules += [alias.name for alias in node.names]
    ours = [_SOURCES.joinpath(*name.split(".")) for name in modules if name.startswith("architects.")]
    files = [file for path in ours for file in (path.with_suffix(".py"), path / "__init__.py")]
    return hashlib.sha256(code).digest(), [file for file in files if file.is_file()]
