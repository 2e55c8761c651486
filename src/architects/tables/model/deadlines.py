"""What happens by itself: bots' turns, the clock, and the consequences of being away.

Everything is worked out from the stored table, so any process can take over from any other.
"""

from collections.abc import Callable, Iterator
from functools import partial

from architects.tables.limits import Limits
from architects.tables.model import members
from architects.tables.model.draft import Draft
from architects.tables.model.play import restart_clock, set_cover
from architects.tables.model.table import Claim, Pace, Presence, Table

PAUSES: dict[Pace, float] = {"slow": 2.0, "normal": 1.0, "fast": 0.4, "instant": 0.0}

Chore = Callable[[Draft], None]


def bot_due(table: Table) -> float | None:
    """When a bot is to move: for its own seat, a covered one, or one whose time has run out."""
    if table.to_move is None:
        return None
    seat = table.seats[table.to_move]
    paused = table.moved_at + PAUSES[table.settings.pace]
    if seat.bot or seat.covered:
        return paused
    if table.deadline is not None and table.is_attended:
        return table.deadline if table.moved_at < table.deadline else paused
    return None


def chores(table: Table, limits: Limits) -> Iterator[tuple[float, Chore]]:
    """All else that is waiting to happen, with its time."""
    for claim in table.claims:
        yield claim.made_at + limits.claim_seconds, partial(_drop_claim, claim)
    if not table.is_attended:
        return
    if table.status == "playing" and table.settings.cover_after:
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


def do_chores(draft: Draft, limits: Limits) -> None:
    for due, chore in list(chores(draft.table, limits)):
        if due <= draft.now:
            chore(draft)
    members.dismiss_the_idle(draft.table)


def note_presence(draft: Draft, presence: dict[str, Presence], all_were_gone: bool) -> None:
    """Time with nobody at the table counts against nobody."""
    table = draft.table
    table.presence = presence
    resumed = all_were_gone and table.is_attended
    for holder, member in table.members.items():
        if table.is_connected(holder):
            member.away_since = None
        elif member.away_since is None or resumed:
            member.away_since = draft.now
    if resumed and table.status == "playing":
        restart_clock(draft)


def _drop_claim(claim: Claim, draft: Draft) -> None:
    draft.table.claims.remove(claim)


def _cover(seat_id: str, draft: Draft) -> None:
    set_cover(draft, draft.table.seat(seat_id), True)


def _pass_host(heir: str, draft: Draft) -> None:
    draft.table.host = heir
