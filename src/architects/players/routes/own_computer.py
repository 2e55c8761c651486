"""Routes for the server's own computer: picking a face, naming helpers, and answering any request.

A *helper* is a player whom that computer trusts to let other players in, such as a club's organiser.
"""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any, Literal

from fastapi import APIRouter, Depends, Request, Response, WebSocket

from architects.locales import Text
from architects.players.live import sign_in_requests
from architects.players.live.service import PlayersDep, PlayerService
from architects.players.model import requests as rules
from architects.players.routes.newcomers import new_device
from architects.players.sql import players, requests
from architects.server import keys
from architects.server.dependencies import OWN_COMPUTER_ONLY, AccessToken, ContextDep, IsOwnComputer, SiteDep
from architects.server.errors import Forbidden, Missing
from architects.server.fields import StrictModel, Word
from architects.server.json_body import read_body
from architects.server.push.feed import Feed, Reading
from architects.server.responses import Json

if TYPE_CHECKING:
    from sqlalchemy import Connection

router = APIRouter(prefix="/api/v1/computer")

_MOST_FACES = 300
Approver = Literal["computer", "helper"]


class Answer(StrictModel):
    kind: Word
    place: Word
    number: Word
    allow: bool
    player: Word = ""  # Whom to let the device in as, if the kind is "player".


class Trust(StrictModel):
    is_helper: bool


async def _require_no_public_url(site: SiteDep) -> None:
    if site.is_public:
        raise Forbidden(Text("player.no_faces"))


async def _approver(
    service: PlayersDep, site: SiteDep, is_own: IsOwnComputer, token: AccessToken
) -> Approver:
    if is_own:
        return "computer"
    if token and (site.is_private or not site.is_public):
        me = await service.with_token(token)
        if await service.context.database.read(partial(service.is_helper, me.id)):
            return "helper"
    raise Forbidden(Text("request.own_computer_only", address=site.own_computer_address))


_AT_HOME = [OWN_COMPUTER_ONLY, Depends(_require_no_public_url)]
ApproverDep = Annotated[Approver, Depends(_approver)]


@router.get("/players", dependencies=_AT_HOME)
async def faces(service: PlayersDep, context: ContextDep) -> Response:
    def read(connection: "Connection") -> dict[str, Any]:
        return _faces(service, players.latest(_MOST_FACES, connection), connection)

    return Json(await context.database.read(read))


@router.post("/players/{player}/sign-in", dependencies=_AT_HOME)
async def pick_face(player: str, request: Request, service: PlayersDep, context: ContextDep) -> Response:
    token, newcomer = new_device(request)
    await context.database.run(partial(service.admit, _player_id(player), newcomer, "computer"))
    return Json({"player": player, "token": token}, 201)


@router.post("/players/{player}/trust", dependencies=_AT_HOME)
async def trust(player: str, request: Request, context: ContextDep) -> Response:
    is_helper = (await read_body(request, Trust)).is_helper

    def store(connection: "Connection") -> None:
        if not players.touch(_player_id(player), connection):
            raise Missing(Text("player.unknown"))
        players.change(player, connection, is_helper=is_helper)

    await context.database.run(store)
    return Json({})


@router.get("/requests")
async def open_requests(approver: ApproverDep, service: PlayersDep, context: ContextDep) -> Response:
    """The oldest first. A helper is shown only the requests to sign in."""
    kinds: dict[str, Callable[[float, Connection], list[rules.Listed]]] = {"player": sign_in_requests.listed}
    if approver == "computer":
        kinds |= {name: kind.listed for name, kind in service.request_kinds.items()}
    since = sign_in_requests.expiry(service)
    found = await context.database.read(
        lambda connection: [
            (kind, each) for kind, listed in kinds.items() for each in listed(since, connection)
        ]
    )
    shown = [
        {"kind": kind, "place": each.place, "number": each.number, "about": each.about.to_dict()}
        | {"warning": each.warning and each.warning.to_dict()}
        for kind, each in sorted(found, key=lambda pair: pair[1].made_at)
    ]
    return Json({"requests": shown})


@router.get("/requests/{place}/players")
async def candidates(place: str, _: ApproverDep, service: PlayersDep, context: ContextDep) -> Response:
    """Whom a request to sign in may mean: the players of that name, or else, at home, anybody."""

    def read(connection: "Connection") -> dict[str, Any]:
        names = [request.name for request in _with_id(service, place, connection)]
        found = [each for name in names for each in players.latest(_MOST_FACES, connection, name)]
        others = [] if context.site.is_public or not names else players.latest(_MOST_FACES, connection)
        listed = _faces(service, found + [each for each in others if each not in found], connection)
        return listed | {"namesakes": len(found)}

    return Json(await context.database.read(read))


@router.post("/requests")
async def answer(
    request: Request, approver: ApproverDep, service: PlayersDep, context: ContextDep
) -> Response:
    given = await read_body(request, Answer)

    def settle(connection: "Connection") -> None:
        asked = rules.find(_with_id(service, given.place, connection), given.number)
        if given.allow:
            namesakes = [each.id for each in players.latest(_MOST_FACES, connection, asked.name)]
            if context.site.is_public and given.player not in namesakes:
                raise Missing(Text("player.unknown"))
            sign_in_requests.grant(service, asked, _player_id(given.player), approver, connection)
        else:
            sign_in_requests.end(asked, connection)

    if given.kind == "player":
        await context.database.run(settle)
    elif approver == "computer" and given.kind in service.request_kinds:
        await service.request_kinds[given.kind].answer(given.place, given.number, given.allow)
    else:
        raise Missing(Text("player.unknown_request"))
    return await open_requests(approver, service, context)


@router.websocket("/requests/socket")
async def changes_socket(websocket: WebSocket, context: ContextDep) -> None:
    """Says only that the requests have changed, since a socket cannot show that it came through no proxy."""

    async def read() -> Reading:
        versions = await context.channels.versions([requests.REQUESTS_TOPIC])
        return Reading(set(versions), lambda _: {"version": versions[requests.REQUESTS_TOPIC]})

    await Feed(context.channels, read).serve(websocket)


def _faces(service: PlayerService, found: list[players.Player], connection: "Connection") -> dict[str, Any]:
    games = service.count_games([each.id for each in found], connection)
    return {
        "players": [
            {"player": each.id, "name": each.name, "face": each.face, "games": games.get(each.id, 0)}
            | {"seen_at": each.seen_at, "is_helper": each.is_helper}
            for each in found
        ]
    }


def _with_id(service: PlayerService, place: str, connection: "Connection") -> list[requests.SignInRequest]:
    return requests.with_id(place, sign_in_requests.expiry(service), connection) if keys.is_id(place) else []


def _player_id(text: str) -> str:
    if not keys.is_id(text):
        raise Missing(Text("player.unknown"))
    return text
