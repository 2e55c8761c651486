"""A compiled function's cache key: a hash of its bytecode, its constants and the functions that it calls.

Comments, docstrings, line numbers and paths are not hashed, so editing them recompiles nothing. The exception
is a file that defines a Numba overload or intrinsic, whose whole text is hashed.
"""

import hashlib
import inspect
from collections.abc import Iterable, Iterator
from enum import EnumType
from functools import cache
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

import numpy as np
from numba.extending import is_jitted

_LIBRARIES = ("builtins", "math", "numba", "numpy")  # Hashed by name only, not by their code.


def fingerprint(dispatcher: Any) -> str:
    digests = sorted(_inspect(function)[0] for function in reachable_from([dispatcher]))
    return hashlib.sha256(_inspect(dispatcher)[0] + b"".join(digests)).hexdigest()


def reachable_from(dispatchers: Iterable[Any]) -> set[Any]:
    """The given compiled functions, and all the compiled functions that they call, directly or indirectly."""
    reached, waiting = set(), set(dispatchers)
    while waiting:
        reached |= waiting
        waiting = {callee for function in waiting for callee in _inspect(function)[1]} - reached
    return reached


@cache
def _inspect(dispatcher: Any) -> tuple[bytes, list[Any]]:
    """A hash of the function without its callees' code, and the compiled functions that it calls."""
    function = dispatcher.py_func
    code = function.__code__
    names = sorted(set(names_in(code)))
    callees: list[Any] = []

    def describe(value: Any) -> Any:
        if is_jitted(value):
            callees.append(value)
            return value.__module__, value.__qualname__
        if isinstance(value, CodeType):
            return value.co_code, value.co_names, describe(value.co_consts)
        if isinstance(value, tuple | list):
            return repr(type(value)), [describe(item) for item in value]
        if isinstance(value, np.ndarray | np.generic):
            return str(value.dtype), value.shape, value.tobytes()
        if isinstance(value, EnumType):
            return repr(value.__members__)
        if isinstance(value, ModuleType):
            if value.__name__.partition(".")[0] in _LIBRARIES:
                return value.__name__
            return [(name, describe(vars(value)[name])) for name in names if name in vars(value)]
        if callable(value) and getattr(value, "__module__", "numpy").partition(".")[0] not in _LIBRARIES:
            # This is a Numba overload or intrinsic, so hash the whole file that defines it.
            return Path(inspect.getfile(inspect.unwrap(value))).read_text(encoding="utf-8")
        return getattr(value, "__name__", None) or repr(value)

    parts = [
        dispatcher,
        code.replace(co_consts=(None, *code.co_consts[1:])) if function.__doc__ else code,  # No docstring.
        function.__defaults__,
        repr(sorted(dispatcher.targetoptions.items())),
        [cell.cell_contents for cell in function.__closure__ or ()],
        [(name, function.__globals__[name]) for name in names if name in function.__globals__],
    ]
    return hashlib.sha256(repr(describe(parts)).encode()).digest(), callees


def names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from names_in(constant)
