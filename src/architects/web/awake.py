"""Keeps the computer from sleeping while people play, where the system allows it."""

import contextlib
import threading
import time
from collections.abc import Callable
from contextlib import AbstractContextManager

from starlette.types import ASGIApp, Message, Receive, Scope, Send

IDLE_SECONDS = 3600  # Longer than a game at a real table, between two results that a club enters.


def _keep_awake() -> AbstractContextManager[object]:
    from wakepy import keep

    # Not `keep.running`: many Windows laptops go into standby as soon as their screen turns off.
    return keep.presenting(on_fail="pass")


class StayAwake:
    """From the first use, until nobody has done anything for `idle_seconds`. An open page is not enough."""

    def __init__(
        self,
        idle_seconds: float = IDLE_SECONDS,
        keep_awake: Callable[[], AbstractContextManager[object]] = _keep_awake,
    ) -> None:
        self._idle_seconds = idle_seconds
        self._keep_awake = keep_awake
        self._until = 0.0
        self._stopped = threading.Event()
        self._thread: threading.Thread | None = None

    def note_use(self) -> None:
        self._until = time.monotonic() + self._idle_seconds
        if self._thread is None or not self._thread.is_alive():
            self._thread = threading.Thread(target=self._hold, name="awake", daemon=True)
            self._thread.start()

    def close(self) -> None:
        self._stopped.set()

    def _hold(self) -> None:
        with contextlib.ExitStack() as holding:
            with contextlib.suppress(Exception):  # A computer that may sleep can still play.
                holding.enter_context(self._keep_awake())
            while (left := self._until - time.monotonic()) > 0 and not self._stopped.wait(left):
                pass


class NoteUse:
    """Middleware. Whatever a socket is sent counts as use, and so does any request but a look."""

    def __init__(self, app: ASGIApp, awake: StayAwake) -> None:
        self._app = app
        self._awake = awake

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def receive_noted() -> Message:
            message = await receive()
            self._awake.note_use()
            return message

        if scope.get("method") == "POST":
            self._awake.note_use()
        await self._app(scope, receive_noted if scope["type"] == "websocket" else receive, send)
