"""Cleaning players' names, their longest length, and telling whether two look alike."""

import unicodedata

from architects.locales import Problem, Text
from architects.locales.user_text import tidy

LONGEST_NAME = 20
_EMOJI_JOINER = "\u200d"
# Letters and marks by their Unicode category, but they draw nothing.
_BLANKS = " \u115f\u1160\u2800\u3164\uffa0\ufe0e\ufe0f\u034f"


def clean_name(typed: str, longest: int = LONGEST_NAME) -> str:
    """The name as typed, less whatever could reorder or disturb the text around it."""
    spaced = " ".join(unicodedata.normalize("NFC", typed).split())
    kept = "".join(c for c in spaced if c == _EMOJI_JOINER or not _is_control(c))
    name = " ".join(kept.split()).strip(" " + _EMOJI_JOINER)
    if not likeness(name):
        raise Problem(Text("table.name_empty"))
    if len(name) > longest:
        raise Problem(Text("table.name_long", most=longest))
    return name


def likeness(name: str) -> str:
    """Names with the same likeness could be taken for each other."""
    return "".join(c for c in tidy(name) if c not in _BLANKS)


def same_name(one: str | None, other: str | None) -> bool:
    return one is not None and other is not None and likeness(one) == likeness(other)


def _is_control(character: str) -> bool:
    return unicodedata.category(character) in ("Cc", "Cf", "Cs")
