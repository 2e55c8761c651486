"""Links that download a player's file for a few minutes. A browser cannot send a token with a download.

Nothing is stored. A link is signed with the hash of a device's token, so dropping the device ends it too.
"""

import hmac

from sqlalchemy import Connection, select

from architects.locales import Text
from architects.players.sql.schema import devices
from architects.server import keys
from architects.server.errors import Missing

LINK_SECONDS = 600


def new_ticket(device: str, now: float, connection: Connection) -> str:
    return _signed(device, str(int(now) + LINK_SECONDS), connection)[1]


def player_with(ticket: str, now: float, connection: Connection) -> str:
    device, until, *_ = f"{ticket}-".split("-")
    player, expected = _signed(device, until, connection)
    if not hmac.compare_digest(ticket.encode(errors="replace"), expected.encode()) or int(until) < now:
        raise Missing(Text("player_file.link_expired"))
    return player


def _signed(device: str, until: str, connection: Connection) -> tuple[str, str]:
    """The device's player, and its ticket that lasts until then."""
    query = select(devices.c.player_id, devices.c.token_hash).where(devices.c.id == device)
    if not keys.is_id(device) or (row := connection.execute(query).first()) is None:
        raise Missing(Text("player_file.link_expired"))
    signature = hmac.new(row.token_hash.encode(), f"file {until}".encode(errors="replace"), "sha256")
    return row.player_id, f"{device}-{until}-{signature.hexdigest()[:32]}"
