"""A player's open tables, for the home page."""

import contextlib
from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, select

from architects.players.sql.access_tokens import holder_for
from architects.server import keys
from architects.server.database.damaged_rows import parsing_row
from architects.server.errors import Damaged
from architects.server.json_text import decode
from architects.study.sql import reviews
from architects.study.sql.schema import games
from architects.tables.model import messages
from architects.tables.model.play import GAMES_LISTED
from architects.tables.model.snapshot import seat_summary
from architects.tables.model.table import Table
from architects.tables.sql.loading import read_table
from architects.tables.sql.players_tables import of_player
from architects.tables.sql.schema import players_tables, tables

_FINISHED_GAMES = (
    select(games.c.id, games.c.table_id, games.c.finished_at, games.c.summary)
    .where(games.c.finished_at.is_not(None))
    .order_by(games.c.finished_at.desc())
)
_TABLES = select(tables).order_by(tables.c.updated_at.desc())
_MOST_LISTED = 50
_OPEN_TABLES = (
    select(tables)
    .join(players_tables, players_tables.c.table_id == tables.c.id)
    .where(
        players_tables.c.player_id == bindparam("player"), players_tables.c.listed_until > bindparam("now")
    )
    .order_by(tables.c.updated_at.desc())
    .limit(_MOST_LISTED)
)


class _Found(NamedTuple):
    tables: dict[str, Table]
    listed: list[messages.ListedTable]
    damaged: list[str]  # The browser keeps these tables' access tokens: a backup may bring them back.


def open_tables(player: str, now: float, connection: Connection) -> list[messages.ListedTable]:
    return open_tables_and_damaged(player, now, connection)["tables"]


def open_tables_and_damaged(player: str, now: float, connection: Connection) -> messages.OpenTables:
    """The tables that the player can return to, the latest first."""
    found: messages.OpenTables = {"tables": [], "damaged": []}
    for row in connection.execute(_OPEN_TABLES, {"player": player, "now": now}):
        try:
            found["tables"].append(_listed_table(read_table(row), {player}, row.updated_at))
        except Damaged:
            found["damaged"].append(row.id)
    return found


def mine(access_tokens: Sequence[str], now: float, connection: Connection) -> messages.Mine:
    ids, holders = _table_ids(access_tokens), {holder_for(token, connection) for token in access_tokens}
    for player in filter(None, map(keys.player_of, holders)):
        ids += of_player(player, connection)
    found, listed, damaged = _find_tables(ids, holders, connection)
    lists: messages.Mine = {"tables": listed, "games": [], "damaged": damaged, "void": []}
    useful = holders & {member for table in found.values() for member in table.members}
    for row in connection.execute(_FINISHED_GAMES.where(games.c.table_id.in_(ids))):
        with contextlib.suppress(Damaged), parsing_row(row.id):
            summary = decode(row.summary)
            useful |= holders & {*summary["holders"], summary.get("host")}
            if game := _listed_game(row, summary, found.get(row.table_id), holders):
                lists["games"].append(game)
    del lists["games"][GAMES_LISTED:]
    for game in lists["games"]:
        with contextlib.suppress(Damaged):
            game["accuracies"] = reviews.accuracies([game["id"]], connection).get(game["id"])
    for index, access_token in enumerate(access_tokens):
        if keys.holder_of(access_token) not in useful and keys.table_of(access_token) not in lists["damaged"]:
            lists["void"].append(index)
    return lists


def _table_ids(access_tokens: Sequence[str]) -> list[str]:
    return list(filter(keys.is_id, set(map(keys.table_of, access_tokens))))


def _find_tables(ids: list[str], holders: set[str], connection: Connection) -> _Found:
    found = _Found({}, [], [])
    for row in connection.execute(_TABLES.where(tables.c.id.in_(ids))):
        try:
            table = found.tables[row.id] = read_table(row)
        except Damaged:
            found.damaged.append(row.id)
            continue
        present = {table.host, table.owner, *(seat.holder for seat in table.seats_and_waiting)}
        if holders & present and not table.is_called_off:
            found.listed.append(_listed_table(table, holders, row.updated_at))
    return found


def _listed_table(table: Table, holders: set[str], updated_at: float) -> messages.ListedTable:
    yours = [index for index, seat in enumerate(table.seats) if seat.holder in holders]
    return {
        "id": table.id,
        "status": table.status,
        "updated": int(updated_at),
        "host": table.host in holders,
        "waiting": any(seat.holder in holders for seat in table.waiting),
        "your_turn": table.to_move in yours,
        "step": table.step,
        "yours": yours,
        "seats": [seat_summary(table, seat) for seat in table.seats],
    }


def _listed_game(
    row: Any, summary: dict[str, Any], table: Table | None, holders: set[str]
) -> messages.ListedGame | None:
    """The game's list entry. None unless this browser's user played (on any device) or hosted the game."""
    # Summaries from release 1.0 lack `standings` and `host`. Their seat ids double as standings row ids.
    rows = summary["standings" if "standings" in summary else "seat_ids"]
    players = zip(rows, summary["holders"], strict=True)
    seats = table.seats if table else []
    own = {seat.standing for seat in seats if seat.holder in holders and seat.standing}
    yours = [index for index, (player, holder) in enumerate(players) if holder in holders or player in own]
    if not yours and summary.get("host", table and table.owner) not in holders:
        return None
    return {
        "id": row.id,
        "table": row.table_id,
        "table_open": table is not None,
        "finished": int(row.finished_at),
        "practice": summary["practice"],
        "family": summary.get("family", False),
        "yours": yours,
        "seats": [{"bot_number": None} | seat for seat in summary["seats"]],
        "scores": summary["scores"],
        "winners": summary["winners"],
        "accuracies": None,  # Filled in later, if the game has a review.
    }
