"""The route that reports compile progress on a first start. It is not part of the public API."""

from fastapi import APIRouter, Request, Response

from architects.server.responses import Json

router = APIRouter(prefix="/api/v1")


@router.get("/preparation")
async def progress(request: Request) -> Response:
    now = request.app.state.preparation
    return Json({"percent": now.percent, "complete": now.is_complete})
