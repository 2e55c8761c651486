"""Members' commands for their own table: form it, cancel it, choose phones or a real box, and take a seat."""

from random import Random
from typing import NamedTuple

from architects.clubs import pairing
from architects.clubs.model import limits, results, rounds
from architects.clubs.model.caller import Caller
from architects.clubs.model.club import Club
from architects.clubs.model.evening import TEACHING, Evening, EveningTable, TeachingTable
from architects.clubs.model.evening_commands import FormTable, Mode
from architects.game.seat_help import Help
from architects.locales import Problem, Text
from architects.rules.components import MAX_SEATS, MIN_SEATS
from architects.server import keys
from architects.server.errors import Conflict, Forbidden
from architects.tables.model.commands import NewSeat
from architects.tables.model.table import Terms


class PhoneSeat(NamedTuple):
    """A seat in a game on phones, with all that is needed to open its online table."""

    game_table: str
    seat: int
    seats: list[NewSeat]
    rules: dict[str, bool]
    is_over: bool


def form(caller: Caller, command: FormTable, dice: Random) -> None:
    evening = caller.evening
    if evening.has_rounds:
        raise Conflict(Text("club.has_rounds"))
    limits.require_between(len(command.people), MIN_SEATS, MAX_SEATS, Text("club.setting.table_size"))
    people = list(map(caller.attendee, command.people))
    caller.require_seat_at(EveningTable(people=people, wonders=[]))
    round_ = evening.rounds[0]
    for person in people:
        name, busy_at = caller.club.name_of(person), round_.table_of(person)
        if people.count(person) > 1:
            raise Problem(Text("club.name_twice", name=name))
        if busy_at is not None and round_.tables[busy_at].is_open:
            if set(round_.tables[busy_at].people) == set(people):
                return  # Another of these players has just formed the same table.
            raise Conflict(Text("club.still_playing", name=name, table=busy_at + 1))
    if len(round_.tables) >= limits.TABLES_WITHOUT_ROUNDS:
        raise Conflict(Text("club.tables_full", most=limits.TABLES_WITHOUT_ROUNDS))
    if command.wonders is None:
        table = rounds.table_of(pairing.seat_one_table(people, rounds.played_rounds(evening), dice))
    else:
        table = EveningTable(people=people, wonders=results.read_wonders(command.wonders, len(people)))
    table.mode = command.mode
    round_.tables.append(table)


def cancel(caller: Caller, table: EveningTable) -> None:
    if caller.evening.has_rounds:
        caller.require_organiser()
    caller.require_seat_at(table)
    _require_no_result(table)
    table.cancelled = True


def set_mode(caller: Caller, table: EveningTable, mode: Mode) -> None:
    caller.require_seat_at(table)
    _require_no_result(table)
    table.mode = mode


def take_seat(caller: Caller, companion: str | None) -> PhoneSeat:
    """Takes the caller's own seat, or the seat of a `companion` at the same table who has no phone."""
    caller.require_undeleted()
    evening, person = caller.evening, caller.require_person()
    at = evening.seat_of(person)
    if at is None:
        raise Conflict(Text("club.no_seat"))
    if not evening.has_started(at[0]):
        raise Conflict(Text("club.round_not_started"))
    table = evening.table(*at)
    if table.mode == "box":
        raise Conflict(Text("club.box_table"))
    if table.game_table is None:
        caller.require_unfinished()
        _require_no_result(table)
        table.game_table = keys.new_id()
    seated = person if companion is None else caller.attendee(companion)
    if seated != person:
        _require_shareable(caller, table, seated)
    table.taken_by[seated] = person
    seats = [
        NewSeat(name=caller.club.name_of(each), wonder=wonder, **given.model_dump())
        for each, wonder, given in zip(table.people, table.wonders, _helps(evening, table), strict=True)
    ]
    seat = table.people.index(seated)
    return PhoneSeat(table.game_table, seat, seats, evening.settings.rules, not table.is_open)


def game_terms(club: Club, evening: Evening) -> dict[str, tuple[Terms, list[Help]]]:
    """What each game on phones must be told, by its online table's id."""
    found = {}
    for round_, _, table in evening.tables():
        if table.game_table:
            new = [seat for seat, person in enumerate(table.people) if evening.people[person].beginner]
            terms = Terms(teaching=round_ == TEACHING, beginners=new, token_names=club.token_names)
            found[table.game_table] = terms, _helps(evening, table)
    return found


def _helps(evening: Evening, table: EveningTable) -> list[Help]:
    is_taught = isinstance(table, TeachingTable)
    return [evening.people[person].help_when_taught if is_taught else Help() for person in table.people]


def _require_shareable(caller: Caller, table: EveningTable, companion: str) -> None:
    if companion not in table.people:
        raise Forbidden(Text("club.not_your_table"))
    sits_elsewhere = table.taken_by.get(companion) not in (None, caller.person)
    if sits_elsewhere or caller.evening.people[companion].holder is not None:
        raise Conflict(Text("club.on_another_phone", name=caller.club.name_of(companion)))


def _require_no_result(table: EveningTable) -> None:
    if table.result is not None:
        raise Conflict(Text("club.has_result"))
