"""Routes of the daily deal. Not public API. Only the server's clock says which day's deal can be played."""

from datetime import date
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Path, Request, Response

from architects.bots import NUMBERED_LEVELS
from architects.locales import Text
from architects.players.live.access import MaybePlayer
from architects.players.live.service import Me
from architects.profiles.live.deals import DealsDep
from architects.profiles.model import deal
from architects.profiles.sql import deal_pages, deal_tries
from architects.server.dependencies import ContextDep, ThrottleDep
from architects.server.errors import Forbidden, Missing
from architects.server.fields import StrictModel
from architects.server.json_body import read_body
from architects.server.request_jobs import unless_disconnected
from architects.server.responses import Json
from architects.tables.model.table import Pace

router = APIRouter(prefix="/api/v1/deal")

_FIRST_DAY = date(2000, 1, 1)


class NewTry(StrictModel):
    pace: Pace = "normal"


async def _day(context: ContextDep, day: str = "") -> date:
    today = deal.day_at(context.clock.now())
    try:
        asked = date.fromisoformat(day) if day else today
    except ValueError:
        asked = date.min
    if not _FIRST_DAY <= asked <= today:
        raise Missing(Text("table.no_such_deal"))
    return asked


Day = Annotated[date, Depends(_day)]


async def _revealed_day(day: Day, me: Me, context: ContextDep) -> date:
    """A day whose cards can no longer help the player."""
    if not await context.database.read(partial(deal_pages.may_see, me.id, day, context.clock.now())):
        raise Forbidden(Text("table.deal_first"))
    return day


RevealedDay = Annotated[date, Depends(_revealed_day)]


@router.get("")
async def page(day: Day, player: MaybePlayer, context: ContextDep) -> Response:
    return Json(await context.database.read(partial(deal_pages.page, player, day, context.clock.now())))


@router.post("/tries")
async def begin(request: Request, me: Me, deals: DealsDep, throttle: ThrottleDep) -> Response:
    wanted = await read_body(request, NewTry)
    throttle.new_tables.of(request.scope).spend()
    return Json({"table": await deals.begin(me, wanted.pace)}, 201)


@router.post("/levels")
async def with_levels(
    day: RevealedDay, me: Me, request: Request, deals: DealsDep, context: ContextDep
) -> Response:
    """The day's page, once the levels have played. They mostly have: they begin with the day's first try."""
    if await context.database.read(partial(deal_tries.between, me.id, day, day)):  # Not for just any date.
        await unless_disconnected(request, deals.await_levels(day))
    return await page(day, me.id, context)


@router.post("/levels/{level}")
async def game_of_level(
    level: Annotated[int, Path(ge=1, le=len(NUMBERED_LEVELS))],
    day: RevealedDay,
    request: Request,
    deals: DealsDep,
    throttle: ThrottleDep,
) -> Response:
    throttle.new_tables.of(request.scope).spend()
    game = await unless_disconnected(request, deals.store_game_of(NUMBERED_LEVELS[level - 1], day))
    return Json({"game": game}, 201)
