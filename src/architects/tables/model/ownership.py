"""Whose a table's seats are: linking a seat to a player, and passing all that one holder has to another."""

from typing import NamedTuple

from architects.server import keys
from architects.server.limits import DAY, HOUR
from architects.tables.model import invitations
from architects.tables.model.commands import MOST_DAYS
from architects.tables.model.table import Member, Seat, Table

# How long a finished table stays listed if it has other people, who may be waiting for a rematch.
_REMATCH_SECONDS = 6 * HOUR
_SLOW_REMATCH_SECONDS = MOST_DAYS * DAY
_FOR_EVER = 1e12
_HEIRS_KEPT = 16


class Listing(NamedTuple):
    seconds: float  # For how long from now a table belongs on a player's list.
    is_pinned: bool  # It stays there however many later tables they have.


def give_seat(table: Table, seat: Seat, player: str | None) -> None:
    """Have the seat's games go to the player, unless they have a seat already: a game counts once."""
    if player and not any(other.player == player for other in table.seats_and_waiting):
        seat.player = player


def link_seat(table: Table, holder: str) -> None:
    """If the holder is a player, give them the first of their device's seats that is nobody's yet."""
    for seat in table.seats_and_waiting:
        if seat.holder == holder and seat.player is None:
            give_seat(table, seat, keys.player_of(holder))


def replace_holder(table: Table, old: str, player: str) -> None:
    """Give `player` the seats, roles and requests of `old`: a guest's token, or a player who is merged."""
    for seat in table.seats_and_waiting:
        if seat.holder == old:
            seat.holder = player
        if seat.player == old:
            seat.player = None
            give_seat(table, seat, player)
    invitations.replace_player(table, old, player)
    if (member := table.members.pop(old, None)) is not None:
        _replace_member(table, old, player, member)
    invitations.note_arrivals(table)


def _replace_member(table: Table, old: str, player: str, member: Member) -> None:
    table.members.setdefault(player, member)
    table.heirs = dict([*table.heirs.items(), (old, player)][-_HEIRS_KEPT:])
    table.host, table.owner = (player if each == old else each for each in (table.host, table.owner))
    for claim in table.claims:
        if claim.holder == old:
            claim.holder = player
    table.claims = [claim for claim in table.claims if table.seat(claim.seat_id).holder != claim.holder]
    for presence in table.presence.values():
        presence.holders = sorted({player if each == old else each for each in presence.holders})
        presence.hidden = [each for each in presence.hidden if each != old]
    link_seat(table, player)


def listings(table: Table) -> dict[str, Listing]:
    """Each player here, and the table's place on their list of open tables and invitations."""
    seats = table.seats_and_waiting
    holders = {table.host, table.owner, *(seat.holder for seat in seats)}
    # Those who only share another's device, or ask for a seat, are named here but have no table to open.
    named = {*(seat.player for seat in seats), *map(keys.player_of, table.members)}
    devices = len(holders - {None})
    found = {
        player: Listing(_seconds_listed(table, player, devices) if player in holders else 0, table.is_slow)
        for player in named
        if player
    }
    for invitation in table.invitations:
        if invitation.status == "open":
            found[invitation.player] = Listing(_FOR_EVER, True)
        for player in (invitation.player, invitation.by):  # So that merging or deleting them finds this.
            found.setdefault(player, Listing(0, False))
    return found


def _seconds_listed(table: Table, player: str, devices: int) -> float:
    if table.is_called_off:
        return 0
    # A host with no seat gets no result, so the table is their only way back to its games.
    if table.status != "finished" or (player == table.owner and not table.seats_of(player)):
        return _FOR_EVER
    if table.is_slow:
        if any(seat.holder == player and seat.wants_rematch is False for seat in table.seats):
            return 0
        # An offer starts the time again, and leaves some for going on without those who never answer.
        return _SLOW_REMATCH_SECONDS * (2 if table.rematch_offer else 1)
    return _REMATCH_SECONDS if devices > 1 and not table.arrangement else 0
