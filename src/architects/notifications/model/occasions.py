"""Which changes to a table are worth a notification, and whether one that has waited is still true."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from architects.server.limits import DAY
from architects.tables.model import invitations, rematch_votes
from architects.tables.model.draft import Draft, Finished, Invited, Moved, RematchOffered, Reminded, Started
from architects.tables.model.table import Table

Kind = Literal["turn", "reminder", "invitation", "result", "rematch", "test"]

# Seconds to wait before telling a player of their turn. It is dropped if they move in the meantime.
LEFT_SECONDS = 20  # They have seen that it is their turn, and may only be answering a message.
RECONNECT_SECONDS = 3  # At an ordinary table, a player who is away may only be reloading the page.
# How long a notification is worth delivering, at an ordinary table and in a slow game.
SHORT_LIFE, LONG_LIFE = 15 * 60, 21 * DAY


class Occasion(NamedTuple):
    kind: Kind
    holder: str  # Whom to tell.
    due_at: float
    expires_at: float


def moment_of(table: Table) -> str:
    """Names the table's game and step. Any move changes it."""
    return f"{table.game_id}/{table.step}"


def game_at(moment: str) -> str:
    return moment.partition("/")[0]


def take_occasions(draft: Draft) -> list[Occasion]:
    """What the change is worth telling. It also notes in the table that the player to move has been told."""
    found = [*_turn(draft), *_others(draft)]
    if any(each.kind in ("turn", "reminder") for each in found):
        draft.table.announced = moment_of(draft.table)
    return found


def awaited(table: Table) -> str | None:
    """The holder whose move the table waits for. None if the game is not on, or a bot will move."""
    seat = table.person_to_move
    return None if seat is None or table.is_called_off or table.turn_stage == "missed" else seat.holder


def is_still_true(kind: Kind, moment: str, holder: str, table: Table) -> bool:
    match kind:
        case "turn" | "reminder":
            return moment == moment_of(table) and holder == awaited(table)
        case "invitation":
            return invitations.open_for(table, holder) is not None
        case "rematch":
            return moment == moment_of(table) and holder in _yet_to_vote(table)
    return True


def _turn(draft: Draft) -> Iterator[Occasion]:
    table, holder = draft.table, awaited(draft.table)
    if holder is None:
        return
    if Reminded() in draft.facts:  # If they are looking, it waits in the outbox until they leave.
        yield _occasion("reminder", holder, draft)
    elif not table.is_looking(holder) and table.announced != moment_of(table) and _has_company(table):
        moves = [fact for fact in draft.facts if isinstance(fact, Moved)]
        has_started = any(isinstance(fact, Started) for fact in draft.facts)
        if has_started or any(event["type"] == "turn" for move in moves for event in move.events):
            yield _occasion("turn", holder, draft, 0 if table.is_slow else RECONNECT_SECONDS)
        elif all(move.by == "person" for move in moves):  # Else a bot is half-way through a missed turn.
            yield _occasion("turn", holder, draft, LEFT_SECONDS)


def _others(draft: Draft) -> Iterator[Occasion]:
    table = draft.table
    for fact in draft.facts:
        if isinstance(fact, Invited):
            yield _occasion("invitation", fact.player, draft)
        elif isinstance(fact, Finished) and (table.is_slow or _has_company(table)):
            # A result ranks the players, which a beginner is spared.
            ranked = {
                each for each in _holders(table) if not table.terms.hide_places_from(table.seats_of(each))
            }
            yield from _for_the_absent("result", ranked, draft)
        elif isinstance(fact, RematchOffered):
            yield from _for_the_absent("rematch", _yet_to_vote(table), draft)


def _for_the_absent(kind: Kind, holders: set[str], draft: Draft) -> list[Occasion]:
    return [
        _occasion(kind, holder, draft) for holder in sorted(holders) if not draft.table.is_looking(holder)
    ]


def _occasion(kind: Kind, holder: str, draft: Draft, delay: float = 0) -> Occasion:
    life = LONG_LIFE if draft.table.is_slow else SHORT_LIFE
    return Occasion(kind, holder, draft.now + delay, draft.now + life)


def _yet_to_vote(table: Table) -> set[str]:
    tally = rematch_votes.tally(table)
    return {seat.holder for seat in tally.silent if seat.holder} if tally and tally.yes else set()


def _holders(table: Table) -> set[str]:
    return {seat.holder for seat in table.seats if seat.holder}


def _has_company(table: Table) -> bool:
    """Bots, and people who share one device, keep nobody waiting."""
    return len(_holders(table)) > 1
