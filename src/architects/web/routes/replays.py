"""Replays: every position of a finished game or an uploaded record. Private to our own page."""

import asyncio
import contextlib
import gzip
import json
import time
from datetime import UTC, datetime
from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic_core import to_json
from sqlalchemy import insert

from architects.coach import outlook
from architects.game.game import Game
from architects.game.records.reading import read_records
from architects.game.replay import Replay
from architects.locales import Problem, Text
from architects.locales.user_text import tidy
from architects.storage.schema import games
from architects.tables.model import keys
from architects.tables.model.player_names import clean_name
from architects.web.dependencies import HallNeeded, ThrottleNeeded
from architects.web.errors import Json
from architects.web.rate_limits import WALK_COST

router = APIRouter(prefix="/api/v1")


@router.post("/replays")
async def upload(request: Request, hall: HallNeeded, throttle: ThrottleNeeded, game: str = "1") -> Response:
    """Keeps one record of a file as a game of no table, so that its positions have links."""
    throttle.new_tables.of(request.scope).spend()
    record = await asyncio.to_thread(_checked, await request.body(), game)
    row = {"id": keys.new_id(), "table_id": "", "finished_at": time.time(), "record": json.dumps(record)}
    await hall.database.run(lambda connection: connection.execute(insert(games), row).close())
    return Json({"id": row["id"]}, 201)


@router.get("/replays/{game}")
async def positions(game: str, request: Request, hall: HallNeeded, throttle: ThrottleNeeded) -> Response:
    throttle.requests.of(request.scope).spend(WALK_COST)
    body = await asyncio.to_thread(_walked, await hall.finished_record(game))
    if "gzip" not in request.headers.get("accept-encoding", ""):
        return Response(body, media_type=Json.media_type)
    packed = await asyncio.to_thread(gzip.compress, body, 4)
    return Response(packed, headers={"Content-Encoding": "gzip"}, media_type=Json.media_type)


def _checked(file: bytes, typed_number: str) -> dict[str, Any]:
    """The chosen record, with nothing in it but the game and its players' names."""
    records = read_records(file)
    numbers = {str(number): record for number, record in enumerate(records, 1)}
    number = tidy(typed_number).lstrip("0")
    if number not in numbers:
        raise Problem(Text("replay.no_such_game", count=len(records)))
    record = numbers[number]
    replay = Replay(record)
    whole = replay.last().record()
    seats = len(replay.wonders)
    return whole | {
        "events": whole["events"][: len(replay.events)],
        "names": _names(record.get("names"), seats),
        "bots": _names(record.get("bots"), seats),
        "date": datetime.now(UTC).isoformat(timespec="seconds"),
    }


def _names(given: object, seats: int) -> list[str | None]:
    """Names are an extra that other writers may shape differently, so an odd one is only left out."""
    names: list[str | None] = [None] * seats
    for seat, name in enumerate(given[:seats] if isinstance(given, list) else []):
        with contextlib.suppress(Problem):
            names[seat] = clean_name(name) if isinstance(name, str) else None
    return names


def _walked(record: dict[str, Any]) -> bytes:
    replay = Replay(record)
    stops = [_position(game, str(move)) for game, move in replay.choices()]
    last = replay.last()
    events = last.events(last.to_move)
    # A record cut between two choices is dealt on to the next; those cards were never in the game.
    if len(events) == len(replay.events) or not stops:
        stops.append(_position(last, None))
    seats = [{"name": name, "bot": bot} for name, bot in zip(record["names"], record["bots"], strict=True)]
    log = [*replay.events, *events[len(replay.events) :]]
    return to_json({"seats": seats, "log": log, "positions": stops})


def _position(game: Game, move: str | None) -> dict[str, Any]:
    view = game.view(game.to_move)
    return {"view": view.to_dict(), "outlook": outlook(view), "events": len(game.events(None)), "move": move}
