"""The players' roles: reading and changing them, and what becomes of one when its player merges or goes."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, delete, or_, select

from architects.locales import Text
from architects.members.model import roles
from architects.members.model.roles import Role
from architects.members.sql import invitations
from architects.members.sql.schema import members
from architects.players.sql.schema import players
from architects.server.database.upsert import upsert
from architects.server.errors import Forbidden


class Person(NamedTuple):
    player: str
    name: str | None
    face: str
    seen_at: float
    role: Role | None
    note: str | None


_PEOPLE = (
    select(*players.c["id", "name", "face", "seen_at"], members.c.role, members.c.note)
    .outerjoin(members, members.c.player_id == players.c.id)
    .order_by(players.c.seen_at.desc(), players.c.id)
)


def role_of(player: str | None, connection: Connection) -> Role | None:
    role: Role | None = connection.scalar(select(members.c.role).where(members.c.player_id == player))
    return role


def any_member(holders: Collection[str | None], connection: Connection) -> bool:
    found = connection.scalars(select(members.c.role).where(members.c.player_id.in_(list(holders))))
    return any(map(roles.is_member, found.all()))


def lock_owners(connection: Connection) -> set[str]:
    """Locked, so that two owners cannot remove each other at the same moment."""
    query = select(members.c.player_id).where(members.c.role == "owner").order_by(members.c.player_id)
    return set(connection.scalars(query.with_for_update()))


def require_owner(player: str, connection: Connection) -> set[str]:
    """Locks and returns the owners. Raises if the player has stopped being one since their request began."""
    if player not in (owners := lock_owners(connection)):
        raise Forbidden(Text("private.owners_only"))
    return owners


def with_role(wanted: Collection[Role], connection: Connection) -> list[Person]:
    return [Person._make(row) for row in connection.execute(_PEOPLE.where(members.c.role.in_(wanted)))]


def latest_guests(most: int, connection: Connection) -> list[Person]:
    """The players with no role who were seen last. Skips the nameless who never did anything."""
    is_somebody = or_(players.c.name.is_not(None), players.c.version > 1)
    query = _PEOPLE.where(members.c.role.is_(None), is_somebody).limit(most)
    return [Person._make(row) for row in connection.execute(query)]


def set_role(player: str, role: Role, now: float, connection: Connection, note: str = "") -> None:
    """The caller has locked the player's row. Whoever is no owner any more leaves no invitation behind."""
    before = connection.scalar(select(members.c.note).where(members.c.player_id == player))
    upsert(
        members, {"player_id": player, "role": role, "note": note or before or "", "since": now}, connection
    )
    if role != "owner":
        invitations.revoke_made_by(player, connection)


def merge(goes: str, stays: str, connection: Connection) -> None:
    """The player who stays gets the higher of the two roles."""
    removing = delete(members).where(members.c.player_id == goes).returning(*members.c)
    if gone := connection.execute(removing).first():
        invitations.hand_over(goes, stays, connection)
        role = roles.higher(role_of(stays, connection), gone.role)
        set_role(stays, role, gone.since, connection, gone.note)


def erase(player: str, connection: Connection) -> None:
    connection.execute(delete(members).where(members.c.player_id == player))
    invitations.revoke_made_by(player, connection)
