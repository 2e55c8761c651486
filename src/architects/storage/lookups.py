"""Questions that need no table in memory. Each is answered from an index."""

import contextlib
import json
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, select

from architects.locales import Problem, Text
from architects.storage.loading import read_table, readable
from architects.storage.schema import games, reviews, tables
from architects.tables.model import keys
from architects.tables.model.errors import Conflict, Damaged, Missing
from architects.tables.model.play import GAMES_LISTED, seat_list
from architects.tables.model.table import Table

Json = dict[str, Any]


def table_with_code(code: str, connection: Connection) -> str:
    if not (code.isascii() and code.isdigit() and len(code) == keys.CODE_DIGITS):
        raise Problem(Text("table.code_shape", count=keys.CODE_DIGITS))
    table_id: str | None = connection.scalar(select(tables.c.id).where(tables.c.code == code))
    if table_id is None:
        raise Missing(Text("table.wrong_code", code=code))
    return table_id


def finished_record(game_id: str, connection: Connection) -> Json:
    query = select(games.c.finished_at, games.c.record).where(games.c.id == game_id)
    row = connection.execute(query).first() if keys.is_id(game_id) else None
    if row is None:
        raise Missing(Text("table.unknown_game"))
    if row.finished_at is None:
        raise Conflict(Text("table.game_live"))
    with readable(game_id):
        return dict(json.loads(row.record))


def mine(tokens: Sequence[str], connection: Connection) -> Json:
    holders = {keys.holder_of(token) for token in tokens}
    ids = [table_id for table_id in {keys.table_of(token) for token in tokens} if keys.is_id(table_id)]
    useful: set[str] = set()
    unreadable: set[str] = set()
    held: dict[str, set[str]] = {}
    unfinished = []
    query = select(tables).where(tables.c.id.in_(ids)).order_by(tables.c.updated_at.desc())
    for row in connection.execute(query):
        try:
            table = read_table(row)
        except Damaged:
            unreadable.add(row.id)  # Its tokens are kept, in case a backup brings it back.
            continue
        held[table.id] = {seat.id for seat in table.seats if seat.holder in holders}
        own = holders & table.members.keys()
        useful |= own
        if table.status != "finished" and (held[table.id] or table.host in own):
            unfinished.append(_table_entry(table, own, row.updated_at))
    finished = _finished_games(ids, holders, held, useful, connection)
    void = [
        index
        for index, token in enumerate(tokens)
        if keys.holder_of(token) not in useful and keys.table_of(token) not in unreadable
    ]
    return {"tables": unfinished, "games": finished[:GAMES_LISTED], "void": void}


def _table_entry(table: Table, own: set[str], updated_at: float) -> Json:
    yours = [index for index, seat in enumerate(table.seats) if seat.holder in own]
    return {
        "id": table.id,
        "status": table.status,
        "updated": int(updated_at),
        "host": table.host in own,
        "your_turn": table.to_move in yours,
        "step": table.step,
        "yours": yours,
        "seats": seat_list(table),
    }


def _finished_games(
    ids: list[str], holders: set[str], held: dict[str, set[str]], useful: set[str], connection: Connection
) -> list[Json]:
    """Games played with one of these tokens, or from a seat that one holds now. Adds to `useful`."""
    query = (
        select(games.c.id, games.c.table_id, games.c.finished_at, games.c.summary, reviews.c.losses)
        .outerjoin(reviews, reviews.c.game_id == games.c.id)
        .where(games.c.table_id.in_(ids), games.c.finished_at.is_not(None))
        .order_by(games.c.finished_at.desc())
    )
    entries = []
    for row in connection.execute(query):
        with contextlib.suppress(Damaged), readable(row.id):
            summary = json.loads(row.summary)
            seats = list(zip(summary["seat_ids"], summary["holders"], strict=True))
            held_now = held.get(row.table_id, set())
            yours = [i for i, (seat, holder) in enumerate(seats) if holder in holders or seat in held_now]
            useful.update(holders.intersection(summary["holders"]))
            if yours:
                shown = {name: summary[name] for name in ("practice", "seats", "scores", "winners")}
                shown["losses"] = row.losses and json.loads(row.losses)
                when = int(row.finished_at)
                entries.append(
                    {"id": row.id, "table": row.table_id, "finished": when, "yours": yours} | shown
                )
    return entries
