"""The route that streams a finished game's review, with its results as they come."""

import asyncio
from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import StreamingResponse

from architects.locales import Problem
from architects.server.dependencies import ThrottleDep
from architects.server.json_text import encode
from architects.server.rate_limits import REPLAY_COST
from architects.server.responses import record_refusal
from architects.study.routes.records import FinishedRecord
from architects.study.shared_reviews import ReviewsDep, SharedReview

router = APIRouter(prefix="/api/v1")

_PROGRESS_SECONDS = 0.15


async def _join(
    game: str, request: Request, reviews: ReviewsDep, record: FinishedRecord, throttle: ThrottleDep
) -> AsyncIterator[SharedReview]:
    """Start or join the game's review. As a FastAPI dependency, it exits even if the client disconnects."""
    throttle.requests.of(request.scope).spend(REPLAY_COST)
    with reviews.join(game, record) as shared:
        shared.is_awaited.set()
        yield shared


@router.get("/games/{game}/review")
async def review(shared: Annotated[SharedReview, Depends(_join)]) -> Response:
    """Stream JSON lines: the choices judged since the line before, and at last `review` or `error`."""
    # Progress is streamed because a poll might reach a server process that is not running this review.
    unbuffered = {"X-Accel-Buffering": "no"}  # Stops nginx from buffering the stream.
    return StreamingResponse(_follow(shared), headers=unbuffered, media_type="application/x-ndjson")


async def _follow(shared: SharedReview) -> AsyncIterator[str]:
    done = 0
    while not (await asyncio.wait([shared.for_page], timeout=_PROGRESS_SECONDS))[0]:
        judged = shared.judged[done:]
        done += len(judged)
        yield encode({"done": done, "total": shared.total, "first": shared.first, "judged": judged}) + "\n"
    try:
        yield encode({"review": shared.for_page.result()}) + "\n"
    except Problem as problem:
        yield encode({"error": record_refusal(problem)}) + "\n"
