"""The dependency that every route of a private site passes first. It enforces `model/route_access.py`."""

from functools import partial

from fastapi import Depends, Request, WebSocketException, status
from starlette.requests import HTTPConnection

from architects.clubs.model import commands, evening_commands
from architects.locales import Text
from architects.members.live.service import MembersDep, MemberService
from architects.members.model import roles
from architects.members.model.route_access import ROUTE_ACCESS, Open, route_name
from architects.members.sql import invitations
from architects.players.live.service import PlayersDep
from architects.server import keys
from architects.server.dependencies import AccessToken
from architects.server.errors import Forbidden, Missing
from architects.server.fields import StrictModel, Word
from architects.server.json_body import read_body

# A socket's token comes only with its hello, after this check.
_FOR_SOCKETS = (Open.TO_ANYONE, Open.BY_LINK, Open.TO_PLAYERS)


class Newcomer(StrictModel):
    link: Word = ""  # What brought them here: a table's or an evening's id, or an invitation's secret.


class _AnyNote(StrictModel):
    kind: Word = ""


async def _check(
    connection: HTTPConnection, service: MembersDep, players: PlayersDep, token: AccessToken
) -> None:
    name = route_name(connection.scope.get("method"), connection.scope["route"].path)
    access = ROUTE_ACCESS.get(name, Open.TO_NOBODY)
    if not isinstance(connection, Request):
        if access not in _FOR_SOCKETS:
            raise WebSocketException(status.WS_1008_POLICY_VIOLATION)
        return
    match access:
        case Open.TO_ANYONE | Open.BY_LINK:
            pass
        case Open.BY_LIVE_LINK:
            await _require_live_link(connection, service, token)
        case Open.TO_NEWCOMERS:
            await _require_welcome((await read_body(connection, Newcomer)).link, service, token)
        case Open.TO_PLAYERS:
            await players.with_token(token or "")
        case Open.TO_LEARNERS:
            await _require_learner(connection.path_params["table"], service, token)
        case Open.TO_NOTE_TAKERS:
            if not token or (await read_body(connection, _AnyNote)).kind != "guide":
                await _require_member(service, token)
        case Open.TO_MEMBERS:
            place = connection.path_params.get("table") or connection.path_params.get("club")
            await _require_member(service, token, place)
        case Open.TO_OWNERS:
            if await service.role_of(token) != "owner":
                raise Forbidden(Text("private.owners_only"))
        case Open.WITH_PUBLIC_METRICS if connection.app.state.site.public_metrics:
            pass
        case _:
            raise Forbidden(Text("private.closed"))


async def _require_member(service: MemberService, token: str | None, place: str | None = None) -> None:
    if not roles.is_member(await service.role_of(token, place)):
        raise Forbidden(Text("private.members_only"))


async def _require_learner(table_id: str, service: MemberService, token: str | None) -> None:
    if evening := await service.evening_taught_at(table_id):
        await service.require_live_club(await service.club_of(evening))
    else:
        await _require_member(service, token, table_id)


async def _require_live_link(request: Request, service: MemberService, token: str | None) -> None:
    ids = request.path_params
    if "table" in ids:
        await service.require_live_table(ids["table"])
        return
    club = ids.get("club") or await service.club_of(ids["evening"])
    await service.require_live_club(club)
    if request.scope["path"].endswith("/commands") and await _is_organising(request):
        await _require_member(service, token, club)


async def _is_organising(request: Request) -> bool:
    if "club" in request.path_params:
        return not isinstance(await read_body(request, commands.CLUB_COMMAND), commands.UnlinkPlayer)
    command = await read_body(request, evening_commands.EVENING_COMMAND)
    return isinstance(command, commands.OrganiserCommand | commands.AddPeople)


async def _require_welcome(link: str, service: MemberService, token: str | None) -> None:
    """A member may add a player too, for somebody who shares their device."""
    context = service.context
    if not link:
        await _require_member(service, token)
    elif not keys.is_id(link):
        await context.database.read(partial(invitations.with_secret, link, context.clock.now()))
    else:
        try:
            club = await service.club_of(link)
        except Missing:
            await service.require_members_table(link)
        else:
            await service.require_live_club(club)


GATE = Depends(_check)
