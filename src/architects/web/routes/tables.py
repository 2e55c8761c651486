"""Opening, finding and joining tables, and the games that they leave behind.

Bodies are read by Pydantic's own parser, which refuses lone surrogates; Python's lets them in.
"""

from codecs import BOM_UTF8
from dataclasses import asdict
from typing import Annotated, get_args

from fastapi import APIRouter, Request, Response
from pydantic import Field

from architects.tables.model import keys
from architects.tables.model.commands import COMMAND, AskForSeat, NewTable, Reaction, SitDown, StrictModel
from architects.tables.model.deadlines import PAUSES
from architects.tables.model.errors import Busy
from architects.tables.model.messages import encode
from architects.tables.model.player_names import LONGEST_NAME
from architects.web.dependencies import HallNeeded, SiteNeeded, ThrottleNeeded, Token
from architects.web.errors import Json

router = APIRouter(prefix="/api/v1")

PROTOCOL = 1
MOST_TOKENS = 200


class Tokens(StrictModel):
    tokens: Annotated[list[str], Field(max_length=MOST_TOKENS)]


async def _body(request: Request) -> bytes:
    return (await request.body()).removeprefix(BOM_UTF8)


@router.get("/server")
async def server(hall: HallNeeded, site: SiteNeeded) -> Response:
    offer = {"bots": list(hall.bots), "reactions": get_args(Reaction), "paces": list(PAUSES)}
    return Json({"protocol": PROTOCOL, "lan": site.is_shared, "longest_name": LONGEST_NAME, **offer})


@router.post("/tables")
async def open_table(request: Request, hall: HallNeeded, throttle: ThrottleNeeded) -> Response:
    wanted = NewTable.model_validate_json(await _body(request))
    throttle.new_tables.of(request.scope).spend()
    return Json(asdict(await hall.open(wanted)), 201)


@router.get("/codes/{code}")
async def find_table(code: str, request: Request, hall: HallNeeded, throttle: ThrottleNeeded) -> Response:
    # Paid first and refunded if right: a guesser who is past the limit learns nothing.
    allowance = throttle.wrong_codes.of(request.scope)
    allowance.spend()
    try:
        table_id = await hall.table_with_code(code)
    except Busy:
        allowance.refund()
        raise
    allowance.refund()
    return Json({"table": table_id})


@router.get("/tables/{table}")
async def state(table: str, hall: HallNeeded, token: Token) -> Response:
    return Response(encode(await hall.state(table, token)), media_type=Json.media_type)


@router.post("/tables/{table}/seats")
async def sit(table: str, request: Request, hall: HallNeeded, token: Token) -> Response:
    token, seat_id = await hall.sit(table, token, SitDown.model_validate_json(await _body(request)))
    return Json({"token": token, "seat_id": seat_id}, 201)


@router.post("/tables/{table}/claims")
async def claim(table: str, request: Request, hall: HallNeeded, token: Token) -> Response:
    wanted = AskForSeat.model_validate_json(await _body(request))
    token, number = await hall.ask_for_seat(table, token, wanted)
    return Json({"token": token, "number": number}, 201)


@router.post("/tables/{table}/commands")
async def command(table: str, request: Request, hall: HallNeeded, token: Token) -> Response:
    asked = COMMAND.validate_json(await _body(request))
    room = await hall.room(table, token)
    return Json({"version": await hall.command(room, token and keys.holder_of(token), asked)})


@router.post("/mine")
async def mine(request: Request, hall: HallNeeded) -> Response:
    return Json(await hall.mine(Tokens.model_validate_json(await _body(request)).tokens))


@router.get("/games/{game}/record")
async def record(game: str, hall: HallNeeded) -> Response:
    finished = await hall.finished_record(game)
    name = f"architects-{finished['date'][:10]}-{game[:6]}.json"
    return Json(finished, headers={"Content-Disposition": f'attachment; filename="{name}"'})
