"""The decorators that compile a function, and a callback for when compiling begins."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import cache
from typing import Any, TypeVar, cast

import numba

from architects.jit.entry_points import EntryPoint
from architects.jit.events import before_compiling

F = TypeVar("F", bound=Callable[..., Any])

# Without Numba's runtime (`_nrt`) a function cannot allocate, and does no reference counting.
_OPTIONS = {"nopython": True, "_nrt": False, "nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}
# Unless these are set, a function gets them from whichever caller compiles it first, and is cached so.
_OPTIONS |= {"forceinline": False, "fastmath": False}


def compiled_with(**options: Any) -> Callable[[F], F]:
    """A decorator that compiles a function at its first call, with extra Numba options and a disk cache."""

    def decorate(function: F) -> F:
        return function if numba.config.DISABLE_JIT else cast(F, EntryPoint(function, _OPTIONS | options))

    return decorate


compiled = compiled_with()

# For small functions on the hot path: LLVM copies the compiled function into each caller.
inlined = compiled_with(forceinline=True)

# Like C's `restrict`, for compiled callers: it never reaches through one argument what it writes through
# another. So LLVM need not read the game again after each write.
restricted = compiled_with(noalias=True)

# Numba copies the function into each caller before it works out types, and so compiles it again for each.
inlined_early = compiled_with(inline="always")


def compile_for(function: Any, *arguments: object) -> None:
    """Compile `function` for these arguments' types, or load it from the cache, without calling it."""
    if not numba.config.DISABLE_JIT:
        function.compile(tuple(map(numba.typeof, arguments)))


def unchecked(function: F) -> F:
    """The function's machine code if that is loaded, and otherwise the function.

    It skips Numba's check of the arguments, which can take longer than the call. So it is only for a function
    that is always given the same types.
    """
    return getattr(function, "machine_code", function)


def on_compiling(announce: Callable[[], None]) -> AbstractContextManager[None]:
    """Call `announce` once if anything in the block has to be compiled, not just loaded."""
    return before_compiling(cache(announce))
