"""Claims: a device's request to take over a seat, as after changing phones or losing an access token."""

from architects.locales import Text
from architects.players.model import requests
from architects.server.errors import Conflict, Forbidden
from architects.server.limits import DAY, HOUR, Limits
from architects.server.player_names import clean_name
from architects.tables.model import lobby, members, ownership, play, turn_clock
from architects.tables.model.commands import AskForSeat
from architects.tables.model.draft import Draft
from architects.tables.model.table import Claim, Member, Table

MOST_CLAIMS = 10
SLOW_LIFETIME = 7 * DAY
_SLOW_HOLDERS_SECONDS = 12 * HOUR  # How long a slow game leaves a claim for the seat's holder alone.


def ask(draft: Draft, holder: str, wanted: AskForSeat) -> str:
    """Add a request for a seat. Returns a short number, which the approver checks on the asker's screen."""
    table = draft.table
    seat = table.seat(wanted.seat_id)
    if seat.bot is not None:
        raise Conflict(Text("table.not_a_person"))
    if seat.holder == holder:
        raise Conflict(Text("table.already_yours"))
    name = clean_name(wanted.name) if wanted.name and seat.is_vacant else None
    if name:
        lobby.refuse_bots_name(table, name)

    def make(number: str) -> Claim:
        return Claim(number=number, seat_id=seat.id, holder=holder, made_at=draft.now, name=name)

    number = requests.add(table.claims, make, holder, MOST_CLAIMS).number
    table.members.setdefault(holder, Member(away_since=draft.now))
    if seat.player == holder:  # They sat at another's device, and need nobody's leave to move to their own.
        settle(draft, number, allow=True)
    return number


def listed(table: Table, claim: Claim) -> requests.Listed:
    seat = table.seat(claim.seat_id)
    name = seat.name or Text(f"wonder.{seat.wonder}" if seat.wonder else "standings.nameless")
    if claim.name and claim.name != seat.name:
        about = Text("table.newcomer_asks", name=name, code=table.code or "", newcomer=claim.name)
    else:
        about = Text("table.asks_for_seat", name=name, code=table.code or "")
    warning = Text("table.seat_in_use", name=name) if table.is_connected(seat.holder) else None
    return requests.Listed(table.id, claim.number, claim.made_at, about, warning)


def expiry(table: Table, claim: Claim, limits: Limits) -> float:
    return claim.made_at + (SLOW_LIFETIME if table.is_slow else limits.claim_seconds)


def may_answer(table: Table, holder: str | None, claim: Claim, now: float) -> bool:
    seat = table.seat(claim.seat_id)
    if holder is None:
        return False
    if holder == seat.holder or table.is_connected(seat.holder):
        return holder == seat.holder
    if not table.is_slow or seat.is_vacant:
        return holder == table.host
    # Everybody is away from a slow game most of the time, so that alone lets nobody give their seat away.
    # And nobody stands in for its host, who may lose a phone too.
    is_overdue = seat.missed or now >= claim.made_at + _SLOW_HOLDERS_SECONDS
    if holder == table.host:
        return is_overdue or table.status != "playing"
    return (
        is_overdue and seat.holder == table.host and holder != claim.holder and bool(table.seats_of(holder))
    )


def answer(draft: Draft, holder: str, number: str, allow: bool) -> None:
    claim = requests.find(draft.table.claims, number)
    if holder == claim.holder and not allow:
        draft.table.claims.remove(claim)
        members.revoke_unused_holders(draft.table, "table.claim_withdrawn")
        return
    if not may_answer(draft.table, holder, claim, draft.now):
        if holder == draft.table.host:
            is_here = draft.table.is_connected(draft.table.seat(claim.seat_id).holder)
            raise Conflict(Text("table.holder_here" if is_here else "table.holder_first"))
        raise Forbidden(Text("table.not_your_seat"))
    settle(draft, number, allow)


def settle(draft: Draft, number: str, allow: bool) -> None:
    """Grant or decline a claim. The caller must have checked permission."""
    claim = requests.find(draft.table.claims, number)
    if allow:
        grant(draft, claim)
    else:
        draft.table.claims.remove(claim)
        members.revoke_unused_holders(draft.table)


def grant(draft: Draft, claim: Claim) -> None:
    table = draft.table
    seat = table.seat(claim.seat_id)
    former, seat.holder, seat.player = seat.holder, claim.holder, None
    if seat.covered and table.is_to_move(seat):
        turn_clock.restart(draft)
    play.set_cover(draft, seat, False)
    seat.missed = False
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
