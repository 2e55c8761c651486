"""Scoring a game that was played with the real box, from what lies in front of each player."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from architects.game import names
from architects.game.tally import Tally, leaders_of, scores_of, tally
from architects.locales import Text
from architects.rules.components import CENTRAL_DECK, NONE, STAGE_LEVEL, TOKEN_COPIES, WONDER_DECKS, Card
from architects.rules.state import new_states


@dataclass(frozen=True)
class Entry:
    """One player's column of the pad. Wonders, stages and tokens go by their names in records."""

    name: str = ""
    wonder: str | None = None
    built: Sequence[str] = ()
    blue_3: int = 0
    blue_cat: int = 0
    victories: int = 0
    tokens: Sequence[str] = ()
    cat: bool = False


@dataclass(frozen=True)
class Fault:
    """Something that no game can end with: whose entries it is in, and in which part of the score."""

    seats: list[int]
    part: str
    text: Text


@dataclass(frozen=True)
class Result:
    scores: list[dict[str, int] | None]  # None for a seat with a fault.
    winners: list[int]  # Nobody while there is a fault.
    tie: Literal["stages", "shared"] | None  # How a tie for the most points came out.
    faults: list[Fault]
    reminders: list[Text]  # What seems not to be entered yet.


def score_pad(entries: Sequence[Entry]) -> Result:
    checks = (_shared_wonders, _floating_stages, _finished_wonders, _blue_cards, _cats, _tokens)
    faults = [fault for check in checks for fault in check(entries)]
    at_fault = {seat for fault in faults for seat in fault.seats}
    tallies = _tally(entries)
    scores = [
        None
        if seat in at_fault
        else dict(zip(names.SCORE_PARTS, row.points, strict=True), total=sum(row.points))
        for seat, row in enumerate(tallies)
    ]
    reminders = []
    if any(entry.blue_cat for entry in entries) and not any(entry.cat for entry in entries):
        reminders.append(Text("pad.reminder.cat"))
    if not any(_has_finished(entry) for entry in entries):
        reminders.append(Text("pad.reminder.unfinished"))
    if faults:
        return Result(scores, [], None, faults, reminders)
    return Result(scores, leaders_of(tallies), _tie(tallies), faults, reminders)


def _tie(tallies: list[Tally]) -> Literal["stages", "shared"] | None:
    totals = scores_of(tallies)
    if totals.count(max(totals)) == 1:
        return None
    return "stages" if len(leaders_of(tallies)) == 1 else "shared"


def _tally(entries: Sequence[Entry]) -> list[Tally]:
    """Lay the entries out as a game, for the rules to score."""
    states = new_states(1)
    game = states[0]
    game.seats = len(entries)
    game.cat = next((seat for seat, entry in enumerate(entries) if entry.cat), NONE)
    for seat, entry in enumerate(entries):
        player = game.players[seat]
        if entry.wonder:
            player.wonder = names.WONDERS.index(entry.wonder)
            player.built = sum(1 << names.STAGES.index(stage) for stage in set(entry.built))
        player.cards[Card.BLUE_3] = entry.blue_3
        player.cards[Card.BLUE_CAT] = entry.blue_cat
        player.victories = entry.victories
        for token in entry.tokens:
            player.tokens[names.TOKENS.index(token)] += 1
    return tally(states)


def _has_finished(entry: Entry) -> bool:
    return set(entry.built) == set(names.STAGES)


def _who(entries: Sequence[Entry], seats: list[int]) -> list[str | Text]:
    return [entries[seat].name or Text("pad.player", number=seat + 1) for seat in seats]


def _fault(entries: Sequence[Entry], seats: list[int], part: str, key: str, **params: int | Text) -> Fault:
    return Fault(seats, part, Text(key, names=_who(entries, seats), **params))


def _shared_wonders(entries: Sequence[Entry]) -> Iterator[Fault]:
    for wonder in names.WONDERS:
        seats = [seat for seat, entry in enumerate(entries) if entry.wonder == wonder]
        if len(seats) > 1:
            yield _fault(entries, seats, "stages", "pad.fault.wonder_twice", wonder=Text(f"wonder.{wonder}"))


def _floating_stages(entries: Sequence[Entry]) -> Iterator[Fault]:
    for seat, entry in enumerate(entries):
        if not entry.built:
            continue
        if entry.wonder is None:
            yield _fault(entries, [seat], "stages", "pad.fault.no_wonder")
            continue
        level = dict(zip(names.STAGES, STAGE_LEVEL[names.WONDERS.index(entry.wonder)], strict=True))
        highest = max(entry.built, key=level.__getitem__)
        missing = [stage for stage in level if stage not in entry.built and level[stage] < level[highest]]
        if missing:
            stages = {"stage": Text(f"stage.{highest}"), "below": Text(f"stage.{missing[0]}")}
            yield _fault(entries, [seat], "stages", "pad.fault.floating_stage", **stages)


def _finished_wonders(entries: Sequence[Entry]) -> Iterator[Fault]:
    seats = [seat for seat, entry in enumerate(entries) if _has_finished(entry)]
    if len(seats) > 1:
        yield _fault(entries, seats, "stages", "pad.fault.two_finished")


def _blue_cards(entries: Sequence[Entry]) -> Iterator[Fault]:
    held = {
        Card.BLUE_3: [entry.blue_3 for entry in entries],
        Card.BLUE_CAT: [entry.blue_cat for entry in entries],
    }
    for card, counts in held.items():
        in_decks = dict(zip(names.WONDERS, WONDER_DECKS[:, card].tolist(), strict=True))
        # A wonder that is not named yet may be the one with the most.
        most = int(CENTRAL_DECK[card]) + sum(
            in_decks[entry.wonder] if entry.wonder else max(in_decks.values()) for entry in entries
        )
        if sum(counts) > most:
            seats = [seat for seat, count in enumerate(counts) if count]
            kind = Text(f"pad.{names.CARDS[card]}")
            yield _fault(
                entries, seats, "blue", "pad.fault.too_many", kind=kind, given=sum(counts), most=most
            )


def _cats(entries: Sequence[Entry]) -> Iterator[Fault]:
    seats = [seat for seat, entry in enumerate(entries) if entry.cat]
    if len(seats) > 1:
        yield _fault(entries, seats, "cat", "pad.fault.two_cats")
    elif seats and not entries[seats[0]].blue_cat:
        yield _fault(entries, seats, "cat", "pad.fault.cat_without_card")


def _tokens(entries: Sequence[Entry]) -> Iterator[Fault]:
    for token, copies in zip(names.TOKENS, TOKEN_COPIES.tolist(), strict=True):
        given = sum(entry.tokens.count(token) for entry in entries)
        if given > copies:
            seats = [seat for seat, entry in enumerate(entries) if token in entry.tokens]
            name = Text(f"token.{token}")
            yield _fault(entries, seats, "tokens", "pad.fault.token", token=name, given=given, most=copies)
