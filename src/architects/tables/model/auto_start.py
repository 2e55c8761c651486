"""Games that start by themselves: when a lobby's seats are full, or everybody has agreed to a rematch."""

from architects.tables.model import play, rematch_votes
from architects.tables.model.draft import Closed, Draft
from architects.tables.model.table import RematchOffer, Table


def is_ready(table: Table) -> bool:
    return table.status != "playing" and (_is_full(table) or rematch_votes.is_agreed(table))


def start_if_ready(draft: Draft) -> None:
    if not is_ready(draft.table) or Closed() in draft.facts:
        return
    if draft.start_refusal:
        _stand_down(draft.table, draft.start_refusal)
    if rematch_votes.is_agreed(draft.table):
        rematch_votes.start(draft)
    if _is_full(draft.table):
        play.start(draft)


def _stand_down(table: Table, refusal: str) -> None:
    """The offer stays, to say why, and so that voting again tells nobody again."""
    table.settings.start_with = None
    if offer := table.rematch_offer:
        table.rematch_offer = RematchOffer(made_at=offer.made_at, refusal=refusal)
    for seat in table.seats:
        seat.wants_rematch = None


def _is_full(table: Table) -> bool:
    wanted = table.settings.start_with
    if table.status != "lobby" or wanted is None or len(table.seats) < wanted:
        return False
    # Whoever sits down last must get to pick a wonder too.
    return table.settings.wonders != "pick" or all(seat.picked or seat.bot for seat in table.seats)
