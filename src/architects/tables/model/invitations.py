"""Invitations to a lobby: sending, declining and withdrawing one. Sitting down accepts it."""

from architects.locales import Text
from architects.rules.components import MAX_SEATS
from architects.server import keys
from architects.server.errors import Conflict, Forbidden, Missing
from architects.tables.model.draft import Draft, Invited
from architects.tables.model.table import Invitation, Table

_MOST_INVITED = 20


def person_id(player: str) -> str:
    """What stands for a player in other people's lists."""
    return keys.new_id(f"person/{player}")


def invite(draft: Draft, wanted: Invitation) -> None:
    """Does nothing if the player is invited or seated already."""
    table = draft.table
    if wanted.by != table.host and not table.seats_of(wanted.by):
        raise Forbidden(Text("table.not_your_seat"))
    earlier = _of(table, wanted.player)
    if _is_here(table, wanted.player) or (earlier and earlier.status == "open"):
        return
    if table.status != "lobby":
        raise Conflict(Text("table.started"))
    if len(table.seats) >= MAX_SEATS:
        raise Conflict(Text("table.full", most=MAX_SEATS))
    if earlier is None:
        if len(table.invitations) >= _MOST_INVITED:
            raise Conflict(Text("table.many_invited", most=_MOST_INVITED))
        draft.facts.append(Invited(wanted.player, wanted.by_name or ""))
    elif earlier.status == "declined":
        raise Conflict(Text("table.invitation_declined"))
    else:
        table.invitations.remove(earlier)
    table.invitations.append(wanted)


def open_for(table: Table, player: str) -> Invitation | None:
    invitation = _of(table, player)
    return invitation if invitation and invitation.status == "open" else None


def require_open(table: Table, player: str) -> Invitation:
    if (invitation := open_for(table, player)) is None:
        raise Missing(Text("table.invitation_gone"))
    return invitation


def decline(table: Table, player: str) -> Invitation | None:
    """Returns the invitation, also if it has been declined or withdrawn before."""
    if invitation := open_for(table, player):
        invitation.status = "declined"
    return _of(table, player)


def may_withdraw(table: Table, holder: str | None, invitation: Invitation) -> bool:
    return invitation.status == "open" and holder in (invitation.by, table.host)


def withdraw(table: Table, holder: str, person: str) -> None:
    for invitation in table.invitations:
        if person_id(invitation.player) == person and invitation.status == "open":
            if not may_withdraw(table, holder, invitation):
                raise Forbidden(Text("table.host_only"))
            invitation.status = "withdrawn"


def withdraw_all_by(table: Table, holder: str) -> None:
    for invitation in table.invitations:
        if invitation.by == holder and invitation.status == "open":
            invitation.status = "withdrawn"


def note_arrivals(table: Table) -> None:
    for invitation in table.invitations:
        if _is_here(table, invitation.player):
            invitation.status = "accepted"


def replace_player(table: Table, old: str, new: str) -> None:
    """Of two invitations to players who become one, the one to the player who stays is kept."""
    if _of(table, new):
        table.invitations = [each for each in table.invitations if each.player != old]
    for invitation in table.invitations:
        invitation.player, invitation.by = (
            new if each == old else each for each in (invitation.player, invitation.by)
        )


def erase(table: Table, player: str) -> None:
    table.invitations = [each for each in table.invitations if player not in (each.player, each.by)]


def _of(table: Table, player: str) -> Invitation | None:
    return next((each for each in table.invitations if each.player == player), None)


def _is_here(table: Table, player: str) -> bool:
    return player in (table.host, table.owner) or any(
        player in (seat.holder, seat.player) for seat in table.seats
    )
