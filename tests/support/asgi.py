"""A client that calls an ASGI application directly, with no socket and no thread."""

import asyncio
import contextlib
import json


def _encoded(body):
    return b"" if body is None else json.dumps(body).encode()


class AsgiClient:
    def __init__(self, app, address="192.0.2.1"):
        self.app, self.address = app, address
        self.has_left = asyncio.Event()  # Once it is set, every request's client has disconnected.

    async def request(self, path, body=None, token=None):
        """GET, or POST when there is a body. Returns the status and the answer's bytes."""
        unread = [{"type": "http.request", "body": body if isinstance(body, bytes) else _encoded(body)}]
        sent = []

        async def receive():
            if unread:
                return unread.pop()
            await self.has_left.wait()
            return {"type": "http.disconnect"}

        async def send(message):
            sent.append(message)

        await self.app(
            self._scope("http", path, token, method="GET" if body is None else "POST"), receive, send
        )
        return sent[0]["status"], b"".join(message["body"] for message in sent[1:])

    async def call(self, path, body=None, token=None):
        """The answer's JSON, or its last line if it is streamed. It must not be a refusal."""
        status, answer = await self.request(path, body, token)
        assert status < 300, (path, status, answer)
        return json.loads(answer.splitlines()[-1])

    @contextlib.asynccontextmanager
    async def websocket(self, path):
        """Gives a function that sends a message, and one that waits for the next."""
        inbox, outbox = asyncio.Queue(), asyncio.Queue()
        inbox.put_nowait({"type": "websocket.connect"})
        serving = asyncio.create_task(self.app(self._scope("websocket", path), inbox.get, outbox.put))
        assert (await outbox.get())["type"] == "websocket.accept"

        def send(**message):
            inbox.put_nowait({"type": "websocket.receive", "text": json.dumps(message)})

        async def receive():
            return json.loads((await outbox.get())["text"])

        yield send, receive
        inbox.put_nowait({"type": "websocket.disconnect", "code": 1000})
        await serving

    def _scope(self, kind, path, token=None, **more):
        path, _, query = path.partition("?")
        headers = [(b"authorization", f"Bearer {token}".encode())] if token else []
        where = {"path": f"/api/v1{path}", "query_string": query.encode(), "client": (self.address, 1)}
        return {"type": kind, "headers": headers, **where, **more}
