"""When backups are made beside a database (daily, before an upgrade or a restore), and how many are kept."""

import asyncio
import logging
import re
import shutil
import time
from contextlib import suppress
from datetime import date, datetime
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias, cast

from architects.locales import Problem, Text
from architects.storage import engines, migrate
from architects.storage.backups import files, rows, writing
from architects.storage.default_path import default_database

log = logging.getLogger(__name__)

Kind: TypeAlias = Literal["daily", "upgrade", "restore", "manual"]
KEPT: dict[Kind, int] = {"daily": 7, "upgrade": 3}  # The others are only ever deleted by hand.
_LOOK_SECONDS, _RETRY_SECONDS = 60, 3600
_STAMP = "%Y-%m-%d-%H%M%S"


class Copy(NamedTuple):
    path: Path
    kind: Kind
    made_at: float
    size: int


def folder(database: str) -> Path:
    return _beside(database).parent / "backups"


def listed(database: str) -> list[Copy]:
    """Newest first."""
    name = (
        rf"{re.escape(_beside(database).stem)}-(\d{{4}}-\d\d-\d\d-\d{{6}})-(daily|upgrade|restore|manual)\.db"
    )
    found = [
        Copy(path, cast(Kind, parts[2]), datetime.strptime(parts[1], _STAMP).timestamp(), path.stat().st_size)
        for path in folder(database).glob("*.db")
        if (parts := re.fullmatch(name, path.name))
    ]
    return sorted(found, key=lambda copy: copy.made_at, reverse=True)


def make(database: str, kind: Kind) -> Copy:
    with files.explaining("backup.failed", folder(database)):
        path = new_path(database, kind)
    writing.back_up(database, path)
    _delete_old(database, path)
    return next(copy for copy in listed(database) if copy.path == path)


def new_path(database: str, kind: Kind) -> Path:
    folder(database).mkdir(parents=True, exist_ok=True)
    stem, moment = _beside(database).stem, time.time()
    while (path := folder(database) / f"{stem}-{datetime.fromtimestamp(moment):{_STAMP}}-{kind}.db").exists():
        moment += 1
    return path


def before_upgrade(database: str) -> None:
    """Copy the default database if its schema is about to change."""
    if not (_is_default(database) and _beside(database).is_file()):
        return
    with files.transaction(_beside(database), reading=True) as source:
        if migrate.revision_of(source) not in migrate.revisions()[:-1]:
            return
        with files.explaining("backup.before_upgrade", folder(database)):
            # Unchecked: a damaged page must not keep the server from starting.
            with writing.becoming(path := new_path(database, "upgrade")) as unfinished:
                writing.copy(source, unfinished)
            _delete_old(database, path)


async def keep_daily(database: str) -> None:
    """Copy the default database on each day that the server runs, until this is cancelled."""
    while _is_default(database):
        try:
            await asyncio.to_thread(make_daily, database)
        except Problem as problem:
            log.error("daily backup failed", extra={"reason": str(problem)})
            await asyncio.sleep(_RETRY_SECONDS)
        await asyncio.sleep(_LOOK_SECONDS)


def make_daily(database: str) -> None:
    path = _beside(database)
    with files.explaining("backup.failed", folder(database)):
        if any(c.kind == "daily" and date.fromtimestamp(c.made_at) == date.today() for c in listed(database)):
            return
        with files.transaction(path, reading=True) as source:
            if rows.is_empty(source):
                return
        if shutil.disk_usage(path.parent).free < 2 * path.stat().st_size:  # The games need room too.
            raise Problem(Text("backup.disk_full"))
    log.info("daily backup made", extra={"file": make(database, "daily").path.name})


def _delete_old(database: str, newest: Path) -> None:
    """`newest` stays even if the clock was set back. What cannot be deleted now goes the next time."""
    copies = listed(database)
    for kind, most in KEPT.items():
        its = sorted((copy.path for copy in copies if copy.kind == kind), key=lambda path: path != newest)
        for path in its[most:]:
            with suppress(OSError):
                path.unlink()
    for unfinished in folder(database).glob(f"{writing.UNFINISHED}*"):
        with suppress(OSError):
            if unfinished.stat().st_mtime < time.time() - _RETRY_SECONDS:  # Left by a killed process.
                shutil.rmtree(unfinished)


def _beside(database: str) -> Path:
    """The file that the copies are named for. PostgreSQL's lie in the default database's folder."""
    url = engines.read_url(database)
    name = "postgresql-" + re.sub(r"\W", "_", url.database or "")
    return engines.sqlite_path(url) or Path(default_database()).with_name(name)


def _is_default(database: str) -> bool:
    return _beside(database).resolve() == Path(default_database()).resolve()
