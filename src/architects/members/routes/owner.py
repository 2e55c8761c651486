"""The routes of the owner's page, which the gate opens to owners alone. Backups are in `hosting/`."""

from functools import partial
from typing import TYPE_CHECKING, Annotated, Any

from fastapi import APIRouter, Request, Response
from pydantic import Field

from architects.clubs.live.service import ClubsDep
from architects.clubs.sql import loading
from architects.locales import Text
from architects.members.live.service import MembersDep
from architects.members.model.roles import Role
from architects.members.sql import invitations, members
from architects.members.sql.invitations import Invitation
from architects.players.live.service import Me, PlayersDep
from architects.server import keys
from architects.server.dependencies import ContextDep, SiteDep
from architects.server.errors import Conflict
from architects.server.fields import StrictModel, TypedName, Word
from architects.server.json_body import read_body
from architects.server.limits import DAY
from architects.server.player_names import clean_name
from architects.server.qr_invitations import qr_svg
from architects.server.responses import Json

if TYPE_CHECKING:
    from sqlalchemy import Connection

router = APIRouter(prefix="/api/v1/owner")

MOST_GUESTS = 300
MOST_INVITATIONS = 100
_MOST_CLUBS = 1000
_LONGEST_NOTE = 40


class NewInvitation(StrictModel):
    note: TypedName = ""
    days: Annotated[int, Field(ge=1, le=30)] = 7
    address: Word | None = None


class NewRoles(StrictModel):
    players: Annotated[list[Word], Field(max_length=MOST_GUESTS, fail_fast=True)]
    role: Role


class ClubChange(StrictModel):
    deleted: bool


@router.get("")
async def page(context: ContextDep, players: PlayersDep) -> Response:
    def read(connection: "Connection") -> dict[str, Any]:
        people = members.with_role(["owner", "member", "removed"], connection)
        people += members.latest_guests(MOST_GUESTS, connection)
        games = players.count_games([person.player for person in people], connection)
        return {
            "people": [person._asdict() | {"games": games.get(person.player, 0)} for person in people],
            "invitations": [each._asdict() for each in invitations.waiting(context.clock.now(), connection)],
            "clubs": loading.latest_clubs(False, connection, _MOST_CLUBS),
            "deleted_clubs": loading.latest_clubs(True, connection, _MOST_CLUBS),
            "deleted_club_seconds": context.limits.deleted_club_seconds,
        }

    return Json(await context.database.read(read))


@router.post("/invitations")
async def invite(request: Request, me: Me, context: ContextDep, site: SiteDep) -> Response:
    wanted, now = await read_body(request, NewInvitation), context.clock.now()
    note = wanted.note.strip() and clean_name(wanted.note, _LONGEST_NOTE)
    invitation = Invitation(keys.new_id(), "member", note, me.id, now + wanted.days * DAY)

    def store(connection: "Connection") -> str:
        members.require_owner(me.id, connection)
        if len(invitations.waiting(now, connection)) >= MOST_INVITATIONS:
            raise Conflict(Text("private.too_many_invitations", most=MOST_INVITATIONS))
        return invitations.add(invitation, connection)

    link = invitations.link_to(site.address_for(wanted.address), await context.database.run(store))
    return Json(invitation._asdict() | {"link": link, "qr": qr_svg(link)}, 201)


@router.post("/invitations/{invitation}/revoke")
async def revoke(invitation: str, context: ContextDep) -> Response:
    """`revoked` is false if it was gone already: somebody may have used it."""
    revoked = keys.is_id(invitation) and await context.database.run(partial(invitations.revoke, invitation))
    return Json({"revoked": revoked})


@router.post("/roles")
async def change_roles(request: Request, me: Me, service: MembersDep) -> Response:
    wanted = await read_body(request, NewRoles)
    await service.context.database.run(partial(service.change_roles, me.id, wanted.players, wanted.role))
    return Json({})


@router.post("/clubs/{club}")
async def delete_or_restore(club: str, request: Request, clubs: ClubsDep) -> Response:
    await clubs.set_deleted(club, (await read_body(request, ClubChange)).deleted)
    return Json({})
