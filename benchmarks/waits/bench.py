"""What the stories share: a `Timing`, and a `Bench` with one checkout's server, browser and inputs."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import psutil
from playwright.sync_api import Browser

from benchmarks.checkouts import Checkout
from benchmarks.coach import played
from tests.support.server import Server

SEATS = (2, 7)
PLENTY = {"requests_per_minute": 10**9, "new_tables_per_minute": 10**9, "messages_per_minute": 10**9}


class Timing(NamedTuple):
    wait: str
    size: str  # Of the input, such as "7 seats".
    seconds: float
    processor: float | None = None  # The seconds of processor time, on all cores.
    silence: float | None = None  # After a tap, the longest time for which the page showed no progress.


Timings = Iterator[Timing]


@cache
def _record(seats: int, seed: int) -> dict[str, Any]:
    return played(["normal"] * seats, seed).plain_record()


@dataclass
class Bench:
    """Two benches with the same `dice` give their checkouts the same inputs."""

    checkout: Checkout
    folder: Path
    stack: ExitStack
    browser: Callable[[], Browser]
    dice: Random = field(default_factory=Random)
    _kept: dict[object, Any] = field(default_factory=dict)

    @property
    def env(self) -> dict[str, str]:
        return os.environ | self.checkout.env | {"ARCHITECTS_LANG": "en"}

    def record(self, seats: int) -> dict[str, Any]:
        """A new game between `normal` bots."""
        return _record(seats, self.dice.getrandbits(32))

    def python(self, *arguments: object, typed: bytes = b"") -> None:
        command = [sys.executable, "-P", *map(str, arguments)]
        ended = subprocess.run(command, input=typed, capture_output=True, cwd=self.folder, env=self.env)
        if ended.returncode:
            raise RuntimeError(ended.stderr.decode())

    def new_server(self, db: Path | None = None) -> Server:
        return Server(db=db, env=self.checkout.env, **PLENTY)

    @cached_property
    def server(self) -> Server:
        return self.stack.enter_context(self.new_server())

    def once(self, make: Callable[["Bench"], Any]) -> Any:
        """What `make` returned when a story first asked for it."""
        if make not in self._kept:
            self._kept[make] = make(self)
        return self._kept[make]


def timed(wait: str, size: str, work: Callable[[], object], server: Server | None = None) -> Timing:
    """The processor time is the server's, or else that of the processes which `work` runs to their end."""

    def used() -> float:
        return sum(psutil.Process(server.process.pid).cpu_times()[:2] if server else os.times()[2:4])

    before, started = used(), time.perf_counter()
    work()
    return Timing(wait, size, time.perf_counter() - started, used() - before)
