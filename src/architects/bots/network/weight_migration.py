"""Converts weights trained with release 1.0's narrower network to today's shape, with the same output."""

from typing import Any

import numpy as np

from architects.bots.network.inputs import BASIC_INPUTS
from architects.bots.network.sparse import WIDTH
from architects.bots.network.weights import DECLINED, HALF, LAST, ROWS, SECOND

_WIDTH = 96
_HALF = _WIDTH // 2
NARROW_SHAPE = (BASIC_INPUTS + _WIDTH + 2, _WIDTH)


def _places() -> tuple[Any, Any]:
    """For each weight of the narrow network, its row and column in today's weight matrix."""
    rows = np.array([*range(BASIC_INPUTS), *range(SECOND, SECOND + _WIDTH), LAST, DECLINED])
    columns = np.tile(np.arange(_WIDTH), (len(rows), 1))
    columns[BASIC_INPUTS:-1, _HALF:] += HALF - _HALF
    return rows[:, None], columns


def widened(narrow: Any) -> Any:
    """Convert one narrow network's weights, or a stack of them. The added inputs and units get zeros."""
    wide = np.zeros((*narrow.shape[:-2], ROWS, WIDTH), narrow.dtype)
    wide[..., *_places()] = narrow
    return wide


def narrowed(wide: Any) -> Any:
    """Undoes `widened`."""
    return wide[..., *_places()]
