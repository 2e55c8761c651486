"""An asyncio event loop for a browser's worker, which must return to the browser whenever it would wait.

Pyodide's own loop makes a browser task of every callback, which in Safari takes a timer's 4 ms.
"""

import asyncio
import time

# The longest that the loop keeps the worker from its messages, while callbacks keep coming.
_TURN_SECONDS = 0.02


class WorkerLoop(asyncio.BaseEventLoop):
    def __init__(self) -> None:
        super().__init__()
        self._selector = self  # The base class waits by calling `_selector.select`.
        self._pause: float | None = None
        self._turn_ends = 0.0

    @property
    def is_busy(self) -> bool:
        """Whether the last turn ended with callbacks still to run."""
        return bool(self._ready)  # type: ignore[attr-defined]

    def take_turn(self) -> float | None:
        """Run what is ready. Returns the seconds until the next turn is due, or None if no timer is set."""
        self._turn_ends = time.perf_counter() + _TURN_SECONDS
        self.run_forever()
        return 0 if self.is_busy else self._pause

    def select(self, timeout: float | None) -> list[object]:
        self._pause = timeout
        if timeout != 0 or time.perf_counter() > self._turn_ends:
            self.stop()
        return []

    def _process_events(self, events: list[object]) -> None:
        """There are no sockets or files to watch."""

    def _write_to_self(self) -> None:
        """There is no other thread that could wake the loop."""
