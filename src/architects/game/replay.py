"""`Replay`: steps through a game record, choice by choice."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

from architects.game import names
from architects.game.game import Game
from architects.game.history import rewound, steps_of
from architects.game.internal import game_from, game_told_by
from architects.game.move import MOVES, Move
from architects.game.records.narrator import Narrator, is_card_open, record_of
from architects.game.records.referee import check_record
from architects.game.seat_stats import leaders_of, scores_of, seat_stats
from architects.game.stepper import Stepper
from architects.rules.state import CENTRAL, Phase


class Replay:
    """A validated record, which may be unfinished. Raises `InvalidRecord`."""

    def __init__(self, record: Mapping[str, Any]) -> None:
        self._end = narrator = check_record(record)
        self.record = record
        self.wonders = names.wonders_of(narrator.state)
        self.rules = names.rules_of(narrator.state)
        self.events = narrator.events  # Includes the cards that players peeked at.
        # `actions` lists every step, including random draws. `guessed_steps` holds the indexes at which the
        # record does not name the card, so `actions` has a placeholder card.
        self._guessed_browses = _steps_of_guessed_browses(narrator)
        self.guessed_steps = frozenset(step for step, _ in narrator.unseen_peeks) | self._guessed_browses
        self.actions = list(narrator.actions)
        for step, _ in narrator.unseen_peeks:
            self.actions[step] = next(
                card for card, left in enumerate(narrator.state.decks[CENTRAL].below) if left
            )
        self.is_over = narrator.phase == Phase.OVER
        self.stats = seat_stats(narrator.states)
        self.scores = scores_of(self.stats)
        self.winners = leaders_of(self.stats) if self.is_over else []

    def start(self) -> Stepper:
        """The game before the first of `actions`."""
        return Stepper(rewound(self._end.history))

    def choices(self) -> Iterator[tuple[Game, Move]]:
        """For each unforced move, yield a new copy of the game before the move, and the move itself."""
        for narrator, action in self._at_choices():
            yield game_told_by(narrator.copy()), MOVES[action]

    @cached_property
    def blind_choices(self) -> frozenset[int]:
        """The indexes in `choices()` at which the mover had seen cards that the record does not name."""
        if not (self.guessed_steps or is_card_open(self._end.state)):
            return frozenset()
        return frozenset(
            at
            for at, (narrator, _) in enumerate(self._at_choices())
            if len(narrator.actions) - 1 in self._guessed_browses
            or (is_card_open(narrator.state) and narrator.seat in names.bits(int(narrator.state.seen_by)))
        )

    def plain_record(self) -> dict[str, Any]:
        """The record in canonical form, without custom fields or events."""
        return record_of(self._end)

    def last(self) -> Game:
        """The game at the record's end, advanced to the next choice (with a fixed seed) if necessary."""
        return game_from(self._end.history, seed=0)

    def _at_choices(self) -> Iterator[tuple[Narrator, int]]:
        narrator = Narrator(rewound(self._end.history))
        for action in self._end.actions:
            if narrator.move_count > 1:
                yield narrator, action
            narrator.apply(action)


def _steps_of_guessed_browses(narrator: Narrator) -> frozenset[int]:
    """The indexes of the steps that dealt Halicarnassus cards to look at, where the record guesses them."""
    marks = (event.get("guessed", False) for event in narrator.events if event["type"] == "browse")
    steps, guessed = set(), False
    for step, (phase, _) in enumerate(steps_of(narrator.history)):
        if phase == Phase.BROWSE:
            guessed = next(marks, False)
        elif phase == Phase.LEAF and guessed:
            steps.add(step)
    return frozenset(steps)
