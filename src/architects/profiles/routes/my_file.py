"""Routes that give a player their file, and take one back. The download links are not public API."""

import asyncio
import tempfile
from collections.abc import AsyncIterator
from datetime import UTC, datetime
from functools import partial
from io import BufferedRandom
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import StreamingResponse
from starlette.requests import ClientDisconnect

from architects.locales import Problem, Text
from architects.players.live.service import Me
from architects.profiles.live.player_files import PlayerFiles, PlayerFilesDep
from architects.profiles.sql import download_links
from architects.server import quota
from architects.server.dependencies import ContextDep, ThrottleDep
from architects.server.errors import Busy, TooLarge
from architects.server.rate_limits import REPLAY_COST
from architects.server.request_jobs import unless_disconnected
from architects.server.responses import Json

router = APIRouter(prefix="/api/v1")

_SILENT_SECONDS = 30  # The longest pause in an upload.
_UPLOAD_SECONDS = 20 * 60


async def _with_a_place(
    request: Request, files: PlayerFilesDep, throttle: ThrottleDep
) -> AsyncIterator[PlayerFiles]:
    """As a dependency, it holds the place until the answer has been sent or the client has left."""
    throttle.requests.of(request.scope).spend(REPLAY_COST)
    with files.place():
        yield files


async def _link_owner(ticket: str, context: ContextDep) -> str:
    return await context.database.read(partial(download_links.player_with, ticket, context.clock.now()))


Files = Annotated[PlayerFiles, Depends(_with_a_place)]


@router.get("/me/export")
async def export(me: Me, files: Files, context: ContextDep) -> Response:
    return _download(files.export(me.id), context.clock.now())


@router.get("/me/export/link")
async def link(me: Me, context: ContextDep) -> Response:
    ticket = await context.database.read(partial(download_links.new_ticket, me.device, context.clock.now()))
    return Json({"route": f"/player-files/{ticket}"}, headers={"Cache-Control": "no-store"})


@router.get("/player-files/{ticket}")
async def by_link(
    player: Annotated[str, Depends(_link_owner)], files: Files, context: ContextDep
) -> Response:
    return _download(files.export(player), context.clock.now())


def _download(pieces: AsyncIterator[str], now: float) -> Response:
    name = f"architects-player-{datetime.fromtimestamp(now, UTC).date()}.json"
    headers = {"Content-Disposition": f'attachment; filename="{name}"', "Cache-Control": "no-store"}
    return StreamingResponse(pieces, headers=headers, media_type=Json.media_type)


@router.post("/me/import")
async def import_(
    me: Me, files: Files, request: Request, context: ContextDep, throttle: ThrottleDep
) -> Response:
    """The body is read only here, when its sender is known, and goes to disk."""
    # Years of games are more than a day's quota, so files have a quota of their own.
    quota.payer.set(throttle.imported_bytes.of(request.scope).spend)
    with tempfile.TemporaryFile() as file:
        await _receive(request, file, context.limits.player_file_bytes)
        return Json(await unless_disconnected(request, files.add(me, file)))


async def _receive(request: Request, file: BufferedRandom, most: int) -> None:
    too_large = TooLarge(Text("player_file.too_large", megabytes=f"{most / 2**20:.4g}"))
    if int(request.headers.get("content-length", 0)) > most:
        raise too_large
    chunks = request.stream()
    try:
        async with asyncio.timeout(_UPLOAD_SECONDS):
            while chunk := await asyncio.wait_for(anext(chunks), _SILENT_SECONDS):
                if file.tell() + len(chunk) > most:
                    raise too_large
                file.write(chunk)
            file.flush()
    except (TimeoutError, ClientDisconnect):
        raise Problem(Text("request.cut_off")) from None
    except OSError:
        raise Busy(Text("player_file.disk_full")) from None
