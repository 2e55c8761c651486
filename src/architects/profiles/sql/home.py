"""Reads all that the home page shows. None of it takes longer with more games."""

from sqlalchemy import Connection

from architects.clubs.sql import players_clubs
from architects.profiles.model import deal
from architects.profiles.model.home import Home
from architects.profiles.sql import challenges, deal_pages, notes, puzzles, result_lists


def waiting_for(player: str, now: float, utc_offset: int, connection: Connection) -> Home:
    totals = result_lists.totals_of(player, connection)
    latest = [each for each in result_lists.latest(player, 1, connection) if not each.occasion]
    plan = notes.one(player, "plan", "plan", connection)
    return {
        "games": sum(totals.kinds.values()),
        "last_bots": [seat.bot for each in latest for seat in each.seats],
        "plan": plan.value if plan else "null",
        "opponents": totals.ladder.opponents(),
        "deal": deal_pages.todays_deal(player, now, connection),
        "deal_ends": int(deal.end_of(deal.day_at(now))),
        "puzzles": puzzles.waiting(player, now, utc_offset, connection),
        "challenges": challenges.line(player, connection),
        "clubs": players_clubs.listed(player, connection)["clubs"],
        "evening": players_clubs.current_evening(player, connection),
    }
