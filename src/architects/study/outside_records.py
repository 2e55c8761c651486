"""Cleans a record that comes from outside, in an upload or in a player's file, before it is stored."""

import contextlib
import re
from collections.abc import Mapping
from datetime import datetime
from typing import Annotated, Any

from pydantic import Field, TypeAdapter

from architects.game.head_starts import HEAD_STARTS
from architects.game.replay import Replay
from architects.game.seat_help import Help
from architects.locales import Problem
from architects.locales.typed_text import LONGEST_WORD
from architects.rules.components import MAX_SEATS
from architects.server.player_names import clean_name
from architects.study.missed_turns import MissedTurn

_HELP_BY_SEAT = TypeAdapter(Annotated[list[Help], Field(max_length=MAX_SEATS, fail_fast=True)])
_MISSED_TURNS = TypeAdapter(Annotated[list[MissedTurn], Field(min_length=1, max_length=1000, fail_fast=True)])


def cleaned_record(replay: Replay) -> dict[str, Any]:
    """Keeps only the game, the players, the date, and the fields for practice, help and missed turns."""
    record, seats = replay.record, len(replay.wonders)
    return replay.plain_record() | {
        "names": cleaned_names(record.get("names"), seats),
        "bots": cleaned_names(record.get("bots"), seats),
        "date": _date(record.get("date")),
        **_practice(record),
        **_family(record.get("family"), seats),
        **_missed_turns(record, seats),
    }


def _date(given: object) -> str | None:
    with contextlib.suppress(ValueError):
        if isinstance(given, str) and re.match(r"\d{4}-\d\d-\d\d([T ]|$)", given) and len(given) <= 40:
            datetime.fromisoformat(given)
            return given
    return None


def _practice(record: Mapping[str, Any]) -> dict[str, Any]:
    practice, choices = record.get("practice") is True, record.get("practice_choices")
    known = practice and type(choices) is int and 0 <= choices <= len(record["events"])
    return {"practice": practice} | ({"practice_choices": choices} if known else {})


def _family(given: object, seats: int) -> dict[str, Any]:
    """The record's `family` field: each seat's help (hints, head start, simple view). Dropped if invalid."""
    with contextlib.suppress(ValueError):
        had = _HELP_BY_SEAT.validate_python(given, strict=True)
        if len(had) == seats and all(each.head_start in (None, *HEAD_STARTS) for each in had):
            return {"family": had}
    return {}


def _missed_turns(record: Mapping[str, Any], seats: int) -> dict[str, Any]:
    with contextlib.suppress(ValueError):
        turns = _MISSED_TURNS.validate_python(record.get("missed_turns"), strict=True)
        if all(
            0 <= each.seat < seats and 0 <= each.start < each.end <= len(record["events"]) for each in turns
        ):
            return {"missed_turns": [turn.model_dump() for turn in turns]}
    return {}


def cleaned_names(given: object, seats: int) -> list[str | None]:
    """The players' names. Other programs may write them differently, so an invalid one becomes None."""
    names: list[str | None] = [None] * seats
    for seat, name in enumerate(given[:seats] if isinstance(given, list) else []):
        with contextlib.suppress(Problem):
            names[seat] = clean_name(name) if isinstance(name, str) and len(name) <= LONGEST_WORD else None
    return names
