"""The route that moves in what a browser kept before there were players. Not public API."""

from typing import TYPE_CHECKING, Annotated

from fastapi import APIRouter, Request, Response
from pydantic import Field

from architects.job_steps import Steps, collect
from architects.players.live.service import Me, PlayersDep
from architects.profiles.model.browser_storage import Found, Part
from architects.profiles.model.notes import LONGEST_VALUE
from architects.profiles.sql import lessons, notes, puzzles, results
from architects.server.dependencies import ContextDep
from architects.server.fields import StrictModel
from architects.server.json_body import read_body
from architects.server.json_text import decode
from architects.server.request_jobs import run_job
from architects.server.responses import Json

if TYPE_CHECKING:
    from sqlalchemy import Connection

router = APIRouter(prefix="/api/v1")


class Entries(StrictModel):
    part: Part
    # Each is JSON of its own, so that a damaged one does not spoil the body.
    entries: list[Annotated[str, Field(max_length=LONGEST_VALUE)]] = Field(max_length=200, fail_fast=True)


@router.post("/me/move-in")
async def move_in(me: Me, request: Request, context: ContextDep, players: PlayersDep) -> Response:
    """Store the entries, and answer with the indexes of the `damaged`. Sending them again changes nothing."""
    given = await read_body(request, Entries)
    found = Found(me.name, context.clock.now())
    damaged = await run_job(request, _read(given, found))
    rows = await run_job(request, collect(map(puzzles.row_of, found.puzzles)))

    def store(connection: "Connection") -> None:
        results.add(me.id, found.results, connection)
        lessons.add(me.id, found.lessons, connection)
        puzzles.add(me.id, rows, connection)
        for note, game in found.notes:
            if notes.one(me.id, note.kind, note.key, connection) is None:
                notes.save(me.id, notes.Change(note, None, None, game), found.now, connection)

    await players.change(me, store)
    return Json({"damaged": damaged})


def _read(given: Entries, found: Found) -> Steps[list[int]]:
    damaged = []
    for index, entry in enumerate(given.entries):
        try:
            found.read(given.part, decode(entry))
        except (ValueError, TypeError, LookupError, AttributeError):
            damaged.append(index)
        yield
    return damaged
