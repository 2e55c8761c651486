"""Stores which seats of a game have had a hint.

The note is in the game's row, not in its table's document, so that a hint sends nobody a new state.
"""

from sqlalchemy import Connection, func, select, update

from architects.game.names import bits
from architects.study.sql.schema import games


def note(game_id: str, seat: int, connection: Connection) -> None:
    hinted = func.coalesce(games.c.hinted, 0).bitwise_or(1 << seat)
    in_play = (games.c.id == game_id) & games.c.finished_at.is_(None)
    connection.execute(update(games).where(in_play).values(hinted=hinted))


def seats(game_id: str | None, connection: Connection) -> list[int]:
    return list(bits(connection.scalar(select(games.c.hinted).where(games.c.id == game_id)) or 0))
