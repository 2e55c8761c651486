"""Routes for replays: every position of a finished game or an uploaded record. Not public API."""

from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response

from architects.coach.outlook import outlook
from architects.game.game import Game
from architects.game.internal import event_count
from architects.game.records.reading import read_records
from architects.game.replay import Replay
from architects.job_steps import Steps, collect
from architects.locales import Problem, Text
from architects.locales.typed_text import LONGEST_WORD, tidy
from architects.server.dependencies import ContextDep, ThrottleDep
from architects.server.json_text import encode
from architects.server.rate_limits import REPLAY_COST
from architects.server.request_jobs import run_job
from architects.server.responses import Json
from architects.study.outside_records import cleaned_record
from architects.study.routes.records import FinishedRecord
from architects.study.sql.games import store_upload

router = APIRouter(prefix="/api/v1")

# Caps an upload's JSON objects and arrays, which parse slowly. A full-size real upload has about 100,000.
MOST_CONTAINERS = 150_000


@router.post("/replays")
async def upload(
    request: Request,
    context: ContextDep,
    throttle: ThrottleDep,
    game: Annotated[str | None, Query(max_length=LONGEST_WORD)] = None,
) -> Response:
    """Store one record from an uploaded file as a game with no table, so that its positions get URLs."""
    throttle.new_tables.of(request.scope).spend()
    record = await run_job(request, partial(_chosen_record, await request.body(), game))
    return Json({"id": await context.database.run(partial(store_upload, record, context.clock.now()))}, 201)


@router.get("/replays/{game}")
async def positions(record: FinishedRecord, request: Request, throttle: ThrottleDep) -> Response:
    throttle.requests.of(request.scope).spend(REPLAY_COST)
    return Response(await run_job(request, _positions_json(record)), media_type=Json.media_type)


def _chosen_record(file: bytes, typed_number: str | None) -> dict[str, Any]:
    if file.count(b"{") + file.count(b"[") > MOST_CONTAINERS:
        raise Problem(Text("file.too_many_parts", most=f"{MOST_CONTAINERS:,}"))
    records = read_records(file)
    if typed_number is None and len(records) > 1:
        raise Problem(Text("replay.which_game", count=len(records)))
    numbers = {str(number): record for number, record in enumerate(records, 1)}
    number = tidy("1" if typed_number is None else typed_number).lstrip("0")
    if number not in numbers:
        raise Problem(Text("replay.no_such_game", count=len(records)))
    return cleaned_record(Replay(numbers[number]))


def _positions_json(record: dict[str, Any]) -> Steps[bytes]:
    replay = Replay(record)
    stops = yield from collect(_position(game, str(move)) for game, move in replay.choices())
    last = replay.last()
    events = last.events(last.to_move)
    # If the record stops before a card is dealt, `last` has made that card up. Leave that position out.
    if len(events) == len(replay.events) or not stops:
        stops.append(_position(last, None))
    seats = [{"name": name, "bot": bot} for name, bot in zip(record["names"], record["bots"], strict=True)]
    log = [*replay.events, *events[len(replay.events) :]]
    choices = sum(stop["move"] is not None for stop in stops)
    before_practice = max(0, choices - record.get("practice_choices", choices))
    kind = {"practice": before_practice, "family": record.get("family")}
    missed = record.get("missed_turns", [])
    return encode({"seats": seats, "log": log, "positions": stops, "missed": missed, **kind}).encode()


def _position(game: Game, move: str | None) -> dict[str, Any]:
    view = game.view(game.to_move)
    shown = {"view": view.to_dict(), "outlook": outlook(view), "position": view.position()}
    return shown | {"events": event_count(game), "move": move}
