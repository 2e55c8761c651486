"""One person's finished games, added up: places, scores, wonders, table sizes and rivals.

A club's page for a person and a player's own page both show it.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from math import lcm
from typing import NamedTuple, Self

from typing_extensions import TypedDict

from architects.rules.components import MAX_SEATS, MIN_SEATS

RIVALS_SHOWN = 10
_SHARES = lcm(*range(MIN_SEATS, MAX_SEATS + 1))  # A win in so many shares divides evenly at every table.


class Wins(NamedTuple):
    games: int = 0
    wins: int = 0
    fair_shares: int = 0  # The wins that equal players would expect, in shares.


class HeadToHead(NamedTuple):
    games: int = 0
    ahead: int = 0
    behind: int = 0


class WinFigures(TypedDict):
    games: int
    wins: int
    fair_wins: float  # The wins that equal players would expect from these games.


class WonderFigures(WinFigures):
    wonder: str


class SizeFigures(WinFigures):
    size: int


class CareerFigures(TypedDict):
    games: int
    wins: int
    best_score: int | None
    mean_score: float | None
    places: list[int]  # How many times the person came first, second and so on.
    wonders: list[WonderFigures]
    sizes: list[SizeFigures]


@dataclass(slots=True)
class Career:
    places: list[int] = field(default_factory=lambda: [0] * MAX_SEATS)  # Counts of 1st, 2nd, ... places.
    total_score: int = 0
    best_score: int | None = None
    wonders: dict[str, Wins] = field(default_factory=dict)
    sizes: dict[int, Wins] = field(default_factory=dict)
    rivals: dict[str, HeadToHead] = field(default_factory=dict)

    def copy(self) -> Self:
        tallies = {"wonders": self.wonders.copy(), "sizes": self.sizes.copy(), "rivals": self.rivals.copy()}
        return replace(self, places=self.places.copy(), **tallies)  # type: ignore[arg-type]

    def add(
        self, wonder: str | None, size: int, score: int, place: int, rivals: Iterable[tuple[str, int]]
    ) -> None:
        """Count one game. `rivals` has each rival's key and place."""

        def with_this_game(before: Wins | None) -> Wins:
            games, wins, fair_shares = before or Wins()
            return Wins(games + 1, wins + (place == 1), fair_shares + _SHARES // size)

        self.places[place - 1] += 1
        self.total_score += score
        self.best_score = max(score, self.best_score or 0)
        self.sizes[size] = with_this_game(self.sizes.get(size))
        if wonder:
            self.wonders[wonder] = with_this_game(self.wonders.get(wonder))
        for rival, theirs in rivals:
            games, ahead, behind = self.rivals.get(rival, HeadToHead())
            self.rivals[rival] = HeadToHead(games + 1, ahead + (place < theirs), behind + (place > theirs))

    def figures(self) -> CareerFigures:
        games = sum(self.places)
        most_played = sorted(self.wonders.items(), key=lambda row: (-row[1].games, row[0]))
        return {
            "games": games,
            "wins": self.places[0],
            "best_score": self.best_score,
            "mean_score": round(self.total_score / games, 1) if games else None,
            "places": self.places,
            "wonders": [{"wonder": wonder, **_win_figures(wins)} for wonder, wins in most_played],
            "sizes": [{"size": size, **_win_figures(wins)} for size, wins in sorted(self.sizes.items())],
        }


def most_met(rivals: Iterable[tuple[str, HeadToHead]]) -> list[tuple[str, HeadToHead]]:
    return sorted(rivals, key=lambda rival: (-rival[1].games, rival[0]))[:RIVALS_SHOWN]


def _win_figures(tally: Wins) -> WinFigures:
    return {"games": tally.games, "wins": tally.wins, "fair_wins": round(tally.fair_shares / _SHARES, 2)}
