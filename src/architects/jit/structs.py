"""NumPy records for compiled code, laid out by a class that also tells the type checker their fields."""

from collections.abc import Callable
from typing import Any, TypeAlias, cast

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float32]

# Numba compiles a function anew for each width of integer that it is called with. This keeps it to one.
wide = cast(Callable[[int], int], np.int64)

_CACHE_LINE = 64


def record_type(fields: type) -> np.dtype[Any]:
    """Each field of the class is `Annotated[its type, NumPy's type]`, with a shape after it for an array."""
    layout = [(name, *hint.__metadata__) for name, hint in fields.__annotations__.items()]
    return np.dtype((np.record, layout), align=True)


def blank(record: np.dtype[Any], count: int = 1) -> Any:
    """An array of zeroed records. It starts on a cache line, so that no vector load straddles two."""
    size = count * record.itemsize
    room = np.zeros(size + _CACHE_LINE, np.uint8)
    start = -room.ctypes.data % _CACHE_LINE
    return room[start : start + size].view(record)
