"""Routes that open a practice table at a position being studied. Not public API."""

import itertools
from dataclasses import asdict
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from pydantic import Field

from architects.bots import LEVELS
from architects.bots.levels import NUMBERED_LEVELS
from architects.game.game import Game
from architects.game.replay import Replay
from architects.game.settings import read_seat
from architects.locales import Problem, Text
from architects.players.live.access import MaybePlayer
from architects.rules.components import MAX_SEATS
from architects.server.dependencies import AccessToken, ContextDep, ThrottleDep
from architects.server.fields import StrictModel, Word
from architects.server.json_body import read_body
from architects.server.request_jobs import run_job
from architects.server.responses import Json
from architects.study.routes.analysis import AtPosition
from architects.study.routes.records import read_record
from architects.tables.live.service import TablesDep
from architects.tables.model.commands import NewSeat, NewSettings, NewTable
from architects.tables.model.table import Pace

router = APIRouter(prefix="/api/v1")


class PlayOn(AtPosition):
    seat: int
    bots: Annotated[list[Word], Field(max_length=MAX_SEATS - 1)]  # For the other seats, in order.
    pace: Pace = "normal"


class Moment(StrictModel):
    at: Annotated[int, Field(ge=0, le=10_000)]
    pace: Pace = "normal"


@router.post("/analysis/table")
async def play_on(
    request: Request, tables: TablesDep, throttle: ThrottleDep, player: MaybePlayer
) -> Response:
    """Open a practice table at the position, with the caller in one seat and bots in the others."""
    asked = await read_body(request, PlayOn)
    throttle.new_tables.of(request.scope).spend()
    record = await run_job(request, lambda: Game.from_position(asked.position).record())
    seats = [NewSeat(bot=bot) for bot in asked.bots]
    seats.insert(read_seat(asked.seat, len(record["wonders"])), NewSeat())
    opened = await tables.open(NewTable(seats=seats, settings=NewSettings(pace=asked.pace)), record, player)
    return Json(asdict(opened), 201)


@router.post("/games/{game}/practice")
async def practise(
    game: str,
    context: ContextDep,
    request: Request,
    tables: TablesDep,
    throttle: ThrottleDep,
    player: MaybePlayer,
    token: AccessToken,
) -> Response:
    """Open a table at one choice of a finished game, with the caller in the seat that had to choose."""
    moment = await read_body(request, Moment)
    throttle.new_tables.of(request.scope).spend()
    record = await read_record(game, context, token)
    position = await run_job(request, partial(_position, record, moment.at))
    # The other people are replaced by the strongest animals that are not at the table already.
    spare = (level for level in reversed(NUMBERED_LEVELS) if level not in record["bots"])
    seats = [
        NewSeat(name=name) if seat == position.to_move else NewSeat(bot=bot if bot in LEVELS else next(spare))
        for seat, (name, bot) in enumerate(zip(record["names"], record["bots"], strict=True))
    ]
    wanted = NewTable(seats=seats, settings=NewSettings(pace=moment.pace))
    return Json(asdict(await tables.open(wanted, position.record(), player)), 201)


def _position(record: dict[str, Any], at: int) -> Game:
    for game, _ in itertools.islice(Replay(record).choices(), at, None):
        return game
    raise Problem(Text("review.no_such_choice"))
