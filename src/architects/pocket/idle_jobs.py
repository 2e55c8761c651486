"""A job runner whose slices wait until the worker has nothing else to do, so that none delays a move."""

import asyncio
from typing import TypeVar

from architects.server.job_runner import Job, Jobs, Priority
from architects.server.limits import Limits

T = TypeVar("T")


class IdleJobs(Jobs):
    def __init__(self, limits: Limits) -> None:
        super().__init__(limits)
        self._waiting: list[tuple[Priority, asyncio.Event]] = []

    @property
    def has_work(self) -> bool:
        return bool(self._waiting)

    def allow_slice(self) -> None:
        """Let the most urgent job run one slice. Among equals, that is the one that has waited longest."""
        if self._waiting:
            first = min(self._waiting, key=lambda waiting: waiting[0])
            self._waiting.remove(first)
            first[1].set()

    async def _execute(self, job: Job[T]) -> None:
        allowed = asyncio.Event()
        self._waiting.append((job.priority, allowed))
        await allowed.wait()
        job.run_slice()
