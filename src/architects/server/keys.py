"""Making and parsing ids, join codes and access tokens."""

import hashlib
import re
import secrets

from architects.locales.typed_text import tidy

CODE_DIGITS = 6
_ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
_ID_LENGTH = 16
_ID = re.compile(f"[{_ID_LETTERS}]{{{_ID_LENGTH}}}")
_PLAYERS_TOKEN = re.compile(r"[\w-]{43}")  # What `secrets.token_urlsafe(32)` gives.


def new_id(key: str | None = None) -> str:
    """A random id. Given `key`, the id is derived from it, so that a retried request gets the same id."""
    if key:
        digest = hashlib.blake2b(key.encode(errors="replace"), digest_size=_ID_LENGTH).digest()
        return "".join(_ID_LETTERS[byte % len(_ID_LETTERS)] for byte in digest)
    return "".join(secrets.choice(_ID_LETTERS) for _ in range(_ID_LENGTH))


def is_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def for_log(id_: str) -> str:
    """A prefix of an id: long enough to trace in a log, but too short to give access to the table."""
    return id_[:6]


def new_digits(count: int) -> str:
    lowest = 10 ** (count - 1)
    return str(lowest + secrets.randbelow(9 * lowest))


def read_digits(typed: str) -> str:
    """Strip the spaces and dashes that people type in a code."""
    return re.sub(r"[\s\-\u2010-\u2015]", "", tidy(typed))


def new_access_token(table_id: str, key: str | None = None) -> str:
    """A token of the form "TABLE_ID.SECRET". The secret is random, or derived from `key` if one is given."""
    secret = holder_of(table_id + key) if key else secrets.token_urlsafe(32)
    return f"{table_id}.{secret}"


def table_of(access_token: str) -> str:
    return access_token.partition(".")[0]


def is_players_token(token: str | None) -> bool:
    """Whether this has the form of a player's own token, and not of one table's or club's."""
    return token is not None and _PLAYERS_TOKEN.fullmatch(token) is not None


def player_of(holder: str | None) -> str | None:
    """Seats and roles are held by a player, under their id, or by a guest, under their token's hash."""
    return holder if holder and len(holder) == _ID_LENGTH else None


def holder_of(access_token: str) -> str:
    """The access token's hash, which the code calls a `holder`. Tokens themselves are never stored."""
    return hashlib.sha256(access_token.encode(errors="replace")).hexdigest()
