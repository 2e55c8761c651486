"""Cleans players' names, and detects a name that looks like another player's or a bot's."""

import unicodedata
from functools import lru_cache

from architects.bots.levels import STRENGTHS
from architects.locales import ENGLISH, LANGUAGES, Problem, Text, catalogue
from architects.locales.typed_text import tidy

LONGEST_NAME = 20
_EMOJI_JOINER = "\u200d"
# Invisible characters that Unicode does not class as control characters.
_BLANKS = " \u115f\u1160\u2800\u3164\uffa0\ufe0e\ufe0f\u034f"


def clean_name(typed: str, longest: int = LONGEST_NAME) -> str:
    """Validate a name, and strip control characters, which could reorder or disturb the text around it."""
    spaced = " ".join(unicodedata.normalize("NFC", typed).split())
    kept = "".join(c for c in spaced if c == _EMOJI_JOINER or not _is_control(c))
    name = " ".join(kept.split()).strip(" " + _EMOJI_JOINER)
    if not lookalike_key(name):
        raise Problem(Text("table.name_empty"))
    if len(name) > longest:
        raise Problem(Text("table.name_long", most=longest))
    return name


@lru_cache(maxsize=4096)  # Cached because each state message compares every name with the bots' names.
def lookalike_key(name: str) -> str:
    """A normalised form for comparing names. Names that look alike get the same key."""
    return "".join(c for c in tidy(name) if c not in _BLANKS)


def same_name(one: str | None, other: str | None) -> bool:
    return one is not None and other is not None and lookalike_key(one) == lookalike_key(other)


def is_bot_name(name: str, bot: str, number: int | None) -> bool:
    """Whether the page shows this bot under this name, in any language."""
    return lookalike_key(name) in _bot_name_keys(bot, number)


def is_wonder_name(name: str, wonder: str) -> bool:
    return lookalike_key(name) in _in_every_language(Text(f"wonder.{wonder}"))


def bot_name(bot: str, number: int | None) -> Text:
    """What the page calls this bot."""
    known = catalogue(ENGLISH)
    if (animal := Text(f"animal.{bot}")).key in known:
        return Text("animal.numbered", name=animal, number=number) if number else animal
    bot = f"level-{STRENGTHS[bot]}" if STRENGTHS.get(bot) else bot
    level = Text(f"bot.{bot}") if f"bot.{bot}" in known else bot
    return Text("seat.bot.numbered", level=level, number=number) if number else Text("seat.bot", level=level)


@lru_cache(maxsize=256)
def _bot_name_keys(bot: str, number: int | None) -> set[str]:
    return _in_every_language(bot_name(bot, number))


def _in_every_language(name: Text) -> set[str]:
    return {lookalike_key(name.render(language)) for language in LANGUAGES}


def _is_control(character: str) -> bool:
    return unicodedata.category(character) in ("Cc", "Cf", "Cs")
