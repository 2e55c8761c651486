"""Stands in for `jit/compiling.py` in a browser, where there is no Numba: the engine was compiled ahead."""

import sys
from collections.abc import Callable
from functools import wraps
from importlib import import_module
from types import ModuleType
from typing import Any, NoReturn

# The names that our intrinsics import from the compiler. Without it they are declared, but never used.
_COMPILER = {
    "llvmlite": ["ir"],
    "numba": [],
    "numba.core": ["cgutils", "types"],
    "numba.extending": ["intrinsic", "overload"],
}


def install() -> None:
    """Call this before anything imports the rules."""
    sys.modules["architects.jit.compiling"] = sys.modules[__name__]
    for name, members in _COMPILER.items():
        module = sys.modules[name] = ModuleType(name)
        vars(module).update(dict.fromkeys(members, _unused_decorator))


def compiled(function: Callable[..., Any]) -> Callable[..., Any]:
    """The engine's version of `function`. Only the entry points have one."""
    name = f"{function.__module__}.{function.__name__}"

    @wraps(function)
    def refuse(*_: object) -> NoReturn:  # As plain Python it would be some 300 times slower, unnoticed.
        raise NotImplementedError(f"{name} is not an entry point: call it in tables/live/warm_up.py")

    return getattr(import_module("architects_engine"), name, refuse)


inlined = inlined_early = restricted = compiled


def compile_for(function: Any, *arguments: object) -> None:
    pass


def unchecked(function: Callable[..., Any]) -> Callable[..., Any]:
    return function


def _unused_decorator(*_: object, **__: object) -> Callable[[object], object]:
    return lambda function: function
