"""Claims: a device's request to take over a seat, as after changing phones or losing an access token."""

from architects.locales import Text
from architects.server import keys
from architects.server.errors import Conflict, Forbidden, Limited, Missing
from architects.server.player_names import clean_name
from architects.tables.model import lobby, members, ownership, play
from architects.tables.model.commands import AskForSeat
from architects.tables.model.draft import Draft
from architects.tables.model.table import Claim, Member, Table

MOST_CLAIMS = 10
_CLAIM_DIGITS = 4


def ask(draft: Draft, holder: str, wanted: AskForSeat) -> str:
    """Add a request for a seat. Returns a short number, which the approver checks on the asker's screen."""
    table = draft.table
    seat = table.seat(wanted.seat_id)
    if seat.bot is not None:
        raise Conflict(Text("table.not_a_person"))
    if seat.holder == holder:
        raise Conflict(Text("table.already_yours"))
    table.claims = [claim for claim in table.claims if claim.holder != holder]
    if len(table.claims) >= MOST_CLAIMS:
        raise Limited(Text("limit.claims", most=MOST_CLAIMS))
    number = keys.new_digits(_CLAIM_DIGITS)
    while any(claim.number == number for claim in table.claims):
        number = keys.new_digits(_CLAIM_DIGITS)
    name = clean_name(wanted.name) if wanted.name and seat.is_vacant else None
    if name:
        lobby.refuse_bots_name(table, name)
    table.claims.append(Claim(number=number, seat_id=seat.id, holder=holder, made_at=draft.now, name=name))
    table.members.setdefault(holder, Member(away_since=draft.now))
    if seat.player == holder:  # They sat at another's device, and need nobody's leave to move to their own.
        settle(draft, number, allow=True)
    return number


def may_answer(table: Table, holder: str | None, claim: Claim) -> bool:
    current = table.seat(claim.seat_id).holder
    if holder is None:
        return False
    return holder == current or (holder == table.host and not table.is_connected(current))


def answer(draft: Draft, holder: str, number: str, allow: bool) -> None:
    claim = find(draft.table, number)
    if holder == claim.holder and not allow:
        draft.table.claims.remove(claim)
        members.revoke_unused_holders(draft.table, "table.claim_withdrawn")
        return
    if not may_answer(draft.table, holder, claim):
        if holder == draft.table.host:
            raise Conflict(Text("table.holder_here"))
        raise Forbidden(Text("table.not_your_seat"))
    settle(draft, number, allow)


def settle(draft: Draft, number: str, allow: bool) -> None:
    """Grant or decline a claim. The caller must have checked permission."""
    claim = find(draft.table, number)
    if allow:
        grant(draft, claim)
    else:
        draft.table.claims.remove(claim)
        members.revoke_unused_holders(draft.table)


def find(table: Table, number: str) -> Claim:
    for claim in table.claims:
        if claim.number == keys.read_digits(number):
            return claim
    raise Missing(Text("table.unknown_claim"))


def grant(draft: Draft, claim: Claim) -> None:
    table = draft.table
    seat = table.seat(claim.seat_id)
    former, seat.holder, seat.player = seat.holder, claim.holder, None
    if seat.covered and table.is_to_move(seat):
        play.restart_clock(draft)
    play.set_cover(draft, seat, False)
    table.claims = [other for other in table.claims if other.seat_id != seat.id]
    if former is None:
        # The claimant may not be the seat's previous player, so unlink the seat from that player's results.
        seat.standing, seat.has_borrowed_name, name = None, True, claim.name
        if late := next((late for late in table.waiting if late.holder == claim.holder), None):
            table.waiting.remove(late)
            name = name or late.name
        if name:
            lobby.give_name(table, seat, name)
    elif not table.seats_of(former) and (former, claim.holder) != (table.owner, table.host):
        # The old device has no seat left, so its host and owner roles pass to the claimant. The exception
        # is a temporary host who claims the owner's seat: the owner keeps the role.
        members.revoke_holder(table, former, "table.seat_moved")
        if table.host == former:
            table.host = claim.holder
        if table.owner == former:
            table.owner = claim.holder
    ownership.link_seat(table, claim.holder)
    members.revoke_unused_holders(table)
