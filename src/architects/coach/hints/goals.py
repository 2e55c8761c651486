"""Goals that a hint can cite, such as building a stage, and the odds that a move reaches one."""

from functools import cache
from typing import Literal, NamedTuple, TypeAlias

from architects.coach.forecast import Forecast
from architects.coach.forecast.measures import UNKNOWN, Measure
from architects.rules.state import Numbers

Theme: TypeAlias = Literal["ending", "building", "tokens", "gold", "battles", "points", "feeding"]


class Goal(NamedTuple):
    """A goal is reached if `measure` is at least `amount` at the end of the turn."""

    name: str
    theme: Theme
    measure: int
    weight: float  # The goal's rough value in points. Used only to choose which reasons to show.
    amount: int = 1
    harms: bool = False


WIN = Goal("win", "ending", Measure.WINS, 200)


@cache
def gains(seat: int) -> list[Goal]:
    return [
        WIN,
        Goal("build", "building", Measure.BUILDS, 6),
        Goal("token", "tokens", Measure.TOKENS, 6),
        Goal("victory", "battles", Measure.VICTORIES + seat, 4),
        Goal("pick", "tokens", Measure.PICKS, 3),
        Goal("nearer", "building", Measure.NEARER, 2),
        Goal("green", "tokens", Measure.GREEN_CARDS, 1.8),
        Goal("cat", "points", Measure.CAT, 1.5),
        Goal("shields", "battles", Measure.SHIELDS, 1.2),
        Goal("gold", "gold", Measure.GOLD, 1),
        Goal("points", "points", Measure.POINTS, 0.7),
        Goal("resource", "building", Measure.RESOURCE_CARDS, 0.7),
    ]


LOSE = Goal("lose", "ending", Measure.LOSES, 200, harms=True)
# Gain a token that grants extra picks. `amount` is set to how many cards in reach would trigger the token.
PICK_CARDS = Goal("pick_cards", "tokens", Measure.TOKENS, 0.1)
SHORT = Goal("short", "building", Measure.SHORT, 1.9, harms=True)


def defeat_by(seat: int) -> Goal:
    return Goal("defeat", "battles", Measure.VICTORIES + seat, 3, harms=True)


class Odds(NamedTuple):
    """`hits` of the `total` possible draws reach a goal. A move that draws nothing has a `total` of 1."""

    hits: float
    total: int
    is_settled: bool  # True if no later choice or luck in the turn changes these odds.

    @property
    def chance(self) -> float:
        return self.hits / self.total


def reaches(goal: Goal, forecast: Forecast) -> bool | None:
    """Whether the player can guarantee the goal or, if it is harmful, risks it. None if unknown."""
    if not goal.harms:
        return can_assure(goal.measure, goal.amount, forecast.assured, forecast.risked, forecast.most)
    if forecast.risked[goal.measure] >= goal.amount:
        return True
    return False if forecast.is_complete else None


def can_assure(measure: int, amount: int, assured: Numbers, risked: Numbers, most: Numbers) -> bool | None:
    """`reaches` for a good goal. `threats.py` also compiles it."""
    if assured[measure] < amount:
        return False if most[Measure.PICKS] < UNKNOWN else None
    # Do not report a good goal as reached if the same turn may be forced to end the game without a win.
    may_end = assured[Measure.ENDS] != 0 or risked[Measure.LOSES] != 0
    return None if may_end and assured[Measure.WINS] == 0 else True


def is_settled(goal: Goal, forecast: Forecast) -> bool:
    return not forecast.least[goal.measure] < goal.amount <= forecast.most[goal.measure]
