"""Repairs a damaged database, for `page/pocket/worker/repair.js`."""

from pathlib import Path

from architects.locales import Problem
from architects.server.database.database import Database
from architects.server.database.rebuild import rebuild_file


class _Exclusive(Database):
    is_exclusive = True


def repair(path: str) -> bool:
    """Keep the rows that can be read. Returns whether the result is a database that opens."""
    if not rebuild_file(Path(path)):
        return False
    try:
        _Exclusive(path).close()
    except Problem:
        return False
    return True
