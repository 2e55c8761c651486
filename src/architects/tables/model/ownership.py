"""Whose a table's seats are: linking a seat to a player, and passing all that one holder has to another."""

from architects.server import keys
from architects.server.limits import HOUR
from architects.tables.model.table import Seat, Table

# How long a finished table stays listed if it has other people, who may be waiting for a rematch.
_REMATCH_SECONDS = 6 * HOUR
_FOR_EVER = 1e12
_HEIRS_KEPT = 16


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
    if (member := table.members.pop(old, None)) is None:
        return
    table.members.setdefault(player, member)
    table.heirs = dict([*table.heirs.items(), (old, player)][-_HEIRS_KEPT:])
    table.host, table.owner = (player if each == old else each for each in (table.host, table.owner))
    for claim in table.claims:
        if claim.holder == old:
            claim.holder = player
    table.claims = [claim for claim in table.claims if table.seat(claim.seat_id).holder != claim.holder]
    for presence in table.presence.values():
        presence.holders = sorted({player if each == old else each for each in presence.holders})
    link_seat(table, player)


def listings(table: Table) -> dict[str, float]:
    """Each player here, and for how many seconds from now the table belongs on their list of open tables."""
    seats = table.seats_and_waiting
    holders = {table.host, table.owner, *(seat.holder for seat in seats)}
    # Those who only share another's device, or ask for a seat, are named here but have no table to open.
    named = {*(seat.player for seat in seats), *map(keys.player_of, table.members)}
    devices = len(holders - {None})
    return {
        player: _seconds_listed(table, player, devices) if player in holders else 0
        for player in named
        if player
    }


def _seconds_listed(table: Table, player: str, devices: int) -> float:
    if table.is_called_off:
        return 0
    # A host with no seat gets no result, so the table is their only way back to its games.
    if table.status != "finished" or (player == table.owner and not table.seats_of(player)):
        return _FOR_EVER
    return _REMATCH_SECONDS if devices > 1 and not table.arrangement else 0
