"""Devices' push subscriptions, and the server's key that they are bound to."""

from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, delete, or_, select, update

from architects.notifications.sql.schema import outbox, push_keys, push_subscriptions
from architects.players.sql.players import SignedIn
from architects.players.sql.schema import devices
from architects.server import quota
from architects.server.database.upsert import dialect_insert, upsert


class KeyPair(NamedTuple):
    private_key: str
    public_key: str


class Address(NamedTuple):
    """Where a browser is reached, and the keys that only it can decrypt with (RFC 8291)."""

    endpoint: str
    p256dh: str
    auth: str


class Subscription(NamedTuple):
    device_id: str
    endpoint: str
    p256dh: str
    auth: str
    language: str
    is_failing: bool
    not_before: float
    player: str


_COLUMNS = push_subscriptions.c
_WITH_PLAYER = select(push_subscriptions, devices.c.player_id).join(
    devices, devices.c.id == _COLUMNS.device_id
)
_OF_PLAYER = _WITH_PLAYER.where(devices.c.player_id == bindparam("player")).order_by(_COLUMNS.device_id)


def key_pair(connection: Connection) -> KeyPair | None:
    row = connection.execute(select(*push_keys.c[KeyPair._fields])).first()
    return KeyPair(*row) if row else None


def keep_first_key_pair(new: KeyPair, connection: Connection) -> KeyPair:
    """If two processes race, both get the winner's."""
    insert = dialect_insert(push_keys, connection).on_conflict_do_nothing()
    connection.execute(insert, new._asdict() | {"id": "vapid"})
    return key_pair(connection) or new


def of_player(player: str, connection: Connection) -> list[Subscription]:
    """One for each browser: after a merge, two of the player's devices may be the same one."""
    found = (Subscription(*row) for row in connection.execute(_OF_PLAYER, {"player": player}))
    return list({each.endpoint: each for each in found}.values())


def of_device(device_id: str, connection: Connection) -> Subscription | None:
    row = connection.execute(_WITH_PLAYER.where(_COLUMNS.device_id == device_id)).first()
    return Subscription(*row) if row else None


def of_browser(me: SignedIn, connection: Connection) -> list[Subscription]:
    """The device's own, and those of the devices that a merge has made part of it."""
    is_here = or_(devices.c.id == me.device, devices.c.part_of == me.device)
    return [Subscription(*row) for row in connection.execute(_OF_PLAYER.where(is_here), {"player": me.id})]


def subscribe(me: SignedIn, address: Address, language: str, connection: Connection) -> None:
    before = [each.device_id for each in of_browser(me, connection)]
    if not before:
        quota.charge(quota.ROW_BYTES + len(address.endpoint))
    for spare in set(before) - {me.device}:
        connection.execute(delete(push_subscriptions).filter_by(device_id=spare))
        _hand_over_waiting(spare, me.device, connection)
    row = address._asdict() | {"device_id": me.device, "language": language}
    upsert(push_subscriptions, row | {"is_failing": False, "not_before": 0}, connection)
    # The language is the browser's, so it changes for its other players too.
    connection.execute(update(push_subscriptions).where(*_is_at(address)).values(language=language))


def exists(address: Address, connection: Connection) -> bool:
    return connection.execute(select(_COLUMNS.device_id).where(*_is_at(address))).first() is not None


def renew(old: Address, new: Address, connection: Connection) -> None:
    changes = new._asdict() | {"is_failing": False, "not_before": 0}
    connection.execute(update(push_subscriptions).where(*_is_at(old)).values(changes))


def change(subscription: Subscription, connection: Connection, **columns: Any) -> None:
    connection.execute(update(push_subscriptions).where(*_is_at(subscription)).values(columns))


def remove_gone(subscription: Subscription, connection: Connection) -> None:
    """Forget an address that its push service no longer knows. A device that has a new one keeps that."""
    connection.execute(delete(push_subscriptions).where(*_is_at(subscription)))


def unsubscribe(me: SignedIn, connection: Connection) -> None:
    for each in of_browser(me, connection):
        forget_device(each.device_id, connection)


def forget_device(device_id: str, connection: Connection) -> None:
    connection.execute(delete(outbox).filter_by(target=device_id))
    connection.execute(delete(push_subscriptions).filter_by(device_id=device_id))


def _hand_over_waiting(spare: str, kept: str, connection: Connection) -> None:
    has_own = outbox.c.tag.in_(select(outbox.alias().c.tag).filter_by(target=kept))
    connection.execute(update(outbox).where(outbox.c.target == spare, ~has_own).values(target=kept))


def _is_at(address: Address | Subscription) -> list[Any]:
    """`auth` is a secret of the browser's, so knowing an endpoint is not enough to change its rows."""
    return [_COLUMNS.auth == address.auth, _COLUMNS.endpoint == address.endpoint]
