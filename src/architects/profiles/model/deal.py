"""Today's deal: which day it is, what everybody gets on a day, and days in a row."""

from collections.abc import Iterable
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

from architects.bots.seeded import seeded_move
from architects.game import names
from architects.game.fixed_order import derive, play_in_order, start_in_order
from architects.game.game import Game
from architects.job_steps import Steps

OCCASION = "deal/"  # Followed by the day.
PLAYER = 0  # The player's seat. The opponent has the other.
ONE_DAY = timedelta(days=1)
# A day begins at 23:00 UTC: midnight in central Europe's winter, and 07:00 in China.
_ZONE = timedelta(hours=1)
_LEVELS = (3, 4, 5, 5, 6, 7, 8)  # The opponent, from Monday to Sunday.


class Terms(NamedTuple):
    """A day's wonders and opponent. They are the same on every site, and no secret."""

    wonders: list[str]
    bot: str


class Score(NamedTuple):
    """How a game of the deal ended for the first seat."""

    own: int
    rival: int
    won: bool  # Alone, which a tie-break can decide.

    @property
    def merit(self) -> tuple[bool, int]:
        """Higher is better. The margin counts, not the points, which a long game raises on both sides."""
        return self.won, self.own - self.rival


def day_at(now: float) -> date:
    return (datetime.fromtimestamp(now, UTC) + _ZONE).date()


def end_of(day: date) -> float:
    return (datetime.combine(day + ONE_DAY, time(), UTC) - _ZONE).timestamp()


def terms_of(day: date) -> Terms:
    """Each week gives the player every wonder once, against a rival that grows stronger towards Sunday."""
    monday = day - timedelta(days=day.weekday())
    week = sorted(names.WONDERS, key=lambda wonder: derive("week", monday, wonder))
    own = week.pop(day.weekday())
    return Terms([own, week[derive("rival", day) % len(week)]], f"level-{_LEVELS[day.weekday()]}")


def order_key(secret: str, day: date) -> str:
    return f"{derive(secret, day):032x}"


def start(day: date, key: str) -> Game:
    return start_in_order(terms_of(day).wonders, "official", key)


def play_as(level: str, day: date, key: str) -> Steps[Game]:
    """The game that a level plays from the player's seat."""
    game, bots = start(day, key), (level, terms_of(day).bot)
    while game.to_move is not None:
        game = play_in_order(game, seeded_move(bots[game.to_move], game, key), key)
        yield
    return game


def score_in(scores: list[int], winners: list[int]) -> Score:
    return Score(scores[PLAYER], scores[1 - PLAYER], winners == [PLAYER])


def days_in_a_row(played: Iterable[date], today: date) -> int:
    """`played` is newest first, and is read only as far as the run goes. Today need not be played yet."""
    count, last = 0, today
    for day in played:
        if last - day > ONE_DAY:
            break
        count, last = count + 1, day
    return count


def longest_run(played: Iterable[date]) -> int:
    """The most days in a row. `played` is newest first."""
    longest, count, last = 0, 0, None
    for day in played:
        count, last = count + 1 if last == day + ONE_DAY else 1, day
        longest = max(longest, count)
    return longest
