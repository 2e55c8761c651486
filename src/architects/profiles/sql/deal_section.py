"""The finished tries of the daily deal, as a section of a player's file."""

from datetime import date
from typing import Annotated

from pydantic import BaseModel, Field
from sqlalchemy import Connection, insert, select

from architects.profiles.model import deal
from architects.profiles.model.puzzle_history import Id
from architects.profiles.model.result import Timestamp
from architects.profiles.sql.deal_schema import deal_tries as tries
from architects.profiles.sql.file_section import Loading, Row, Section

Points = Annotated[int, Field(ge=0, le=9999)]


class FiledTry(BaseModel):
    day: Annotated[date, Field(ge=date(2000, 1, 1), strict=False)]
    game: Id
    started: Timestamp
    finished: Timestamp
    own: Points
    rival: Points
    won: bool
    counts: bool


def _dump(player: str, connection: Connection) -> list[Row]:
    query = select(tries).where(tries.c.player_id == player, tries.c.finished_at.is_not(None))
    return [
        {
            "day": row.day,
            "game": row.game_id,
            "started": round(row.started_at, 3),
            "finished": round(row.finished_at, 3),
            "own": row.own,
            "rival": row.rival,
            "won": bool(row.won),
            "counts": bool(row.counts),
        }
        for row in connection.execute(query.order_by(tries.c.day, tries.c.started_at, tries.c.game_id))
    ]


def _load(loading: Loading, filed: list[FiledTry], connection: Connection) -> int:
    """A file cannot claim a day to come. One day's grace allows for the other server's clock."""
    games = [loading.game_ids.get(each.game, each.game) for each in filed]
    query = select(tries.c.game_id).filter_by(player_id=loading.player).where(tries.c.game_id.in_(games))
    known = set(connection.scalars(query))
    last_day, rows = deal.day_at(loading.now) + deal.ONE_DAY, []
    for each, game in zip(filed, games, strict=True):
        if game not in known and each.day <= last_day:
            known.add(game)
            rows.append(
                {
                    "player_id": loading.player,
                    "game_id": game,
                    "day": str(each.day),
                    "started_at": each.started,
                    "finished_at": each.finished,
                    "own": each.own,
                    "rival": each.rival,
                    "won": int(each.won),
                    "counts": int(each.counts),
                    "imported": 1,
                }
            )
    if rows:
        connection.execute(insert(tries), rows)
    return len(rows)


SECTION = Section("deals", FiledTry, 20_000, _dump, lambda each: each, _load)
