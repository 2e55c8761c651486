"""An evening's rounds: pairing, the final table, moving people, starting a round, and the timer."""

from dataclasses import dataclass, replace
from random import Random

from architects.clubs import pairing
from architects.clubs.model import limits
from architects.clubs.model.caller import Caller
from architects.clubs.model.evening import TEACHING, Evening, EveningTable, Round
from architects.clubs.model.evening_commands import Pair, Place
from architects.clubs.model.standings import by_merit
from architects.clubs.pairing.advantage import WONDERS
from architects.job_steps import Steps
from architects.locales import Text
from architects.rules.components import MAX_SEATS, MIN_SEATS
from architects.server.errors import Conflict


@dataclass(frozen=True)
class PairingInput:
    """All that a pairing depends on, so that the slow search can run outside the transaction."""

    points: dict[str, float]  # The points of each person present, best first.
    table_size: int
    earlier: list[pairing.Round]
    has_final: bool
    later_rounds: int  # Rounds left after this one, not counting the final.

    def is_still_valid(self, later: "PairingInput | None") -> bool:
        """Whether `later` equals this input, apart from new arrivals. New arrivals get no seat this round."""
        if later is None or not self.points.items() <= later.points.items():
            return False
        return self == replace(later, points=self.points)


def pairing_input(caller: Caller, command: Pair) -> PairingInput | None:
    """Checks that the next round may be paired. Returns None if the requested round already exists."""
    evening, settings = caller.evening, caller.evening.settings
    caller.require_organiser()
    caller.require_unfinished()
    _require_rounds(evening)
    if command.round is not None and command.round < len(evening.rounds):
        return None
    if len(evening.rounds) >= settings.rounds:
        raise Conflict(Text("club.all_rounds_paired", count=settings.rounds))
    latest = evening.rounds[-1].tables if evening.rounds else []
    waiting = [number + 1 for number, table in enumerate(latest) if table.is_open]
    if waiting and not command.force:
        raise Conflict(Text("club.results_missing", tables=waiting, count=len(waiting)))
    busy = evening.busy_teaching()
    points = {
        row.person: row.points
        for row in by_merit(evening)
        if evening.people[row.person].present
        and not (row.person in busy or caller.club.is_removed(row.person))
    }
    if len(points) < MIN_SEATS:
        raise Conflict(Text("club.too_few", fewest=MIN_SEATS))
    has_final = settings.final_table and len(evening.rounds) == settings.rounds - 1 > 0
    later = max(0, settings.rounds - len(evening.rounds) - 1 - settings.final_table)
    return PairingInput(points, settings.table_size, played_rounds(evening), has_final, later)


def played_rounds(evening: Evening) -> list[pairing.Round]:
    return [
        [
            list(map(pairing.Placing, table.people, table.wonders))
            for table in round_.tables
            if not table.cancelled
        ]
        for round_ in evening.rounds
    ]


def draw(given: PairingInput, dice: Random) -> Steps[list[EveningTable]]:
    """Pairs the next round. In a final, the leaders share one table and the rest are paired as usual."""
    leaders = pairing.table_sizes(len(given.points), given.table_size)[0] if given.has_final else 0
    ranked = list(given.points.items())
    tables = []
    for group, final in ((ranked[:leaders], True), (ranked[leaders:], False)):
        if group:
            size = len(group) if final else given.table_size
            paired = yield from pairing.pair_round(dict(group), size, given.earlier, dice, given.later_rounds)
            tables += [table_of(seats, final) for seats in paired]
    return tables


def table_of(seats: list[pairing.Placing], final: bool = False) -> EveningTable:
    return EveningTable(
        people=[seat.person for seat in seats], wonders=[seat.wonder for seat in seats], final=final
    )


def add_round(evening: Evening, tables: list[EveningTable]) -> None:
    evening.rounds.append(Round(tables=tables))
    share_out_boxes(evening)


def share_out_boxes(evening: Evening) -> None:
    """Gives the physical game sets to the tables with the most people who have no phone."""
    boxes = evening.settings.boxes - sum(table.is_open and table.mode == "box" for table in evening.teaching)

    def without_phones(table: EveningTable) -> int:
        return sum(evening.people[person].holder is None for person in table.people)

    for place, table in enumerate(sorted(evening.rounds[-1].tables, key=without_phones, reverse=True)):
        table.mode = "box" if place < boxes else "phone"


def unpair(evening: Evening, round_number: int) -> None:
    if round_number != len(evening.rounds):  # Equal means a retry: the round has already been removed.
        if round_number != len(evening.rounds) - 1 or any(t.has_begun for t in _latest(evening).tables):
            raise Conflict(Text("club.round_begun"))
        evening.rounds.pop()


def start(caller: Caller) -> None:
    round_, minutes = _latest(caller.evening), caller.evening.settings.minutes
    if not round_.started:
        round_.started, round_.ends_at = True, caller.now + 60 * minutes if minutes else None


def set_timer(caller: Caller, seconds: int | None) -> None:
    if not caller.evening.rounds:
        raise Conflict(Text("club.not_paired"))
    if seconds is not None:
        limits.require_between(seconds, 0, 60 * limits.MINUTES, Text("club.setting.seconds"))
    caller.evening.rounds[-1].ends_at = None if seconds is None else caller.now + seconds


def swap(caller: Caller, people: list[str]) -> None:
    """The two people exchange seats and wonders."""
    evening = caller.evening
    one, other = map(caller.attendee, people)
    seats = {evening.seat_of(one), evening.seat_of(other)}
    if not any(seat and seat[0] == TEACHING for seat in seats):
        _latest(evening)
    exchanged = {one: other, other: one}
    for seat in filter(None, seats):
        table = changeable(evening, *seat)
        table.people = [exchanged.get(person, person) for person in table.people]


def place(caller: Caller, command: Place) -> None:
    """Moves the person to the last seat of a table, preferring a wonder they have not had tonight."""
    evening, person = caller.evening, caller.attendee(command.person)
    former = evening.seat_of(person)
    is_taught = former is not None and former[0] == TEACHING
    if not (command.teaching or (is_taught and command.table is None)):
        _latest(evening)
    round_ = TEACHING if command.teaching else len(evening.rounds) - 1
    if former == (None if command.table is None else (round_, command.table)):
        return
    if command.teaching:
        leave_open_seat(caller, person)
    elif former is not None:
        unseat(changeable(evening, *former), person)
    if command.table is not None:
        table = changeable(evening, round_, command.table)
        if len(table.people) == MAX_SEATS:
            raise Conflict(Text("table.full", most=MAX_SEATS))
        had = {t.wonders[t.people.index(person)] for _, _, t in evening.tables() if person in t.people}
        table.wonders.append(min((w for w in WONDERS if w not in table.wonders), key=had.__contains__))
        table.people.append(person)
        evening.people[person].present = True


def leave_open_seat(caller: Caller, person: str) -> None:
    """Frees the person for a teaching table. A game that they have finished stays as it is."""
    seat = caller.evening.seat_of(person)
    if seat and caller.evening.table(*seat).is_open:
        unseat(changeable(caller.evening, *seat), person)


def free_unused_seat(evening: Evening, person: str, even_if_one_is_left: bool = False) -> None:
    """Takes the person out of the latest round or a teaching table, unless their game may have begun."""
    if seat := evening.seat_of(person):
        table = evening.table(*seat)
        may_have_begun = table.has_begun or (evening.has_started(seat[0]) and table.mode == "box")
        if not may_have_begun and (even_if_one_is_left or len(table.people) > MIN_SEATS):
            unseat(table, person)


def unseat(table: EveningTable, person: str) -> None:
    """Takes the person off the table, or cancels the table if only one player would be left."""
    if len(table.people) == MIN_SEATS:
        table.cancelled = True
    else:
        del table.wonders[table.people.index(person)]
        table.people.remove(person)


def changeable(evening: Evening, round_: int, number: int) -> EveningTable:
    """Returns the table, or raises `Conflict` if its players can no longer be changed."""
    table = evening.table(round_, number)
    if table.cancelled:
        raise Conflict(Text("club.table_cancelled"))
    if not table.is_open or (table.game_table and table.mode == "phone"):
        raise Conflict(
            Text("club.teaching_begun" if round_ == TEACHING else "club.table_begun", table=number + 1)
        )
    table.game_table, table.taken_by = None, {}  # Unlink any abandoned online game: it has the old seats.
    return table


def _latest(evening: Evening) -> Round:
    _require_rounds(evening)
    if not evening.rounds:
        raise Conflict(Text("club.not_paired"))
    return evening.rounds[-1]


def _require_rounds(evening: Evening) -> None:
    if not evening.has_rounds:
        raise Conflict(Text("club.has_no_rounds"))
