"""From a state to each seat's chance of winning.

Every seat goes through the same two layers, so one network serves any number of seats. The second layer
gives a seat half a row about itself and half a row that it tells the others. A softmax ends it.
"""

import math
from typing import Annotated, Any

import numpy as np

from architects.bots.network.features import STANDING, Standing, size_up
from architects.bots.network.inputs import INPUTS, describe_seat, describe_table
from architects.bots.network.sparse import SHEET, WIDTH, Sheet, add_rows
from architects.jit.compiling import compiled, inlined
from architects.jit.structs import Floats, record_type, wide
from architects.rules.components import CARD_KINDS, MAX_SEATS
from architects.rules.state import CENTRAL, State

HALF = WIDTH // 2

# The weights are one table. After a row for each input come:
SECOND = INPUTS  # a row for each unit of the first layer,
LAST = SECOND + WIDTH  # the second layer's biases and its weights in the result, half a row each,
DECLINED = LAST + 1  # and, by use, the log odds that whoever saw a central card left it there.
ROWS = DECLINED + 1

_ZERO = np.float32(0)


class Layers:
    """What the network worked out for the last state. Training reads it backwards."""

    table_sum: Annotated[Floats, np.float32, (WIDTH,)]
    first: Annotated[Floats, np.float32, (WIDTH,)]
    second: Annotated[Floats, np.float32, (MAX_SEATS, WIDTH)]
    told: Annotated[Floats, np.float32, (HALF,)]
    mixed: Annotated[Floats, np.float32, (MAX_SEATS, HALF)]
    chances: Annotated[Floats, np.float32, (MAX_SEATS + 1,)]
    odds: Annotated[Floats, np.float32, (CARD_KINDS,)]
    standings: Annotated[list[Standing], STANDING, (MAX_SEATS,)]
    inputs: Annotated[list[Sheet], SHEET, (MAX_SEATS + 1,)]  # Each seat's, and last the table's.
    firing: Annotated[list[Sheet], SHEET, (MAX_SEATS,)]  # The first layer's units above zero.


LAYERS = record_type(Layers)


@compiled
def evaluate(game: State, weights: Floats, layers: Layers) -> None:
    """Fill `layers.chances`."""
    seats, to_end = wide(game.seats), wide(99)
    for seat in range(seats):
        size_up(game, seat, layers.standings[seat])
        to_end = min(to_end, layers.standings[seat].to_finish)
    describe_table(game, to_end, layers.inputs[MAX_SEATS])
    for unit in range(WIDTH):
        layers.table_sum[unit] = 0
    add_rows(layers.table_sum, weights, layers.inputs[MAX_SEATS])
    for seat in range(seats):
        describe_seat(game, seat, layers.standings, to_end, layers.inputs[seat])
        _run_seat(seat, weights, layers)
    _mix(seats, weights, layers)
    _soften(seats, layers.chances)


@inlined
def _run_seat(seat: int, weights: Floats, layers: Layers) -> None:
    for unit in range(WIDTH):
        layers.first[unit] = layers.table_sum[unit]
        layers.second[seat, unit] = 0
    add_rows(layers.first, weights, layers.inputs[seat])
    firing = layers.firing[seat]
    length: Any = np.uint32(0)
    for unit in range(WIDTH):
        firing.rows[length] = SECOND + unit
        firing.amounts[length] = layers.first[unit]
        length = np.uint32(length + (layers.first[unit] > 0))
    firing.length = length
    add_rows(layers.second[seat], weights, firing)


@inlined
def _mix(seats: int, weights: Floats, layers: Layers) -> None:
    """Each seat hears the mean of what the others tell."""
    for unit in range(HALF):
        layers.told[unit] = 0
    for seat in range(seats):
        for unit in range(HALF):
            layers.told[unit] += layers.second[seat, HALF + unit]
    share = np.float32(1 / (seats - 1))
    for seat in range(seats):
        for unit in range(HALF):
            heard = share * (layers.told[unit] - layers.second[seat, HALF + unit])
            layers.mixed[seat, unit] = max(_ZERO, layers.second[seat, unit] + heard + weights[LAST, unit])
        result = _ZERO
        for unit in range(HALF):
            result += layers.mixed[seat, unit] * weights[LAST, HALF + unit]
        layers.chances[seat] = result


@inlined
def _soften(seats: int, chances: Floats) -> None:
    highest, total = chances[0], 0.0
    for seat in range(1, seats):
        highest = max(highest, chances[seat])
    for seat in range(seats):
        chances[seat] = math.exp(np.float64(chances[seat] - highest))
        total += chances[seat]
    for seat in range(MAX_SEATS):
        chances[seat] = chances[seat] / total if seat < seats else 0


@compiled
def guess_central_card(game: State, seers: int, weights: Floats, layers: Layers) -> None:
    """Fill `layers.odds` for a central card that `seers` saw and left: it is seldom one that they wanted."""
    for card in range(CARD_KINDS):
        layers.odds[card] = game.decks[CENTRAL].below[card]
    for seat in range(game.seats):
        if seers >> seat & 1:
            size_up(game, wide(seat), layers.standings[seat])
            for card in range(CARD_KINDS):
                layers.odds[card] *= math.exp(
                    np.float64(weights[DECLINED, layers.standings[seat].uses[card]])
                )
    total = 0.0
    for card in range(CARD_KINDS):
        total += layers.odds[card]
    for card in range(CARD_KINDS):
        layers.odds[card] /= total
