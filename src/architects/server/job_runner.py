"""The job runner, for all slow work: priorities, a fair share for each caller, a time budget and cancelling.

It runs jobs on the event loop, a slice at a time. `hosting/job_threads.py` runs the slices on threads.
"""

import asyncio
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from enum import IntEnum
from typing import Generic, NamedTuple, TypeVar
from weakref import WeakValueDictionary

from architects.job_steps import Steps
from architects.locales import Text
from architects.server.errors import Busy, Limited
from architects.server.limits import Limits

T = TypeVar("T")
Work = Callable[[], T] | Steps[T]

SLICE_SECONDS = 0.01  # A generator job pauses at its first `yield` after this long.


class Priority(IntEnum):
    """Job priorities, the most urgent first. Each has its own queue."""

    BOT = 0
    HINT = 1
    NORMAL = 2
    SEARCH = 3  # The coach's long searches. On a first start, these also wait for JIT compilation.
    SPARE = 4  # Help for a search, on cores that have nothing else to do.


class Caller(NamedTuple):
    """Who a job is for. Time is shared fairly among IP addresses, then among each address's access tokens."""

    address: str = ""
    access_token: str = ""


# The routes set this for each request. Tasks that the request starts inherit it.
caller: ContextVar[Caller] = ContextVar("caller", default=Caller())  # noqa: B039 - it is immutable


class Overlong(Busy):
    """A job has used up its time budget."""

    def __init__(self) -> None:
        super().__init__(Text("request.overlong"))


@dataclass
class Job(Generic[T]):
    work: Work[T]
    priority: Priority
    seconds_left: float  # The time budget. Time spent in the queue does not count.
    is_done: bool = False
    result: T = None  # type: ignore[assignment]

    def run_slice(self) -> None:
        started = time.perf_counter()
        if not isinstance(self.work, Generator):
            self.result, self.is_done = self.work(), True
            return
        try:
            next(self.work)
            while time.perf_counter() - started < SLICE_SECONDS:
                next(self.work)
        except StopIteration as end:
            self.result, self.is_done = end.value, True
        self.seconds_left -= time.perf_counter() - started


class Jobs:
    def __init__(self, limits: Limits, spare_cores: int = 0) -> None:
        self._limits, self._spare_cores = limits, spare_cores
        several = {Priority.BOT: limits.bot_threads, Priority.SPARE: spare_cores}
        self._workers = {priority: asyncio.Semaphore(several.get(priority) or 1) for priority in Priority}
        self._locks: WeakValueDictionary[object, asyncio.Semaphore] = WeakValueDictionary()
        self._unfinished: Counter[Priority] = Counter()
        self._places: defaultdict[str, list[Caller]] = defaultdict(list)

    async def run(self, work: Work[T], priority: Priority = Priority.NORMAL) -> T:
        """Calls a function, or runs a generator to its end. Raises what the work raises, or `Overlong`.

        If the call is cancelled or the time budget runs out, a generator stops at the end of its slice.
        """
        limits = self._limits
        job = Job(work, priority, limits.bot_seconds if priority is Priority.BOT else limits.job_seconds)
        self._unfinished[priority] += 1
        try:
            while not job.is_done:
                if job.seconds_left <= 0:
                    raise Overlong
                await self._take_turn(job)
            return job.result
        finally:
            self._unfinished[priority] -= 1

    async def run_on_spare_cores(self, helper: Callable[[], Steps[None]]) -> None:
        """Run one `helper()` on each spare core, of which there may be none.

        This raises no error: the job that is being helped will meet the same one, and report it.
        """
        helpers = [self.run(helper(), Priority.SPARE) for _ in range(self._spare_cores)]
        await asyncio.gather(*helpers, return_exceptions=True)

    @contextmanager
    def place_in(self, queue: str, most: int) -> Iterator[None]:
        """Hold a place in a queue of `most` places, or raise `Limited` if the queue is full.

        So that one caller cannot shut out the others, the limit is doubled for a caller who has no place yet,
        and tripled for an IP address that has no place yet.
        """
        asker, places = caller.get(), self._places[queue]
        is_new_address = all(other.address != asker.address for other in places)
        if len(places) >= most * (3 if is_new_address else 1 if asker in places else 2):
            raise Limited(Text("coach.busy", most=most))
        places.append(asker)
        try:
            yield
        finally:
            places.remove(asker)

    def one_at_a_time(self, queue: str) -> asyncio.Semaphore:
        """A lock that runs a caller's long jobs in sequence. Interleaved, they would all finish late."""
        return self._lock((queue, caller.get()))

    def _lock(self, key: object) -> asyncio.Semaphore:
        return self._locks.setdefault(key, asyncio.Semaphore())

    async def _take_turn(self, job: Job[T]) -> None:
        """Run one slice of the job, after waiting for the caller's lock, the IP address's lock, and a worker.

        Each wait is first come, first served, so an address has at most one job waiting for a worker, however
        many jobs it has sent. Bot jobs skip both locks, since a table asks for one move at a time. So do
        helpers, since the job that they help has its share of turns without them.
        """
        asker = caller.get()
        sharers = [] if job.priority in (Priority.BOT, Priority.SPARE) else [asker, asker.address]
        locks = [self._lock((job.priority, each)) for each in sharers]
        with ExitStack() as held:
            for lock in (*locks, self._workers[job.priority]):
                await lock.acquire()
                held.callback(lock.release)
            # A slice cannot be interrupted, so it keeps its worker even if the job is cancelled meanwhile.
            running, turn = asyncio.create_task(self._execute(job)), held.pop_all()
            running.add_done_callback(lambda _: turn.close())
        await asyncio.shield(running)

    async def _execute(self, job: Job[T]) -> None:
        more_urgent = [priority for priority in Priority if priority < job.priority]
        while any(self._unfinished[priority] for priority in more_urgent):  # noqa: ASYNC110 - let them run
            await asyncio.sleep(0)
        job.run_slice()
