"""Reads and writes weights. Two networks ship: one for two players, and one for three to seven."""

import io
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from architects.atomic_write import write_atomically
from architects.bots.network.sparse import WIDTH
from architects.bots.network.weight_migration import NARROW_SHAPE, widened
from architects.bots.network.weights import ROWS, Network, networks_of
from architects.jit.structs import Floats, blank
from architects.locales import Problem, Text
from architects.locales.typed_text import printable

SHIPPED = tuple(Path(__file__).parent / "weights" / name for name in ("two.npz", "more.npz"))
SHAPE = (ROWS, WIDTH)
_LARGEST = 16 * 2**20  # The cap on an archive's unpacked bytes: several times a training checkpoint's size.


def new_weights(count: int) -> Floats:
    """Zero-filled weights for `count` networks."""
    return blank(np.dtype(np.float32), count * ROWS * WIDTH).reshape(count, *SHAPE)  # type: ignore[no-any-return]


@cache
def shipped_networks() -> list[Network]:
    return networks_of(*shipped_weights())


def shipped_weights() -> list[Floats]:
    return [read_weights(path, "bots.weights_damaged") for path in SHIPPED]


def read_weights(path: Path, error_key: str) -> Floats:
    return checked(read_archive(path, error_key).get("weights"), SHAPE, path, error_key)


def write_weights(path: Path, weights: Floats) -> None:
    write_archive(path, {"weights": weights.astype(np.float16)})


def checked(array: Any, shape: tuple[int, ...], path: Path, error_key: str) -> Floats:
    if array is not None and array.shape == (*shape[:-2], *NARROW_SHAPE):
        array = widened(array)
    if array is None or array.shape != shape or array.dtype.kind != "f" or not np.isfinite(array).all():
        raise Problem(Text(error_key, path=printable(path)))
    return array.astype(np.float32)  # type: ignore[no-any-return]


def read_archive(path: Path, error_key: str) -> dict[str, Any]:
    """The arrays in a `.npz` file. A damaged file raises a Problem with the message `error_key`."""
    try:
        with path.open("rb") as file, np.load(file) as archive:
            if sum(entry.file_size for entry in archive.zip.infolist()) > _LARGEST:
                raise ValueError("too large")
            return {name: np.asarray(archive[name]) for name in archive}
    except Exception as error:  # NumPy, zipfile and zlib each have their own ways to fail on damage.
        raise Problem(Text(error_key, path=printable(path))) from error


def write_archive(path: Path, arrays: Mapping[str, Any]) -> None:
    archive = io.BytesIO()
    np.savez(archive, **arrays)
    try:
        write_atomically(path, archive.getvalue())
    except OSError as error:
        raise Problem(Text("train.cannot_write", path=printable(path))) from error
