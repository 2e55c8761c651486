"""Games that start by themselves: when a lobby's seats are full, or everybody has agreed to a rematch."""

from architects.tables.model import play, rematch_votes
from architects.tables.model.draft import Closed, Draft
from architects.tables.model.table import Table


def is_ready(table: Table) -> bool:
    return _is_full(table) or rematch_votes.is_agreed(table)


def start_if_ready(draft: Draft) -> None:
    if Closed() in draft.facts:
        return
    if not draft.may_start:
        _stand_down(draft.table)
    if rematch_votes.is_agreed(draft.table):
        rematch_votes.start(draft)
    if _is_full(draft.table):
        play.start(draft)


def _stand_down(table: Table) -> None:
    table.settings.start_with = table.rematch_offer = None
    for seat in table.seats:
        seat.wants_rematch = None


def _is_full(table: Table) -> bool:
    wanted = table.settings.start_with
    if table.status != "lobby" or wanted is None or len(table.seats) < wanted:
        return False
    # Whoever sits down last must get to pick a wonder too.
    return table.settings.wonders != "pick" or all(seat.picked or seat.bot for seat in table.seats)
