"""Hints, reviews, and playing on from a reviewed position. Private to our own page."""

import asyncio
import itertools
from collections.abc import AsyncIterator
from dataclasses import asdict
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import Field
from pydantic_core import to_json

from architects.bots import LEVELS
from architects.game.game import Game
from architects.game.replay import Replay
from architects.locales import Problem, Text
from architects.tables.live.coach_queue import ReviewJob
from architects.tables.model.commands import NewSeat, NewSettings, NewTable, StrictModel
from architects.tables.model.table import Pace
from architects.web.dependencies import HallNeeded, ThrottleNeeded, Token
from architects.web.errors import Json, counted
from architects.web.rate_limits import WALK_COST

router = APIRouter(prefix="/api/v1")

STAND_IN = "hard"  # Plays the other people's seats when a moment is played again.
_PROGRESS_SECONDS = 0.15


class Moment(StrictModel):
    at: Annotated[int, Field(ge=0, le=10_000)]
    pace: Pace = "normal"


@router.get("/tables/{table}/hint")
async def hint(table: str, hall: HallNeeded, token: Token) -> Response:
    return Json(await hall.coach.hint(await hall.hint_view(table, token)))


@router.get("/games/{game}/review")
async def review(game: str, request: Request, hall: HallNeeded, throttle: ThrottleNeeded) -> Response:
    """Lines of JSON: the progress, and last the `review` or an `error`. One request keeps to one process."""
    throttle.requests.of(request.scope).spend(WALK_COST)
    job = hall.coach.review(game, await hall.finished_record(game))
    unbuffered = {"X-Accel-Buffering": "no"}  # For nginx.
    return StreamingResponse(_follow(job), headers=unbuffered, media_type="application/x-ndjson")


async def _follow(job: ReviewJob) -> AsyncIterator[bytes]:
    while not (await asyncio.wait([job.result], timeout=_PROGRESS_SECONDS))[0]:
        yield to_json({"done": job.done, "total": job.total}) + b"\n"
    try:
        yield to_json({"review": job.result.result()}) + b"\n"
    except Problem as problem:
        yield to_json({"error": counted(problem)}) + b"\n"


@router.post("/games/{game}/practice")
async def practise(game: str, request: Request, hall: HallNeeded, throttle: ThrottleNeeded) -> Response:
    """Opens a table at one choice of a finished game, with the asker in the seat that had to choose."""
    moment = Moment.model_validate_json(await request.body())
    throttle.new_tables.of(request.scope).spend()
    record = await hall.finished_record(game)
    position = await asyncio.to_thread(_position, record, moment.at)
    seats = [
        NewSeat() if seat == position.to_move else NewSeat(bot=bot if bot in LEVELS else STAND_IN)
        for seat, bot in enumerate(record["bots"])
    ]
    wanted = NewTable(seats=seats, settings=NewSettings(pace=moment.pace))
    return Json(asdict(await hall.open(wanted, position.record())), 201)


def _position(record: dict[str, Any], at: int) -> Game:
    for game, _ in itertools.islice(Replay(record).choices(), at, None):
        game.events(None)  # Told here, off the event loop.
        return game
    raise Problem(Text("review.no_such_choice"))
