"""The schema of a record's events: each event type's fields, and their valid values."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias

from architects.game import names
from architects.game.records.narrator import Event
from architects.locales import Problem, Text
from architects.locales.typed_text import quoted, tidy_word
from architects.rules.components import MAX_SEATS

# A function that returns a field's normalised value, or None if the value is invalid.
_Reader: TypeAlias = Callable[[object], Any]


def _one_of(*words: str) -> _Reader:
    known = frozenset(words)

    def read(value: object) -> str | None:
        if not isinstance(value, str):
            return None
        if value in known:
            return value
        return name if (name := tidy_word(value)) in known else None

    return read


def whole_number(value: object) -> int | None:
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value if type(value) is int else None


def _list_of(read_item: _Reader) -> _Reader:
    def read(value: object) -> list[Any] | None:
        if not isinstance(value, list | tuple) or len(value) > MAX_SEATS:  # No valid list is longer.
            return None
        items = [read_item(item) for item in value]
        return None if None in items else items

    return read


_CARD = _one_of(*names.CARDS)
_READERS: dict[str, _Reader] = {
    "seat": whole_number,
    "card": _CARD,
    "deck": _one_of(*names.WONDERS, names.CENTRAL_DECK),
    "token": _one_of(*names.TOKENS),
    "stage": _one_of(*names.STAGES),
    "via": _one_of("turn", "extra", "wonder"),
    "from": _one_of("row", "stack"),
    **dict.fromkeys(("cards", "paid"), _list_of(_CARD)),
    **dict.fromkeys(("shields", "won", "scores", "winners"), _list_of(whole_number)),
}
FIELDS: dict[str, Sequence[str]] = {
    "reveal": ("deck", "card"),
    "offer": ("token",),
    "turn": ("seat",),
    "peek": ("seat", "card"),
    "take": ("seat", "deck", "card", "via"),
    "browse": ("seat", "deck", "cards"),
    "build": ("seat", "stage", "paid"),
    "science": ("seat", "paid"),
    "progress": ("seat", "token", "from"),
    "battle": ("shields", "won"),
    "end": ("scores", "winners"),
}
_TYPE = _one_of(*FIELDS)
_MAPPINGS = (dict, Mapping)  # The first is much quicker to check for.


def read_event(given: object, seats: int, version: int) -> Event | None:
    """Validate an event and drop its extra fields. Returns None for an event of unknown type."""
    if not isinstance(given, _MAPPINGS) or not isinstance(given.get("type"), str):
        raise Problem(Text("record.not_an_event"))
    kind = _TYPE(given["type"])
    if kind is None:
        return None
    event: Event = {"type": kind}
    for field in FIELDS[kind]:
        hidden = kind == "peek" and field == "card"
        if hidden and version > 1 and given.get(field) is None:
            continue
        if field not in given:
            raise Problem(Text("record.hidden_peek" if hidden else "record.missing_field", field=field))
        value = event[field] = _READERS[field](given[field])
        if value is None or (field == "seat" and not 0 <= value < seats):
            raise Problem(Text("record.bad_field", field=field, value=quoted(given[field])))
    if kind == "browse" and given.get("guessed") is True:
        event["guessed"] = True
    return event
