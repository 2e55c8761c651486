"""The decorators that compile a function, and a way to hear that compiling has begun."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar, cast

import numba
from numba.core import event

from architects.jit.cache import DiskCache

F = TypeVar("F", bound=Callable[..., Any])

# Without Numba's runtime (`_nrt`) a function cannot allocate, and is spared all reference counting.
_OPTIONS = {"_nrt": False, "nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}


def compiled_with(**options: Any) -> Callable[[F], F]:
    """Compile at the first call, with further options of Numba's, and keep the result on disk."""

    def decorate(function: F) -> F:
        dispatcher = numba.njit(**_OPTIONS | options)(function)
        if not numba.config.DISABLE_JIT:
            dispatcher._cache = DiskCache(dispatcher)  # noqa: SLF001
        return cast(F, dispatcher)

    return decorate


compiled = compiled_with()

# For small functions on the hot path: LLVM copies the compiled function into each caller.
inlined = compiled_with(forceinline=True)

# Numba optimises a function together with all that it calls, so each layer of calls above the rules takes
# a second or more to compile. These functions are copied into their callers first, and add no layer.
inlined_early = compiled_with(inline="always")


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
