"""Advice: each move's chance of winning, by what the mover knows."""

from typing import Any

from architects.bots.win_chances import move_chances
from architects.coach.hints.reasons import explain
from architects.game.move import MOVES, Move
from architects.game.view import View
from architects.game.wording import describe_move


def judge_moves(view: View) -> dict[Move, float]:
    """The mover's chance after each move, best first. The first is the one that `expert` makes."""
    chances = {MOVES[action]: float(row[view.to_move]) for action, row in move_chances(view._states).items()}
    return dict(sorted(chances.items(), key=lambda item: -item[1]))


def hint(view: View) -> dict[str, Any]:
    """Plain JSON."""
    chances = judge_moves(view)
    best, second, *_ = chances
    return {
        "moves": [rated(move, chance, view) for move, chance in chances.items()],
        "why": [reason.to_dict() for reason in explain(view, best, second, chances[best] - chances[second])],
    }


def rated(move: Move, chance: float, view: View) -> dict[str, Any]:
    return {"move": str(move), "text": describe_move(move, view).to_dict(), "chance": round(chance, 4)}
