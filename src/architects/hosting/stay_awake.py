"""Keeps the computer from sleeping while other devices play through it, where the system allows it."""

import contextlib
import sys
import threading
import time
from collections.abc import Callable
from contextlib import AbstractContextManager

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from architects.hosting.own_computer import is_local

IDLE_SECONDS = 3600  # Longer than a game with physical cards, during which a club's phones may send nothing.
_ACK = '{"type":"ack"'
_SERVED = (_ACK, '{"type":"state"', '{"type":"patch"')


def _keep_awake() -> AbstractContextManager[object]:
    from wakepy import keep

    # On Windows, keep the screen on too: many laptops go into standby when it turns off.
    return (keep.presenting if sys.platform == "win32" else keep.running)(on_fail="pass")


class StayAwake:
    """Holds a wake lock until `idle_seconds` have passed since the last call to `note_use`."""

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
            with contextlib.suppress(Exception):  # The server works without a wake lock too.
                holding.enter_context(self._keep_awake())
            while (left := self._until - time.monotonic()) > 0 and not self._stopped.wait(left):
                pass


class NoteUse:
    """Middleware that reports each accepted POST or socket command to `StayAwake`.

    It does so only if another device has used the server recently. Someone who plays alone on this computer
    keeps it awake with the mouse and keyboard.
    """

    def __init__(self, app: ASGIApp, awake: StayAwake) -> None:
        self._app = app
        self._awake = awake
        self._others_until = 0.0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not scope.get("path", "").startswith("/api/"):
            await self._app(scope, receive, send)
            return
        is_here = is_local(scope)
        is_change = scope.get("method") == "POST"

        async def send_noted(message: Message) -> None:
            if message["type"] == "http.response.start" and message["status"] < 400:
                self._note(is_here, is_change)
            elif (text := message.get("text")) and text.startswith(_SERVED):
                self._note(is_here, text.startswith(_ACK))
            await send(message)

        await self._app(scope, receive, send_noted)

    def _note(self, is_here: bool, is_use: bool) -> None:
        if not is_here:
            self._others_until = time.monotonic() + IDLE_SECONDS
        if is_use and time.monotonic() < self._others_until:
            self._awake.note_use()
