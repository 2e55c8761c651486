"""Finds a club's current evening, which the club's page links to and the TV and phones move on to."""

from collections.abc import Sequence
from itertools import takewhile

from architects.clubs.model.evening import Evening
from architects.clubs.model.messages import ListedEvening
from architects.server.limits import HOUR

ONE_NIGHT_SECONDS = 12 * HOUR


def listed(evening: Evening) -> ListedEvening:
    return {
        "id": evening.id,
        "name": evening.name,
        "date": int(evening.date),
        "finished": evening.finished,
        "people": len(evening.people),
        "results": len(evening.results()),
    }


def under_way(newest_first: Sequence[ListedEvening]) -> ListedEvening | None:
    """The latest unfinished evening, unless it is over a night older than the latest evening with results."""
    played = [each["date"] for each in newest_first if each.get("results", 1)]
    since = max(played, default=0) - ONE_NIGHT_SECONDS
    unfinished = (each for each in newest_first if not each["finished"] and each["date"] >= since)
    return max(unfinished, key=lambda each: each["date"], default=None)


def next_evening(evening: Evening, newest_first: Sequence[ListedEvening]) -> str | None:
    """The id of the evening that the TV and phones should switch to from `evening`, if any.

    If `evening` is showing its final standings, they switch only to a later evening.
    """
    if evening.finished and not evening.deleted and evening.results():
        opened_since = takewhile(lambda each: each["id"] != evening.id, newest_first)
        newest_first = [each for each in opened_since if each["date"] >= int(evening.date)]
    tonight = under_way(newest_first)
    return tonight["id"] if tonight and tonight["id"] != evening.id else None
