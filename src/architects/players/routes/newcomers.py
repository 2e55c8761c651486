"""What the routes that sign a device in have in common."""

import secrets

from starlette.requests import HTTPConnection

from architects.players.sql.devices import Newcomer
from architects.server import keys

_LONGEST_USER_AGENT = 400


def new_device(request: HTTPConnection, seed: str | None = None) -> tuple[str, Newcomer]:
    """A token for the device that sent the request. It is random, or derived from a secret `seed`."""
    # Tables and clubs know a player's token by its length.
    token = keys.holder_of(f"token {seed}")[:43] if seed else secrets.token_urlsafe(32)
    user_agent = request.headers.get("user-agent", "")[:_LONGEST_USER_AGENT]
    return token, Newcomer(keys.holder_of(token), user_agent)
