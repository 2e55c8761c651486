"""Runs jobs on threads. Each priority has its own threads, so no job waits for a less urgent one."""

import asyncio
import contextlib
import os
import sys
import threading
from collections import Counter
from collections.abc import Callable
from concurrent.futures import Future
from queue import SimpleQueue
from typing import Any

from architects.cores import usable_cores
from architects.server.job_runner import SLICE_SECONDS, Job, Jobs, Overlong, Priority
from architects.server.limits import Limits

# Lower these threads' OS priority only slightly, since a starved thread may be holding the GIL.
_NICENESS = {Priority.HINT: 2, Priority.SEARCH: 5, Priority.SPARE: 5}
_URGENT = (Priority.BOT, Priority.HINT, Priority.NORMAL)
_CLOSING_SECONDS = 1

Inbox = SimpleQueue[tuple[Job[Any], Future[None]] | None]


class ThreadedJobs(Jobs):
    """Uses daemon threads: with `ThreadPoolExecutor`, a bot that never returns would block the exit."""

    def __init__(self, limits: Limits, is_compiling: Callable[[], bool] = lambda: False) -> None:
        super().__init__(limits, spare_cores=min(usable_cores(), limits.review_threads) - 1)
        self._is_compiling = is_compiling
        self._inboxes = {priority: Inbox() for priority in Priority}
        self._idle: Counter[Priority] = Counter()
        self._threads: list[tuple[Priority, threading.Thread]] = []

    def close(self) -> None:
        """Stop the threads. Waits briefly for each running job, unless the job is a bot's move."""
        for priority, _ in self._threads:
            self._inboxes[priority].put(None)
        for priority, thread in self._threads:
            thread.join(0 if priority is Priority.BOT else _CLOSING_SECONDS)

    async def _take_turn(self, job: Job[Any]) -> None:
        while job.priority is Priority.SPARE and self._needs_the_cores():  # noqa: ASYNC110 - nothing waits for it
            await asyncio.sleep(SLICE_SECONDS)
        await super()._take_turn(job)

    def _needs_the_cores(self) -> bool:
        return self._is_compiling() or any(self._unfinished[priority] for priority in _URGENT)

    async def _execute(self, job: Job[Any]) -> None:
        if self._idle[job.priority]:
            self._idle[job.priority] -= 1
        else:
            self._start_thread(job.priority)
        budget, was_compiling, sliced = job.seconds_left, self._is_compiling(), Future[None]()
        ended = asyncio.wrap_future(sliced)
        ended.add_done_callback(lambda _: self._idle.update([job.priority]))
        self._inboxes[job.priority].put((job, sliced))
        # Time spent compiling does not count against the budget.
        while self._is_compiling() and not ended.done():
            await asyncio.wait([ended], timeout=1)
        await asyncio.wait([ended], timeout=budget)
        if not ended.done():
            raise Overlong  # A thread cannot be killed, so it is left running and another replaces it.
        if was_compiling:
            job.seconds_left = budget
        ended.result()

    def _start_thread(self, priority: Priority) -> None:
        thread = threading.Thread(target=self._work, args=[priority], name=priority.name, daemon=True)
        thread.start()
        self._threads.append((priority, thread))

    def _work(self, priority: Priority) -> None:
        if sys.platform == "linux" and priority in _NICENESS:  # Only Linux has per-thread niceness.
            with contextlib.suppress(OSError):
                os.nice(_NICENESS[priority])
        for job, sliced in iter(self._inboxes[priority].get, None):
            try:
                job.run_slice()
            except Exception as error:
                sliced.set_exception(error)
            else:
                sliced.set_result(None)
