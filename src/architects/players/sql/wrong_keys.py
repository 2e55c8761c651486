"""Limits the guessing of keys. The counts are in the database, so all processes and restarts share them.

A name under attack is not closed, or any stranger could lock its owner out. Instead each address gets only a
few tries at it, so that the attacker's addresses are soon used up while the owner's still has its own.
"""

import math
from typing import NamedTuple

from sqlalchemy import Connection, case, delete, func, update

from architects.locales import Text
from architects.players.sql.schema import wrong_keys
from architects.server import keys
from architects.server.clock import ClockReading
from architects.server.database.upsert import dialect_insert
from architects.server.errors import Limited
from architects.server.limits import HOUR, Limits
from architects.server.player_names import lookalike_key

TRIES_AT_A_NAME_UNDER_ATTACK = 3


class _Count(NamedTuple):
    id: str
    tries: int
    since: float


def charge(name: str, address: str, now: float, limits: Limits, connection: Connection) -> list[str]:
    """Count a try, or raise `Limited`. Returns what to `refund` if the key turns out to be right."""
    name = lookalike_key(name)
    by_address, by_name, by_both = (
        _count(subject, now, connection) for subject in (f"{address}\n", f"\n{name}", f"{address}\n{name}")
    )
    ends = []
    if by_address.tries > limits.wrong_keys_per_address:
        ends.append(by_address.since + HOUR)
    if by_name.tries > limits.wrong_keys_per_name and by_both.tries > TRIES_AT_A_NAME_UNDER_ATTACK:
        ends.append(min(by_name.since, by_both.since) + HOUR)
    if ends:
        seconds = math.ceil(max(ends) - now)
        raise Limited(Text("limit.wrong_keys", minutes=math.ceil(seconds / 60)), seconds)
    return [by_address.id, by_name.id, by_both.id]


def refund(ids: list[str], connection: Connection) -> None:
    connection.execute(
        update(wrong_keys).where(wrong_keys.c.id.in_(ids)).values(tries=wrong_keys.c.tries - 1)
    )


def delete_old(clock: ClockReading, _: Limits, connection: Connection) -> None:
    connection.execute(delete(wrong_keys).where(wrong_keys.c.since < clock.now - HOUR))


def _count(subject: str, now: float, connection: Connection) -> _Count:
    """Add one. This also locks the row, so that tries sent at the same moment are counted in turn."""
    is_running = func.abs(now - wrong_keys.c.since) < HOUR  # The clock may have been set back.
    counted = {
        "tries": case((is_running, wrong_keys.c.tries + 1), else_=1),
        "since": case((is_running, wrong_keys.c.since), else_=now),
    }
    first = dialect_insert(wrong_keys, connection).values(id=keys.holder_of(subject), tries=1, since=now)
    upsert = first.on_conflict_do_update(index_elements=["id"], set_=counted)
    return _Count(*connection.execute(upsert.returning(*wrong_keys.c)).one())
