"""Starts the time of a turn, in seconds or in days, and pauses a slow game that everybody has abandoned."""

from architects.tables.model.draft import Draft

# After a move, a player has at least this long for the turn's next choice, whatever the turn clock says.
FOLLOW_UP_SECONDS = 10
SLOW_FOLLOW_UP_SECONDS = 600
_ROUNDS_BEFORE_PAUSE = 2


def restart(draft: Draft) -> None:
    table = draft.table
    seconds = table.turn_seconds if table.status == "playing" else None
    table.deadline, table.turn_stage = draft.now + seconds if seconds else None, "fresh"


def start_next_turn(draft: Draft) -> None:
    table = draft.table
    restart(draft)
    if table.missed_in_a_row and table.person_to_move:
        people = sum(not (seat.bot or seat.covered) for seat in table.seats)
        if table.missed_in_a_row >= _ROUNDS_BEFORE_PAUSE * people:
            table.deadline, table.turn_stage = None, "paused"


def note_activity(draft: Draft) -> None:
    """A seated person is here, so the game is not abandoned."""
    draft.table.missed_in_a_row = 0
    if draft.table.turn_stage == "paused":
        restart(draft)


def allow_next_choice(draft: Draft) -> None:
    table = draft.table
    if table.deadline and table.turn_seconds:
        least = SLOW_FOLLOW_UP_SECONDS if table.is_slow else min(table.turn_seconds, FOLLOW_UP_SECONDS)
        table.deadline = max(table.deadline, draft.now + least)
    if table.turn_stage == "missed":  # The person came back while a bot was playing their turn.
        table.turn_stage = "extended"
