"""An evening's routes: its page and live updates, checking in, commands, taking a seat, and invitations."""

import contextlib
from functools import partial
from ipaddress import ip_address

from fastapi import APIRouter, Request, Response, WebSocket

from architects.clubs.live.service import ClubsDep
from architects.clubs.model.evening import Evening
from architects.clubs.model.evening_commands import EVENING_COMMAND, CheckIn, Pair, TakeSeat
from architects.server.dependencies import AccessToken, SiteDep, ThrottleDep
from architects.server.json_body import read_body
from architects.server.push.messages import Hello
from architects.server.push.session import Session
from architects.server.qr_invitations import invitation, qr_code
from architects.server.rate_limits import REPLAY_COST, address_of
from architects.server.request_jobs import run_job
from architects.server.responses import Json
from architects.server.site import Site

router = APIRouter(prefix="/api/v1/evenings/{evening}")


@router.get("")
async def page(evening: str, clubs: ClubsDep, access_token: AccessToken) -> Response:
    return Json(await clubs.evening_pages.page(evening, access_token))


@router.websocket("/socket")
async def page_socket(evening: str, websocket: WebSocket, clubs: ClubsDep) -> None:
    session = Session(websocket)
    await session.run(Hello, partial(clubs.evening_pages.follow_page, evening, session))


@router.websocket("/scores/socket")
async def scores_socket(evening: str, websocket: WebSocket, clubs: ClubsDep) -> None:
    await clubs.evening_pages.scores_feed(evening).serve(websocket)


@router.post("/checkins")
async def check_in(
    evening: str, request: Request, clubs: ClubsDep, site: SiteDep, access_token: AccessToken
) -> Response:
    wanted = await read_body(request, CheckIn)
    is_public = site.is_public
    address = None if is_public else _phones_own_address(request)
    return Json(await clubs.evenings.check_in(evening, access_token, wanted, is_public, address), 201)


@router.post("/seat")
async def take_seat(evening: str, request: Request, clubs: ClubsDep, access_token: AccessToken) -> Response:
    return Json(await clubs.evenings.take_seat(evening, access_token, await read_body(request, TakeSeat)))


@router.post("/commands")
async def command(
    evening: str, request: Request, clubs: ClubsDep, throttle: ThrottleDep, access_token: AccessToken
) -> Response:
    asked = await read_body(request, EVENING_COMMAND)
    if isinstance(asked, Pair):
        throttle.requests.of(request.scope).spend(REPLAY_COST)
    return Json(await clubs.evenings.command(evening, access_token, asked))


@router.get("/invite")
async def invite(evening: str, clubs: ClubsDep, site: SiteDep) -> Response:
    found = (await clubs.evening_pages.load(evening)).evening
    return invitation(site, found.settings.address, _link_to(found, site), found.code)


@router.get("/qr.svg")
async def qr_picture(evening: str, request: Request, clubs: ClubsDep, site: SiteDep) -> Response:
    link = _link_to((await clubs.evening_pages.load(evening)).evening, site)
    return await run_job(request, partial(qr_code, link))


def _link_to(evening: Evening, site: Site) -> str:
    return f"{site.address_for(evening.settings.address)}/evening/{evening.id}"


def _phones_own_address(request: Request) -> str | None:
    """The client's LAN address, or None. Any other IP address may be shared by many phones."""
    with contextlib.suppress(ValueError):
        address = ip_address(address_of(request.scope))
        if address.is_private and not address.is_loopback:
            return str(address)
    return None
