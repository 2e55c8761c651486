"""Hints: each move's chance of winning, given what the mover knows, and the reasons for the best move."""

from typing import Any, NamedTuple

from architects.bots.win_chances import position_chances
from architects.coach.hints.reasons import Reason, explain
from architects.game.internal import seat_count, states_of
from architects.game.move import MOVES, Move
from architects.game.view import View
from architects.game.wording import describe_move


def rate_moves(view: View) -> dict[Move, list[float]]:
    """For each move, every seat's winning chance. The mover's best move, which `expert` plays, is first."""
    _, after = position_chances(states_of(view))
    seats, mover = seat_count(view), view.to_move
    rows = [(MOVES[action], row[:seats].tolist()) for action, row in after.items()]
    return dict(sorted(rows, key=lambda item: -item[1][mover]))


def moves_json(view: View, chances: dict[Move, float]) -> list[dict[str, Any]]:
    return [
        {"move": str(move), "text": describe_move(move, view).to_dict(), "chance": round(chance, 4)}
        for move, chance in chances.items()
    ]


class Advice(NamedTuple):
    view: View
    chances: dict[Move, float]  # The mover's chance after each move, best first.
    reasons: list[Reason]

    def to_dict(self) -> dict[str, Any]:
        return {
            "moves": moves_json(self.view, self.chances),
            "why": [reason.text.to_dict() for reason in self.reasons],
            "reasons": [{"kind": reason.kind, "theme": reason.theme} for reason in self.reasons],
        }


def advise(view: View) -> Advice:
    assert view.to_move is not None
    chances = {move: row[view.to_move] for move, row in rate_moves(view).items()}
    best, second, *_ = chances
    return Advice(view, chances, explain(view, best, second, chances[best] - chances[second]))


def hint(view: View) -> dict[str, Any]:
    return advise(view).to_dict()
