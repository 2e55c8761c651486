"""A player's devices, and what each has yet to be told of the others' arrival."""

from typing import Any, NamedTuple

from sqlalchemy import Connection, delete, insert, or_, select, update

from architects.players.model.device_labels import WayIn
from architects.players.sql import players
from architects.players.sql.schema import arrivals, devices
from architects.server import keys, quota

_ARRIVALS_KEPT = 10


class Newcomer(NamedTuple):
    """A browser that is about to be signed in."""

    holder: str  # The hash of its token.
    user_agent: str


class Device(NamedTuple):
    id: str
    user_agent: str
    way_in: WayIn
    created_at: float
    seen_at: float
    knows_key: bool


class Arrival(NamedTuple):
    device_id: str
    user_agent: str
    way_in: WayIn
    created_at: float


def add(player_id: str, newcomer: Newcomer, way_in: WayIn, now: float, connection: Connection) -> Device:
    quota.charge(quota.ROW_BYTES)
    device = Device(keys.new_id(), newcomer.user_agent, way_in, now, now, way_in in ("first", "key"))
    row = device._asdict() | {"player_id": player_id, "token_hash": newcomer.holder}
    connection.execute(insert(devices), row)
    players.change(player_id, connection, seen_at=now)
    return device


def has_token(holder: str, connection: Connection) -> bool:
    """Whether any device has the token with this hash, even one whose token a merge has ended."""
    return connection.scalar(select(devices.c.id).where(devices.c.token_hash == holder)) is not None


def of_player(player_id: str, connection: Connection) -> list[Device]:
    """The one seen last comes first."""
    query = select(*devices.c[Device._fields]).where(
        devices.c.player_id == player_id, devices.c.part_of.is_(None)
    )
    return [
        Device(*row) for row in connection.execute(query.order_by(devices.c.seen_at.desc(), devices.c.id))
    ]


def change(device_id: str, connection: Connection, **columns: Any) -> None:
    connection.execute(update(devices).where(devices.c.id == device_id).values(columns))


def change_all(owner: str, connection: Connection, **columns: Any) -> None:
    connection.execute(update(devices).where(devices.c.player_id == owner).values(columns))


def note_visit(me: players.SignedIn, now: float, connection: Connection) -> None:
    players.change(me.id, connection, seen_at=now)
    change(me.device, connection, seen_at=now)


def join(spare: str, kept: str, connection: Connection) -> None:
    """Two devices are one browser: the spare one's token stops working, and they are dropped as one."""
    connection.execute(update(devices).where(_is_or_is_part_of(spare)).values(part_of=kept, link_hash=None))
    connection.execute(delete(arrivals).where(arrivals.c.told == spare))


def remove(device_id: str, connection: Connection) -> list[str]:
    """Returns the ids of the deleted rows: after a merge, one browser has several."""
    connection.execute(delete(arrivals).where(arrivals.c.told == device_id))
    return list(
        connection.scalars(delete(devices).where(_is_or_is_part_of(device_id)).returning(devices.c.id))
    )


def with_link(link_hash: str, since: float, connection: Connection) -> tuple[str, str] | None:
    """The player and the device that showed this sign-in link, if it is unused and was made after `since`."""
    query = select(devices.c.player_id, devices.c.id).where(devices.c.link_hash == link_hash)
    row = connection.execute(query.where(devices.c.link_made_at >= since)).first()
    return None if row is None else (row.player_id, row.id)


def tell(told: str, arrival: Arrival, connection: Connection) -> None:
    """The oldest arrivals are the ones kept, so that a flood of later ones cannot push an intruder's out."""
    if len(arrivals_for(told, connection)) < _ARRIVALS_KEPT:
        quota.charge(quota.ROW_BYTES // 2)
        connection.execute(insert(arrivals), arrival._asdict() | {"told": told})


def arrivals_for(told: str, connection: Connection) -> list[Arrival]:
    query = select(*arrivals.c[Arrival._fields]).where(arrivals.c.told == told)
    return [Arrival(*row) for row in connection.execute(query.order_by(arrivals.c.created_at))]


def forget_arrivals(told: str, device_ids: list[str], connection: Connection) -> None:
    connection.execute(delete(arrivals).where(arrivals.c.told == told, arrivals.c.device_id.in_(device_ids)))


def _is_or_is_part_of(device_id: str) -> Any:
    owner = select(devices.c.player_id).where(devices.c.id == device_id).scalar_subquery()
    return (devices.c.player_id == owner) & or_(devices.c.id == device_id, devices.c.part_of == device_id)
