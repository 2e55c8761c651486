"""Routes that show a player their results. Only `GET /me` is public API."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Path, Query, Response

from architects.players.live.service import Me
from architects.profiles.live.background_study import BackgroundStudyDep
from architects.profiles.model.result import Kind, Moment
from architects.profiles.sql import overview, table_games
from architects.server.dependencies import ContextDep
from architects.server.responses import Json

router = APIRouter(prefix="/api/v1")

Cursor = Annotated[str | None, Query(pattern=r"^[0-9]{1,11}(\.[0-9]{1,20})?_[a-z0-9]{1,16}$")]


@router.get("/me")
async def me(
    me: Me,
    context: ContextDep,
    kind: Kind | None = None,
    before: Cursor = None,
    count: Annotated[int, Query(ge=1, le=1000)] = overview.PAGE_OF_GAMES,
) -> Response:
    """The player and their latest games. For the next games, send `more` back as `before`."""
    finished, _, game = (before or "").partition("_")
    moment = Moment(float(finished), game) if before else None
    games = await context.database.read(partial(overview.games, me.id, kind, moment, count=count))
    return Json({"player": me.id, "name": me.name, **games})


@router.get("/me/page")
async def page(me: Me, context: ContextDep, background: BackgroundStudyDep) -> Response:
    shown = await context.database.read(partial(overview.page, me))
    if shown["form"]["waiting"]:
        background.catch_up(me.id)
    return Json(shown)


@router.get("/me/form")
async def form(me: Me, context: ContextDep, background: BackgroundStudyDep) -> Response:
    """The page asks for this until nothing is `waiting`. A game that the coach gave up on is not."""
    is_waiting = background.is_waiting(me.id)
    shown = await context.database.read(partial(overview.form, me.id))
    return Json(shown if is_waiting else {**shown, "waiting": 0})


@router.get("/me/opponents")
async def opponents(
    me: Me, context: ContextDep, game: Annotated[str | None, Query(pattern="^[a-z0-9]{16}$")] = None
) -> Response:
    return Json(await context.database.read(partial(overview.opponents, me.id, game=game)))


@router.get("/me/games/{game}")
async def at_its_table(
    me: Me, context: ContextDep, game: Annotated[str, Path(pattern="^[a-z0-9]{16}$")]
) -> Response:
    return Json(await context.database.read(partial(table_games.at_its_table, me.id, game)))
