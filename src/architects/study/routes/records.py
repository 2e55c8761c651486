"""The route that downloads a finished game's record, and the FastAPI dependency that loads a record."""

from functools import partial
from typing import TYPE_CHECKING, Annotated, Any

from fastapi import APIRouter, Depends, Response

from architects.server.dependencies import AccessToken, ContextDep
from architects.server.responses import Json
from architects.study.sql.games import finished_record

if TYPE_CHECKING:
    from sqlalchemy import Connection

router = APIRouter(prefix="/api/v1")


async def read_record(game: str, context: ContextDep, token: AccessToken) -> dict[str, Any]:
    """A record that is about to be shown on a board, unless that would spoil a game still to be played."""

    def read(connection: "Connection") -> dict[str, Any]:
        record = finished_record(game, connection)
        for guard in context.record_guards:
            guard(game, record, token, connection)
        return record

    return await context.database.read(read)


FinishedRecord = Annotated[dict[str, Any], Depends(read_record)]


@router.get("/games/{game}/record")
async def download(game: str, context: ContextDep) -> Response:
    record = await context.database.read(partial(finished_record, game))  # A download link sends no token.
    name = f"architects-{record['date'][:10]}-{game[:6]}.json"
    return Json(record, headers={"Content-Disposition": f'attachment; filename="{name}"'})
