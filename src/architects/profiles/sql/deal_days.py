"""What a site keeps about its deals, whoever plays them: the secret, and the levels' results."""

import contextlib
import secrets
from collections.abc import Sequence
from datetime import date

from sqlalchemy import Connection, select

from architects.profiles.model.deal import Score, order_key
from architects.profiles.sql.deal_schema import deal_levels, deal_secret
from architects.server.database.damaged_rows import parsing_row
from architects.server.database.upsert import dialect_insert, upsert
from architects.server.errors import Damaged
from architects.server.json_text import decode, encode


def key_of(day: date, connection: Connection) -> str:
    """The key to the order of a day's cards. Makes the site's secret if there is none yet."""
    row = {"id": 1, "secret": secrets.token_hex(32)}
    connection.execute(dialect_insert(deal_secret, connection).on_conflict_do_nothing(), row)
    return order_key(connection.execute(select(deal_secret.c.secret)).scalar_one(), day)


def levels(day: date, connection: Connection) -> list[Score] | None:
    """None if the levels have yet to play, or must play again because their row is corrupt."""
    if stored := connection.scalar(select(deal_levels.c.scores).filter_by(day=str(day))):
        with contextlib.suppress(Damaged), parsing_row(str(day)):
            return [Score(*each) for each in decode(stored)]
    return None


def store_levels(day: date, scores: Sequence[Score], connection: Connection) -> None:
    upsert(deal_levels, {"day": str(day), "scores": encode([list(each) for each in scores])}, connection)
