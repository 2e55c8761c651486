"""The rematch of a slow game, which waits for everybody's answer."""

from typing import NamedTuple

from architects.locales import Text
from architects.rules.components import MIN_SEATS
from architects.server.errors import Conflict, Forbidden
from architects.tables.model import commands, members
from architects.tables.model.draft import Draft, RematchOffered
from architects.tables.model.table import RematchOffer, Seat, Table


class Tally(NamedTuple):
    yes: list[Seat]
    no: list[Seat]
    silent: list[Seat]
    is_enough: bool  # Those who said yes could play without the others.
    silent_until: float | None  # When they may go on without the silent.


def tally(table: Table) -> Tally | None:
    """None unless a slow game has finished."""
    if table.status != "finished" or not table.is_slow:
        return None
    offer = table.rematch_offer
    staying = [seat for seat in table.seats if not (seat.is_vacant or (offer and seat.id in offer.without))]
    yes, no, silent = (
        [seat for seat in staying if seat.holder and seat.wants_rematch is answer]
        for answer in (True, False, None)
    )
    if not (offer and yes):
        return Tally(yes, no, silent, False, None)
    # One person who wanted to play friends has not asked for a game against the bots alone.
    players = len(yes) + len(table.waiting) if no or silent else len(staying) + len(table.waiting)
    is_enough = offer.to_lobby or players >= MIN_SEATS
    return Tally(yes, no, silent, is_enough, offer.made_at + (table.turn_seconds or 0))


def vote(draft: Draft, holder: str, command: commands.Vote) -> None:
    if _is_open(draft.table, command.game):
        _answer(draft, holder, command.rematch)


def ask_as_host(draft: Draft, command: commands.Rematch) -> None:
    """The host's `rematch` is their yes, with their wishes for the next game."""
    table = draft.table
    others = [seat for seat in table.seats if seat.holder not in (None, table.host)]
    if table.status != "finished" or all(seat.id in command.without for seat in others):
        members.rematch(draft, command.lobby, command.without)
        return
    offer = _offer(draft, table.host)
    if table.seats_of(table.host):
        _answer(draft, table.host, True)
    offer.to_lobby = command.lobby
    offer.without = [seat.id for seat in table.seats_and_waiting if seat.id in command.without]


def go_on(draft: Draft, holder: str, command: commands.GoOn) -> None:
    table = draft.table
    if not _is_open(table, command.game):
        return
    counted = tally(table)
    assert counted is not None
    if not (counted.is_enough and any(seat.holder == holder for seat in counted.yes)):
        raise Conflict(Text("table.rematch_too_few"))
    if draft.now < (counted.silent_until or 0):
        raise Conflict(Text("table.rematch_too_soon"))
    start(draft)


def is_agreed(table: Table) -> bool:
    counted = tally(table)
    return counted is not None and counted.is_enough and not counted.silent


def start(draft: Draft) -> None:
    """Start the rematch of those who said yes. The others leave the table, and a host hands over."""
    table, offer, counted = draft.table, draft.table.rematch_offer, tally(draft.table)
    assert offer is not None
    assert counted is not None
    leaving = {seat.holder for seat in counted.no + counted.silent if seat.holder}
    if table.owner in leaving:
        members.give_host(table, counted.yes[0])
    members.rematch(draft, offer.to_lobby, offer.without + [seat.id for seat in counted.no + counted.silent])
    for holder in leaving & table.farewells.keys():
        table.farewells[holder] = "table.rematch_without_you"


def _is_open(table: Table, game: str) -> bool:
    """False if the rematch of `game` has begun: a command that is sent again then does nothing."""
    if game in table.finished_games and game != table.game_id:
        return False
    if game != table.game_id or table.status != "finished":
        raise Conflict(Text("table.not_finished"))
    if not table.is_slow:
        raise Conflict(Text("table.no_vote"))
    return True


def _answer(draft: Draft, holder: str, answer: bool | None) -> None:
    table = draft.table
    if not table.seats_of(holder):
        raise Forbidden(Text("table.not_your_seat"))
    if answer:
        _offer(draft, holder)
    elif holder == table.host and table.rematch_offer:
        table.rematch_offer.to_lobby, table.rematch_offer.without = False, []
    for index in table.seats_of(holder):
        table.seats[index].wants_rematch = answer


def _offer(draft: Draft, holder: str) -> RematchOffer:
    """Time runs from the first yes that still stands. The others are told only once."""
    table = draft.table
    if table.rematch_offer is None:
        table.rematch_offer = RematchOffer(made_at=draft.now)
        draft.facts.append(RematchOffered(table.name_of(holder) or ""))
    elif not any(seat.wants_rematch for seat in table.seats):
        table.rematch_offer.made_at, table.rematch_offer.refusal = draft.now, None
    return table.rematch_offer
