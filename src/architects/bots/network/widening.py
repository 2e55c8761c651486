"""Fits weights from the first, narrower network into today's, where they give the same chances."""

from typing import Any

import numpy as np

from architects.bots.network.inputs import BASIC_INPUTS
from architects.bots.network.layers import DECLINED, HALF, LAST, ROWS, SECOND
from architects.bots.network.sparse import WIDTH

_WIDTH = 96
_HALF = _WIDTH // 2
NARROW_SHAPE = (BASIC_INPUTS + _WIDTH + 2, _WIDTH)


def widened(narrow: Any) -> Any:
    """One network's weights, or a stack of them. The added inputs and units get zeros."""
    wide = np.zeros((*narrow.shape[:-2], ROWS, WIDTH), narrow.dtype)
    wide[..., :BASIC_INPUTS, :_WIDTH] = narrow[..., :BASIC_INPUTS, :]
    halved = np.array([*range(SECOND, SECOND + _WIDTH), LAST])
    wide[..., halved, :_HALF] = narrow[..., BASIC_INPUTS:-1, :_HALF]
    wide[..., halved, HALF : HALF + _HALF] = narrow[..., BASIC_INPUTS:-1, _HALF:]
    wide[..., DECLINED, :_WIDTH] = narrow[..., -1, :]
    return wide
