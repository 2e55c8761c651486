"""Output that must not hold up the tables, as a paused terminal or a full pipe would."""

import contextlib
import queue
import threading
from collections.abc import Callable


class Errands:
    """Runs errands in order on a thread, and drops those for which there is no room."""

    def __init__(self, room: int) -> None:
        self._waiting: queue.Queue[Callable[[], object]] = queue.Queue(room)
        threading.Thread(target=self._run, name="errands", daemon=True).start()

    def add(self, errand: Callable[[], object]) -> None:
        with contextlib.suppress(queue.Full):
            self._waiting.put_nowait(errand)

    def finish(self, seconds: float) -> None:
        done = threading.Event()
        self.add(done.set)
        done.wait(seconds)

    def _run(self) -> None:
        while True:
            with contextlib.suppress(OSError):  # Whoever was reading has gone.
                self._waiting.get()()
