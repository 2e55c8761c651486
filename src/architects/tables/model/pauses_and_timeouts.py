"""A table's deadlines: a bot's pause, the turn clock, and replacing an absent player or host.

Deadlines are computed from the stored table, so any server process can take over from any other.
"""

from collections.abc import Callable, Iterator
from functools import partial

from architects.server.limits import Limits
from architects.tables.model import auto_start, claims, members, slow_turns, turn_clock
from architects.tables.model.draft import Draft
from architects.tables.model.play import set_cover
from architects.tables.model.table import Claim, Pace, Presence, Table

PAUSES: dict[Pace, float] = {"slow": 2.0, "normal": 1.0, "fast": 0.4, "instant": 0.0}

# A room that is in memory moves its own bots. Only if it has not done so this much later is it loaded for it.
_OWED_MOVE_SECONDS = 5

Action = Callable[[Draft], None]


def bot_due(table: Table) -> float | None:
    """When a bot should next move, or None. Bots also move for people who are away or out of time."""
    if table.to_move is None or table.is_called_off:
        return None
    seat = table.seats[table.to_move]
    paused = table.moved_at + PAUSES[table.settings.pace]
    if table.is_slow:
        if table.person_to_move and table.turn_stage != "missed":
            return None
        return paused if table.presence else table.moved_at
    if seat.bot or (seat.covered and (table.attended or not seat.covered_for_absence)):
        return paused
    if table.deadline is not None and table.attended:
        return table.deadline if table.moved_at < table.deadline else paused
    return None


def wake_at(table: Table) -> float | None:
    """When a slow table next needs a room, even if nobody is connected."""
    if not table.is_slow:
        return None
    if auto_start.is_ready(table):
        return 0
    owed = bot_due(table)
    return slow_turns.due(table) if owed is None else owed + _OWED_MOVE_SECONDS


def timeouts(table: Table, limits: Limits, steady_seconds: float) -> Iterator[tuple[float, Action]]:
    """Every pending timeout other than a bot's move, as (due time, action)."""
    for claim in table.claims:
        yield claims.expiry(table, claim, limits), partial(_drop_claim, claim)
    if auto_start.is_ready(table):  # Such as when the last person to answer has been deleted.
        yield 0, auto_start.start_if_ready
    if not table.is_slow:
        yield from _absences(table, limits)
    elif table.has_stand_in:
        yield 0, partial(_pass_host, table.owner)
    elif (due := slow_turns.due(table)) is not None:
        yield due, partial(slow_turns.run_out, limits, steady_seconds)


def _absences(table: Table, limits: Limits) -> Iterator[tuple[float, Action]]:
    if table.attended and table.status == "playing" and table.settings.cover_after:
        for seat in table.seats:
            away_since = table.members[seat.holder].away_since if seat.holder else None
            if away_since is not None and not seat.covered:
                yield away_since + table.settings.cover_after, partial(_cover, seat.id)
    heir = members.next_host(table, connected=True)
    host_away_since = table.members[table.host].away_since
    if heir == table.owner != table.host:
        yield 0, partial(_pass_host, table.owner)
    elif heir is not None and host_away_since is not None:
        yield host_away_since + limits.host_absence_seconds, partial(_pass_host, heir)


def run_timeouts(draft: Draft, limits: Limits, steady_seconds: float) -> None:
    for due, action in list(timeouts(draft.table, limits, steady_seconds)):
        if due <= draft.now:
            action(draft)
    members.revoke_unused_holders(draft.table)


def has_attendance(table: Table) -> bool:
    """Whether a seated player is connected. Watchers, and a host without a seat, do not count."""
    return not table.connected.isdisjoint([seat.holder for seat in table.seats])


def note_presence(draft: Draft, presence: dict[str, Presence], time_jumped: bool) -> None:
    """Record who is connected. Restart the timers when play resumes after an outage or everyone's absence."""
    table = draft.table
    unbroken = table.attended and not time_jumped and bool(presence.keys() & table.presence.keys())
    table.presence = presence
    table.attended = has_attendance(table)
    table.moved_at = min(table.moved_at, draft.now)
    resumed = table.attended and not unbroken
    for holder, member in table.members.items():
        if table.is_connected(holder):
            member.away_since = None
        elif member.away_since is None or resumed:
            member.away_since = draft.now
    if table.attended:
        turn_clock.note_activity(draft)
    if (resumed and not table.is_slow) or slow_turns.is_misdated(table, draft.now):
        turn_clock.restart(draft)


def _drop_claim(claim: Claim, draft: Draft) -> None:
    draft.table.claims.remove(claim)


def _cover(seat_id: str, draft: Draft) -> None:
    set_cover(draft, draft.table.seat(seat_id), True, for_absence=True)


def _pass_host(heir: str, draft: Draft) -> None:
    members.pass_host(draft.table, heir)


def idle_lifetime(table: Table, limits: Limits) -> int:
    """Seconds of inactivity until the join code expires, or until a lobby that nobody joined is deleted."""
    if table.is_slow:
        return limits.slow_idle_seconds
    return limits.lobby_seconds if table.is_unjoined else limits.code_seconds
