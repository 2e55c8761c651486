"""The people whom a player has lately played on this server, and so may invite."""

import contextlib
from collections import defaultdict

from sqlalchemy import Connection, select

from architects.players.sql.schema import players
from architects.profiles.sql.results_schema import results
from architects.server.database.damaged_rows import parsing_row
from architects.server.errors import Damaged
from architects.server.json_text import decode
from architects.study.sql.schema import games
from architects.tables.model.invitations import person_id
from architects.tables.model.messages import Person
from architects.tables.sql import inviters

_GAMES_READ = 200  # Of each kind.


def played_by(player: str, connection: Connection) -> dict[str, Person]:
    """By player's id, the latest first. Without those who blocked this player after their last game."""
    meetings = _meetings(player, connection)
    blocking = inviters.blocking(player, connection)
    found: dict[str, Person] = {}
    for row in connection.execute(select(players).where(players.c.id.in_(meetings))):
        at, name = meetings[row.id][0]
        if at > blocking.get(row.id, 0):
            found[row.id] = {
                "id": person_id(row.id),
                "name": row.name or name,
                "face": row.face,
                "games": len(meetings[row.id]),
                "last_played": int(at),
            }
    return dict(sorted(found.items(), key=lambda item: -item[1]["last_played"]))


def _meetings(player: str, connection: Connection) -> dict[str, list[tuple[float, str | None]]]:
    """When each other player shared a game with this one, and under what name. The latest first."""
    query = (
        select(games.c.id, results.c.finished_at, games.c.summary)
        .join(results, results.c.game_id == games.c.id)
        .where(results.c.player_id == player, games.c.summary.is_not(None))
        .order_by(results.c.finished_at.desc())
        .limit(_GAMES_READ)
    )
    rows = [
        row for kind in ("friends", "club") for row in connection.execute(query.where(results.c.kind == kind))
    ]
    meetings = defaultdict(list)
    for row in sorted(rows, key=lambda row: -row.finished_at):
        with contextlib.suppress(Damaged), parsing_row(row.id):
            summary = decode(row.summary)
            seated = summary.get("players", [])
            if player in seated:  # An imported result may name a game that they never played.
                for other, seat in zip(seated, summary["seats"], strict=True):
                    if other not in (None, player):
                        meetings[other].append((row.finished_at, seat["name"]))
    return meetings
