"""Structs for compiled code: NumPy records, declared by a class that also tells mypy their fields.

class Example:
    count: int                              # int8; `float` is float32
    total: Int32
    dealer: Dealer                          # another struct
    moves: Annotated[list[Int16], ACTIONS]  # an array, with its shape
    weights: Annotated[Floats, ROWS, WIDTH]
"""

from collections.abc import Callable
from typing import Annotated, Any, TypeAlias, cast, get_args, get_origin

import numpy as np
from numpy.typing import NDArray

Int16: TypeAlias = Annotated[int, np.int16]
Int32: TypeAlias = Annotated[int, np.int32]
Int64: TypeAlias = Annotated[int, np.int64]
Floats: TypeAlias = NDArray[np.float32]

# Widens a byte. Compiled code adds bytes as 64-bit numbers, but with the JIT off they would overflow.
int64 = cast(Callable[[int], int], np.int64)

_CACHE_LINE = 64
_LARGE = 1024  # A struct of more bytes fills whole cache lines, so that what follows it is aligned for SIMD.
_PLAIN = {int: np.int8, bool: np.bool_, float: np.float32}


def struct_type(fields: type) -> np.dtype[Any]:
    """The NumPy record dtype for a class's annotated fields."""
    if hidden := [name for name in fields.__annotations__ if hasattr(np.record, name)]:
        raise TypeError(f"Outside compiled code, NumPy's own attributes would hide {hidden}")
    members = [(name, _field(hint)) for name, hint in fields.__annotations__.items()]
    size = np.dtype(members).itemsize
    if size > _LARGE:
        members.append(("padding", (np.int8, (_CACHE_LINE - size % _CACHE_LINE,))))
    return np.dtype((np.record, members), True)


def _field(hint: Any) -> Any:
    if get_origin(hint) is not Annotated:
        return _PLAIN.get(hint) or struct_type(hint)
    kind, *details = get_args(hint)
    if kind in _PLAIN:
        return details[0]
    while get_origin(kind) is list:
        (kind,) = get_args(kind)
    return np.float32 if kind == Floats else _field(kind), tuple(details)


def blank(struct: np.dtype[Any], count: int = 1) -> Any:
    """An array of zeroed structs, aligned to a cache line so that no SIMD load straddles two lines."""
    size = count * struct.itemsize
    memory = np.zeros(size + _CACHE_LINE, np.uint8)
    start = -memory.ctypes.data % _CACHE_LINE
    return memory[start : start + size].view(struct)
