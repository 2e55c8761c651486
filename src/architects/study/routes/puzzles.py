"""Routes for the built-in puzzles. Not a public API. A player's answers are in `profiles/`."""

from dataclasses import asdict
from datetime import date
from functools import partial
from typing import Any

from fastapi import APIRouter, Request, Response

from architects.coach.puzzles.puzzle import Puzzle
from architects.coach.puzzles.shipped import puzzle_of_the_day, puzzle_sets
from architects.locales import Text
from architects.server.errors import Missing
from architects.server.request_jobs import run_job
from architects.server.responses import Json
from architects.study.coach_jobs import ask_coach

router = APIRouter(prefix="/api/v1")


@router.get("/puzzles")
async def sets(request: Request) -> Response:
    """How many puzzles each theme's set has."""
    return Json({theme: len(puzzles) for theme, puzzles in (await run_job(request, puzzle_sets)).items()})


@router.get("/puzzles/daily/{day}")
async def daily(day: date, request: Request) -> Response:
    return Json(await pose(request, await run_job(request, partial(puzzle_of_the_day, day))))


@router.get("/puzzles/{theme}/{number}")
async def from_set(theme: str, number: int, request: Request) -> Response:
    """One puzzle from a theme's set. Numbers start at 1."""
    puzzles: dict[Any, list[Puzzle]] = await run_job(request, puzzle_sets)
    if not 1 <= number <= len(puzzles.get(theme, [])):
        raise Missing(Text("puzzle.unknown"))
    return Json(await pose(request, puzzles[theme][number - 1]) | {"count": len(puzzles[theme])})


async def pose(request: Request, puzzle: Puzzle) -> dict[str, Any]:
    """The puzzle, its board, and each move's verdict."""
    return await ask_coach(request, "puzzle", puzzle.posed) | {"puzzle": asdict(puzzle)}
