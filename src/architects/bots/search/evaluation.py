"""Each seat's chance of winning in a position or after a move: the network's estimate, or the result."""

from typing import Annotated

from architects.bots.lookahead import is_draw, skip_forced_moves
from architects.bots.network.layers import Activations, forward, guess_central_card
from architects.bots.network.weights import Network
from architects.jit.compiling import compiled, inlined
from architects.jit.memcpy import memcpy
from architects.jit.structs import Floats, Int16, int64, struct_type
from architects.rules.actions import ACTIONS
from architects.rules.cat import keep_secret_from
from architects.rules.chance import OUTCOMES, list_odds
from architects.rules.components import CARD_KINDS, MAX_SEATS, NONE
from architects.rules.scoring import win_share, winners
from architects.rules.state import CENTRAL, Numbers, Phase, State
from architects.rules.steps import step

# Keeps the network's estimates off 0 and 1, so that they rank between a proven loss and a proven win.
MIN_CHANCE = 1e-4


class Evaluator:
    """Preallocated buffers for an evaluation, and for its results."""

    activations: Activations
    chances: Annotated[Floats, MAX_SEATS]
    expected: Annotated[Floats, MAX_SEATS]
    best: Annotated[Floats, MAX_SEATS]
    odds: Annotated[Floats, OUTCOMES]
    ways: Annotated[list[Int16], OUTCOMES]
    moves: Annotated[list[Int16], ACTIONS]
    states: Annotated[list[State], 1]  # The state being evaluated.
    known: Annotated[list[State], 1]  # A state as its mover knows it.
    moved: Annotated[list[State], 1]  # The state after the move being evaluated.


EVALUATOR = struct_type(Evaluator)


@compiled
def evaluate(evaluator: Evaluator, network: Network) -> None:
    """Fill `evaluator.chances` for `evaluator.states[0]`, after making its forced moves in place."""
    game = evaluator.states[0]
    skip_forced_moves(game, evaluator.moves)
    if game.phase == Phase.OVER:
        winning = winners(game)
        for seat in range(MAX_SEATS):
            evaluator.chances[seat] = win_share(winning, seat)
        return
    forward(game, network, evaluator.activations)
    for seat in range(MAX_SEATS):
        chance = evaluator.activations.chances[seat]
        evaluator.chances[seat] = (
            MIN_CHANCE + (1 - MIN_CHANCE * game.seats) * chance if seat < game.seats else 0
        )


@compiled
def fill_odds(game: State, seen_by: int, evaluator: Evaluator, network: Network) -> None:
    """Fill `evaluator.odds` for a random draw. Seats in `seen_by` peeked at the central card and left it."""
    if seen_by and game.phase == Phase.DRAW and game.decks[CENTRAL].top == NONE:
        guess_central_card(game, seen_by, network, evaluator.activations)
        for outcome in range(OUTCOMES):
            evaluator.odds[outcome] = evaluator.activations.odds[outcome] if outcome < CARD_KINDS else 0
        return
    total = list_odds(game, evaluator.ways)
    for outcome in range(OUTCOMES):
        evaluator.odds[outcome] = evaluator.ways[outcome] / total


@inlined
def evaluate_move(game: State, move: int, evaluator: Evaluator, network: Network) -> None:
    """Fill `evaluator.expected` with the winning chances after a move, averaged over any draw it causes."""
    memcpy(evaluator.moved, game)
    moved = evaluator.moved[0]
    step(moved, move)
    draws = is_draw(moved)
    if draws:
        fill_odds(moved, int64(moved.seen_by), evaluator, network)
    for seat in range(MAX_SEATS):
        evaluator.expected[seat] = 0
    for outcome in range(OUTCOMES if draws else 1):
        odds = evaluator.odds[outcome] if draws else 1.0
        if odds > 0:
            memcpy(evaluator.states, moved)
            if draws:
                step(evaluator.states[0], outcome)
            evaluate(evaluator, network)
            for seat in range(MAX_SEATS):
                evaluator.expected[seat] += odds * evaluator.chances[seat]


@inlined
def greedy_move(game: State, moves: Numbers, count: int, evaluator: Evaluator, network: Network) -> int:
    """The network's best move, given what the mover knows. Writes that move's chances to `evaluator.best`."""
    memcpy(evaluator.known, game)
    keep_secret_from(evaluator.known[0], int64(game.seat))
    best = int64(moves[0])
    for index in range(count):
        evaluate_move(evaluator.known[0], int64(moves[index]), evaluator, network)
        if index == 0 or evaluator.expected[game.seat] > evaluator.best[game.seat]:
            best = int64(moves[index])
            copy_chances(evaluator.best, evaluator.expected)
    return best


@inlined
def copy_chances(chances: Floats, source: Floats) -> None:
    for seat in range(MAX_SEATS):
        chances[seat] = source[seat]
