"""The routes that span features: what the server offers, and finding what a join code leads to."""

from typing import get_args

from fastapi import APIRouter, Request, Response

from architects.classrooms.live.service import ClassroomsDep
from architects.clubs.live.service import ClubsDep
from architects.server.dependencies import IsOwnComputer, SiteDep, ThrottleDep
from architects.server.player_names import LONGEST_NAME
from architects.server.responses import Json
from architects.tables.live.service import TablesDep
from architects.tables.model.commands import Reaction
from architects.tables.model.pauses_and_timeouts import PAUSES

router = APIRouter(prefix="/api/v1")

PROTOCOL = 1


@router.get("/server")
async def server(tables: TablesDep, site: SiteDep, is_own_computer: IsOwnComputer) -> Response:
    offer = {"bots": list(tables.bots), "reactions": get_args(Reaction), "paces": list(PAUSES)}
    reach = {"lan": site.is_shared, "public": site.is_public, "share_address": site.share_address}
    limits = {
        "longest_name": LONGEST_NAME,
        "upload_bytes": tables.limits.upload_bytes,
        "player_file_bytes": tables.limits.player_file_bytes,
        "lobby_seconds": tables.limits.lobby_seconds,
    }
    here = {"own_computer": is_own_computer, "offers_faces": is_own_computer and not site.is_public}
    return Json({"protocol": PROTOCOL, **here, **reach, **limits, **offer})


@router.get("/codes/{code}")
async def find_table(
    code: str,
    request: Request,
    tables: TablesDep,
    clubs: ClubsDep,
    classrooms: ClassroomsDep,
    throttle: ThrottleDep,
) -> Response:
    with throttle.trying_code(request.scope):
        if not (found := await classrooms.with_code(code)):
            evening = await clubs.evenings.with_code(code)
            found = {"evening": evening} if evening else {"table": await tables.table_with_code(code)}
    return Json(found)
