"""Walking through a record, choice by choice."""

from collections.abc import Iterator, Mapping
from typing import Any

from architects.game import names
from architects.game.game import Game
from architects.game.history import rewound
from architects.game.internal import game_from
from architects.game.move import MOVES, Move
from architects.game.records.referee import check_record
from architects.game.stepper import Stepper
from architects.game.tally import leaders_of, scores_of, tally
from architects.rules.state import Phase


class Replay:
    """A checked record, exactly as far as it goes. Raises `InvalidRecord`."""

    def __init__(self, record: Mapping[str, Any]) -> None:
        self._end = narrator = check_record(record)
        self.record = record
        self.wonders = names.wonders_of(narrator.state)
        self.rules = names.rules_of(narrator.state)
        self.events = narrator.events  # Secrets included.
        self.actions = list(narrator.actions)  # Every step, chance included.
        self.is_over = narrator.phase == Phase.OVER
        self.tallies = tally(narrator.states)
        self.scores = scores_of(self.tallies)
        self.winners = leaders_of(self.tallies) if self.is_over else []

    def start(self) -> Stepper:
        """The game before the first of `actions`."""
        return Stepper(rewound(self._end.history))

    def choices(self) -> Iterator[tuple[Game, Move]]:
        """The game at each real choice, and the move that was made there. The games are yours to keep."""
        stepper = self.start()
        for action in self.actions:
            if stepper.move_count > 1:
                yield game_from(stepper.history, seed=None), MOVES[action]
            stepper.apply(action)

    def last(self) -> Game:
        """The game after the record. One that stops between choices is dealt on, the same way each time."""
        return game_from(self._end.history, seed=0)
