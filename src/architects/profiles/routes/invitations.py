"""Routes to list the people whom a player has played, to invite one to a table, and to answer."""

from functools import partial

from fastapi import APIRouter, Request, Response

from architects.locales import Text
from architects.players.live.service import Me
from architects.profiles.sql import people
from architects.server.errors import Forbidden
from architects.server.fields import StrictModel, Word
from architects.server.json_body import read_body
from architects.server.responses import Json
from architects.tables.live.service import TablesDep

router = APIRouter(prefix="/api/v1")


class Invite(StrictModel):
    person: Word


class InvitationAnswer(StrictModel):
    accept: bool
    block: bool = False  # With a no: the inviter may not ask again until the two have played another game.


@router.get("/me/people")
async def my_people(me: Me, tables: TablesDep) -> Response:
    played = await tables.database.read(partial(people.played_by, me.id))
    return Json({"people": list(played.values())})


@router.post("/tables/{table}/invitations")
async def invite(table: str, request: Request, me: Me, tables: TablesDep) -> Response:
    wanted = await read_body(request, Invite)
    for player, person in (await tables.database.read(partial(people.played_by, me.id))).items():
        if person["id"] == wanted.person:
            await tables.inviting.invite(table, me, player, person["name"])
            return Json({})
    raise Forbidden(Text("table.not_an_opponent"))


@router.post("/me/invitations/{table}")
async def answer(table: str, request: Request, me: Me, tables: TablesDep) -> Response:
    wanted = await read_body(request, InvitationAnswer)
    if wanted.accept:
        await tables.inviting.accept(table, me)
    else:
        await tables.inviting.decline(table, me, wanted.block)
    return Json({})
