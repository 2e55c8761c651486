"""Invitations to a private site. Each works once, and only the hash of its secret is stored."""

import secrets
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from architects.locales import Text
from architects.members.model.roles import Role
from architects.members.sql.schema import member_invitations as invitations
from architects.server import keys
from architects.server.clock import ClockReading
from architects.server.errors import Missing
from architects.server.limits import DAY, HOUR, Limits

OWNER_LINK_SECONDS = HOUR


class Invitation(NamedTuple):
    id: str
    role: Role
    note: str
    made_by: str | None
    expires_at: float


_INVITATIONS = select(*invitations.c[Invitation._fields])


def link_to(address: str, secret: str) -> str:
    """The secret is in the fragment, which reaches no server: no log has it, and no link preview uses it."""
    return f"{address}/invitation#{secret}"


def add(invitation: Invitation, connection: Connection) -> str:
    """Returns its secret."""
    secret = secrets.token_urlsafe(16)
    connection.execute(insert(invitations), invitation._asdict() | {"secret_hash": keys.holder_of(secret)})
    return secret


def add_for_owner(now: float, connection: Connection) -> str:
    """Returns its secret. Any earlier one from the command line stops working."""
    revoke_made_by(None, connection)
    return add(Invitation(keys.new_id(), "owner", "", None, now + OWNER_LINK_SECONDS), connection)


def with_secret(secret: str, now: float, connection: Connection) -> Invitation:
    query = _INVITATIONS.where(
        invitations.c.secret_hash == keys.holder_of(secret), invitations.c.expires_at > now
    )
    if (row := connection.execute(query).first()) is None:
        raise Missing(Text("private.invitation_gone"))
    return Invitation(*row)


def spend(invitation: Invitation, connection: Connection) -> None:
    """Of two transactions that have read the same invitation, only one gets past this."""
    if not revoke(invitation.id, connection):
        raise Missing(Text("private.invitation_gone"))


def waiting(now: float, connection: Connection) -> list[Invitation]:
    query = _INVITATIONS.where(invitations.c.expires_at > now).order_by(invitations.c.expires_at.desc())
    return [Invitation(*row) for row in connection.execute(query)]


def revoke(invitation_id: str, connection: Connection) -> bool:
    removing = delete(invitations).where(invitations.c.id == invitation_id).returning(invitations.c.id)
    return connection.scalar(removing) is not None


def revoke_made_by(owner: str | None, connection: Connection) -> None:
    connection.execute(delete(invitations).where(invitations.c.made_by == owner))


def hand_over(goes: str, stays: str, connection: Connection) -> None:
    connection.execute(update(invitations).where(invitations.c.made_by == goes).values(made_by=stays))


def delete_expired(clock: ClockReading, _: Limits, connection: Connection) -> None:
    connection.execute(delete(invitations).where(invitations.c.expires_at < clock.cutoff(DAY)))
