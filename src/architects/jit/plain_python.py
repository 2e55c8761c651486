"""Runs a function that is not compiled yet as plain Python, which is some 300 times slower."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from types import FunctionType
from typing import Any

import numpy as np
from numba.extending import is_jitted

from architects.jit.fingerprint import names_in

Policy = Callable[[Any, tuple[object, ...]], bool]  # It is given a function and the call's arguments.

_policies: list[Policy] = []


@contextmanager
def instead_of_compiling(policy: Policy) -> Iterator[None]:
    """In any thread, a call for which no code is loaded runs as plain Python, if `policy` says so."""
    _policies.append(policy)
    try:
        yield
    finally:
        _policies.remove(policy)


def substitute_for(function: Any, arguments: tuple[object, ...]) -> Callable[..., Any] | None:
    return plain(function) if any(policy(function, arguments) for policy in _policies.copy()) else None


def plain(function: Any) -> Callable[..., Any]:
    """`function` and all that it calls, uncompiled. It returns Python's numbers, as compiled code does."""

    def call(*arguments: object) -> Any:
        with np.errstate(over="raise"):  # NumPy adds bytes as bytes. An error is better than a wrong sum.
            return _boxed(_uncompiled(function)(*arguments))

    return call


@cache
def _uncompiled(function: Any) -> Callable[..., Any]:
    source = function.py_func
    used = {name: source.__globals__[name] for name in source.__globals__.keys() & names_in(source.__code__)}
    names = {name: _uncompiled(value) if is_jitted(value) else value for name, value in used.items()}
    copy = FunctionType(source.__code__, names, None, source.__defaults__, source.__closure__)
    return lambda *arguments, **keywords: _widened(copy(*map(_widened, arguments), **keywords))


def _widened(value: Any) -> Any:
    return value.item() if isinstance(value, (np.signedinteger, np.bool_)) else value


def _boxed(value: Any) -> Any:
    if isinstance(value, tuple):
        return tuple(map(_boxed, value))
    return value.item() if isinstance(value, (np.number, np.bool_)) else value
