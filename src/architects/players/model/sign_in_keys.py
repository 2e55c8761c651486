"""A player's key: ten characters that can be read aloud, and copied by hand, without mistakes."""

import hashlib
import secrets

from architects.locales.typed_text import tidy_word
from architects.server import keys

LETTERS = "0123456789ACDEFGHJKMNPQRTVWXY"
LENGTH = 10
# No key has the letters on the left, so each can stand for what it looks like. A Chinese keyboard offers 〇.
_LOOKALIKES = str.maketrans("OILZSBU〇", "011258V0")


def new_key(seed: str | None = None) -> str:
    """A random key, such as "7KQ2M-X9FHD". Given a secret `seed`, the key is derived from that instead."""
    number = int(hashlib.sha256(f"key {seed or secrets.token_hex()}".encode()).hexdigest(), 16)
    key = "".join(LETTERS[number // len(LETTERS) ** place % len(LETTERS)] for place in range(LENGTH))
    return f"{key[: LENGTH // 2]}-{key[LENGTH // 2 :]}"


def key_hash(player_id: str, typed: str) -> str:
    """All that is stored of a key. Case, width, spaces, punctuation and look-alikes make no difference."""
    plain = "".join(c for c in tidy_word(typed).upper().translate(_LOOKALIKES) if c.isascii() and c.isalnum())
    return keys.holder_of(player_id + plain)
