"""Finding a table by its code, and listing the latest tables and the requests for seats."""

import contextlib

from sqlalchemy import Connection, select

from architects.locales import Problem, Text
from architects.players.model.requests import Listed
from architects.server import keys
from architects.server.errors import Damaged, Missing
from architects.tables.model import claims
from architects.tables.model.table import Table
from architects.tables.sql.loading import read_table
from architects.tables.sql.schema import tables

_LATEST_LISTED = 20


def table_with_code(code: str, connection: Connection) -> str:
    if not (code.isascii() and code.isdigit() and len(code) == keys.CODE_DIGITS):
        raise Problem(Text("table.code_shape", count=keys.CODE_DIGITS))
    table_id: str | None = connection.scalar(select(tables.c.id).where(tables.c.code == code))
    if table_id is None:
        raise Missing(Text("table.wrong_code", code=code))
    return table_id


def open_claims(since: float, connection: Connection) -> list[Listed]:
    """All tables' requests to take over a seat, for the list on the server's own computer."""
    found = []
    query = select(tables).where(tables.c.updated_at >= since, tables.c.document.contains('"claims":[{'))
    for row in connection.execute(query):
        with contextlib.suppress(Damaged):
            table = read_table(row)
            found += [claims.listed(table, claim) for claim in table.claims if claim.made_at >= since]
    return found


def latest_tables(connection: Connection) -> list[tuple[Table, float]]:
    """The most recently changed unfinished tables, each with the time of its last change."""
    found: list[tuple[Table, float]] = []
    for table_id in connection.scalars(select(tables.c.id).order_by(tables.c.updated_at.desc())).all():
        row = connection.execute(select(tables).where(tables.c.id == table_id)).one()
        with contextlib.suppress(Damaged):
            if (table := read_table(row)).status != "finished":
                found.append((table, row.updated_at))
        if len(found) == _LATEST_LISTED:
            break
    return found
