"""A classroom's routes: opening one, its live page, commands, pairing, answers and invitations."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response, WebSocket

from architects.classrooms.live.service import ClassroomsDep
from architects.classrooms.model.classroom import PAIRING_SECONDS, Classroom
from architects.classrooms.model.commands import COMMAND, Answer, NewClassroom, OfferPairing, Pair
from architects.server.dependencies import SiteDep, ThrottleDep
from architects.server.json_body import read_body
from architects.server.push.messages import Hello
from architects.server.push.session import Session
from architects.server.qr_invitations import invitation, qr_code, qr_svg
from architects.server.request_jobs import run_job
from architects.server.responses import Json
from architects.server.site import Site

router = APIRouter(prefix="/api/v1/classrooms")


async def _find(classroom: str, classrooms: ClassroomsDep) -> Classroom:
    return await classrooms.load(classroom)


Found = Annotated[Classroom, Depends(_find)]


@router.post("")
async def open_classroom(request: Request, classrooms: ClassroomsDep, throttle: ThrottleDep) -> Response:
    throttle.new_tables.of(request.scope).spend()
    return Json({"classroom": await classrooms.open(await read_body(request, NewClassroom))}, 201)


@router.websocket("/{classroom}/socket")
async def page_socket(classroom: str, websocket: WebSocket, classrooms: ClassroomsDep) -> None:
    session = Session(websocket)
    await session.run(Hello, partial(classrooms.follow, classroom, session))


@router.post("/{classroom}/commands")
async def command(found: Found, request: Request, classrooms: ClassroomsDep, site: SiteDep) -> Response:
    asked = await read_body(request, COMMAND)
    pairing = (await classrooms.obey(found.id, asked)).pairing
    if not (pairing and isinstance(asked, OfferPairing)):
        return Json({})
    address = site.address_for(None)
    link = f"{address}/teach/{found.id}/{pairing.role}#{pairing.code}"
    offer = {"code": pairing.code, "link": link, "address": address, "seconds": PAIRING_SECONDS}
    qr = await run_job(request, partial(qr_svg, link))
    return Json(offer | {"qr": qr, "reachable": bool(site.addresses())})


@router.post("/{classroom}/pairings")
async def pair(found: Found, request: Request, classrooms: ClassroomsDep, throttle: ThrottleDep) -> Response:
    with throttle.trying_code(request.scope):
        await classrooms.pair(found.id, await read_body(request, Pair))
    return Json({})


@router.post("/{classroom}/answers")
async def answer(found: Found, request: Request, classrooms: ClassroomsDep) -> Response:
    await classrooms.answer(found.id, await read_body(request, Answer))
    return Json({})


@router.get("/{classroom}/invite")
async def invite(found: Found, site: SiteDep) -> Response:
    return invitation(site, None, _learners_link(found.id, site), found.code)


@router.get("/{classroom}/qr.svg")
async def qr_picture(found: Found, request: Request, site: SiteDep) -> Response:
    return await run_job(request, partial(qr_code, _learners_link(found.id, site)))


def _learners_link(classroom_id: str, site: Site) -> str:
    return f"{site.address_for(None)}/quiz/{classroom_id}"
