"""A signed-in player's own routes: name, face and key, devices, merging and deleting."""

import secrets
from functools import partial
from typing import TYPE_CHECKING, Annotated

from fastapi import APIRouter, Request, Response, WebSocket
from pydantic import Field

from architects.locales import Text
from architects.players.live import sign_in_requests
from architects.players.live.account import read_account
from architects.players.live.service import MOST_DEVICES, Me, PlayersDep
from architects.players.model.faces import Face
from architects.players.model.sign_in_keys import key_hash, new_key
from architects.players.routes.players import Token
from architects.players.sql import devices, players
from architects.server import keys
from architects.server.dependencies import AccessToken, ContextDep, SiteDep
from architects.server.errors import Conflict, Missing
from architects.server.fields import StrictModel, TypedName, Word
from architects.server.json_body import read_body
from architects.server.player_names import clean_name
from architects.server.push.feed import Feed
from architects.server.push.messages import Hello
from architects.server.push.session import Session
from architects.server.qr_invitations import qr_svg
from architects.server.responses import Json

if TYPE_CHECKING:
    from sqlalchemy import Connection

router = APIRouter(prefix="/api/v1/me")


class Changes(StrictModel):
    name: TypedName | None = None
    face: Face | None = None
    has_seen_key: bool = False


class Key(StrictModel):
    key: TypedName


class Devices(StrictModel):
    devices: Annotated[list[Word], Field(max_length=MOST_DEVICES, fail_fast=True)]


class Answer(StrictModel):
    number: Word | None  # None declines every request.


class Address(StrictModel):
    address: Word | None = None


class Deletion(StrictModel):
    player: Word  # Naming the player guards against a stray request.


@router.get("/account")
async def account(service: PlayersDep, token: AccessToken) -> Response:
    return Json((await read_account(service, token and keys.holder_of(token))).document_for(None))


@router.websocket("/account/socket")
async def account_socket(websocket: WebSocket, service: PlayersDep, context: ContextDep) -> None:
    async def follow(hello: Hello) -> None:
        await service.note_visit(await service.with_token(hello.token or ""))  # The home page opens this.
        await Feed(context.channels, partial(read_account, service, hello.holder)).follow(session)

    session = Session(websocket)
    await session.run(Hello, follow)


@router.post("/account")
async def change(request: Request, me: Me, service: PlayersDep) -> Response:
    wanted = await read_body(request, Changes)
    name, face = me.name if wanted.name is None else clean_name(wanted.name), wanted.face or me.face

    def store(connection: "Connection") -> None:
        if name and wanted.name:
            players.rename(me.id, name, connection)
        if wanted.face:
            players.change(me.id, connection, face=face)
        if wanted.has_seen_key:
            players.change(me.id, connection, has_seen_key=True)

    await service.change(me, store)
    return Json({"name": name, "face": face})


@router.post("/key")
async def draw_key(me: Me, service: PlayersDep) -> Response:
    """The old key stops working. Devices that are signed in stay so."""
    key = new_key()

    def store(connection: "Connection") -> None:
        players.change(me.id, connection, key_hash=key_hash(me.id, key), has_seen_key=False)
        devices.change_all(me.id, connection, knows_key=False)
        devices.change(me.device, connection, knows_key=True)

    await service.change(me, store)
    return Json({"key": key}, 201)


@router.post("/key/check")
async def check_key(request: Request, me: Me, context: ContextDep) -> Response:
    """Guessing here gains nothing, since the device could draw a new key."""
    typed = (await read_body(request, Key)).key
    return Json({"is_right": await context.database.read(partial(players.has_key, me.id, typed))})


@router.post("/link")
async def make_link(request: Request, me: Me, service: PlayersDep, site: SiteDep) -> Response:
    """A link that signs one device in. The secret is in its fragment, which reaches no server's log."""
    address, secret = site.address_for((await read_body(request, Address)).address), secrets.token_urlsafe(16)
    hashed, now = keys.holder_of(secret), service.context.clock.now()
    await service.change(me, partial(devices.change, me.device, link_hash=hashed, link_made_at=now))
    link, seconds = f"{address}/sign-in#{secret}", service.context.limits.claim_seconds
    where = {"address": address, "addresses": list(site.addresses())}
    return Json({"link": link, "qr": qr_svg(link), "seconds": seconds, **where}, 201)


@router.post("/link/end")
async def end_link(me: Me, service: PlayersDep) -> Response:
    await service.change(me, partial(devices.change, me.device, link_hash=None))
    return Json({})


@router.post("/devices/{device}/drop")
async def drop(device: str, me: Me, service: PlayersDep) -> Response:
    """Dropping the device that asks is how it signs out. Dropping one that has gone already does nothing."""

    def remove(connection: "Connection") -> None:
        for each in devices.of_player(me.id, connection):
            if each.id == device:
                service.drop(device, connection)
        devices.forget_arrivals(me.device, [device] if keys.is_id(device) else [], connection)

    await service.change(me, remove)
    return Json({})


@router.post("/arrivals")
async def note_arrivals(request: Request, me: Me, service: PlayersDep) -> Response:
    """This device has been told of these new ones. Each of the player's other devices is still told."""
    ids = list(filter(keys.is_id, (await read_body(request, Devices)).devices))
    await service.change(me, partial(devices.forget_arrivals, me.device, ids))
    return Json({})


@router.post("/requests")
async def answer(request: Request, me: Me, service: PlayersDep) -> Response:
    number = (await read_body(request, Answer)).number

    if number is None:
        await service.change(me, partial(sign_in_requests.decline, service, me))
    elif not await service.change(me, partial(sign_in_requests.allow_own, service, me, number)):
        raise Missing(Text("player.unknown_request"))
    return Json({})


@router.post("/merge")
async def merge(request: Request, me: Me, service: PlayersDep) -> Response:
    """Takes in the player whose token is in the body, with all that is theirs."""
    other = await service.with_token((await read_body(request, Token)).token)
    if other.id == me.id:
        raise Conflict(Text("player.same"))
    await service.merge(other, me)
    return Json({})


@router.post("/delete")
async def delete(request: Request, me: Me, service: PlayersDep) -> Response:
    if (await read_body(request, Deletion)).player != me.id:
        raise Missing(Text("player.unknown"))
    await service.delete(me)
    return Json({})
