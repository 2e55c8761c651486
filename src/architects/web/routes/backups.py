"""Listing, making, downloading and restoring backups, at the server's own computer. Private to our page."""

import asyncio
import contextlib

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse

from architects.locales import Text
from architects.storage.backups import copies, restoring
from architects.tables.model.errors import Missing
from architects.web.dependencies import ServiceDep
from architects.web.errors import Json
from architects.web.own_computer import OWN_COMPUTER_ONLY
from architects.web.restore_request import RestoreRequest

router = APIRouter(prefix="/api/v1/computer/backups", dependencies=[OWN_COMPUTER_ONLY])


@router.get("")
def backups(request: Request, service: ServiceDep) -> Response:
    database = service.database.target
    restore: RestoreRequest = request.app.state.restore
    with contextlib.suppress(OSError):  # The page tells people to put files there.
        copies.folder(database).mkdir(exist_ok=True)
    listed = [
        {"name": copy.path.name, "kind": copy.kind, "made_at": copy.made_at, "size": copy.size}
        for copy in copies.listed(database)
    ]
    return Json(
        {
            "backups": listed,
            "folder": str(copies.folder(database).absolute()),
            "restoring": restore.file is not None,
            "restore_problem": restore.problem and restore.problem.to_dict(),
        }
    )


@router.post("")
def back_up(service: ServiceDep) -> Response:
    return Json({"name": copies.make(service.database.target, "manual").path.name}, 201)


@router.get("/{name}")
def download(name: str, service: ServiceDep) -> Response:
    path = _named(name, service.database.target).path
    return FileResponse(path, media_type="application/octet-stream", filename=name)


@router.post("/{name}/restore")
async def restore(name: str, request: Request, service: ServiceDep) -> Response:
    """The file is checked first, so a bad one interrupts nobody's game."""
    file = (await asyncio.to_thread(_named, name, service.database.target)).path
    await asyncio.to_thread(restoring.check, file)
    request.app.state.restore.file = file
    request.app.state.server.should_exit = True
    return Json({}, 202)


def _named(name: str, database: str) -> copies.Copy:
    """Only what is listed can be asked for, so a name never becomes a path."""
    for copy in copies.listed(database):
        if copy.path.name == name:
            return copy
    raise Missing(Text("request.unknown_backup"))
