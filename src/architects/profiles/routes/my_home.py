"""The home page's one request. Not public API."""

from typing import TYPE_CHECKING, Annotated

from fastapi import APIRouter, Query, Response

from architects.players.live.service import Me
from architects.profiles.model.puzzle_history import UtcOffset
from architects.profiles.sql.home import waiting_for
from architects.server.dependencies import ContextDep
from architects.server.responses import Json
from architects.tables.sql.home_lists import open_tables

if TYPE_CHECKING:
    from sqlalchemy import Connection

router = APIRouter(prefix="/api/v1/me")


@router.get("/home")
async def home(me: Me, context: ContextDep, utc_offset: Annotated[UtcOffset, Query()] = 0) -> Response:
    now = context.clock.now()

    def read(connection: "Connection") -> dict[str, object]:
        return {**open_tables(me.id, now, connection), **waiting_for(me.id, now, utc_offset, connection)}

    return Json(await context.database.read(read))
