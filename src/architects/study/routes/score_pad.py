"""The route that adds up a score pad. It stores nothing: `profiles/routes/plays.py` saves a play."""

from fastapi import APIRouter, Request

from architects.server.json_body import read_body
from architects.server.responses import Json
from architects.study.score_pad import Pad

router = APIRouter(prefix="/api/v1")


@router.post("/score")
async def score(request: Request) -> Json:
    return Json((await read_body(request, Pad)).scored())
