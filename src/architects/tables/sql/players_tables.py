"""Keeps the index of each player's tables."""

from collections.abc import Collection

from sqlalchemy import Connection, delete, select

from architects.players.sql import players
from architects.server.database.upsert import dialect_insert, upsert
from architects.tables.model.draft import Closed, Draft
from architects.tables.model.ownership import Listing, listings
from architects.tables.sql.schema import players_tables


def relist(draft: Draft, before: Collection[str], connection: Connection) -> None:
    """Put the table on its players' lists, and take it off the lists of those who were only here `before`."""
    listed = {} if Closed() in draft.facts else listings(draft.table)
    for player in sorted({*before, *listed}):
        if players.touch(player, connection):
            seconds, is_pinned = listed.get(player, Listing(0, False))
            place = {"listed_until": draft.now + seconds if seconds else 0, "is_pinned": is_pinned}
            upsert(players_tables, {"player_id": player, "table_id": draft.table.id, **place}, connection)


def note(player: str, table_id: str, connection: Connection) -> None:
    """Note that the table's finished games may name the player, without listing it as open."""
    row = {"player_id": player, "table_id": table_id, "listed_until": 0}
    connection.execute(dialect_insert(players_tables, connection).on_conflict_do_nothing(), row)


def some_of(player: str, most: int, connection: Connection) -> list[str]:
    """The ids of some of the tables that the player has been at. Those that are open come last."""
    query = select(players_tables.c.table_id).filter_by(player_id=player)
    return list(connection.scalars(query.order_by(players_tables.c.listed_until).limit(most)))


def forget(player: str, table_id: str, connection: Connection) -> None:
    connection.execute(delete(players_tables).filter_by(player_id=player, table_id=table_id))
