"""Checking a record against the rules.

This file implements no rules. It finds the step that each event stands for, asks the engine whether the step
is legal, and compares the engine's event with the record's.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from architects.game import names
from architects.game.errors import InvalidRecord
from architects.game.move import MOVES, Move
from architects.game.positions.position import history_at
from architects.game.positions.text import read_position
from architects.game.records.event_fields import read_event, whole_number
from architects.game.records.narrator import FORMAT, UNSEEN, Event, Narrator, via_of
from architects.game.records.rejections import disagreement, impossible_outcome, refusal
from architects.game.settings import read_rules, read_wonders
from architects.locales import Problem, Text
from architects.locales.typed_text import quoted
from architects.rules.actions import GO_ON
from architects.rules.state import Phase

MOST_EVENTS = 20_000  # A long game has 700 events, but other programs may add custom ones.

_UNORDERED = ("paid", "cards", "winners")
# For each random draw's phase, the type of event that records the outcome.
_OUTCOME_EVENT: dict[int, str] = {
    Phase.REVEAL: "reveal",
    Phase.DRAW: "take",
    Phase.PEEK: "peek",
    Phase.LEAF: "browse",
    Phase.OFFER: "offer",
    Phase.DRAW_TOKEN: "progress",
}


def check_record(record: object) -> Narrator:
    """Replay a record to its last event. Raises `InvalidRecord` at the first error."""
    try:
        narrator, events, version = _open(record)
    except Problem as problem:
        raise InvalidRecord(problem.text) from None
    return follow_events(narrator, events, version)


def follow_events(narrator: Narrator, events: Iterable[Any], version: int = 1) -> Narrator:
    """Check further events and apply them to a narrator."""
    referee = _Referee(narrator)
    passed_over = None  # The previous event's type if we did not recognise it: it may be a typo.
    for index, given in enumerate(events, len(narrator.events)):
        try:
            if event := read_event(given, len(narrator.decks) - 1, version):
                referee.follow(event)
        except Problem as problem:
            reason = problem.text
            if passed_over is not None:
                reason = Text("record.after_unknown", reason=reason, type=quoted(passed_over))
            raise InvalidRecord(Text("record.at_event", index=index, reason=reason), index) from None
        passed_over = None if event else given["type"]
    return narrator


def _open(record: object) -> tuple[Narrator, list[Any], int]:
    if not isinstance(record, Mapping) or "format" not in record:
        raise Problem(Text("record.not_a_record"))
    version = whole_number(record["format"])
    if version is None or version not in range(1, FORMAT + 1):
        key = "record.later_format" if version and version > FORMAT else "record.unknown_format"
        raise Problem(Text(key, format=quoted(repr(record["format"])), known=FORMAT))
    given: dict[str, Any] = {"rules": {}, **record}
    for field, kind in (("rules", Mapping), ("wonders", list), ("events", list)):
        if field not in given:
            raise Problem(Text("record.missing_field", field=field))
        if not isinstance(given[field], kind) or (field == "wonders" and None in given[field]):
            raise Problem(Text("record.bad_field", field=field, value=quoted(given[field])))
    events = given["events"]
    if len(events) > MOST_EVENTS:
        raise Problem(Text("record.too_many_events", most=MOST_EVENTS))
    seats, switches = read_wonders(given["wonders"]), read_rules(given["rules"])
    if version == 1 or "start" not in record:
        return Narrator.start(seats, switches), events, version
    start = read_position(record["start"])
    if (start.wonders, start.rules) != (seats, switches):
        raise Problem(Text("record.other_start"))
    return Narrator(history_at(start)), events, version


class _Referee:
    def __init__(self, narrator: Narrator) -> None:
        self._narrator = narrator
        self._followed = len(narrator.events)

    def follow(self, event: Event) -> None:
        narrator = self._narrator
        while len(narrator.events) == self._followed:
            narrator.apply(self._step_towards(event))
        if event.get("guessed") and narrator.events[self._followed]["type"] == "browse":
            narrator.mark_browse_as_guessed()
        told = narrator.events[self._followed]
        self._followed += 1
        if event.items() <= told.items():
            return
        for field in event:
            given, right = event[field], told[field]
            if given != right and not (field in _UNORDERED and sorted(given) == sorted(right)):
                raise Problem(disagreement(narrator, event, told, field))

    def _step_towards(self, event: Event) -> int:
        narrator = self._narrator
        if narrator.is_chance:
            return self._outcome_for(event)
        if narrator.allows(GO_ON):
            return GO_ON
        legal = [MOVES[action] for action in narrator.options()]
        for move in legal:
            if self._is_told_by(move, event):
                return move._action
        raise Problem(refusal(narrator, event, legal))

    def _outcome_for(self, event: Event) -> int:
        narrator = self._narrator
        wrong_deck = event.get("deck", narrator.decks[narrator.deck]) != narrator.decks[narrator.deck]
        if event["type"] != _OUTCOME_EVENT[narrator.phase] or wrong_deck:
            raise Problem(refusal(narrator, event, []))
        if narrator.phase == Phase.PEEK and "card" not in event:
            return UNSEEN
        name: str | None
        if narrator.phase == Phase.LEAF:
            unseen = Counter[str](event["cards"]) - Counter(narrator.browsed)
            name = next(iter(unseen), None)
        else:
            name = event.get("card") or event["token"]
        kinds = names.outcomes(narrator.phase)
        if name is None or not narrator.allows(kinds.index(name)):
            raise Problem(impossible_outcome(narrator, name))
        return kinds.index(name)

    def _is_told_by(self, move: Move, event: Event) -> bool:
        narrator = self._narrator
        if event.get("seat", narrator.seat) != narrator.seat and event["type"] != "turn":
            return False
        match move.kind, event["type"]:
            case "take", "take":
                return bool(event["via"] == via_of(narrator.phase) and event["deck"] == self._deck(move))
            case "browse", "browse":
                return bool(event["deck"] == self._deck(Move.parse(f"take {move.deck}")))
            case "keep", "take":
                return bool(event["card"] == move.card)
            case ("build", "build") | ("trade", "science"):
                return event.get("stage") == move.stage and sorted(event["paid"]) == sorted(move.paid)
            case "token", "progress":
                return bool(move.token == ("stack" if event["from"] == "stack" else event["token"]))
            case "pass", "battle" | "turn" | "end":  # Passes are not recorded; these events imply one.
                return True
        return False

    def _deck(self, take: Move) -> str:
        return self._narrator.decks[self._narrator.deck_taken(take._action)[0]]
