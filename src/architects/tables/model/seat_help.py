"""Help for a seat (simple view, hints, head start): changing it, and recording what each seat has had."""

from architects.game.head_starts import read_head_start
from architects.game.seat_help import Help
from architects.locales import Problem, Text
from architects.server.errors import Conflict
from architects.tables.model.commands import NewHelp
from architects.tables.model.table import Seat, Table


def change_help(table: Table, seat: Seat, wanted: NewHelp) -> None:
    changes = wanted.model_dump(exclude_unset=True, include=set(NewHelp.model_fields))
    if wanted.head_start is not None:
        changes["head_start"] = read_head_start(wanted.head_start)
    after = seat.help.model_copy(update=changes)
    if seat.bot and (after.simple or after.hints):
        raise Problem(Text("table.help_for_people"))
    if after.head_start != seat.help.head_start and table.status != "lobby":
        raise Conflict(Text("table.head_start_fixed"))
    seat.help = after
    if table.status == "playing":
        note_help(table)


def note_help(table: Table) -> None:
    """Record each seat's help in this game. Help stays recorded even if it is later switched off."""
    before = table.help_given or [Help() for _ in table.seats]
    given = [
        Help(
            simple=had.simple or seat.help.simple,
            hints=bool(had.hints or seat.help.hints),
            head_start=seat.help.head_start,
        )
        for had, seat in zip(before, table.seats, strict=True)
    ]
    table.help_given = given if any(each.is_given for each in given) else []
