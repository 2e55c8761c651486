"""Reads what the deal's screen, the home page and My page show of the daily deal."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from typing import Any

from sqlalchemy import Connection

from architects.locales import Text
from architects.players.sql.access_tokens import holder_for
from architects.profiles.model import deal
from architects.profiles.model.deal_page import (
    DealLine,
    DealPage,
    TodaysDeal,
    Try,
    compare,
    main_try,
    may_see_cards,
    shown_score,
    shown_try,
)
from architects.profiles.sql import deal_days, deal_tries
from architects.server import keys
from architects.server.clock import Clock
from architects.server.errors import Forbidden

DAYS_LISTED = 14


def todays_deal(player: str | None, now: float, connection: Connection) -> TodaysDeal:
    """For the home page and My page. It reads today's tries, and a row for each day of the streak."""
    today = deal.day_at(now)
    if player is None:
        return {**_line(today, []), "streak": 0}
    with deal_tries.days_played(player, today, connection) as played:
        streak = deal.days_in_a_row(played, today)
    return {**_line(today, deal_tries.between(player, today, today, connection)), "streak": streak}


def page(player: str | None, day: date, now: float, connection: Connection) -> DealPage:
    today, tries, played = deal.day_at(now), [], []
    if player:
        tries = deal_tries.between(player, day, day, connection)
        with deal_tries.days_played(player, today, connection) as days:
            played = list(days)
    comparison = None
    if may_see_cards(tries, day, today):
        own = main_try([each for each in tries if not each.imported])
        comparison = compare(
            player, own, deal_tries.entrants(day, connection), deal_days.levels(day, connection)
        )
    return {
        **_line(day, tries),
        "today": str(today),
        "seconds_left": int(deal.end_of(today) - now),
        "streak": deal.days_in_a_row(played, today),
        "longest_streak": deal.longest_run(played),
        "tries": list(map(shown_try, tries)),
        "comparison": comparison,
        "days": _days_before(player, day, played, connection) if player else [],
        "has_earlier": sum(each < day for each in played) > DAYS_LISTED,
    }


def may_see(player: str | None, day: date, now: float, connection: Connection) -> bool:
    """Whether the player may be shown games of this day's deal."""
    tries = deal_tries.between(player, day, day, connection) if player else []
    return may_see_cards(tries, day, deal.day_at(now))


def guard_record(
    clock: Clock, game: str, record: Mapping[str, Any], token: str | None, connection: Connection
) -> None:
    """Refuse a person's or a level's game of a deal to somebody whose own try is not over."""
    day = date.fromisoformat(record["deal"]) if "deal" in record else deal_tries.day_of(game, connection)
    if day:
        player = keys.player_of(holder_for(token, connection)) if token else None
        if not may_see(player, day, clock.now(), connection):
            raise Forbidden(Text("table.deal_first"))


def _days_before(player: str, day: date, played: Sequence[date], connection: Connection) -> list[DealLine]:
    """The latest days that the player finished, and those between them with a try to carry on."""
    earlier = [each for each in played if each < day]
    first = earlier[DAYS_LISTED - 1] if len(earlier) > DAYS_LISTED else date.min
    by_day: dict[date, list[Try]] = {}
    for each in deal_tries.between(player, first, day - timedelta(days=1), connection):
        if each.score or each.table:
            by_day.setdefault(each.day, []).append(each)
    return [_line(*each) for each in reversed(by_day.items())]


def _line(day: date, tries: Sequence[Try]) -> DealLine:
    terms, main = deal.terms_of(day), main_try(tries)
    return {
        "day": str(day),
        "wonders": terms.wonders,
        "bot": terms.bot,
        "table": next((each.table for each in tries if each.table), None),
        "game": main.game if main else None,
        "score": shown_score(main.score) if main and main.score else None,
        "counts": bool(main and main.counts),
    }
