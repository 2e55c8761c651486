"""A game whose dealer is the caller, and what each seat remembers of it: the heart of the OpenSpiel game."""

from functools import cache
from typing import Any, Self

import numpy as np

from architects.game import names
from architects.game.history import Histories, copy_history, hide, take_step, unhide
from architects.game.move import MOVES
from architects.game.history import start_history
from architects.jit.compiling import compiled
from architects.rules.chance import OUTCOMES, is_chance, list_odds
from architects.rules.components import NONE, WONDERS
from architects.rules.state import Numbers, Phase

_CHANCE_WORDS: dict[int, str] = {
    Phase.REVEAL: "reveal",
    Phase.DRAW: "draw",
    Phase.PEEK: "peek",
    Phase.LEAF: "look",
    Phase.OFFER: "offer",
    Phase.DRAW_TOKEN: "draw",
}


class History:
    """Chance deals a wonder to each seat and then the cards. Moves that are forced make themselves."""

    def __init__(self, players: int, rules: dict[str, bool]) -> None:
        self.players = players
        self.rules = rules
        self.wonders: tuple[str, ...] = ()
        self.history: Any = None  # Until every seat has a wonder.
        self.seat = NONE  # The seat to move.
        self.phase = NONE
        # What can happen next: the legal moves, or the outcomes of chance and the ways that each can come.
        self.actions: tuple[int, ...] = tuple(range(WONDERS))
        self.ways: tuple[int, ...] = (1,) * WONDERS

    def __deepcopy__(self, _: object) -> Self:
        """OpenSpiel clones a state by copying it deeply, and only the history is ever changed in place."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        if self.history is not None:
            twin.history = copy_history(self.history)
        return twin

    @property
    def states(self) -> Any:
        return self.history["states"][0]

    def step(self, action: int) -> None:
        if self.history is not None:
            self._go_on(action)
            return
        self.wonders += (names.WONDERS[action],)
        self.actions = tuple(wonder for wonder in self.actions if wonder != action)
        self.ways = self.ways[1:]
        if len(self.wonders) == self.players:
            self.history = start_history(self.wonders, self.rules)
            self._go_on(NONE)

    def outcome_name(self, outcome: int) -> str:
        return f"wonder {names.WONDERS[outcome]}" if self.history is None else _step_name(self.phase, outcome)

    def told_to(self, seat: int | None) -> str:
        """Every step so far. A card that the cat saw is "?" until `seat` has seen it, or it is taken."""
        return self._told(None if self.history is None else self._known_to(seat))

    def told_in_full(self) -> str:
        return self._told(self.history)

    def guessed_by(self, seat: int, seed: int) -> list[int]:
        """Every step so far, forced ones too, with the cat's card guessed unless `seat` has seen it."""
        steps = [names.WONDERS.index(wonder) for wonder in self.wonders]
        if self.history is None:
            return steps
        guessed = self._known_to(seat)
        unhide(guessed, seed)
        return steps + [action for _, action in _steps(guessed)]

    @property
    def length(self) -> int:
        """How many steps have been taken, forced ones too."""
        return len(self.wonders) + (0 if self.history is None else int(self.history["length"][0]))

    def _told(self, history: Histories | None) -> str:
        steps = [] if history is None else [_step_name(phase, action) for phase, action in _steps(history)]
        return "; ".join([f"wonder {wonder}" for wonder in self.wonders] + steps)

    def _known_to(self, seat: int | None) -> Histories:
        known = copy_history(self.history)
        hide(known, NONE if seat is None else seat)
        return known

    def _go_on(self, action: int) -> None:
        odds = np.zeros(OUTCOMES, np.int64)
        count, self.phase, seat = _step_on(self.history, action, odds)  # type: ignore[arg-type]
        self.seat = seat if count else NONE
        if count:
            self.actions, self.ways = tuple(sorted(self.history["moves"][0, :count].tolist())), ()
        else:
            (outcomes,) = odds.nonzero()
            self.actions, self.ways = tuple(outcomes.tolist()), tuple(odds[outcomes].tolist())


@compiled
def _step_on(histories: Histories, action: int, odds: Numbers) -> tuple[int, int, int]:
    """Take a step and the forced moves after it. Returns how many moves are legal, the phase and the seat."""
    game = histories[0].states[0]
    count = take_step(histories, action)
    while count == 1:
        count = take_step(histories, histories[0].moves[0])
    if is_chance(game):
        list_odds(game, odds)
    return count, game.phase, game.seat


def _steps(histories: Any) -> list[tuple[int, int]]:
    length = histories["length"][0]
    return list(
        zip(histories["phases"][0, :length].tolist(), histories["actions"][0, :length].tolist(), strict=True)
    )


@cache
def _step_name(phase: int, action: int) -> str:
    if phase == Phase.NEW_TURN:
        return "turn"
    if phase == Phase.BATTLE:
        return "battle"
    if phase not in _CHANCE_WORDS:
        return str(MOVES[action])
    dealt = names.TOKENS if phase >= Phase.OFFER else names.CARDS
    return f"{_CHANCE_WORDS[phase]} {dealt[action] if action in range(len(dealt)) else '?'}"
