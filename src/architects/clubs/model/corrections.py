"""An organiser's corrections to a result: changing who played, or withdrawing the result."""

from architects.clubs.model import recognition, roster, rounds
from architects.clubs.model.caller import Caller
from architects.clubs.model.evening import TEACHING, Attendance, Evening, EveningTable
from architects.clubs.model.evening_commands import CorrectPerson
from architects.locales import Problem, Text
from architects.server.player_names import clean_name


def correct_person(caller: Caller, command: CorrectPerson) -> None:
    """Puts another person in a seat of a result. The score stays with the seat."""
    evening = caller.evening
    table = evening.table(command.round, command.table)
    result = table.require_result()
    if not 0 <= command.seat < len(table.people):
        raise Problem(Text("request.malformed", field="seat"))
    wrong, right = table.people[command.seat], _find_or_enrol(caller, command)
    if wrong == right:
        return
    if command.whole_evening:
        _hand_over_evening(caller, wrong, right)
    else:
        evening.people.setdefault(right, Attendance(listed=True, present=not evening.finished))
        _seat_instead(evening, command.round, table, command.seat, right)
    result.people_corrected = True


def withdraw(table: EveningTable) -> None:
    """Deletes the table's result, so that a new result can be entered."""
    if table.result:
        if table.result.game:  # The online game is over, so playing again needs a new online table.
            table.game_table, table.taken_by = None, {}
        table.result = None


def _find_or_enrol(caller: Caller, command: CorrectPerson) -> str:
    if command.person is not None:
        return caller.club.find(command.person)
    return roster.enrol(caller.club, [clean_name(command.name or "")])[0]


def _seat_instead(evening: Evening, round_number: int, table: EveningTable, seat: int, right: str) -> None:
    """Puts the person `right` in `seat`. If `right` has another seat in this round, the two people swap."""
    is_in_a_round = evening.has_rounds and round_number != TEACHING
    number = evening.rounds[round_number].table_of(right) if is_in_a_round else None
    other: EveningTable | None = None
    if right in table.people:
        other = table
    elif number is not None:
        other = evening.table(round_number, number)
        if other.result:
            other.result.people_corrected = True
        else:
            rounds.changeable(evening, round_number, number)
    if other:
        other.people[other.people.index(right)] = table.people[seat]
    table.people[seat] = right


def _hand_over_evening(caller: Caller, wrong: str, right: str) -> None:
    """Moves all of this evening's seats, and the checked-in phone, from the person `wrong` to `right`."""
    holder = caller.evening.people[wrong].holder
    caller.evening.replace(wrong, right)
    caller.evening.people[right].listed = True
    if holder:
        recognition.forget_tonights(caller, wrong, holder)
        if caller.evening.people[right].holder == holder:
            recognition.recognise(caller.club, right, holder, caller.evening.id)
