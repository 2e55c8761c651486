"""Each seat's chance at any step of a game: the network's opinion, or the truth once it is over."""

from typing import Annotated

import numpy as np

from architects.bots.lookahead import hurry, is_draw
from architects.bots.network.layers import LAYERS, Layers, evaluate, guess_central_card
from architects.jit.compiling import compiled, inlined
from architects.jit.inlining import copy_state, woven
from architects.jit.structs import Floats, record_type, wide
from architects.rules.actions import ACTIONS
from architects.rules.cat import keep_secret_from
from architects.rules.chance import OUTCOMES, list_odds
from architects.rules.components import CARD_KINDS, MAX_SEATS, NONE
from architects.rules.scoring import win_share, winners
from architects.rules.state import CENTRAL, STATE, Numbers, Phase, State
from architects.rules.steps import step

# The network is never quite sure, so a proven win always beats its opinion, and its opinion a proven loss.
DOUBT = 1e-4


class Scales:
    layers: Annotated[Layers, LAYERS]
    chances: Annotated[Floats, np.float32, (MAX_SEATS,)]
    expected: Annotated[Floats, np.float32, (MAX_SEATS,)]
    best: Annotated[Floats, np.float32, (MAX_SEATS,)]
    odds: Annotated[Floats, np.float32, (OUTCOMES,)]
    ways: Annotated[Numbers, np.int16, (OUTCOMES,)]
    moves: Annotated[Numbers, np.int16, (ACTIONS,)]
    states: Annotated[list[State], STATE, (1,)]  # The one being weighed.
    known: Annotated[list[State], STATE, (1,)]  # A game as its mover knows it...
    moved: Annotated[list[State], STATE, (1,)]  # ...and after a move.


SCALES = record_type(Scales)


@compiled
def appraise(scales: Scales, weights: Floats) -> None:
    """Fill `scales.chances` for `scales.states[0]`, which is hurried on in doing so."""
    game = scales.states[0]
    hurry(game, scales.moves)
    if game.phase == Phase.OVER:
        winning = winners(game)
        for seat in range(MAX_SEATS):
            scales.chances[seat] = win_share(winning, seat)
        return
    evaluate(game, weights, scales.layers)
    for seat in range(MAX_SEATS):
        chance = scales.layers.chances[seat]
        scales.chances[seat] = DOUBT + (1 - DOUBT * game.seats) * chance if seat < game.seats else 0


@compiled
def weigh_outcomes(game: State, seers: int, scales: Scales, weights: Floats) -> None:
    """Fill `scales.odds` for a chance step. `seers` has a bit for each seat that left the central card."""
    if seers and game.phase == Phase.DRAW and game.decks[CENTRAL].top == NONE:
        guess_central_card(game, seers, weights, scales.layers)
        for outcome in range(OUTCOMES):
            scales.odds[outcome] = scales.layers.odds[outcome] if outcome < CARD_KINDS else 0
        return
    total = list_odds(game, scales.ways)
    for outcome in range(OUTCOMES):
        scales.odds[outcome] = scales.ways[outcome] / total


@woven
def expect(game: State, move: int, scales: Scales, weights: Floats) -> None:
    """Fill `scales.expected` with the chances after a move, averaged over what it may draw."""
    copy_state(scales.moved, game)
    moved = scales.moved[0]
    step(moved, move)
    draws = is_draw(moved)
    if draws:
        weigh_outcomes(moved, wide(moved.seen_by), scales, weights)
    for seat in range(MAX_SEATS):
        scales.expected[seat] = 0
    for outcome in range(OUTCOMES if draws else 1):
        odds = scales.odds[outcome] if draws else 1.0
        if odds > 0:
            copy_state(scales.states, moved)
            if draws:
                step(scales.states[0], outcome)
            appraise(scales, weights)
            for seat in range(MAX_SEATS):
                scales.expected[seat] += odds * scales.chances[seat]


@woven
def best_at_a_glance(game: State, moves: Numbers, count: int, scales: Scales, weights: Floats) -> int:
    """The network's best move by what the mover knows of `game`. `scales.best` gets its chances."""
    copy_state(scales.known, game)
    keep_secret_from(scales.known[0], wide(game.seat))
    best = wide(moves[0])
    for index in range(count):
        expect(scales.known[0], wide(moves[index]), scales, weights)
        if index == 0 or scales.expected[game.seat] > scales.best[game.seat]:
            best = wide(moves[index])
            copy_chances(scales.best, scales.expected)
    return best


@inlined
def copy_chances(chances: Floats, source: Floats) -> None:
    for seat in range(MAX_SEATS):
        chances[seat] = source[seat]
