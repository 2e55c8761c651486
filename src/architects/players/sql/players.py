"""Creates players, finds the one that a token belongs to, and announces a change to one."""

import secrets
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, insert, select, update

from architects.locales import Text
from architects.players.sql.schema import devices, player_topic, players
from architects.server import keys, quota
from architects.server.database.notices import Notice, publish
from architects.server.errors import BadAccessToken
from architects.server.player_names import lookalike_key

_BY_TOKEN = (
    select(players.c.id, players.c.name, players.c.version, devices.c.id)
    .join(devices, devices.c.player_id == players.c.id)
    .where(devices.c.token_hash == bindparam("hash"))
)


class SignedIn(NamedTuple):
    """The player who makes a request, and the device that they make it from."""

    id: str
    name: str | None
    version: int
    device: str


def create(name: str | None, key: str, now: float, connection: Connection) -> str:
    player_id = keys.new_id()
    quota.charge(quota.ROW_BYTES)
    row = {"id": player_id, "version": 1, "key_hash": keys.holder_of(player_id + key), "created_at": now}
    connection.execute(insert(players), row | {"name": name, "name_key": name and lookalike_key(name)})
    return player_id


def add_device(player_id: str, now: float, connection: Connection) -> str:
    """Sign a new device in, and return its token."""
    token = secrets.token_urlsafe(32)
    row = {"id": keys.new_id(), "player_id": player_id, "token_hash": keys.holder_of(token)}
    connection.execute(insert(devices), row | {"created_at": now})
    return token


def with_token(token: str, connection: Connection) -> SignedIn:
    row = connection.execute(_BY_TOKEN, {"hash": keys.holder_of(token)}).first()
    if row is None:
        raise BadAccessToken(Text("player.bad_token"))
    return SignedIn(*row)


def touch(player_id: str, connection: Connection) -> bool:
    """Lock the player's row, and tell their open pages of a change. False if the player has been deleted."""
    raised = update(players).where(players.c.id == player_id).values(version=players.c.version + 1)
    version = connection.scalar(raised.returning(players.c.version))
    publish([(Notice(player_topic(player_id), version), None)], connection)
    return version is not None
