"""The players' rows: making, finding, changing and deleting one, and announcing a change."""

from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, delete, or_, select, update

from architects.locales import Text
from architects.players.model.faces import rarest_face
from architects.players.model.sign_in_keys import key_hash
from architects.players.sql.schema import devices, player_topic, players
from architects.server import keys, quota
from architects.server.database.notices import Notice, publish
from architects.server.database.upsert import dialect_insert
from architects.server.errors import BadAccessToken
from architects.server.player_names import lookalike_key

_FACES_COMPARED = 100
_SWEPT_AT_ONCE = 5
_BY_TOKEN = (
    select(*players.c["id", "name", "version"], devices.c.id, players.c.face, devices.c.seen_at)
    .join(devices, devices.c.player_id == players.c.id)
    .where(devices.c.token_hash == bindparam("hash"), devices.c.part_of.is_(None))
)


class SignedIn(NamedTuple):
    """The player who makes a request, and the device that they make it from."""

    id: str
    name: str | None
    version: int
    device: str
    face: str
    seen_at: float  # When this device last sent a change, or opened the home page.


class Player(NamedTuple):
    id: str
    name: str | None
    face: str
    has_seen_key: bool
    is_helper: bool
    seen_at: float


_PLAYERS = select(*players.c[Player._fields])


def create(player_id: str, name: str | None, key: str, now: float, connection: Connection) -> bool:
    """Returns False, and changes nothing, if there is a player with this id already."""
    latest = select(players.c.face).order_by(players.c.seen_at.desc()).limit(_FACES_COMPARED)
    row = {
        "id": player_id,
        "version": 1,
        "name": name,
        "name_key": name and lookalike_key(name),
        "face": rarest_face(connection.scalars(latest).all()),
        "key_hash": key_hash(player_id, key),
        "has_seen_key": False,
        "is_helper": False,
        "created_at": now,
        "seen_at": now,
    }
    quota.charge(quota.ROW_BYTES)
    insert = dialect_insert(players, connection).values(row).on_conflict_do_nothing()
    return connection.scalar(insert.returning(players.c.id)) is not None


def with_holder(holder: str | None, connection: Connection) -> SignedIn | None:
    """The player whose token has this hash."""
    row = connection.execute(_BY_TOKEN, {"hash": holder}).first()
    return None if row is None else SignedIn._make(row)


def with_token(token: str, connection: Connection) -> SignedIn:
    if (found := with_holder(keys.holder_of(token), connection)) is None:
        raise BadAccessToken(Text("player.bad_token"))
    return found


def with_key(name: str, key: str, connection: Connection) -> str | None:
    """The id of the player who has this name and this key."""
    namesakes = select(players.c.id, players.c.key_hash).where(players.c.name_key == lookalike_key(name))
    return next(
        (id_ for id_, stored in connection.execute(namesakes).all() if stored == key_hash(id_, key)), None
    )


def has_key(player_id: str, key: str, connection: Connection) -> bool:
    stored = connection.scalar(select(players.c.key_hash).where(players.c.id == player_id))
    return bool(stored == key_hash(player_id, key))


def with_id(player_id: str, connection: Connection) -> Player:
    row = connection.execute(_PLAYERS.where(players.c.id == player_id)).first()
    if row is None:
        raise BadAccessToken(Text("player.bad_token"))
    return Player(*row)


def latest(most: int, connection: Connection, name: str | None = None) -> list[Player]:
    """The players seen last, or only those with this name. Skips the nameless who never did anything."""
    is_somebody = or_(players.c.name.is_not(None), players.c.version > 1)
    query = _PLAYERS.where(is_somebody if name is None else players.c.name_key == lookalike_key(name))
    return [Player(*row) for row in connection.execute(query.order_by(players.c.seen_at.desc()).limit(most))]


def unused_since(cutoff: float, connection: Connection) -> list[str]:
    """Some of the players for whom nothing was ever stored, and who have not been seen since `cutoff`."""
    query = select(players.c.id).where(players.c.version == 1, players.c.seen_at < cutoff)
    return list(connection.scalars(query.limit(_SWEPT_AT_ONCE).with_for_update()))


def touch(player_id: str, connection: Connection) -> bool:
    """Lock the player's row, and tell their open pages of a change. False if the player has been deleted."""
    raised = update(players).where(players.c.id == player_id).values(version=players.c.version + 1)
    version = connection.scalar(raised.returning(players.c.version))
    publish([(Notice(player_topic(player_id), version), None)], connection)
    return version is not None


def change(player_id: str, connection: Connection, **columns: Any) -> None:
    connection.execute(update(players).where(players.c.id == player_id).values(columns))


def rename(player_id: str, name: str, connection: Connection) -> None:
    change(player_id, connection, name=name, name_key=lookalike_key(name))


def remove(player_id: str, connection: Connection) -> None:
    connection.execute(delete(players).where(players.c.id == player_id))
