"""Keeps the index of each player's clubs, and lists those clubs."""

import contextlib

from sqlalchemy import Connection, delete, select

from architects.clubs.model import messages
from architects.clubs.sql import loading
from architects.clubs.sql.schema import clubs, players_clubs
from architects.players.sql import players
from architects.server import keys
from architects.server.database.upsert import dialect_insert
from architects.server.errors import Damaged

_LISTED = 50


def note(holder: str | None, club_id: str, connection: Connection) -> None:
    """Note that the club's documents may now name this holder, if it is a player."""
    if player := keys.player_of(holder):
        statement = dialect_insert(players_clubs, connection).on_conflict_do_nothing()
        row = {"player_id": player, "club_id": club_id}
        if connection.execute(statement.execution_options(preserve_rowcount=True), row).rowcount:
            players.touch(player, connection)


def take_all(player: str, connection: Connection) -> list[str]:
    """Delete the player's rows, and return their clubs' ids in the order in which to lock them."""
    taken = delete(players_clubs).filter_by(player_id=player).returning(players_clubs.c.club_id)
    return sorted(connection.scalars(taken))


def listed(player: str, connection: Connection) -> messages.ClubLists:
    """The clubs that know the player, the latest first. Only an organiser is shown a deleted one."""
    query = select(clubs.c.id).join(players_clubs, players_clubs.c.club_id == clubs.c.id)
    query = query.where(players_clubs.c.player_id == player).order_by(clubs.c.updated_at.desc())
    found: messages.ClubLists = {"clubs": [], "deleted": []}
    for club_id in connection.scalars(query.limit(_LISTED)).all():
        with contextlib.suppress(Damaged):
            club = loading.load_even_if_deleted(club_id, connection)
            if club.deleted_at is None and club.knows(player):
                found["clubs"].append({"id": club.id, "name": club.name})
            elif club.is_organiser(player):
                found["deleted"].append({"id": club.id, "name": club.name})
    return found
