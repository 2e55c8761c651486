"""A slow game's turn as its time runs out: a reminder, more time after an outage, and then a bot.

`Table.turn_stage` goes from "fresh" to "reminded", perhaps to "extended", and to "missed". Each step is a
saved change, so it happens once however many processes try it.
"""

from architects.server.limits import DAY, HOUR, Limits
from architects.tables.model.draft import Draft, Reminded
from architects.tables.model.table import Table

# A deadline that is acted on later than this has passed while the server or its database was down.
_LATE_SECONDS = 300
# The grace after a turn's first outage is this many times that after each later one. A laptop that is
# never on for the whole of the first must still get to the end of a turn.
_FIRST_GRACE_TIMES = 12


def due(table: Table) -> float | None:
    """When `run_out` should next be called."""
    if not table.is_slow or table.deadline is None or not table.person_to_move:
        return None
    if table.turn_stage == "fresh":
        return table.deadline - _warning_seconds(table)
    return None if table.turn_stage == "missed" else table.deadline


def run_out(limits: Limits, steady_seconds: float, draft: Draft) -> None:
    """Take the turn to its next stage. The server has been up, with a steady clock, for `steady_seconds`."""
    table, seat = draft.table, draft.table.person_to_move
    assert table.deadline is not None
    assert seat is not None
    if table.turn_stage == "fresh":
        # However late the reminder is, the whole of its warning is still to come.
        table.deadline = max(table.deadline, draft.now + _warning_seconds(table))
        table.turn_stage = "reminded"
        draft.facts.append(Reminded())
        return
    grace: float = min(limits.slow_grace_seconds, _warning_seconds(table))
    if table.turn_stage == "extended":
        grace /= _FIRST_GRACE_TIMES
    owed = grace if draft.now - table.deadline > _LATE_SECONDS else grace - steady_seconds
    if owed >= 1:
        table.deadline, table.turn_stage = draft.now + owed, "extended"
    else:
        table.turn_stage, seat.missed = "missed", True
        table.missed_in_a_row += 1


def is_misdated(table: Table, now: float) -> bool:
    """Whether the deadline is further off than a whole turn, as when a clock that was wrong has set it."""
    return table.is_slow and (table.deadline or 0) > now + (table.turn_seconds or 0) + HOUR


def _warning_seconds(table: Table) -> float:
    return min(DAY, (table.turn_seconds or 0) / 2)
