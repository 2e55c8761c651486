"""A bot as Python programs meet it."""

import operator
import os

from architects.bots.heuristics.dispatch import choose_for_python, start_dice
from architects.bots.levels import Level
from architects.bots.scratch import new_desk
from architects.bots.search.expectimax import EXPERT_NODES, search
from architects.bots.search.workspace import own_mind
from architects.game.move import MOVES, Move
from architects.game.view import View
from architects.jit.structs import blank
from architects.locales import Problem, Text
from architects.rules.dealer import DEALER

_NODES = {Level.HARD: 0, Level.EXPERT: EXPERT_NODES}


class Bot:
    """One of the built-in players. Get one from `make_bot`."""

    def __init__(self, level: Level, seed: int | None) -> None:
        self.name = level.name.lower()
        self._level = level
        self._dice = blank(DEALER)
        seed = int.from_bytes(os.urandom(8)) if seed is None else operator.index(seed)
        start_dice(self._dice, seed % 2**63)

    def choose(self, view: View) -> Move:
        """One of the legal moves, given the view of the seat to move."""
        if not isinstance(view, View):
            raise TypeError(f"choose() takes game.view(game.to_move), not a {type(view).__name__}")
        if view.to_move is None:
            raise Problem(Text("move.game_over"))
        if view.seat != view.to_move:
            raise Problem(Text("bots.out_of_turn", seat=view.to_move))
        if self._level in _NODES:
            return MOVES[search(view._states, _NODES[self._level], own_mind())]
        return MOVES[choose_for_python(self._level.value, view._states, new_desk(), self._dice)]

    def __repr__(self) -> str:
        return f"<Bot {self.name}>"
