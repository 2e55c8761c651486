"""Runs a game step by step: the caller supplies every move and the outcome of every random draw."""

from collections.abc import Mapping, Sequence
from typing import Any, Self

import numpy as np

from architects.game import history
from architects.game.errors import IllegalMove
from architects.game.history import DECK_AT, PHASE_AT, SEAT_AT, Histories, take_step
from architects.jit.compiling import compiled
from architects.locales import Text
from architects.locales.typed_text import quoted
from architects.rules.chance import OUTCOMES, list_odds
from architects.rules.components import NONE
from architects.rules.decks import deck_taken
from architects.rules.state import Numbers, Phase, State

_OVER = Phase.OVER.value


class Stepper:
    """A game that stops at every step, even a forced one. An action is the number of a move or an outcome.

    `phase`, `seat` (whose turn it is), `deck` (the deck to draw from) and `options()` describe the next step.
    """

    def __init__(self, histories: Histories) -> None:
        """Wraps a history, at any step, and changes it in place."""
        self.history = history.in_current_layout(histories)
        self._memory = history.bytes_of(self.history)
        self._moves = history.moves_in(self._memory)
        self._odds: Any = np.zeros(OUTCOMES, np.int16)
        Stepper._take(self, NONE)

    @classmethod
    def start(cls, wonders: Sequence[str], rules: Mapping[str, bool]) -> Self:
        return cls(history.start_history(wonders, rules))

    def options(self) -> dict[int, int]:
        """Maps each possible action to its weight: the number of such cards or tokens, or 1 for a move."""
        if self.is_chance:
            return {outcome: ways for outcome, ways in enumerate(self._odds.tolist()) if ways}
        return dict.fromkeys(self._moves[: self.move_count], 1)

    def allows(self, action: int) -> bool:
        if self.is_chance:
            return 0 <= action < OUTCOMES and self._odds.item(action) > 0
        return action in self._moves[: self.move_count]

    def apply(self, action: int) -> None:
        """Take a step, or raise `IllegalMove` and change nothing."""
        if not self.allows(action):
            raise IllegalMove(Text("move.no_action", action=quoted(action), legal=sorted(self.options())))
        self._take(action)

    def apply_forced(self) -> None:
        """Apply forced moves until there is a choice or a random draw, or the game ends."""
        while self.move_count == 1:
            self._take(self._moves[0])

    def undo(self) -> None:
        """Undo the last step, if there is one, by replaying all the earlier steps."""
        earlier = type(self)(history.rewound(self.history))
        for action in self.actions[:-1]:
            earlier.apply(action)
        vars(self).update(vars(earlier))

    def copy(self) -> Self:
        """Copy without calling compiled code, for speed: tree searches copy at every step."""
        twin, memory = object.__new__(type(self)), memoryview(bytearray(self._memory))
        vars(twin).update(vars(self), history=np.frombuffer(memory, history.HISTORY), _memory=memory)
        twin._moves, twin._odds = history.moves_in(memory), self._odds.copy()
        return twin

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (history.copy_history(self.history),)

    @property
    def actions(self) -> Sequence[int]:
        """Every step so far."""
        return history.actions_in(self._memory)

    @property
    def states(self) -> list[State]:
        """The state as a one-element array, for compiled code."""
        return history.states_in(self.history)

    @property
    def state(self) -> State:
        return self.states[0]

    def deck_taken(self, take: int) -> tuple[int, int]:
        """The deck that the action `take` would draw from, and that deck's top card."""
        return _deck_taken(self.history, take)

    def _take(self, action: int) -> None:
        """Take a step that is known to be possible."""
        self.move_count = take_step(self.history, action)
        memory = self._memory
        self.phase, self.seat, self.deck = memory[PHASE_AT], memory[SEAT_AT], memory[DECK_AT]
        self.is_chance = self.phase > _OVER
        if self.is_chance:
            _list_odds(self.history, self._odds)


@compiled
def _list_odds(histories: Histories, odds: Numbers) -> None:
    list_odds(histories[0].states[0], odds)


@compiled
def _deck_taken(histories: Histories, take: int) -> tuple[int, int]:
    game = histories[0].states[0]
    deck = deck_taken(game, take)
    return deck, game.decks[deck].top
