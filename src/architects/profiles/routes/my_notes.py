"""Routes for a player's notes: entered games, studies, the guide's place and the last plan. Not public."""

from functools import partial
from typing import TYPE_CHECKING, Annotated

from fastapi import APIRouter, Request, Response
from pydantic import Field

from architects.players.live.service import Me, PlayersDep
from architects.profiles.model.entered_games import BoxGame, box_game
from architects.profiles.model.notes import LONGEST_VALUE, Key, Kind, Note, Stamp
from architects.profiles.sql import notes
from architects.server.dependencies import ContextDep
from architects.server.fields import StrictModel
from architects.server.json_body import read_body
from architects.server.request_jobs import run_job
from architects.server.responses import Json

if TYPE_CHECKING:
    from sqlalchemy import Connection

router = APIRouter(prefix="/api/v1/me/notes")


class ChangedNote(StrictModel):
    kind: Kind
    key: Key
    stamp: Stamp
    base: Stamp | None = None
    value: Annotated[str, Field(max_length=LONGEST_VALUE)] | None  # JSON. None deletes the note.


@router.get("/{kind}")
async def listed(kind: Kind, me: Me, context: ContextDep) -> Response:
    found = await context.database.read(partial(notes.listed, me.id, kind))
    return Json({note.key: {"stamp": note.stamp, "value": note.value} for note in found})


@router.post("")
async def save(me: Me, request: Request, context: ContextDep, players: PlayersDep) -> Response:
    given = await read_body(request, ChangedNote)
    note = Note(given.kind, given.key, given.stamp, given.value or "")
    game: BoxGame | None = await run_job(request, lambda: box_game(note.check())) if note.value else None

    def store(connection: "Connection") -> str:
        if not note.value:
            notes.remove(me.id, note.kind, note.key, connection)
            return "saved"
        return notes.save(
            me.id, notes.Change(note, given.base, me.device, game), context.clock.now(), connection
        )

    return Json({"outcome": await players.change(me, store)})
