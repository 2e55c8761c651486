"""Turns the games of this server's tables into their players' results, and finds a game's table again."""

import contextlib
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, select

from architects.players.sql.schema import players
from architects.profiles.model.result import Result
from architects.profiles.model.sources import table_result
from architects.profiles.sql import results
from architects.server import quota
from architects.server.database.damaged_rows import parsing_row
from architects.server.errors import Damaged
from architects.server.json_text import decode
from architects.study.sql.schema import games
from architects.tables.model.finished_games import FinishedGame
from architects.tables.model.table import Terms
from architects.tables.sql.schema import tables


def add(finished: Sequence[FinishedGame], connection: Connection) -> list[str]:
    """Returns the players who have gained a game."""
    seated = {player for game in finished for player in game.players if player}
    named = connection.execute(select(players.c.id, players.c.name).where(players.c.id.in_(seated)))
    names = {row.id: row.name for row in named}
    by_player: defaultdict[str, list[Result]] = defaultdict(list)
    for game in finished:
        with contextlib.suppress(Damaged), parsing_row(game.id):
            for seat, player in enumerate(game.players):
                if player and player in names:
                    by_player[player].append(table_result(game, seat, names[player]))
    with quota.waived():  # No quota may refuse a game's last move.
        for player in sorted(by_player):  # Lock rows in id order, to avoid deadlocks between processes.
            results.add(player, by_player[player], connection)
    return list(by_player)


def at_its_table(player: str, game: str, connection: Connection) -> dict[str, Any]:
    """The game's table if it is still open, the player's seat, its bots' numbers, and a club's terms.

    A table's id lets anybody join, so it is only for a player who sat there: a result may be imported.
    """
    query = select(games.c.summary, tables.c.id).outerjoin(tables, tables.c.id == games.c.table_id)
    row = connection.execute(query.where(games.c.id == game, games.c.summary.is_not(None))).first()
    with contextlib.suppress(Damaged), parsing_row(game):
        summary = decode(row.summary) if row else {}
        seated = summary.get("players", [])
        if row and player in (*seated, *summary["holders"], summary.get("host")):
            numbers = [seat.get("bot_number") for seat in summary["seats"]]
            own = seated.index(player) if seated.count(player) == 1 else None
            terms = Terms(**summary.get("terms", {}))
            return {"table": row.id, "seat": own, "bot_numbers": numbers, "terms": terms}
    return {"table": None, "seat": None, "bot_numbers": [], "terms": Terms()}
