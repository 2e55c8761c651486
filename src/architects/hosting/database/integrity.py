"""Integrity checks for an SQLite database: SQLite's check of the file structure, and our check of rows."""

import sqlite3

from architects.app.schema import metadata
from architects.server.database import failures
from architects.server.database.raw_sqlite import RowKey, table_names

_JSON_COLUMNS = {
    "tables": ("document",),
    "games": ("summary", "record"),
    "moves": ("events",),
    "reviews": ("judgement",),
    "results": ("document",),
    "clubs": ("document",),
    "evenings": ("summary", "document"),
}
# The SQL tables in which a lost row is a loss to the player whom its first column names. `totals` is a cache.
OF_PLAYERS = {"players", *(each.name for each in metadata.sorted_tables if each.c[0].name == "player_id")} - {
    "totals"
}
# Corruption can erase a move's row. Find unfinished games with fewer moves than their table's `step` counts.
_GAMES_WITH_MISSING_MOVES = """
    SELECT games.id FROM games JOIN tables ON tables.id = games.table_id
    WHERE games.finished_at IS NULL AND CASE WHEN json_valid(tables.document) THEN
        json_extract(tables.document, '$.step') > (
            SELECT count(*) FROM moves WHERE game_id = games.id
            AND step BETWEEN 1 AND json_extract(tables.document, '$.step')
        )
    END"""


def id_column(table: str) -> str:
    return metadata.tables[table].c[0].name


def is_intact(connection: sqlite3.Connection) -> bool:
    with failures.suppress_if(failures.is_corruption):
        return connection.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
    return False


def garbled_rows(connection: sqlite3.Connection) -> set[RowKey]:
    """Find games with missing moves, and rows with invalid JSON (as when a row's last page is zeroed)."""
    found = {RowKey("moves", str(id_)) for (id_,) in connection.execute(_GAMES_WITH_MISSING_MOVES)}
    for table in table_names(connection) & _JSON_COLUMNS.keys():
        garbled = " OR ".join(f"{name} NOT NULL AND NOT json_valid({name})" for name in _JSON_COLUMNS[table])
        query = f"SELECT {id_column(table)} FROM {table} WHERE {garbled}"
        found |= {RowKey(table, str(id_)) for (id_,) in connection.execute(query)}
    return found
