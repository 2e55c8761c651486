"""Parses and validates a game's arguments: players, wonders, rules, seats and seeds."""

import math
import numbers
import operator
import os
import re
from collections.abc import Collection, Hashable, Mapping, Sequence
from contextlib import suppress
from typing import Any, TypeAlias

from architects.game.names import SWITCHES, WONDERS
from architects.locales import LANGUAGES, Problem, Text
from architects.locales.typed_text import quoted, tidy, tidy_word
from architects.rules.components import MAX_SEATS, MIN_SEATS

Rules: TypeAlias = str | Mapping[str, bool]

RULE_SETS: dict[str, tuple[str, ...]] = {"official": (), "club": SWITCHES}


def _number_in(given: Any, allowed: range) -> int | None:
    """Convert a whole number of any numeric type to `int`. Returns None unless it is in `allowed`."""
    if type(given) is int:  # The usual case, and ten times as fast.
        return given if given in allowed else None
    with suppress(TypeError, ValueError, OverflowError):
        number = operator.index(math.floor(given) if isinstance(given, numbers.Real) else given)
        if number == given and number in allowed:
            return number
    return None


def read_number(given: object, allowed: range, argument: str) -> int:
    if (number := _number_in(given, allowed)) is None:
        raise wrong_argument(argument, given, Text("argument.number", least=allowed[0], most=allowed[-1]))
    return number


def read_seat(given: object, seats: int) -> int:
    if (seat := _number_in(given, range(seats))) is None:
        raise Problem(Text("game.no_seat", seat=quoted(repr(given)), last=seats - 1))
    return seat


def read_seed(seed: Any) -> int:
    """Validate that `seed` is an integer. If it is None, return a random seed."""
    try:
        return int.from_bytes(os.urandom(8)) if seed is None else operator.index(seed)
    except TypeError:
        raise wrong_argument("seed", seed, Text("argument.seed")) from None


def wrong_argument(argument: str, given: object, wanted: Text) -> Problem:
    return Problem(Text("argument.wrong", argument=argument, given=quoted(repr(given)), wanted=wanted))


def split_list(typed: str) -> list[str]:
    """Split a list such as "Giza, rhodes" at commas (Chinese ones too), plus signs and semicolons."""
    return [name.strip() for name in re.split(r"[,、+;]", tidy(typed)) if name.strip()]


def read_rules(rules: Rules) -> dict[str, bool]:
    """Whether each rule switch is on, given a rule set's name, comma-separated switches, or a mapping."""
    if isinstance(rules, str) and rules in RULE_SETS:  # The usual case needs no parsing.
        on = list(RULE_SETS[rules])
    elif isinstance(rules, Mapping):
        on = [name for name, value in _read_switches(rules).items() if value]
    else:
        on = []
        for name in split_list(str(rules)) or [""]:
            on += RULE_SETS[name] if name in RULE_SETS else [_read_switch(name)]
    return {switch: switch in on for switch in SWITCHES}


def rules_name(switches: Mapping[str, bool]) -> str:
    """The shortest text that `read_rules` reads as these switches."""
    on = tuple(switch for switch in SWITCHES if switches.get(switch))
    return next((name for name, known in RULE_SETS.items() if known == on), ",".join(on))


def _read_switches(rules: Mapping[str, bool]) -> dict[str, bool]:
    switches = {_read_switch(name): value for name, value in rules.items()}
    for switch, value in switches.items():
        if not isinstance(value, Hashable) or value not in (True, False):
            raise Problem(Text("settings.switch_value", switch=switch, value=quoted(value)))
    return switches


def _read_switch(name: object) -> str:
    switch = re.sub("[- ]", "_", tidy_word(name))
    if switch not in SWITCHES:
        raise Problem(Text("settings.unknown_rule", name=quoted(name), sets=[*RULE_SETS], switches=SWITCHES))
    return switch


def read_wonder(name: object) -> str:
    """The wonder's identifier, given either the identifier or its name in any supported language."""
    if isinstance(name, str) and name in WONDERS:
        return str(name)
    typed = tidy_word(name)
    for wonder in WONDERS:
        keys = (f"wonder.{wonder}", f"wonder.{wonder}.full")
        if any(typed == tidy(Text(key).render(language)) for key in keys for language in LANGUAGES):
            return wonder
    raise Problem(Text("settings.unknown_wonder", name=quoted(name), known=WONDERS))


def read_wonders(wonders: Sequence[str]) -> list[str]:
    """Validate a list that names every seat's wonder, and return the wonders' identifiers."""
    return [str(wonder) for wonder in read_seats(None, wonders)]


def read_seats(players: int | None, wonders: Sequence[str | None] | None) -> list[str | None]:
    """Each seat's wonder, or None for a seat that gets a random wonder."""
    if isinstance(wonders, str):
        wonders = split_list(wonders)
    if wonders is not None and (not isinstance(wonders, Collection) or getattr(wonders, "ndim", 1) != 1):
        raise wrong_argument("wonders", wonders, Text("argument.wonders"))
    if players is None:
        players = MIN_SEATS if wonders is None else len(wonders)
    given, players = players, _number_in(players, range(MIN_SEATS, MAX_SEATS + 1))
    if players is None:
        raise Problem(Text("settings.players", given=quoted(repr(given)), least=MIN_SEATS, most=MAX_SEATS))
    if wonders is None:
        return [None] * players
    if len(wonders) != players:
        raise Problem(Text("settings.wonder_count", players=players, wonders=len(wonders)))
    seats = [None if wonder is None else read_wonder(wonder) for wonder in wonders]
    for wonder in seats:
        if wonder and seats.count(wonder) > 1:
            raise Problem(Text("settings.wonder_twice", wonder=Text(f"wonder.{wonder}")))
    return seats
