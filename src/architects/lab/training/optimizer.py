"""Gradient descent on the lessons: cross-entropy, by Adam."""

from typing import Annotated

import numpy as np

from architects.bots.network.layers import DECLINED, HALF, LAST, SECOND, Layers, evaluate, guess_central_card
from architects.bots.network.sparse import WIDTH, Sheet
from architects.jit.compiling import compiled_with
from architects.jit.structs import Floats, record_type, wide
from architects.lab.training.selfplay import Lesson
from architects.rules.cat import has_seen, keep_secret_from
from architects.rules.components import CARD_KINDS, MAX_SEATS, NONE
from architects.rules.state import CENTRAL, Numbers, Phase, State

BATCH = 256
WEIGHTS, MOMENTUM, VARIANCE, GRADIENT = range(4)  # The tables of a pupil.

_vectorised = compiled_with(_nrt=False, fastmath=True)
_ONE, _KEEP_MOMENTUM, _KEEP_VARIANCE = np.float32(1), np.float32(0.9), np.float32(0.999)
_FLOOR = np.float32(1e-3)  # Under a gradient's usual size, so that a rare input does not leap.


class Slopes:
    """How the loss changes with each unit."""

    mixed: Annotated[Floats, np.float32, (MAX_SEATS, HALF)]
    heard: Annotated[Floats, np.float32, (HALF,)]
    second: Annotated[Floats, np.float32, (WIDTH,)]
    first: Annotated[Floats, np.float32, (WIDTH,)]
    table: Annotated[Floats, np.float32, (WIDTH,)]


SLOPES = record_type(Slopes)


@_vectorised
def learn(
    lessons: list[Lesson],
    order: Numbers,
    pupil: Floats,
    rate: float,
    layer: list[Layers],
    slope: list[Slopes],
) -> float:
    """Go through the lessons in `order`, which uses them up. Returns their mean squared error."""
    layers, weights, gradient = layer[0], pupil[WEIGHTS], pupil[GRADIENT]
    error = 0.0
    for place in range(len(order)):
        lesson = lessons[order[place]]
        game = lesson.states[0]
        if game.phase != Phase.OVER:
            # Where the cat's card is known to some, every other lesson is for those who do not know it.
            secret = wide(game.decks[CENTRAL].top)
            if secret != NONE and place % 2:
                keep_secret_from(game, wide(NONE))
                if lesson.is_choice and not has_seen(game, game.seat):
                    _learn_card(game, secret, weights, gradient, layers)
            evaluate(game, weights, layers)
            error += back_propagate(wide(game.seats), lesson.target, weights, gradient, layers, slope[0])
        if place % BATCH == BATCH - 1 or place == len(order) - 1:
            _descend(pupil, np.float32(rate))
    return error / len(order)


@_vectorised
def back_propagate(
    seats: int, target: Floats, weights: Floats, gradient: Floats, layers: Layers, slopes: Slopes
) -> float:
    """Add the gradient for the state that `layers` last saw, and return its squared error."""
    error = 0.0
    for unit in range(HALF):
        slopes.heard[unit] = 0
    for seat in range(seats):
        miss = layers.chances[seat] - target[seat]
        error += miss * miss
        for unit in range(HALF):
            slope = miss * weights[LAST, HALF + unit] * np.float32(layers.mixed[seat, unit] > 0)
            slopes.mixed[seat, unit] = slope
            slopes.heard[unit] += slope
        for unit in range(HALF):
            gradient[LAST, unit] += slopes.mixed[seat, unit]
            gradient[LAST, HALF + unit] += miss * layers.mixed[seat, unit]
    for unit in range(WIDTH):
        slopes.table[unit] = 0
    share = np.float32(1 / (seats - 1))
    for seat in range(seats):
        for unit in range(HALF):
            slopes.second[unit] = slopes.mixed[seat, unit]
            slopes.second[HALF + unit] = share * (slopes.heard[unit] - slopes.mixed[seat, unit])
        _spread(slopes.second, layers.firing[seat], gradient)
        _pass_back(layers.firing[seat], weights, slopes)
        _spread(slopes.first, layers.inputs[seat], gradient)
        for unit in range(WIDTH):
            slopes.table[unit] += slopes.first[unit]
    _spread(slopes.table, layers.inputs[MAX_SEATS], gradient)
    return error


@_vectorised
def _spread(slope: Floats, sheet: Sheet, gradient: Floats) -> None:
    for line in range(sheet.length):
        row, amount = sheet.rows[line], sheet.amounts[line]
        for unit in range(WIDTH):
            gradient[row, unit] += amount * slope[unit]


@_vectorised
def _pass_back(firing: Sheet, weights: Floats, slopes: Slopes) -> None:
    for unit in range(WIDTH):
        slopes.first[unit] = 0
    for line in range(firing.length):
        row, slope = firing.rows[line], np.float32(0)
        for unit in range(WIDTH):
            slope += weights[row, unit] * slopes.second[unit]
        slopes.first[row - SECOND] = slope


@_vectorised
def _learn_card(game: State, secret: int, weights: Floats, gradient: Floats, layers: Layers) -> None:
    """Which cards do players leave on the central deck once they have seen them?"""
    guess_central_card(game, wide(game.seen_by), weights, layers)
    for seat in range(game.seats):
        if has_seen(game, seat):
            for card in range(CARD_KINDS):
                gradient[DECLINED, layers.standings[seat].uses[card]] += layers.odds[card] - (card == secret)


@_vectorised
def _descend(pupil: Floats, rate: np.float32) -> None:
    weights, momentum = pupil[WEIGHTS], pupil[MOMENTUM]
    variance, gradient = pupil[VARIANCE], pupil[GRADIENT]
    for row in range(len(weights)):
        for unit in range(WIDTH):
            slope = gradient[row, unit]
            mean = _KEEP_MOMENTUM * momentum[row, unit] + (_ONE - _KEEP_MOMENTUM) * slope
            square = _KEEP_VARIANCE * variance[row, unit] + (_ONE - _KEEP_VARIANCE) * slope * slope
            weights[row, unit] -= rate * mean / (np.sqrt(square) + _FLOOR)
            momentum[row, unit], variance[row, unit], gradient[row, unit] = mean, square, 0
