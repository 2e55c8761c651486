"""For whoever holds the database: the way back to a seat when no host is left to hand it over."""

import contextlib
from functools import partial

from sqlalchemy import Connection, select

from architects.storage import loading, lookups
from architects.storage.database import Database
from architects.storage.saving import Saver
from architects.storage.schema import tables
from architects.tables.limits import Limits
from architects.tables.live.room import Room
from architects.tables.model import keys, members
from architects.tables.model.draft import Draft
from architects.tables.model.errors import Damaged
from architects.tables.model.table import Table

MOST_LISTED = 20


def unfinished_tables(connection: Connection) -> list[tuple[Table, float]]:
    """The latest ones, each with the time of its last change."""
    found: list[tuple[Table, float]] = []
    for table_id in connection.scalars(select(tables.c.id).order_by(tables.c.updated_at.desc())).all():
        row = connection.execute(select(tables).where(tables.c.id == table_id)).one()
        with contextlib.suppress(Damaged):
            if (table := loading.read_table(row)).status != "finished":
                found.append((table, row.updated_at))
        if len(found) == MOST_LISTED:
            break
    return found


async def grant(database: Database, code: str, number: str) -> None:
    """It is one more process to the running servers, which notice the change by themselves."""
    table_id = await database.read(partial(lookups.table_with_code, keys.read_digits(code)))
    table, game = await database.read(partial(loading.load, table_id))

    def edit(draft: Draft) -> None:
        members.grant(draft, members.find_claim(draft.table, number))
        members.dismiss_the_idle(draft.table)

    await Room(table, game, Saver(database, keys.new_id(), Limits()), bots=()).change(edit)
