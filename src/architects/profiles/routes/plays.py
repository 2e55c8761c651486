"""Routes for plays with the box, which the score pad saves. Not public API."""

from functools import partial

from fastapi import APIRouter, Request, Response

from architects.players.live.service import Me
from architects.profiles.model.play import PlayOnDevice, SavedPlay
from architects.profiles.sql import plays, result_lists
from architects.server.dependencies import ContextDep
from architects.server.json_body import read_body
from architects.server.responses import Json

router = APIRouter(prefix="/api/v1/me/plays")

_NAMES_OFFERED = 8


@router.post("")
async def save(me: Me, request: Request, context: ContextDep) -> Response:
    play = await read_body(request, SavedPlay)
    await context.database.run(partial(plays.save, me.id, play, play.results()))
    return Json({"game": play.game})


@router.post("/read")
async def read(me: Me, request: Request, context: ContextDep) -> Response:
    """A POST, since it carries tokens."""
    return Json(
        await context.database.read(partial(plays.read, me.id, await read_body(request, PlayOnDevice)))
    )


@router.get("/names")
async def names(me: Me, context: ContextDep) -> Response:
    """The people that the player has played with, the latest first."""
    totals = await context.database.read(partial(result_lists.totals_of, me.id))
    return Json({"names": list(reversed(totals.names.values()))[:_NAMES_OFFERED]})
