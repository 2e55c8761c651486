"""Middleware that refuses a request whose body is too large, too deeply nested or too slow."""

import asyncio
import re

from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from architects.locales import Problem, Text
from architects.server.errors import TooLarge
from architects.server.json_body import require_shallow
from architects.server.limits import Limits
from architects.server.responses import refusal

_UPLOAD = "/api/v1/replays"  # This route's parser limits JSON nesting itself, so we skip that check here.
# These routes stream a file to disk, once they know who sends it: the server's own computer, or a player.
_STREAMED = ("/api/v1/computer/backups/files", "/api/v1/me/import")
# Their bodies hold whole studies, which have a limit as high as an upload's.
_STUDIES = ("/api/v1/me/notes", "/api/v1/me/move-in")
# Routes with a higher size limit. Their bodies list people, access tokens, or the events of a whole game.
_LISTS = re.compile(r"/api/v1/((clubs|evenings)/[^/]+/(commands|evenings|lists)|mine|entry/\w+)$")
_BODY_SECONDS = 30


class BodyLimits:
    def __init__(self, app: ASGIApp, limits: Limits) -> None:
        self._app = app
        self._limits = limits

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer = self._app
        if (
            scope["type"] == "http"
            and scope["method"] not in ("GET", "HEAD")
            and scope["path"] not in _STREAMED
        ):
            try:
                receive = await self._read_body(scope, receive)
            except Problem as problem:
                answer = refusal(problem)
        await answer(scope, receive, send)

    async def _read_body(self, scope: Scope, receive: Receive) -> Receive:
        request, upload = Request(scope, receive), scope["path"] == _UPLOAD
        most = (
            self._limits.upload_bytes if upload or scope["path"] in _STUDIES else self._limits.message_bytes
        )
        if _LISTS.match(scope["path"]):
            most = self._limits.list_bytes
        too_large = TooLarge(Text("request.too_large", kilobytes=round(most / 1024)))
        if int(request.headers.get("content-length", 0)) > most:
            raise too_large
        body = b""
        try:
            async with asyncio.timeout(_BODY_SECONDS):
                async for chunk in request.stream():
                    body += chunk
                    if len(body) > most:
                        raise too_large
        except (TimeoutError, ClientDisconnect):
            raise Problem(Text("request.cut_off")) from None
        if not upload:
            require_shallow(body, self._limits.json_depth)
        unread = [{"type": "http.request", "body": body}]

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        return replay
