"""Keeps the index of each player's clubs, and lists those clubs."""

import contextlib
import time

from sqlalchemy import Connection, delete, select

from architects.clubs.model import messages
from architects.clubs.model.club import Club
from architects.clubs.sql import loading
from architects.clubs.sql.schema import clubs, players_clubs
from architects.players.sql import players
from architects.server import keys
from architects.server.database.upsert import dialect_insert
from architects.server.errors import Damaged, Missing
from architects.server.limits import HOUR

_LISTED = 50
_QUIET_SECONDS = 4 * HOUR  # An evening that nobody finished counts as over once its club is this quiet.


def note(holder: str | None, club_id: str, connection: Connection) -> None:
    """Note that the club's documents may now name this holder, if it is a player."""
    if player := keys.player_of(holder):
        row = {"player_id": player, "club_id": club_id}
        connection.execute(dialect_insert(players_clubs, connection).on_conflict_do_nothing(), row)


def note_members(club: Club, before: set[str], connection: Connection) -> None:
    """Note the players who have gained a role or a person, and tell those who have gained or lost one.

    A player who has only tapped another's name is not touched. They stay blank, so signing in asks nothing.
    """
    for player in sorted(before ^ club.players()):
        if players.touch(player, connection):
            note(player, club.id, connection)


def some_of(player: str, most: int, connection: Connection) -> list[str]:
    """The ids of some of the player's clubs, in the order in which to lock them."""
    query = select(players_clubs.c.club_id).filter_by(player_id=player)
    return sorted(connection.scalars(query.limit(most)))


def forget(player: str, club_id: str, connection: Connection) -> None:
    connection.execute(delete(players_clubs).filter_by(player_id=player, club_id=club_id))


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


def current_evening(player: str, connection: Connection) -> messages.CurrentEvening | None:
    """The evening in progress at which the player has checked in, and has not left."""
    since = time.time() - _QUIET_SECONDS
    query = select(clubs.c.id).join(players_clubs, players_clubs.c.club_id == clubs.c.id)
    query = query.where(players_clubs.c.player_id == player, clubs.c.updated_at > since)
    for club_id in connection.scalars(query.order_by(clubs.c.updated_at.desc()).limit(_LISTED)).all():
        with contextlib.suppress(Damaged, Missing):
            club = loading.load(club_id, connection)
            evening = loading.newest_evening(club, connection)
            if evening is None or evening.finished:
                continue
            if (person := evening.person_of(player)) and evening.people[person].present:
                return {"id": evening.id, "club": club.name}
    return None
