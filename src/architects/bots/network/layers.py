"""The network's forward pass: from a state to each seat's chance of winning.

Every seat goes through the same two layers, so one network serves any number of seats. Half of the second
layer's output stays with the seat, and half is a message to the other seats. A softmax gives the chances.

A search asks about one position after another that differ by a card or two. So the first layer keeps its
sums, and adds only the inputs that have changed, as in an NNUE. A seat with no change keeps both layers.
"""

import math
from typing import Annotated, Any

import numpy as np

from architects.bots.network.features import Features, extract_features
from architects.bots.network.inputs import describe_board, describe_occasional, describe_seat
from architects.bots.network.lead_inputs import CHALLENGER, describe_prospects
from architects.bots.network.sparse import (
    ONE,
    WIDTH,
    SparseVector,
    list_changes,
    list_nonzero,
    multiply,
    put_one,
)
from architects.bots.network.weights import HALF, SECOND, WEIGHT_BITS, Network
from architects.jit.compiling import compiled, inlined, restricted
from architects.jit.structs import Floats, Int16, Int32, Int64, int64, struct_type
from architects.rules.components import CARD_KINDS, MAX_SEATS
from architects.rules.lookups import unsigned
from architects.rules.state import CENTRAL, State

_ZERO, _FINE, _PER_SUM = np.float32(0), np.float32(2**20), np.float32(1 / (ONE << WEIGHT_BITS))
_MOST_ACTIVE = np.int32(2**15 - 1)


class FirstLayer:
    """The part of the first layer that comes from one seat's inputs, or from the board's."""

    sums: Annotated[list[Int32], WIDTH]
    inputs: SparseVector
    summed: SparseVector  # The inputs that are in `sums`.


class Activations:
    """What the last forward pass left. The next one starts from it, and back-propagation reads it."""

    product: Annotated[list[Int32], WIDTH]
    units: Annotated[list[Int16], WIDTH]
    second: Annotated[list[list[Int32]], MAX_SEATS, WIDTH]
    message_sum: Annotated[list[Int32], HALF]
    combined: Annotated[Floats, MAX_SEATS, HALF]
    board: FirstLayer
    first: Annotated[list[FirstLayer], MAX_SEATS]
    changes: SparseVector
    active: Annotated[list[SparseVector], MAX_SEATS]  # The first layer's units above zero.
    seat_features: Annotated[list[Features], MAX_SEATS]
    chances: Annotated[Floats, MAX_SEATS + 1]
    odds: Annotated[Floats, CARD_KINDS]
    checksum: Int64  # Of the network that the sums are from.
    challengers: int  # A bitmask of the seats playing against `expert` in training. Set by the caller.


ACTIVATIONS = struct_type(Activations)


@compiled
def forward(game: State, network: Network, activations: Activations) -> None:
    """Run the network on `game`, and write each seat's chance of winning to `activations.chances`."""
    seats, to_end = int64(game.seats), int64(99)
    if activations.checksum != network.checksum:
        forget(activations)
        activations.checksum = network.checksum
    for seat in range(seats):
        features = activations.seat_features[unsigned(seat)]
        extract_features(game, seat, features)
        to_end = min(to_end, features.to_finish)
    describe_board(game, to_end, activations.board.inputs)
    for seat in range(seats):
        inputs = activations.first[seat].inputs
        describe_seat(game, seat, activations.seat_features, to_end, inputs)
        describe_prospects(game, seat, activations.seat_features, inputs)
        describe_occasional(game, seat, activations.seat_features, to_end, inputs)
        if activations.challengers >> seat & 1:
            put_one(inputs, CHALLENGER)
    # The number of seats is an input of the board, so no seat keeps a second layer from another table size.
    board_changed = _update(activations.board, network, activations)
    for seat in range(seats):
        if _update(activations.first[seat], network, activations) or board_changed:
            _run_second_layer(seat, network, activations)
    _combine(seats, network, activations)
    _softmax(seats, activations.chances)


@compiled
def forget(activations: Activations) -> None:
    """Make the next pass sum every input afresh, which is quicker if its position is unlike the last."""
    for seat in range(MAX_SEATS + 1):
        layer = activations.first[seat] if seat < MAX_SEATS else activations.board
        for unit in range(WIDTH):
            layer.sums[unit] = 0
        for entry in range(layer.summed.length):
            layer.summed.entries[entry] = 0


@restricted
def _update(layer: FirstLayer, network: Network, activations: Activations) -> bool:
    """Bring the layer's sums up to date with its inputs. Returns whether any had changed."""
    list_changes(layer.inputs, layer.summed, activations.changes)
    if activations.changes.length == 0:
        return False
    multiply(activations.changes, network.layers, activations.product)
    for unit in range(WIDTH):
        layer.sums[unit] += activations.product[unit]
    return True


@restricted
def _run_second_layer(seat: int, network: Network, activations: Activations) -> None:
    own, board = activations.first[seat].sums, activations.board.sums
    for unit in range(WIDTH):
        total: Any = np.int32(np.int32(own[unit] + board[unit]) >> WEIGHT_BITS)
        activations.units[unit] = min(max(total, np.int32(0)), _MOST_ACTIVE)  # type: ignore[assignment]
    list_nonzero(activations.units, SECOND, activations.active[seat])
    multiply(activations.active[seat], network.layers, activations.second[seat])


@restricted
def _combine(seats: int, network: Network, activations: Activations) -> None:
    """Add the mean of the other seats' messages to each seat's units, then compute each seat's logit."""
    for unit in range(HALF):
        activations.message_sum[unit] = 0
    for seat in range(seats):
        second = activations.second[seat]
        for unit in range(HALF):
            activations.message_sum[unit] += second[HALF + unit]
    share = np.float32(1 / (seats - 1))
    for seat in range(seats):
        second, combined = activations.second[seat], activations.combined[seat]
        for unit in range(HALF):
            received = share * np.float32(np.int32(activations.message_sum[unit] - second[HALF + unit]))
            combined[unit] = max(
                _ZERO, (np.float32(second[unit]) + received) * _PER_SUM + network.biases[unit]
            )
        activations.chances[seat] = weigh(combined, network.outputs)


@inlined
def weigh(units: Floats, weights: Floats) -> float:
    """A dot product in fixed point: integer sums can be vectorised and still give reproducible results."""
    total = np.int32(0)
    for unit in range(HALF):
        total = np.int32(total + np.int32(units[unit] * weights[unit] * _FINE))
    return total / _FINE  # type: ignore[return-value]


@inlined
def _softmax(seats: int, chances: Floats) -> None:
    highest, total = chances[0], 0.0
    for seat in range(1, seats):
        highest = max(highest, chances[seat])
    for seat in range(seats):
        chances[seat] = math.exp(np.float64(chances[seat] - highest))
        total += chances[seat]
    for seat in range(MAX_SEATS):
        chances[seat] = chances[seat] / total if seat < seats else 0


@compiled
def guess_central_card(game: State, seen_by: int, network: Network, activations: Activations) -> None:
    """Fill `activations.odds` for the hidden central card, given that the seats in `seen_by` declined it."""
    for card in range(CARD_KINDS):
        activations.odds[card] = game.decks[CENTRAL].below[card]
    for seat in range(game.seats):
        if seen_by >> seat & 1:
            extract_features(game, int64(seat), activations.seat_features[seat])
            for card in range(CARD_KINDS):
                activations.odds[card] *= math.exp(
                    np.float64(network.declined[activations.seat_features[seat].uses[card]])
                )
    total = 0.0
    for card in range(CARD_KINDS):
        total += activations.odds[card]
    for card in range(CARD_KINDS):
        activations.odds[card] /= total
