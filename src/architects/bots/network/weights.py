"""A network's weights: the matrix of floats that is stored and trained, and the whole numbers that play."""

from typing import Annotated, Any

import numpy as np

from architects.bots.network.features import USES
from architects.bots.network.lead_inputs import INPUTS
from architects.bots.network.sparse import WIDTH
from architects.jit.compiling import compiled
from architects.jit.structs import Floats, Int16, Int64, blank, struct_type

HALF = WIDTH // 2

# All weights are in one matrix. It starts with one row per input. The constants below index the later rows.
SECOND = INPUTS  # The second layer: a row for each unit of the first.
LAST = SECOND + WIDTH  # Half a row of second-layer biases, and half a row of output weights.
DECLINED = LAST + 1  # By a card's `Use`: log odds that a seat peeks at the card but does not take it.
MARGIN = DECLINED + 1  # The output weights for the score margin, which only training uses.
ROWS = MARGIN + 1

WEIGHT_BITS = 11  # A weight is rounded to this many binary places, which leaves it the range ±16.
_SCALE, _LARGEST = np.float32(2**WEIGHT_BITS), np.float32(2**15 - 1)


class Network:
    layers: Annotated[list[list[Int16]], LAST, WIDTH]  # The rows of both layers, in whole numbers.
    biases: Annotated[Floats, HALF]
    outputs: Annotated[Floats, HALF]
    margins: Annotated[Floats, HALF]
    declined: Annotated[Floats, USES]
    checksum: Int64  # Of `layers`. It tells `forward` whether the sums that it has kept are still good.


NETWORK = struct_type(Network)


def networks_of(*matrices: Floats) -> list[Network]:
    networks = blank(NETWORK, len(matrices))
    for index, weights in enumerate(matrices):
        quantise(weights, networks[index:])
    return networks  # type: ignore[no-any-return]


@compiled
def quantise(weights: Floats, networks: list[Network]) -> None:
    """Fill `networks[0]` from a matrix of weights."""
    network = networks[0]
    checksum: Any = 0
    for row in range(LAST):
        mixed = np.int32(0)
        for unit in range(WIDTH):
            whole: Any = np.int32(np.rint(min(max(weights[row, unit] * _SCALE, -_LARGEST), _LARGEST)))
            network.layers[row][unit] = whole
            mixed = np.int32(mixed + whole * (2 * unit + 1))
        checksum = (checksum * 4093 + np.int64(mixed)) % (2**50 - 27)
    network.checksum = checksum
    for unit in range(HALF):
        network.biases[unit], network.outputs[unit] = weights[LAST, unit], weights[LAST, HALF + unit]
        network.margins[unit] = weights[MARGIN, unit]
    for use in range(USES):
        network.declined[use] = weights[DECLINED, use]
