"""What the page is told of a day's deal, and how the day's results are ranked."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from typing_extensions import TypedDict

from architects.bots import NUMBERED_LEVELS
from architects.profiles.model.deal import Score

# The people who are shown: the first few, and those on either side of the player.
_LEADERS, _NEIGHBOURS = 5, 3


class Try(NamedTuple):
    day: date
    game: str
    table: str | None  # Set while the game can be carried on.
    score: Score | None  # None while it is open, and if it was given up.
    counts: bool
    imported: bool


class Entrant(NamedTuple):
    """A player's try that counts."""

    player: str
    name: str | None
    face: str | None
    game: str
    score: Score


class ShownScore(TypedDict):
    own: int
    rival: int
    won: bool


class ShownTry(TypedDict):
    game: str
    table: str | None
    score: ShownScore | None
    counts: bool
    imported: bool


class Standing(TypedDict):
    """A level or a person in the day's picture. Equal results share a place."""

    place: int | None  # Among the people. None for a level, and for a result that does not count.
    bot: str | None
    name: str | None
    face: str | None
    you: bool
    game: str | None
    score: ShownScore


class Comparison(TypedDict):
    rows: list[Standing]  # The best first.
    people: int  # How many have a result that counts.
    levels_beaten: int | None  # The levels that did worse than the player. None until the levels have played.
    has_levels: bool


class DealLine(TypedDict):
    """A day in a list, and today on the home page."""

    day: str
    wonders: list[str]
    bot: str
    table: str | None  # A try to carry on.
    game: str | None  # The try that counts, or else the first that was finished.
    score: ShownScore | None
    counts: bool


class TodaysDeal(DealLine):
    streak: int  # Days in a row.


class DealPage(TodaysDeal):
    today: str
    seconds_left: int  # Until the next deal.
    longest_streak: int
    tries: list[ShownTry]
    comparison: Comparison | None  # None while it would give cards or results away.
    days: list[DealLine]  # Days before this one, newest first.
    has_earlier: bool


def shown_score(score: Score) -> ShownScore:
    return {"own": score.own, "rival": score.rival, "won": score.won}


def shown_try(each: Try) -> ShownTry:
    score = each.score and shown_score(each.score)
    return {
        "game": each.game,
        "table": each.table,
        "score": score,
        "counts": each.counts,
        "imported": each.imported,
    }


def main_try(tries: Sequence[Try]) -> Try | None:
    """The finished try that stands for a day. One that was played here comes before one from a file."""
    return min(
        (each for each in tries if each.score), key=lambda it: (it.imported, not it.counts), default=None
    )


def may_see_cards(tries: Sequence[Try], day: date, today: date) -> bool:
    """Whether a player with these tries of a day can no longer play one that counts."""
    here = [each for each in tries if not each.imported]
    return not any(each.table and each.counts for each in here) and (bool(here) or day < today)


def compare(
    player: str | None, own: Try | None, entrants: Sequence[Entrant], levels: Sequence[Score] | None
) -> Comparison:
    """`own` is the player's try here, which is shown even if it does not count."""
    ranked = sorted(entrants, key=lambda each: each.score.merit, reverse=True)
    at = next((index for index, each in enumerate(ranked) if each.player == player), None)
    places: dict[tuple[bool, int], int] = {}
    rows: list[Standing] = []
    for index, each in enumerate(ranked):
        place = places.setdefault(each.score.merit, index + 1)
        if index < _LEADERS or (at is not None and abs(index - at) <= _NEIGHBOURS):
            row = _blank(each.score)
            rows.append({**row, "place": place, "name": each.name, "face": each.face, "game": each.game})
    if own and own.score and at is None:
        rows.append({**_blank(own.score), "game": own.game})
    for row in rows:
        row["you"] = own is not None and row["game"] == own.game
    scores = zip(NUMBERED_LEVELS, levels or (), strict=False)
    rows += [{**_blank(score), "bot": bot} for bot, score in reversed(list(scores))]
    beaten = sum(level.merit < own.score.merit for level in levels) if levels and own and own.score else None
    return {
        "rows": sorted(rows, key=lambda row: Score(**row["score"]).merit, reverse=True),
        "people": len(ranked),
        "levels_beaten": beaten,
        "has_levels": bool(levels),
    }


def _blank(score: Score) -> Standing:
    return Standing(
        place=None, bot=None, name=None, face=None, you=False, game=None, score=shown_score(score)
    )
