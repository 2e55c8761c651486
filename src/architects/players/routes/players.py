"""Routes that need no token: making a player, and signing in by key, by link or by asking."""

from functools import partial
from typing import TYPE_CHECKING, Annotated

from fastapi import APIRouter, Request, Response, WebSocket
from pydantic import Field

from architects.locales import Text
from architects.players.live import sign_in_requests
from architects.players.live.service import PlayersDep, PlayerService
from architects.players.model.sign_in_keys import new_key
from architects.players.routes.newcomers import new_device
from architects.players.sql import devices, players, wrong_keys
from architects.server import keys
from architects.server.dependencies import ContextDep, ThrottleDep
from architects.server.errors import BadAccessToken, Conflict, Missing
from architects.server.fields import AccessTokenText, StrictModel, TypedName
from architects.server.json_body import read_body
from architects.server.player_names import clean_name
from architects.server.push.feed import Feed
from architects.server.push.messages import Hello
from architects.server.push.session import Session
from architects.server.rate_limits import address_of
from architects.server.responses import Json

if TYPE_CHECKING:
    from sqlalchemy import Connection

router = APIRouter(prefix="/api/v1/players")

MOST_CHECKED = 40


class NewPlayer(StrictModel):
    name: TypedName | None = None
    # A long random secret. The same one gives the same player, so that two tabs or a retry make only one.
    request_key: Annotated[str, Field(min_length=32, max_length=200)] | None = None


class NameAndKey(StrictModel):
    name: TypedName
    key: TypedName


class Name(StrictModel):
    name: TypedName


class Secret(StrictModel):
    secret: AccessTokenText


class Token(StrictModel):
    token: AccessTokenText


class Tokens(StrictModel):
    tokens: Annotated[list[AccessTokenText], Field(max_length=MOST_CHECKED, fail_fast=True)]


@router.post("")
async def create(request: Request, context: ContextDep, throttle: ThrottleDep) -> Response:
    wanted = await read_body(request, NewPlayer)
    name, seed = None if wanted.name is None else clean_name(wanted.name), wanted.request_key
    throttle.new_players.of(request.scope).spend()
    player_id, key, (token, newcomer) = keys.new_id(seed), new_key(seed), new_device(request, seed)

    def store(connection: "Connection") -> None:
        now = context.clock.now()
        is_new = not devices.has_token(newcomer.holder, connection)
        if is_new and players.create(player_id, name, key, now, connection):
            devices.add(player_id, newcomer, "first", now, connection)
        elif players.with_holder(newcomer.holder, connection) is None:
            raise Conflict(Text("player.bad_token"))  # Repeating the request undoes no drop and no merge.

    await context.database.run(store)
    return Json({"player": player_id, "token": token, "key": key}, 201)


@router.post("/sign-in")
async def sign_in(request: Request, service: PlayersDep, context: ContextDep) -> Response:
    typed = await read_body(request, NameAndKey)
    name, (token, newcomer) = clean_name(typed.name, longest=len(typed.name)), new_device(request)

    def try_key(connection: "Connection") -> str | None:
        address, now = address_of(request.scope), context.clock.now()
        charged = wrong_keys.charge(name, address, now, context.limits, connection)
        if player_id := players.with_key(name, typed.key, connection):
            wrong_keys.refund(charged, connection)
            service.admit(player_id, newcomer, "key", connection)
            players.change(player_id, connection, has_seen_key=True)
        return player_id

    # The refusal is raised after the transaction, which would otherwise roll back the count of wrong tries.
    if (player_id := await context.database.run(try_key)) is None:
        raise BadAccessToken(Text("player.wrong_key"))
    return Json({"player": player_id, "token": token}, 201)


@router.post("/check")
async def check(request: Request, service: PlayersDep, context: ContextDep) -> Response:
    """For each token its player, or null. A browser learns here what became of the players that it holds."""
    holders = map(keys.holder_of, (await read_body(request, Tokens)).tokens)
    found = await context.database.read(
        lambda connection: [players.with_holder(each, connection) for each in holders]
    )
    if found and found[0]:  # The first is the one who is playing.
        await service.note_visit(found[0])
    return Json({"players": [me and {"player": me.id, "name": me.name, "face": me.face} for me in found]})


@router.post("/links/look")
async def look_at_link(request: Request, service: PlayersDep, context: ContextDep) -> Response:
    """Whose link it is. Looking does not use it up, so the page can ask before it changes the player."""
    secret = (await read_body(request, Secret)).secret
    player = await context.database.read(
        lambda connection: players.with_id(_link(service, secret, connection)[0], connection)
    )
    return Json({"player": player.id, "name": player.name, "face": player.face})


@router.post("/links/use")
async def use_link(request: Request, service: PlayersDep, context: ContextDep) -> Response:
    secret, (token, newcomer) = (await read_body(request, Secret)).secret, new_device(request)

    def use(connection: "Connection") -> str:
        players.touch(_link(service, secret, connection)[0], connection)
        player_id, shown_on = _link(service, secret, connection)  # Again, now that the player is locked.
        devices.change(shown_on, connection, link_hash=None)
        service.admit(player_id, newcomer, "link", connection)
        return player_id

    return Json({"player": await context.database.run(use), "token": token}, 201)


@router.post("/requests")
async def ask(request: Request, service: PlayersDep, context: ContextDep, throttle: ThrottleDep) -> Response:
    """The token starts to work when somebody says yes."""
    name, (token, newcomer) = clean_name((await read_body(request, Name)).name), new_device(request)
    throttle.sign_in_requests.of(request.scope).spend()
    number = await context.database.run(partial(sign_in_requests.ask, service, name, newcomer))
    return Json({"token": token, "number": number}, 201)


@router.post("/requests/withdraw")
async def withdraw(request: Request, service: PlayersDep, context: ContextDep) -> Response:
    holder = keys.holder_of((await read_body(request, Token)).token)
    await context.database.run(partial(sign_in_requests.withdraw, service, holder))
    return Json({})


@router.websocket("/requests/socket")
async def outcome_socket(websocket: WebSocket, service: PlayersDep, context: ContextDep) -> None:
    async def follow(hello: Hello) -> None:
        if hello.holder is None:
            raise BadAccessToken(Text("player.bad_token"))
        await Feed(context.channels, partial(sign_in_requests.read_outcome, service, hello.holder)).follow(
            session
        )

    session = Session(websocket)
    await session.run(Hello, follow)


def _link(service: PlayerService, secret: str, connection: "Connection") -> tuple[str, str]:
    if found := devices.with_link(keys.holder_of(secret), sign_in_requests.expiry(service), connection):
        return found
    raise Missing(Text("player.link_gone"))
