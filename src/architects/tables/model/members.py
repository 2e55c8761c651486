"""A table's members: leaving, being removed, rematches, the host role, and revoking access tokens."""

from architects.locales import Text
from architects.rules.components import MIN_SEATS
from architects.server.errors import BadAccessToken, Conflict, Forbidden
from architects.tables.model import invitations, lobby, play
from architects.tables.model.draft import Closed, Draft
from architects.tables.model.table import Seat, Table

_REVOCATIONS_KEPT = 16


def require_member(table: Table, holder: str) -> None:
    if holder not in table.members:
        raise BadAccessToken(Text("table.bad_token"))


def leave(draft: Draft, holder: str) -> None:
    table = draft.table
    _vacate(draft, [seat for seat in table.seats_and_waiting if seat.holder == holder])
    revoke_holder(table, holder, "table.left")
    if table.host == holder:
        heir = next_host(table, connected=True) or next_host(table, connected=False)
        if heir is None:
            draft.facts.append(Closed())
            return
        table.host = heir
    if table.owner == holder:
        table.owner = table.host


def erase(draft: Draft, player: str) -> None:
    """A deleted player leaves the table, which keeps only the name that they played under."""
    table = draft.table
    if player in table.members:
        leave(draft, player)
    for seat in table.seats_and_waiting:
        if seat.player == player:
            seat.player = None
    invitations.erase(table, player)
    table.farewells.pop(player, None)
    table.heirs = {old: heir for old, heir in table.heirs.items() if heir != player}
    for presence in table.presence.values():
        presence.holders = [each for each in presence.holders if each != player]
        presence.hidden = [each for each in presence.hidden if each != player]


def next_host(table: Table, connected: bool) -> str | None:
    """The next host: the first online member (offline, if not `connected`), trying the owner, then seats."""
    for holder in [table.owner, *(seat.holder for seat in table.seats)]:
        if holder in table.members and table.is_connected(holder) == connected:
            return holder
    return None


def give_host(table: Table, seat: Seat) -> None:
    if seat.holder is None:
        raise Conflict(Text("table.not_a_person"))
    pass_host(table, seat.holder, for_good=not table.has_stand_in)


def pass_host(table: Table, heir: str, for_good: bool = False) -> None:
    former, table.host = table.host, heir
    if for_good:
        table.owner = heir
    if former not in _holders_in_use(table):
        revoke_holder(table, former, "table.host_passed")


def close(draft: Draft) -> None:
    if draft.table.has_stand_in:
        raise Forbidden(Text("table.stand_in_closes"))
    draft.facts.append(Closed())


def remove(draft: Draft, seat: Seat) -> None:
    table = draft.table
    if seat.holder is None:
        lobby.require_lobby(table)
    if table.status == "playing" and table.has_stand_in and seat.holder == table.owner:
        raise Forbidden(Text("table.stand_in_removes"))
    _remove(draft, [seat])


def rematch(draft: Draft, stay_in_lobby: bool, without: list[str]) -> None:
    table = draft.table
    if table.status != "finished":
        raise Conflict(Text("table.not_finished"))
    table.status, table.game_id, table.step, table.practice = "lobby", None, 0, False
    draft.game, table.help_given, table.rematch_offer = None, [], None
    table.scores, table.winners, table.missed_turns = [], [], []
    table.seats = [*table.seats[1:], table.seats[0]]
    for seat in table.seats:
        seat.wonder, seat.missed, seat.wants_rematch = None, False, None
        play.set_cover(draft, seat, False)
    _remove(draft, [seat for seat in table.seats_and_waiting if seat.is_vacant or seat.id in without])
    if not stay_in_lobby and len(table.seats) >= MIN_SEATS:
        play.start(draft)


def _remove(draft: Draft, seats: list[Seat]) -> None:
    """Remove seats, and revoke access tokens left with no seat. The host and the owner keep their tokens."""
    table, holders = draft.table, {seat.holder for seat in seats if seat.holder}
    _vacate(draft, seats)
    for holder in holders - _holders_of_something(table):
        revoke_holder(table, holder, "table.removed")


def _vacate(draft: Draft, seats: list[Seat]) -> None:
    table = draft.table
    for seat in seats:
        if seat in table.waiting:
            table.waiting.remove(seat)
        elif table.status == "lobby":
            table.seats.remove(seat)
            table.claims = [claim for claim in table.claims if claim.seat_id != seat.id]
        else:
            seat.holder = seat.player = seat.wants_rematch = None
            seat.missed = False
            play.set_cover(draft, seat, True)
    if table.status == "lobby":
        lobby.seat_late_arrivals(table)


def revoke_unused_holders(table: Table, reason: str = "table.claim_declined") -> None:
    """Revoke the access tokens that have no seat, role or pending claim."""
    for holder in table.members.keys() - _holders_in_use(table):
        revoke_holder(table, holder, reason)


def _holders_in_use(table: Table) -> set[str | None]:
    return _holders_of_something(table) | {claim.holder for claim in table.claims}


def _holders_of_something(table: Table) -> set[str | None]:
    return {table.host, table.owner, *(seat.holder for seat in table.seats_and_waiting)}


def revoke_holder(table: Table, holder: str, reason: str) -> None:
    del table.members[holder]
    invitations.withdraw_all_by(table, holder)
    table.heirs.pop(holder, None)  # Or a token that sat down again would now get its former player's seats.
    table.claims = [claim for claim in table.claims if claim.holder != holder]
    table.waiting = [seat for seat in table.waiting if seat.holder != holder]
    table.farewells = dict([*table.farewells.items(), (holder, reason)][-_REVOCATIONS_KEPT:])
