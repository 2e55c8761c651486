"""Who holds what: leaving, being removed, the host role, and seats moving between devices."""

from architects.locales import Text
from architects.tables.model import keys
from architects.tables.model.draft import Draft
from architects.tables.model.errors import BadToken, Conflict, Forbidden, Limited, Missing
from architects.tables.model.play import set_cover
from architects.tables.model.table import Claim, Member, Seat, Table

MOST_CLAIMS = 10
_CLAIM_DIGITS = 4
_FAREWELLS_KEPT = 16


def require_member(table: Table, holder: str) -> None:
    if holder not in table.members:
        raise BadToken(Text("table.bad_token"))


def leave(draft: Draft, holder: str) -> None:
    table = draft.table
    for seat in [seat for seat in table.seats if seat.holder == holder]:
        _vacate(draft, seat)
    _dismiss(table, holder, "table.left")
    if table.host == holder:
        heir = next_host(table, connected=True) or next_host(table, connected=False)
        if heir is None:
            draft.closed = True
            return
        table.host = heir
    if table.owner == holder:
        table.owner = table.host


def next_host(table: Table, connected: bool) -> str | None:
    """The role only ever passes to a person."""
    for holder in [table.owner, *(seat.holder for seat in table.seats)]:
        if holder in table.members and table.is_connected(holder) == connected:
            return holder
    return None


def give_host(table: Table, seat: Seat) -> None:
    if seat.holder is None:
        raise Conflict(Text("table.not_a_person"))
    table.host = table.owner = seat.holder


def remove(draft: Draft, seat: Seat) -> None:
    table, holder = draft.table, seat.holder
    if holder is None and table.status != "lobby":
        raise Conflict(Text("table.started"))
    _vacate(draft, seat)
    if holder is not None and holder != table.host and not table.seats_of(holder):
        _dismiss(table, holder, "table.removed")
        if table.owner == holder:
            table.owner = table.host


def _vacate(draft: Draft, seat: Seat) -> None:
    table = draft.table
    if table.status == "lobby":
        table.seats.remove(seat)
        table.claims = [claim for claim in table.claims if claim.seat_id != seat.id]
    else:
        seat.holder = None
        set_cover(draft, seat, True)


def ask_for_seat(draft: Draft, holder: str, seat: Seat) -> str:
    """Returns the number by which whoever answers can tell this request from a stranger's."""
    table = draft.table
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
    table.claims.append(Claim(number=number, seat_id=seat.id, holder=holder, made_at=draft.now))
    table.members.setdefault(holder, Member(away_since=draft.now))
    return number


def may_answer(table: Table, holder: str | None, claim: Claim) -> bool:
    current = table.seat(claim.seat_id).holder
    if holder is None:
        return False
    return holder == current or (holder == table.host and not table.is_connected(current))


def answer(draft: Draft, holder: str, number: str, allow: bool) -> None:
    claim = find_claim(draft.table, number)
    if not may_answer(draft.table, holder, claim):
        if holder == draft.table.host:
            raise Conflict(Text("table.holder_here"))
        raise Forbidden(Text("table.not_your_seat"))
    if allow:
        grant(draft, claim)
    else:
        draft.table.claims.remove(claim)


def find_claim(table: Table, number: str) -> Claim:
    for claim in table.claims:
        if claim.number == keys.read_digits(number):
            return claim
    raise Missing(Text("table.unknown_claim"))


def grant(draft: Draft, claim: Claim) -> None:
    table = draft.table
    seat = table.seat(claim.seat_id)
    former, seat.holder = seat.holder, claim.holder
    set_cover(draft, seat, False)
    table.claims = [other for other in table.claims if other.seat_id != seat.id]
    if former is not None and not table.seats_of(former):
        _dismiss(table, former, "table.seat_moved")
        if table.host == former:
            table.host = claim.holder
        if table.owner == former:
            table.owner = claim.holder


def dismiss_the_idle(table: Table) -> None:
    """Void the tokens that hold nothing and wait for nothing."""
    needed = {table.host, table.owner, *(s.holder for s in table.seats), *(c.holder for c in table.claims)}
    for holder in [holder for holder in table.members if holder not in needed]:
        _dismiss(table, holder, "table.claim_declined")


def _dismiss(table: Table, holder: str, reason: str) -> None:
    del table.members[holder]
    table.claims = [claim for claim in table.claims if claim.holder != holder]
    table.farewells = dict([*table.farewells.items(), (holder, reason)][-_FAREWELLS_KEPT:])
