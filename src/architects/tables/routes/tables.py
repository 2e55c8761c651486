"""HTTP routes to open, join and command a table, and to get a hint."""

from dataclasses import asdict
from functools import partial

from fastapi import APIRouter, Request, Response

from architects.coach import hints
from architects.players.live.access import MaybePlayer
from architects.server.dependencies import AccessToken, ThrottleDep
from architects.server.json_body import read_body
from architects.server.responses import Json
from architects.study.coach_jobs import ask_coach
from architects.tables.live.service import TablesDep
from architects.tables.model.commands import COMMAND, AskForSeat, NewTable, SitDown

router = APIRouter(prefix="/api/v1")


@router.post("/tables")
async def open_table(
    request: Request, tables: TablesDep, throttle: ThrottleDep, player: MaybePlayer
) -> Response:
    wanted = await read_body(request, NewTable)
    throttle.new_tables.of(request.scope).spend()
    return Json(asdict(await tables.open(wanted, player=player)), 201)


@router.get("/tables/{table}")
async def state(table: str, tables: TablesDep, access_token: AccessToken) -> Response:
    return Json(await tables.state(table, access_token))


@router.post("/tables/{table}/seats")
async def sit(table: str, request: Request, tables: TablesDep, access_token: AccessToken) -> Response:
    access_token, seat_id = await tables.sit(table, access_token, await read_body(request, SitDown))
    return Json({"token": access_token, "seat_id": seat_id}, 201)


@router.post("/tables/{table}/claims")
async def claim(table: str, request: Request, tables: TablesDep, access_token: AccessToken) -> Response:
    wanted = await read_body(request, AskForSeat)
    access_token, number = await tables.ask_for_seat(table, access_token, wanted)
    return Json({"token": access_token, "number": number}, 201)


@router.post("/tables/{table}/commands")
async def command(table: str, request: Request, tables: TablesDep, access_token: AccessToken) -> Response:
    asked = await read_body(request, COMMAND)
    room, holder = await tables.enter(table, access_token)
    return Json({"version": await tables.command(room, holder, asked)})


@router.get("/tables/{table}/hint")
async def hint(
    table: str, request: Request, tables: TablesDep, access_token: AccessToken, covered: str = ""
) -> Response:
    """A hint for the seat to move. With `covered=true`, the hint ignores any card the seat peeked at."""
    view = await tables.hint_view(table, access_token, covered == "true")
    given = await ask_coach(request, "hint", partial(hints.hint, view))
    # This GET writes, and before it answers: no win may count as unaided after a hint that was seen.
    await tables.note_hint(table, view.seat or 0)
    return Json(given)
