"""The route that lets the page play back what a player missed in a slow game. Not public API."""

from collections import deque
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response

from architects.game.game import Game
from architects.game.internal import event_count
from architects.game.replay import Replay
from architects.job_steps import Steps
from architects.server.dependencies import AccessToken, ThrottleDep
from architects.server.rate_limits import REPLAY_COST
from architects.server.request_jobs import run_job
from architects.server.responses import Json
from architects.tables.live.service import TablesDep
from architects.tables.model.snapshot import GameViews

router = APIRouter(prefix="/api/v1")

MOST_POSITIONS = 30


@router.get("/tables/{table}/recap")
async def recap(
    table: str,
    request: Request,
    tables: TablesDep,
    throttle: ThrottleDep,
    access_token: AccessToken,
    since: Annotated[int, Query(ge=0, le=100_000)] = 0,
) -> Response:
    """The position before each of the latest choices that were made once the log had `since` events."""
    throttle.requests.of(request.scope).spend(REPLAY_COST)
    room, holder = await tables.enter(table, access_token)
    seats = room.table.seats_of(holder)
    seat = seats[0] if len(seats) == 1 else None  # People who share a device see what a watcher does.
    positions = await run_job(request, _positions(room.game.record(), seat, since)) if room.game else []
    return Json({"positions": positions})


def _positions(record: dict[str, Any], seat: int | None, since: int) -> Steps[list[dict[str, Any]]]:
    latest: deque[Game] = deque(maxlen=MOST_POSITIONS)
    for game, _ in Replay(record).choices():
        latest.append(game)
        yield
    positions: list[dict[str, Any]] = []
    while latest and (events := event_count(latest[-1])) >= since:
        views = GameViews(latest.pop())
        view: dict[str, Any] = views.seen_by(seat)["view"] | {"moves": []}
        positions.append({"view": view, "outlook": views.outlooks[seat], "events": events})
        yield
    return positions[::-1]
