"""A player's running totals: all that their results add up to, folded in one result at a time."""

from collections.abc import Iterable
from typing import NamedTuple

from pydantic import BaseModel, Field

from architects.bots.levels import NUMBERED_LEVELS, STRENGTHS
from architects.profiles.model.ladder import Ladder
from architects.profiles.model.result import Finisher, Kind, Moment, Result
from architects.server.player_names import lookalike_key
from architects.study.career import Career

# Raise this when `Totals` or what it counts changes. Stored totals of another format are folded afresh.
FORMAT = 1
BOT, PERSON = "bot/", "person/"  # What the keys of rivals start with.


class Best(NamedTuple):
    value: int
    game: str  # The first game that reached it.


class Totals(BaseModel):
    latest: Moment | None = None  # The last result that is counted. Only a later one can be added.
    kinds: dict[Kind, int] = Field(default_factory=dict)  # The listed games of each kind.
    career: Career = Field(default_factory=Career)
    ladder: Ladder = Field(default_factory=Ladder)
    names: dict[str, str] = Field(default_factory=dict)  # The people met, by key; the last met comes last.
    bests: dict[str, Best] = Field(default_factory=dict)  # "score", "margin" and "streak".
    streak: int = 0  # Wins in a row, up to the latest game.

    def add(self, result: Result) -> None:
        self.latest = result.moment
        if result.kind:
            self.kinds[result.kind] = self.kinds.get(result.kind, 0) + 1
        if bout := result.bout:
            self.ladder.add(bout)
        if result.counts:
            self._add_to_career(result)
            self._add_to_bests(result)

    def _add_to_career(self, result: Result) -> None:
        rivals: dict[str, int] = {}
        for other in result.others:
            if key := _rival_key(other):
                rivals[key] = min(other.place, rivals.get(key, other.place))  # Of two Foxes, the better.
                if other.name and not other.bot:
                    self.names.pop(key, None)
                    self.names[key] = other.name
        own = result.own
        self.career.add(own.wonder, len(result.seats), own.score, own.place, rivals.items())

    def _add_to_bests(self, result: Result) -> None:
        own = result.own
        self.streak = self.streak + 1 if own.place == 1 else 0
        margin = own.score - max(other.score for other in result.others)
        for name, value in (("score", own.score), ("margin", margin), ("streak", self.streak)):
            if value > self.bests.get(name, Best(0, "")).value:
                self.bests[name] = Best(value, result.game)


def fold(results: Iterable[Result]) -> Totals:
    totals = Totals()
    for result in sorted(results, key=lambda result: result.moment):
        totals.add(result)
    return totals


def _rival_key(other: Finisher) -> str | None:
    """A bot is the animal of its level. A person is their name, at a table and on a score pad alike."""
    if other.bot:
        level = STRENGTHS.get(other.bot)
        return BOT + (NUMBERED_LEVELS[level - 1] if level else other.bot)
    return PERSON + lookalike_key(other.name) if other.name else None
