"""Back-propagation, and gradient descent with the Adam optimiser."""

from typing import Annotated

import numpy as np

from architects.bots.network.layers import Activations, forget, forward, guess_central_card, weigh
from architects.bots.network.sparse import ONE, WIDTH, SparseVector, row_of, value_of
from architects.bots.network.weights import DECLINED, HALF, LAST, MARGIN, SECOND, Network, quantise
from architects.jit.compiling import compiled_with
from architects.jit.structs import Floats, int64, struct_type
from architects.lab.training.examples import Example
from architects.rules.cat import has_seen, keep_secret_from
from architects.rules.components import CARD_KINDS, MAX_SEATS, NONE
from architects.rules.state import CENTRAL, Numbers, Phase, State

BATCH = 768
MARGIN_SHARE = np.float32(0.04)  # The score margin's weight in the loss, relative to the cross-entropy.
_PLAIN_MISS, _LEAST_ODDS, _BLIND_ODDS = 0.07, 0.25, 0.6
WEIGHTS, MOMENTUM, VARIANCE, GRADIENT = range(4)  # The matrices in `parameters`.

_vectorised = compiled_with(fastmath=True)
_ONE, _KEEP_MOMENTUM, _KEEP_VARIANCE = np.float32(1), np.float32(0.9), np.float32(0.999)
_FLOOR = np.float32(1e-3)  # Adam's epsilon. It is large, so that a rare input's weights do not jump.


class Deltas:
    """The gradient of the loss with respect to each unit."""

    combined: Annotated[Floats, MAX_SEATS, HALF]
    received: Annotated[Floats, HALF]
    second: Annotated[Floats, WIDTH]
    first: Annotated[Floats, WIDTH]
    board: Annotated[Floats, WIDTH]


DELTAS = struct_type(Deltas)


@_vectorised
def learn(
    examples: list[Example],
    order: Numbers,
    lots: Floats,
    parameters: Floats,
    networks: list[Network],
    rate: float,
    layers: list[Activations],
    deltas: list[Deltas],
) -> float:
    """Train on the examples in `order`, and return their mean squared error. Modifies the examples.

    Importance sampling: an example with a small error is often skipped, and is weighted up when it is not.
    `lots` holds a uniform random number for each example. `networks[0]` is kept equal to the weights.
    """
    activations, network, gradient = layers[0], networks[0], parameters[GRADIENT]
    error = 0.0
    for place in range(len(order)):
        example = examples[order[place]]
        game, miss = example.states[0], 0.0
        for seat in range(game.seats):
            miss += (example.chances[seat] - example.target[seat]) ** 2
        error += miss
        # If a seat has peeked at the central card, hide that card in every second example.
        secret = int64(game.decks[CENTRAL].top if place % 2 else NONE)
        odds = min(max(np.sqrt(miss) / _PLAIN_MISS, _LEAST_ODDS), 1.0)
        # `miss` was measured with that card visible, so skip fewer of the examples that hide it.
        if secret != NONE or example.is_blind:
            odds = max(odds, _BLIND_ODDS)
        if game.phase != Phase.OVER and lots[place] < odds:
            weight = np.float32(1 / odds)
            if secret != NONE:
                keep_secret_from(game, int64(NONE))
                if example.is_choice and not has_seen(game, game.seat):
                    _learn_card(game, secret, weight, network, gradient, activations)
            activations.challengers = example.challengers
            forget(activations)
            forward(game, network, activations)
            back_propagate(
                int64(game.seats), example, weight, parameters[WEIGHTS], gradient, activations, deltas[0]
            )
        if place % BATCH == BATCH - 1 or place == len(order) - 1:
            _descend(parameters, np.float32(rate))
            quantise(parameters[WEIGHTS], networks)
    return error / len(order)


@_vectorised
def back_propagate(
    seats: int,
    example: Example,
    weight: np.float32,
    weights: Floats,
    gradient: Floats,
    activations: Activations,
    deltas: Deltas,
) -> None:
    """Add this example's gradient, times `weight`, to `gradient`. Call `forward` on the example first."""
    for unit in range(HALF):
        deltas.received[unit] = 0
    for seat in range(seats):
        miss = weight * (activations.chances[seat] - example.target[seat])
        off = (
            weight
            * MARGIN_SHARE
            * np.float32(weigh(activations.combined[seat], weights[MARGIN]) - example.margins[seat])
        )
        for unit in range(HALF):
            slope = miss * weights[LAST, HALF + unit] + off * weights[MARGIN, unit]
            deltas.combined[seat, unit] = slope * np.float32(activations.combined[seat, unit] > 0)
            deltas.received[unit] += deltas.combined[seat, unit]
        for unit in range(HALF):
            gradient[MARGIN, unit] += off * activations.combined[seat, unit]
        for unit in range(HALF):
            gradient[LAST, unit] += deltas.combined[seat, unit]
            gradient[LAST, HALF + unit] += miss * activations.combined[seat, unit]
    for unit in range(WIDTH):
        deltas.board[unit] = 0
    share = np.float32(1 / (seats - 1))
    for seat in range(seats):
        for unit in range(HALF):
            deltas.second[unit] = deltas.combined[seat, unit]
            deltas.second[HALF + unit] = share * (deltas.received[unit] - deltas.combined[seat, unit])
        _add_gradient(deltas.second, activations.active[seat], gradient)
        _pass_back(activations.active[seat], weights, deltas)
        _add_gradient(deltas.first, activations.first[seat].inputs, gradient)
        for unit in range(WIDTH):
            deltas.board[unit] += deltas.first[unit]
    _add_gradient(deltas.board, activations.board.inputs, gradient)


@_vectorised
def _add_gradient(slope: Floats, vector: SparseVector, gradient: Floats) -> None:
    for entry in vector.entries[: vector.length]:
        row, value = gradient[row_of(entry)], np.float32(value_of(entry) / ONE)
        if value:
            for unit in range(WIDTH):
                row[unit] += value * slope[unit]


@_vectorised
def _pass_back(active: SparseVector, weights: Floats, deltas: Deltas) -> None:
    for unit in range(WIDTH):
        deltas.first[unit] = 0
    for entry in range(active.length):
        row, slope = row_of(active.entries[entry]), np.float32(0)
        for unit in range(WIDTH):
            slope += weights[row, unit] * deltas.second[unit]
        deltas.first[row - SECOND] = slope


@_vectorised
def _learn_card(
    game: State, secret: int, weight: np.float32, network: Network, gradient: Floats, activations: Activations
) -> None:
    """Train the `DECLINED` weights, which guess a central card that a player peeked at but did not take."""
    guess_central_card(game, int64(game.seen_by), network, activations)
    for seat in range(game.seats):
        if has_seen(game, seat):
            for card in range(CARD_KINDS):
                slope = weight * (activations.odds[card] - (card == secret))
                gradient[DECLINED, activations.seat_features[seat].uses[card]] += slope


@_vectorised
def _descend(parameters: Floats, rate: np.float32) -> None:
    weights, momentum = parameters[WEIGHTS], parameters[MOMENTUM]
    variance, gradient = parameters[VARIANCE], parameters[GRADIENT]
    for row in range(len(weights)):
        for unit in range(WIDTH):
            slope = gradient[row, unit]
            mean = _KEEP_MOMENTUM * momentum[row, unit] + (_ONE - _KEEP_MOMENTUM) * slope
            square = _KEEP_VARIANCE * variance[row, unit] + (_ONE - _KEEP_VARIANCE) * slope * slope
            weights[row, unit] -= rate * mean / (np.sqrt(square) + _FLOOR)
            momentum[row, unit], variance[row, unit], gradient[row, unit] = mean, square, 0
