"""Reads what releases before players stored about phones: in a club, and in its undo history."""

from itertools import count
from typing import Any

_FIRST_NUMBER = 1000


def person(stored: dict[str, Any]) -> dict[str, Any]:
    """Each of a person's `phones` that an organiser knew of becomes one of their `holders`."""
    holders = {holder: known_since(phone) for holder, phone in stored.get("phones", {}).items()}
    return {"holders": {holder: evening for holder, evening in holders.items() if evening}} | stored


def club(stored: dict[str, Any]) -> dict[str, Any]:
    """The other phones become unconfirmed check-ins."""
    people = stored.get("people", {})
    numbers = count(_FIRST_NUMBER)
    unconfirmed = [
        phone | {"number": str(next(numbers)), "holder": holder, "made_at": phone["at"], "person": id_}
        for id_, each in people.items()
        for holder, phone in each.get("phones", {}).items()
        if not known_since(phone)
    ]
    return stored | {
        "people": {id_: person(each) for id_, each in people.items()},
        "unconfirmed": unconfirmed,
    }


def known_since(phone: dict[str, Any] | None) -> str | None:
    """The id of the evening at which a known phone first checked in."""
    return phone["evening"] if phone and phone["organiser_knows"] else None
