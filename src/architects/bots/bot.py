"""A bot as Python programs meet it."""

import operator
import os
from typing import Any

from architects.bots.desk import Desks, new_desk
from architects.bots.levels import Level
from architects.bots.playing import mind_for, seed_dice, think
from architects.bots.records import blank
from architects.game.move import MOVES, Move
from architects.game.view import View
from architects.locales import Problem, Text
from architects.rules.compiling import compiled
from architects.rules.dealer import DEALER, Dealer
from architects.rules.state import State


class Bot:
    """One of the built-in players. Get one from `make_bot`."""

    def __init__(self, level: Level, seed: int | None) -> None:
        self.name = level.name.lower()
        self._level = level.value
        self._dice = blank(DEALER)
        _seed(self._dice, (int.from_bytes(os.urandom(8)) if seed is None else operator.index(seed)) % 2**63)

    def choose(self, view: View) -> Move:
        """One of the legal moves, given the view of the seat to move."""
        if not isinstance(view, View):
            raise TypeError(
                f"choose() takes a View, as from game.view(game.to_move), not {type(view).__name__}"
            )
        if view.to_move is None:
            raise Problem(Text("move.game_over"))
        if view.seat != view.to_move:
            raise Problem(Text("bots.out_of_turn", seat=view.to_move))
        return MOVES[_think(self._level, view._states, self._dice, new_desk(), mind_for([self._level]))]

    def __repr__(self) -> str:
        return f"<Bot {self.name}>"


@compiled
def _seed(dice: list[Dealer], seed: int) -> None:
    seed_dice(dice[0], seed)


@compiled
def _think(level: int, states: list[State], dice: list[Dealer], desk: Desks, mind: Any) -> int:
    return think(level, states[0], dice[0], desk, mind)
