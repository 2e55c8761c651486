"""A person's rating in one season, by the Bradley-Terry model of the `openskill` library."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from pydantic import BaseModel, Field

if TYPE_CHECKING:
    from openskill.models import BradleyTerryFull

START = 1500.0
START_UNCERTAINTY = 200.0
# The spread of one game's luck, and the games after which the order of a ladder means something.
# Both come from benchmarks/season.py; docs/club.md has the figures.
LUCK = 200.0
PROVISIONAL_GAMES = 18
DRIFT_A_GAME = 4.0


class Rating(BaseModel):
    mean: float = START
    uncertainty: float = START_UNCERTAINTY
    games: int = 0
    wins: int = 0
    evenings: int = 0
    phone_games: list[tuple[str, int]] = Field(default_factory=list)  # The latest: a game's id and the seat.


@cache
def _model() -> "BradleyTerryFull":
    from openskill.models import BradleyTerryFull  # A server without clubs need not load it.

    return BradleyTerryFull(mu=START, sigma=START_UNCERTAINTY, beta=LUCK, tau=DRIFT_A_GAME)


def rate_game(ratings: Sequence[Rating], places: Sequence[int]) -> None:
    model = _model()
    before = [[model.rating(rating.mean, rating.uncertainty)] for rating in ratings]
    after = model.rate(before, ranks=list(map(float, places)))
    for rating, (rated,), place in zip(ratings, after, places, strict=True):
        rating.mean, rating.uncertainty = rated.mu, rated.sigma
        rating.games += 1
        rating.wins += place == 1
