"""Clubs: founding and listing them, and a club's page, commands, evenings and people."""

from fastapi import APIRouter, Request, Response

from architects.clubs.live.service import ClubsDep
from architects.clubs.model.commands import CLUB_COMMAND, NewClub
from architects.clubs.model.evening_commands import NewEvening
from architects.players.live.access import MaybePlayer
from architects.server.dependencies import OWN_COMPUTER_ONLY, AccessToken, IsOwnComputer, ThrottleDep
from architects.server.json_body import read_body
from architects.server.rate_limits import REPLAY_COST
from architects.server.responses import Json

router = APIRouter(prefix="/api/v1/clubs")


@router.post("")
async def found(request: Request, clubs: ClubsDep, throttle: ThrottleDep, player: MaybePlayer) -> Response:
    wanted = await read_body(request, NewClub)
    throttle.new_tables.of(request.scope).spend()
    return Json(await clubs.found(wanted, player), 201)


@router.get("")
async def latest(clubs: ClubsDep, is_own_computer: IsOwnComputer, player: MaybePlayer) -> Response:
    """The server's own computer lists all clubs, and a player theirs. Others need a link or a code."""
    if not is_own_computer:
        return Json(await clubs.of_player(player) if player else {"clubs": []})
    return Json({"clubs": await clubs.latest(deleted=False), "deleted": await clubs.latest(deleted=True)})


@router.post("/{club}/recover", dependencies=[OWN_COMPUTER_ONLY])
async def recover(club: str, clubs: ClubsDep, player: MaybePlayer) -> Response:
    return Json(await clubs.recover(club, player), 201)


@router.get("/{club}")
async def page(
    club: str,
    clubs: ClubsDep,
    access_token: AccessToken,
    is_own_computer: IsOwnComputer,
    season: int | None = None,
) -> Response:
    return Json(await clubs.page(club, access_token, season, is_own_computer))


@router.post("/{club}/commands")
async def command(club: str, request: Request, clubs: ClubsDep, access_token: AccessToken) -> Response:
    return Json(await clubs.command(club, access_token, await read_body(request, CLUB_COMMAND)))


@router.post("/{club}/evenings")
async def open_evening(
    club: str, request: Request, clubs: ClubsDep, throttle: ThrottleDep, access_token: AccessToken
) -> Response:
    wanted = await read_body(request, NewEvening)
    throttle.requests.of(request.scope).spend(REPLAY_COST)
    return Json({"evening": await clubs.open_evening(club, access_token, wanted)}, 201)


@router.get("/{club}/people/{person}")
async def person_page(club: str, person: str, clubs: ClubsDep, access_token: AccessToken) -> Response:
    return Json(await clubs.person_page(club, access_token, person))
