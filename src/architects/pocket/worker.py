"""The application as the browser's worker runs it. `page/pocket/worker/main.js` makes the calls."""

from collections.abc import Callable
from typing import Any

from architects.app.application import create_app
from architects.app.features import Features
from architects.pocket.asgi_bridge import AsgiBridge, Post
from architects.pocket.event_loop import WorkerLoop
from architects.pocket.idle_jobs import IdleJobs
from architects.pocket.stored_database import StoredDatabase
from architects.server.context import Context
from architects.server.json_text import decode
from architects.server.limits import DAY, Limits

_NO_LIMIT = 10**9
# There is nobody to be fair to. And a phone may be slow, or be put to sleep in the middle of a job.
LIMITS = Limits(
    messages_per_minute=_NO_LIMIT,
    requests_per_minute=_NO_LIMIT,
    new_tables_per_minute=_NO_LIMIT,
    stored_bytes_per_day=_NO_LIMIT,
    bot_seconds=_NO_LIMIT,
    job_seconds=_NO_LIMIT,
    hello_seconds=DAY,
    check_seconds=60,
)


class Worker:
    def __init__(
        self, path: str, start_saving: Callable[[], bool], post: Post, on_damage: Callable[[], None]
    ) -> None:
        self._loop = WorkerLoop()
        self._database = StoredDatabase(path, start_saving, on_damage)
        self._jobs = IdleJobs(LIMITS)
        features = Features(Context(self._database, LIMITS, jobs=self._jobs))
        self._bridge = AsgiBridge(create_app(features), post, self._loop)
        self._running = features.running()  # It never ends: a browser stops a worker without warning.
        starting = self._loop.create_task(self._running.__aenter__())
        while not starting.done():
            self._loop.take_turn()
        starting.result()

    def receive(self, message: str, body: Any = None) -> None:
        """`body` is a JavaScript Uint8Array."""
        self._bridge.receive(decode(message), body.to_bytes() if body else b"")

    def end_saving(self, refusal: str) -> None:
        self._database.end_saving(refusal)

    def take_turn(self, is_idle: bool) -> float | None:
        """Do what is due. Returns the seconds until the next turn, or None if that can wait for a message.

        `is_idle` says that no message is waiting, so that a job may run a slice.
        """
        if is_idle and not (self._loop.is_busy or self._database.is_saving):
            self._jobs.allow_slice()
        pause = self._loop.take_turn()
        return 0 if self._jobs.has_work and not self._database.is_saving else pause
