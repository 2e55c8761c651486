"""Routes that make a player."""

from fastapi import APIRouter, Request, Response

from architects.players.sql import players
from architects.server import keys
from architects.server.dependencies import ContextDep
from architects.server.fields import StrictModel, TypedName
from architects.server.json_body import read_body
from architects.server.player_names import clean_name
from architects.server.responses import Json

router = APIRouter(prefix="/api/v1")


class NewPlayer(StrictModel):
    name: TypedName | None = None


@router.post("/players")
async def create(request: Request, context: ContextDep) -> Response:
    typed = (await read_body(request, NewPlayer)).name
    name, key, now = None if typed is None else clean_name(typed), keys.new_id()[:10], context.clock.now()
    player = await context.database.run(lambda connection: players.create(name, key, now, connection))
    token = await context.database.run(lambda connection: players.add_device(player, now, connection))
    return Json({"player": player, "token": token, "key": key}, 201)
