"""Lists of a club's evenings, read from their stored summaries."""

import contextlib
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, select

from architects.clubs.model import current_evening
from architects.clubs.model.club_page import EveningLists
from architects.clubs.model.messages import ListedEvening
from architects.clubs.sql.schema import DELETED, evenings
from architects.server.database.damaged_rows import parsing_row
from architects.server.errors import Damaged
from architects.server.json_text import decode

IN_ORDER = (evenings.c.date, evenings.c.number)
# Searches the summary's JSON as text. Older releases stored no `results` count, so their evenings pass.
HAS_RESULTS = ~evenings.c.summary.contains('"results":0')
_LISTED = 50


def of_club(club_id: str) -> ColumnElement[bool]:
    """A condition for the club's evenings that have not been deleted."""
    return (evenings.c.club_id == club_id) & (evenings.c.season != DELETED)


def for_page(club_id: str, season: int, connection: Connection) -> EveningLists:
    """The season's latest evenings, the latest deleted evenings (both newest first), and tonight's."""
    query = select(evenings.c.id, evenings.c.summary).filter_by(club_id=club_id)
    query = query.order_by(*(column.desc() for column in IN_ORDER))
    return EveningLists(
        _summaries(query.where(evenings.c.season == season), connection),
        _summaries(query.where(evenings.c.season == DELETED), connection),
        current_evening.under_way(last_opened(club_id, connection)),
    )


def last_opened(club_id: str, connection: Connection) -> list[ListedEvening]:
    """The most recently created evenings, newest first, regardless of their `date`."""
    query = select(evenings.c.id, evenings.c.summary).where(of_club(club_id))
    return _summaries(query.order_by(evenings.c.number.desc()), connection)


def _summaries(query: Select[Any], connection: Connection) -> list[ListedEvening]:
    """A damaged summary is logged and left out."""
    found = []
    for row in connection.execute(query.where(evenings.c.summary != "").limit(_LISTED)):
        with contextlib.suppress(Damaged), parsing_row(row.id):
            found.append(decode(row.summary))
    return found
