"""The routes by which a player learns their role, and uses an invitation."""

from functools import partial
from typing import TYPE_CHECKING, Any

from fastapi import APIRouter, Request, Response

from architects.locales import Text
from architects.members.live.service import MembersDep
from architects.members.sql import invitations, members
from architects.players.live.service import Me, PlayersDep
from architects.players.routes.newcomers import new_device
from architects.players.routes.players import Secret
from architects.server.dependencies import ContextDep
from architects.server.errors import Forbidden
from architects.server.fields import Word
from architects.server.json_body import read_body
from architects.server.responses import Json

if TYPE_CHECKING:
    from sqlalchemy import Connection

router = APIRouter(prefix="/api/v1")


class Recovery(Secret):
    player: Word


@router.get("/me/role")
async def role(me: Me, context: ContextDep) -> Response:
    return Json({"role": await context.database.read(partial(members.role_of, me.id))})


@router.post("/invitations/look")
async def look(request: Request, context: ContextDep) -> Response:
    """What it offers and who made it, or for an owner's link who the owners are. It is not used up."""
    secret = (await read_body(request, Secret)).secret

    def read(connection: "Connection") -> dict[str, Any]:
        invitation = invitations.with_secret(secret, context.clock.now(), connection)
        owners = [
            {"player": owner.player, "name": owner.name, "face": owner.face}
            for owner in members.with_role(["owner"], connection)
            if invitation.made_by in (None, owner.player)
        ]
        return {"role": invitation.role, "owners": owners}

    return Json(await context.database.read(read))


@router.post("/invitations/accept")
async def accept(request: Request, me: Me, service: MembersDep, players: PlayersDep) -> Response:
    secret = (await read_body(request, Secret)).secret
    await players.change(me, partial(service.accept, me.id, secret))
    return await role(me, service.context)


@router.post("/invitations/sign-in")
async def recover(request: Request, players: PlayersDep, context: ContextDep) -> Response:
    """Uses an owner's link to sign in as an owner who has lost their devices and their key."""
    asked, (token, newcomer) = await read_body(request, Recovery), new_device(request)

    def use(connection: "Connection") -> None:
        invitation = invitations.with_secret(asked.secret, context.clock.now(), connection)
        if invitation.role != "owner":
            raise Forbidden(Text("private.owners_only"))
        members.require_owner(asked.player, connection)
        invitations.spend(invitation, connection)
        players.admit(asked.player, newcomer, "link", connection)

    await context.database.run(use)
    return Json({"player": asked.player, "token": token}, 201)
