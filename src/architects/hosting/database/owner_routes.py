"""Backups for the owner of a private site, who is at no particular computer."""

import time
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Depends, Response
from fastapi.responses import FileResponse

from architects.hosting.database import damage_record
from architects.hosting.database.backup_routes import DatabaseDep
from architects.hosting.database.backups import backup_folder, sqlite_files, temp_folders, writing
from architects.server.responses import Json

router = APIRouter(prefix="/api/v1/owner/backups")


@router.get("")
def health(database: DatabaseDep) -> Response:
    """The warnings that an ordinary site shows at the server's own computer."""
    problem = database.daily_backup.problem
    has_lost_data = bool(database.path and damage_record.load(database.path).unresolved)
    return Json({"daily_problem": problem and problem.to_dict(), "has_lost_data": has_lost_data})


def _temporary_backup(database: DatabaseDep) -> Iterator[Path]:
    """As a dependency, it deletes the file once that has been sent or the client has left."""
    path = backup_folder.path_for(database.target, "manual", time.time())
    with sqlite_files.reporting_errors("backup.failed", path.parent):
        path.parent.mkdir(parents=True, exist_ok=True)
        with temp_folders.folder(path.parent, private=True) as folder:
            writing.back_up(database.target, folder / path.name)
            yield folder / path.name


@router.post("")
def download(file: Annotated[Path, Depends(_temporary_backup)]) -> Response:
    """The answer is the file. A signed link would not do: an older backup holds what it takes to sign one."""
    return FileResponse(file, media_type="application/octet-stream", filename=file.name)
