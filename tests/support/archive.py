"""A database with years of games in it."""

import sqlite3
from contextlib import closing

_NUMBERS = "WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < :copies)"
_NEW_ID = "printf('%016d', n)"


def multiply_games(path, count, record="record"):
    """Copy an SQLite file's first finished game and its table until it holds `count` of them."""
    game = "(SELECT * FROM games WHERE finished_at IS NOT NULL LIMIT 1) AS game"
    statements = [
        f"""INSERT INTO tables (id, version, document, has_played, updated_at) {_NUMBERS}
            SELECT {_NEW_ID}, version, replace(document, tables.id, {_NEW_ID}), 1, updated_at - n
            FROM numbers, {game} JOIN tables ON tables.id = game.table_id""",
        f"""INSERT INTO games (id, table_id, finished_at, summary, record) {_NUMBERS}
            SELECT {_NEW_ID}, {_NEW_ID}, finished_at - n, summary, {record} FROM numbers, {game}""",
    ]
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA journal_mode = OFF")
        for statement in statements:
            connection.execute(statement, {"copies": count - 1})
        connection.commit()
