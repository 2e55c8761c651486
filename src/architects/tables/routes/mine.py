"""A player's seats: adopting those of access tokens, getting a token for one table, and the live list."""

from typing import Annotated

from fastapi import APIRouter, Request, Response, WebSocket
from pydantic import Field

from architects.locales import Text
from architects.players.live.service import Me
from architects.server import keys
from architects.server.dependencies import AccessToken
from architects.server.errors import BadAccessToken
from architects.server.fields import AccessTokenText, StrictModel
from architects.server.json_body import read_body
from architects.server.push.messages import Hello
from architects.server.push.session import Session
from architects.server.responses import Json
from architects.tables.live.service import TablesDep

router = APIRouter(prefix="/api/v1/me")

MOST_ACCESS_TOKENS = 200


class AccessTokens(StrictModel):
    tokens: Annotated[list[AccessTokenText], Field(max_length=MOST_ACCESS_TOKENS, fail_fast=True)]


@router.post("/seats")
async def adopt(request: Request, me: Me, tables: TablesDep) -> Response:
    tokens = (await read_body(request, AccessTokens)).tokens
    return Json({"unknown": await tables.of_players.adopt(me, tokens)})


@router.post("/tables/{table}")
async def table_token(table: str, me: Me, token: AccessToken, tables: TablesDep) -> Response:
    room = await tables.room(table)
    return Json({"token": await tables.of_players.access_token(room.table, me, token)})


@router.get("/tables")
async def open_tables(me: Me, tables: TablesDep) -> Response:
    return Json(await tables.of_players.open_tables(me.id))


@router.websocket("/tables/socket")
async def open_tables_socket(websocket: WebSocket, tables: TablesDep) -> None:
    session = Session(websocket)

    async def serve(hello: Hello) -> None:
        if not keys.is_players_token(hello.token):
            raise BadAccessToken(Text("player.bad_token"))
        async with tables.access.watch(session, hello.token) as watch:
            await tables.of_players.feed(watch.holder or "").follow(session)

    await session.run(Hello, serve)
