"""Routes of the wonders' challenges. Not public API."""

from functools import partial

from fastapi import APIRouter, Request, Response

from architects.locales import Text
from architects.players.live.access import MaybePlayer
from architects.players.live.service import Me
from architects.profiles.model.challenge_page import OCCASION, Attempt, challenge_at, line_of, page_of, shown
from architects.profiles.sql import challenges
from architects.server.dependencies import AccessToken, ContextDep, ThrottleDep
from architects.server.errors import Missing
from architects.server.fields import StrictModel
from architects.server.json_body import read_body
from architects.server.request_jobs import run_job
from architects.server.responses import Json
from architects.tables.live.service import TablesDep, TableService
from architects.tables.model.solo import SoloGame
from architects.tables.model.table import Pace

router = APIRouter(prefix="/api/v1")


class NewAttempt(StrictModel):
    pace: Pace = "normal"
    afresh: bool = False  # Begin again, even if an attempt is unfinished.


@router.get("/challenges")
async def listing(player: MaybePlayer, context: ContextDep, tables: TablesDep) -> Response:
    done = await context.database.read(partial(challenges.done_by, player))
    return Json(page_of(done, await _open_tables(player, tables) if player else {}))


@router.post("/challenges/{challenge}")
async def begin(
    challenge: str, request: Request, me: Me, tables: TablesDep, throttle: ThrottleDep
) -> Response:
    wanted, occasion = await read_body(request, NewAttempt), OCCASION + challenge
    if (chosen := challenge_at(occasion)) is None:
        raise Missing(Text("table.no_such_challenge"))
    table = None if wanted.afresh else (await _open_tables(me.id, tables)).get(occasion)
    if table is None:
        throttle.new_tables.of(request.scope).spend()
        game = await run_job(request, chosen.start)
        table = await tables.open_solo(SoloGame(me.id, me.name, game, chosen.bots, occasion, wanted.pace))
    return Json({"table": table}, 201)


@router.get("/tables/{table}/challenge")
async def attempt(table: str, token: AccessToken, tables: TablesDep, context: ContextDep) -> Response:
    room, player = await tables.enter(table, token)
    game, step, challenge = room.game, room.table.step, challenge_at(room.table.occasion)
    if game is None or challenge is None:
        raise Missing(Text("table.no_such_challenge"))
    line = line_of(await context.database.read(partial(challenges.done_by, player)), challenge)
    return Json(Attempt(challenge=shown(challenge), progress=challenge.progress(game), step=step, **line))


async def _open_tables(player: str, tables: TableService) -> dict[str | None, str]:
    """The player's latest open table for each occasion."""
    listed = (await tables.of_players.open_tables(player))["tables"]
    return {table["occasion"]: table["id"] for table in reversed(listed)}
