"""Binds a table's or a club's access token to a player's device, and finds whom any token stands for."""

from sqlalchemy import Connection, bindparam, delete, select

from architects.players.sql import players
from architects.players.sql.access_schema import access_tokens
from architects.players.sql.schema import devices
from architects.server import keys, quota
from architects.server.database.upsert import dialect_insert

_ROW_BYTES = 256
_PLAYER = select(devices.c.player_id).where(
    access_tokens.c.token_hash == bindparam("hash"), access_tokens.c.device_id == devices.c.id
)


def holder_for(token: str, connection: Connection) -> str:
    """The id of the token's player, or else the token's hash. Raises for an unknown player's own token.

    A dropped device's access token gives its hash, which holds nothing: the seats are under the player's id.
    """
    if keys.is_players_token(token):
        return players.with_token(token, connection).id
    hashed = keys.holder_of(token)
    return connection.scalar(_PLAYER, {"hash": hashed}) or hashed


def bind(token: str, device: str, connection: Connection) -> None:
    """Make the token stand for the device's player. A token that is bound already stays as it is."""
    statement = dialect_insert(access_tokens, connection).on_conflict_do_nothing()
    row = {"token_hash": keys.holder_of(token), "device_id": device}
    if connection.execute(statement.execution_options(preserve_rowcount=True), row).rowcount:
        quota.charge(_ROW_BYTES)


def forget_device(device: str, connection: Connection) -> None:
    connection.execute(delete(access_tokens).where(access_tokens.c.device_id == device))
