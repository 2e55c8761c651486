"""From a `Problem` to its HTTP answer."""

from typing import Any

from prometheus_client import Counter
from pydantic_core import to_json
from starlette.responses import JSONResponse

from architects.locales import Problem
from architects.tables.model.errors import BadToken, Busy, Conflict, Damaged, Forbidden, Limited, Missing

REFUSALS = Counter("architects_refusals", "Requests, commands and sockets refused", ["reason"])


class TooLarge(Problem):
    """The body is past its limit."""


_STATUSES: dict[type[Problem], int] = {
    BadToken: 401,
    Forbidden: 403,
    Missing: 404,
    Conflict: 409,
    TooLarge: 413,
    Limited: 429,
    Damaged: 500,
    Busy: 503,
}


class Json(JSONResponse):
    def render(self, content: Any) -> bytes:
        return to_json(content)


def counted(problem: Problem) -> dict[str, Any]:
    """The problem as a client is told it."""
    REFUSALS.labels(problem.text.key).inc()
    return problem.text.to_dict()


def refusal(problem: Problem) -> Json:
    status = next((status for kind, status in _STATUSES.items() if isinstance(problem, kind)), 400)
    headers = {}
    if isinstance(problem, Busy):
        headers["Retry-After"] = str(problem.seconds if isinstance(problem, Limited) else 1)
    return Json({"error": counted(problem)}, status, headers)
