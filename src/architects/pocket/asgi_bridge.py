"""Passes the page's requests and sockets to an ASGI application, as Uvicorn would from a network.

`page/pocket/asgi-client.js` is the other end. Each message is an ASGI scope or event with its connection's
`id`. The last one to the page is `{"type": "end"}`.
"""

import asyncio
import logging
from collections.abc import Callable
from contextvars import Context
from typing import Any
from urllib.parse import unquote

from starlette.types import ASGIApp, Message

from architects.server.json_text import encode

log = logging.getLogger(__name__)

Post = Callable[[str, bytes | None], None]  # Sends the page a message's JSON, and its body if it has one.

_DISCONNECTS = ("http.disconnect", "websocket.disconnect")


class AsgiBridge:
    def __init__(self, app: ASGIApp, post: Post, loop: asyncio.AbstractEventLoop) -> None:
        self._app, self._post, self._loop = app, post, loop
        self._connections: dict[int, _Connection] = {}

    def receive(self, message: dict[str, Any], body: bytes) -> None:
        id_ = message.pop("id")
        if message["type"] in ("http", "websocket"):
            connection = self._connections[id_] = _Connection(id_, self._post)
            first = "http.request" if message["type"] == "http" else "websocket.connect"
            connection.deliver({"type": first, "body": body})
            serving = self._serve(_scope(message), connection)
            connection.task = self._loop.create_task(serving, context=Context())
        elif id_ in self._connections:
            self._connections[id_].deliver(message)

    async def _serve(self, scope: dict[str, Any], connection: "_Connection") -> None:
        try:
            await self._app(scope, connection.receive, connection.send)
        except Exception:
            if not connection.has_left:
                log.exception("request failed")
        finally:
            del self._connections[connection.id]
            self._post(encode({"id": connection.id, "type": "end"}), None)


class _Connection:
    task: asyncio.Task[None]  # The loop itself holds a task only weakly.

    def __init__(self, id_: int, post: Post) -> None:
        self.id = id_
        self.has_left = False
        self._post = post
        self._inbox: asyncio.Queue[Message] = asyncio.Queue()

    def deliver(self, event: Message) -> None:
        self.has_left |= event["type"] in _DISCONNECTS
        self._inbox.put_nowait(event)

    async def receive(self) -> Message:
        event = await self._inbox.get()
        if event["type"] in _DISCONNECTS:
            self._inbox.put_nowait(event)  # Every later call must hear of it too.
        return event

    async def send(self, event: Message) -> None:
        if self.has_left:
            raise ConnectionResetError  # ASGI 2.4 asks for an OSError. It is what stops a streamed response.
        fields = {name: value for name, value in event.items() if name != "body"}
        if "headers" in event:
            fields["headers"] = [[part.decode("latin-1") for part in pair] for pair in event["headers"]]
        self._post(encode({"id": self.id, **fields}), event.get("body"))


def _scope(opening: dict[str, Any]) -> dict[str, Any]:
    return {
        **opening,
        "asgi": {"version": "3.0", "spec_version": "2.4"},
        "path": unquote(opening["path"]),
        "query_string": opening["query_string"].encode(),
        "headers": [(name.encode(), value.encode("latin-1")) for name, value in opening["headers"]],
    }
