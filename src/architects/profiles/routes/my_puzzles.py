"""Routes for a player's puzzles: their answers, the drills that are due, and studying a game. Not public."""

from functools import partial
from typing import TYPE_CHECKING, Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from pydantic import Field

from architects.coach.puzzles.shipped import named_puzzle
from architects.game.positions.text import LONGEST_TEXT
from architects.locales import Problem
from architects.players.live.service import Me, PlayersDep
from architects.profiles.live.background_study import BackgroundStudyDep
from architects.profiles.live.lessons import LessonsDep
from architects.profiles.model.form import weaknesses
from architects.profiles.model.puzzle_history import (
    Answer,
    Id,
    PuzzleHistory,
    PuzzleName,
    SeatNumber,
    StoredPuzzle,
    UtcOffset,
)
from architects.profiles.sql import lessons, puzzles
from architects.server.dependencies import AccessToken, ContextDep, ThrottleDep
from architects.server.errors import Busy
from architects.server.fields import StrictModel, Word
from architects.server.json_body import read_body
from architects.server.rate_limits import REPLAY_COST
from architects.server.request_jobs import run_job, unless_disconnected
from architects.server.responses import Json
from architects.study.routes.puzzles import pose
from architects.study.routes.records import read_record

if TYPE_CHECKING:
    from sqlalchemy import Connection

router = APIRouter(prefix="/api/v1/me")

Position = Annotated[str, Field(max_length=LONGEST_TEXT)]


class GivenAnswer(StrictModel):
    id: Id
    position: Position
    name: PuzzleName | None = None
    right: bool
    utc_offset: UtcOffset = 0
    # How long the answer waited to be sent. A phone's clock may be wrong, so it sends no time of day.
    waited: Annotated[int, Field(ge=0, le=2**34)] = 0


class Drill(StrictModel):
    position: Position


class StudiedSeat(StrictModel):
    game: Word
    seat: int


@router.get("/puzzles")
async def progress(
    me: Me,
    context: ContextDep,
    background: BackgroundStudyDep,
    utc_offset: Annotated[UtcOffset, Query()] = 0,
    again: bool = False,
) -> Response:
    """The page asks `again` until no game is `waiting` for the coach. One that it gave up on is not."""
    may_wait = not again or background.is_waiting(me.id)

    def read(connection: "Connection") -> dict[str, Any]:
        return {
            "drills": puzzles.drills(me.id, int(context.clock.now()), utc_offset, connection),
            "results": puzzles.first_answers(me.id, connection),
            "weaknesses": weaknesses(lessons.latest(me.id, lessons.GAMES_COUNTED, connection)),
            "waiting": len(lessons.unstudied(me.id, connection)) if may_wait else 0,
        }

    shown = await context.database.read(read)
    if shown["waiting"]:
        background.catch_up(me.id)
    return Json(shown)


@router.get("/puzzles/next")
async def next_drill(
    me: Me,
    request: Request,
    context: ContextDep,
    throttle: ThrottleDep,
    utc_offset: Annotated[UtcOffset, Query()] = 0,
    game: Annotated[Id | None, Query()] = None,
    seat: Annotated[SeatNumber, Query()] = 0,
) -> Response:
    """The next drill that is due, `posed`, or its position if it is `damaged`. A game's drills come first."""
    throttle.requests.of(request.scope).spend(REPLAY_COST)
    now, source = int(context.clock.now()), (game, seat) if game else None

    def read(connection: "Connection") -> tuple[dict[str, Any], PuzzleHistory | None]:
        gave_none = source is not None and not puzzles.has_drills_from(me.id, *source, connection)
        drill = None if gave_none else puzzles.next_drill(me.id, now, utc_offset, source, connection)
        return {"drills": puzzles.drills(me.id, now, utc_offset, connection), "gave_none": gave_none}, drill

    answer, drill = await context.database.read(read)
    try:
        if drill:
            answer |= {"posed": await pose(request, drill.puzzle.to_puzzle()), "is_own": bool(drill.game)}
    except Problem as problem:
        if isinstance(problem, Busy) or not drill:
            raise
        answer["damaged"] = drill.puzzle.position
    return Json(answer)


@router.post("/puzzles/answers")
async def answered(me: Me, request: Request, context: ContextDep, players: PlayersDep) -> Response:
    """Store an answer. If it has moved the puzzle's schedule, `memory` says when the puzzle comes back."""
    given = await read_body(request, GivenAnswer)
    built_in = await run_job(request, partial(named_puzzle, given.name)) if given.name else None
    at = max(1, int(context.clock.now()) - given.waited)
    answer = Answer(id=given.id, right=given.right, at=at, utc_offset=given.utc_offset, name=given.name)

    def store(connection: "Connection") -> dict[str, Any] | None:
        position = built_in.position if built_in else given.position
        before = puzzles.one(me.id, position, connection)
        puzzle = StoredPuzzle.of(built_in) if built_in else before and before.puzzle
        if not puzzle:
            return None
        new = PuzzleHistory(puzzle=puzzle, added=at, answers=[answer])
        puzzles.add(me.id, [puzzles.row_of(new)], connection)
        memory = (before.joined(new) if before else new).schedule().memory
        is_moved = memory != (before and before.schedule().memory)
        return {"due": memory.due, "missed": memory.missed} if memory and is_moved else None

    return Json({"memory": await players.change(me, store)})


@router.post("/puzzles/forget")
async def forget(me: Me, request: Request, context: ContextDep, players: PlayersDep) -> Response:
    """Stop repeating a puzzle, until it is missed again."""
    position = (await read_body(request, Drill)).position

    def store(connection: "Connection") -> None:
        if history := puzzles.one(me.id, position, connection):
            history.forgotten = int(context.clock.now())
            puzzles.add(me.id, [puzzles.row_of(history)], connection)

    await players.change(me, store)
    return Json({})


@router.post("/lessons")
async def study(
    me: Me,
    request: Request,
    coach: LessonsDep,
    throttle: ThrottleDep,
    context: ContextDep,
    token: AccessToken,
) -> Response:
    """Make puzzles of a seat's worst slips, and count its slips among the player's. May take seconds."""
    wanted = await read_body(request, StudiedSeat)
    throttle.requests.of(request.scope).spend(REPLAY_COST)
    await read_record(wanted.game, context, token)  # Its puzzles would show the cards of a daily deal.
    await unless_disconnected(request, coach.study(me.id, wanted.game, wanted.seat))
    return Json({})
