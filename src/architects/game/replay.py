"""Walking through a record, choice by choice."""

from collections.abc import Iterator, Mapping
from typing import Any

from architects.game.game import Game
from architects.game.history import copy_sitting, take_step
from architects.game.move import MOVES, Move
from architects.game.records.narrator import start_sitting
from architects.game.records.referee import check_record
from architects.game.tally import leaders_of, scores_of, tally
from architects.rules.state import Phase


class Replay:
    """A checked record, exactly as far as it goes. Raises `InvalidRecord`."""

    def __init__(self, record: Mapping[str, Any]) -> None:
        narrator = check_record(record)
        self._last = Game._of(narrator.sitting, seeded=True)
        self.wonders = self._last.wonders
        self.rules = self._last.rules
        self.events = narrator.events  # Secrets included.
        self.actions = self._last._actions  # Every step, chance included, for `rules.steps.step`.
        self.is_over = narrator.phase == Phase.OVER
        self.tallies = tally(self._last._states)
        self.scores = scores_of(self.tallies)
        self.winners = leaders_of(self.tallies) if self.is_over else []

    def choices(self) -> Iterator[tuple[Game, Move]]:
        """The game at each real choice, and the move that was made there. The games are yours to keep."""
        sitting, options = start_sitting(self.wonders, self.rules), 0
        for action in self.actions:
            if options > 1:
                yield Game._resumed(copy_sitting(sitting), seed=None), MOVES[action]
            options = take_step(sitting, action)

    def last(self) -> Game:
        """The game after the record. One that stops between choices is dealt on, the same way each time."""
        return Game._resumed(copy_sitting(self._last._sitting), seed=0)
