"""The totals computed from a club's results: each season's ratings, and each person's career statistics."""

from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from architects.clubs.model.evening import Evening, EveningTable, Result
from architects.clubs.model.ratings import Rating, rate_game
from architects.clubs.model.standings import places
from architects.study.career import Career

RECENT_GAMES = 20
RATED_EVENINGS = 100
GAMES_FOR_ACCURACY = 10


class PlayedGame(NamedTuple):
    evening: str
    date: float
    game: str | None
    people: list[str]
    wonders: list[str]
    scores: list[int]
    places: list[int]


class RatingPoint(NamedTuple):
    date: float
    season: int
    mean: float
    uncertainty: float


@dataclass(slots=True)
class ClubCareer(Career):
    """A person's games over all seasons. Rivals are keyed by person."""

    ratings: tuple[RatingPoint, ...] = ()  # The rating after each of the latest evenings.
    recent: tuple[PlayedGame, ...] = ()


@dataclass(frozen=True)
class Totals:
    ratings: dict[tuple[int, str], Rating] = field(default_factory=dict)  # By season and person.
    careers: dict[str, ClubCareer] = field(default_factory=dict)
    damaged_evenings: int = 0  # The number of corrupt evenings, which the totals leave out.

    def plus(self, evening: Evening | None) -> "Totals":
        """New totals that include one more evening. None stands for a damaged evening."""
        if evening is None:
            return replace(self, damaged_evenings=self.damaged_evenings + 1)
        rated = [(table, result) for table, result in evening.counted() if result.is_rated]
        people = {person for table, _ in rated for person in table.people}
        after = Totals(self.ratings.copy(), self.careers.copy(), self.damaged_evenings)
        for person in people:
            after.ratings[evening.season, person] = copy(self.ratings.get((evening.season, person), Rating()))
            after.careers[person] = self.careers[person].copy() if person in self.careers else ClubCareer()
        for table, result in rated:
            after._add_game(evening, table, result)
        for person in people:
            rating, career = after.ratings[evening.season, person], after.careers[person]
            rating.evenings += 1
            point = RatingPoint(evening.date, evening.season, rating.mean, rating.uncertainty)
            career.ratings = (*career.ratings, point)[-RATED_EVENINGS:]
        return after

    def phone_games(self, season: int, people: Iterable[str]) -> set[str]:
        """The ids of the recent online games from which these people's accuracy is computed."""
        ratings = (self.ratings.get((season, person)) for person in people)
        return {game for rating in ratings if rating for game, _ in rating.phone_games}

    def _add_game(self, evening: Evening, table: EveningTable, result: Result) -> None:
        report = result.report
        game = PlayedGame(
            evening.id, evening.date, result.game, table.people, table.wonders, report.scores, places(report)
        )
        ratings = [self.ratings[evening.season, person] for person in table.people]
        rate_game(ratings, game.places)
        for seat, (person, rating) in enumerate(zip(table.people, ratings, strict=True)):
            if result.game and not result.marks:  # Accuracy skips games with hints or a stand-in bot.
                rating.phone_games = (*rating.phone_games, (result.game, seat))[-GAMES_FOR_ACCURACY:]
            _add_to_career(self.careers[person], game, seat)


def _add_to_career(career: ClubCareer, game: PlayedGame, seat: int) -> None:
    rivals = [rival for rival in zip(game.people, game.places, strict=True) if rival[0] != game.people[seat]]
    career.add(game.wonders[seat], len(game.people), game.scores[seat], game.places[seat], rivals)
    career.recent = (*career.recent, game)[-RECENT_GAMES:]
