"""Beginners and teaching tables: who is new, seating them with a teacher, and each seat's help."""

from random import Random

from architects.clubs import pairing
from architects.clubs.model import evening_commands, limits, rounds
from architects.clubs.model.caller import Caller
from architects.clubs.model.evening import TEACHING, Evening, TeachingTable
from architects.game.head_starts import read_head_start
from architects.locales import Problem, Text
from architects.rules.components import MAX_SEATS, MIN_SEATS
from architects.server.errors import Conflict, Forbidden
from architects.tables.model.commands import NewHelp

_LEARNERS_WHEN_SPLIT = 5  # More than this at each of several tables would wait long for their turns.


def apply(caller: Caller, command: evening_commands.OfTeaching, dice: Random) -> None:
    evening = caller.evening
    match command:
        case evening_commands.SetBeginner():
            here = evening.people[caller.self_or_anybody(command.person)]
            here.beginner, here.beginner_by_phone = command.beginner, not caller.is_organiser
        case evening_commands.Teach():
            _teach(caller, command, dice)
        case evening_commands.SetTeacher():
            _set_teacher(caller, evening.teaching_table(command.table), command.person)
        case evening_commands.SetHelp():
            _set_help(caller, command)
        case evening_commands.EndTeaching():
            _end(caller, evening.teaching_table(command.table), command.ended)
        case evening_commands.ShowLesson():
            evening.classroom = command.classroom


def _teach(caller: Caller, command: evening_commands.Teach, dice: Random) -> None:
    evening = caller.evening
    teacher = None if command.teacher is None else caller.attendee(command.teacher)
    learners = [each for each in dict.fromkeys(map(caller.attendee, command.people)) if each != teacher]
    if learners and evening.busy_teaching().issuperset(learners):
        return  # A second tap, or another organiser's.
    groups = _split(learners, [teacher] if teacher and command.plays else [])
    if len(evening.teaching) + len(groups) > limits.TEACHING_TABLES:
        raise Conflict(Text("club.tables_full", most=limits.TEACHING_TABLES))
    for person in (each for group in groups for each in group):
        rounds.leave_open_seat(caller, person)
        evening.people[person].present = True
    earlier = [[list(map(pairing.Placing, each.people, each.wonders))] for each in evening.teaching]
    for group in groups:
        # The teacher goes first, to show what a turn is.
        seats = sorted(pairing.seat_one_table(group, earlier, dice), key=lambda seat: seat.person != teacher)
        people, wonders = [seat.person for seat in seats], [seat.wonder for seat in seats]
        evening.teaching.append(TeachingTable(people=people, wonders=wonders, mode=command.mode))
        _set_teacher(caller, evening.teaching[-1], teacher)


def _split(learners: list[str], playing_teacher: list[str]) -> list[list[str]]:
    people = [*playing_teacher, *learners]
    if len(people) < MIN_SEATS:
        raise Problem(Text("club.teach_too_few"))
    count = 1 if len(people) <= MAX_SEATS else -(-len(learners) // _LEARNERS_WHEN_SPLIT)
    return [people[first::count] for first in range(count)]


def _set_teacher(caller: Caller, table: TeachingTable, person: str | None) -> None:
    """A teacher gives up a seat in a round that they have not begun to play, but may teach from any other."""
    table.teacher = None if person is None else caller.attendee(person)
    if table.teacher and table.is_open and caller.evening.has_rounds:
        seat = caller.evening.seat_of(table.teacher)
        if seat and seat[0] != TEACHING:
            rounds.free_unused_seat(caller.evening, table.teacher)


def _set_help(caller: Caller, command: evening_commands.SetHelp) -> None:
    """The teacher and organisers set anybody's help. A player sets their own, but for the head start."""
    person = caller.attendee(command.person)
    table, here = _table_of(caller.evening, person), caller.evening.people[person]
    changes = command.model_dump(exclude_unset=True, include=set(NewHelp.model_fields))
    if command.head_start is not None:
        changes["head_start"] = read_head_start(command.head_start)
    before = here.help_when_taught
    here.help = before.model_copy(update=changes)
    is_new_start = here.help.head_start != before.head_start
    if is_new_start or person != caller.person:
        _require_teacher(caller, table)
    if is_new_start and table.game_table:
        if table.mode == "phone" and not command.restart:
            raise Conflict(Text("table.head_start_fixed"))
        table.game_table, table.taken_by = None, {}


def _end(caller: Caller, table: TeachingTable, ended: bool) -> None:
    caller.require_seat_at(table)
    if table.cancelled:
        raise Conflict(Text("club.table_cancelled"))
    if ended and table.mode == "phone":
        raise Conflict(Text("club.playing_on_phones"))
    table.ended = ended


def _table_of(evening: Evening, person: str) -> TeachingTable:
    seat = evening.seat_of(person)
    if seat is None or seat[0] != TEACHING:
        raise Conflict(Text("club.help_only_teaching"))
    return evening.teaching[seat[1]]


def _require_teacher(caller: Caller, table: TeachingTable) -> None:
    if not caller.is_organiser and caller.require_person() != table.teacher:
        raise Forbidden(Text("club.teacher_only"))
