"""The public `evaluate`: the winning chances of each seat and each move, and the reasons for a move."""

from typing import NamedTuple

from architects.bots.win_chances import position_chances
from architects.coach.hints.reasons import AS_GOOD, explain
from architects.game.internal import seat_count, states_of
from architects.game.move import MOVES, Move
from architects.game.settings import wrong_argument
from architects.game.view import View
from architects.locales import Text


class Evaluation(NamedTuple):
    """Chances run from 0 to 1. A win shared by n seats counts as 1/n."""

    chances: list[float]  # Each seat's chance of winning.
    moves: dict[Move, float]  # The mover's chance after each move, best first. Empty if the game is over.


def evaluate(view: View) -> Evaluation:
    """Evaluate a position with the `expert` bot's search, using only what the seat knows. Deterministic."""
    if not isinstance(view, View):
        raise wrong_argument("view", view, Text("position.a_view"))
    seats, mover = seat_count(view), view.to_move
    if mover is None:
        return Evaluation([(seat in view.winners) / len(view.winners) for seat in range(seats)], {})
    chances, after = position_chances(states_of(view))
    ranked = sorted(after, key=lambda action: -after[action][mover])
    return Evaluation(
        chances[:seats].tolist(), {MOVES[action]: float(after[action][mover]) for action in ranked}
    )


def is_as_good(move: Move, found: Evaluation) -> bool:
    """Whether `move` is so close to the best move that the search cannot tell them apart."""
    return max(found.moves.values()) - found.moves[move] < AS_GOOD


def reasons_for(move: Move, view: View, found: Evaluation) -> list[Text]:
    """Explain why the best move beats `move`. If `move` is the best, compare it with the second best."""
    best, second, *_ = found.moves
    other = second if move is best else move
    return [reason.text for reason in explain(view, best, other, found.moves[best] - found.moves[other])]
