"""The check-ins that wait for an organiser, for the list on the server's own computer."""

import contextlib

from sqlalchemy import Connection, select

from architects.clubs.sql import loading
from architects.clubs.sql.schema import clubs, evenings
from architects.locales import Text
from architects.players.model.requests import Listed
from architects.server.errors import Damaged, Missing


def listed(since: float, connection: Connection) -> list[Listed]:
    query = select(evenings.c.id).join(clubs, clubs.c.id == evenings.c.club_id)
    query = query.where(clubs.c.updated_at >= since, evenings.c.document.contains('"requests":[{'))
    found = []
    for evening_id in connection.scalars(query).all():
        with contextlib.suppress(Damaged, Missing):
            club, evening = loading.load_evening(evening_id, connection)
            for request in () if evening.finished or evening.deleted else evening.requests:
                if request.made_at >= since:
                    about = Text("club.asks_for_name", name=request.name, club=club.name)
                    here = evening.people.get(request.person or "")
                    warning = Text("club.name_in_use", name=request.name) if here and here.holder else None
                    found.append(Listed(evening_id, request.number, request.made_at, about, warning))
    return found
