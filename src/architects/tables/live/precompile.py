"""Compiles all the JIT code that a server uses, with one child process per core.

As a command: python -m architects.tables.live.precompile

A child reads an index into `WARM_UPS` from stdin. It prints the name of each function that it compiles, and
prints the index when done. The compiled code goes into the cache on disk.
"""

import contextlib
import gc
import os
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, as_completed
from queue import LifoQueue

from architects.cores import usable_cores
from architects.jit.events import after_compiling
from architects.tables.live.available_memory import free_bytes
from architects.tables.live.warm_up import WARM_UPS

_CHILD_BYTES = 500e6
_HEARTBEAT_SECONDS = 0.2


class Compilers:
    """A pool of child processes. `warm_ups` has a future for each of `WARM_UPS`: True if it succeeded."""

    def __init__(self, on_compiled: Callable[[str], None] = lambda name: None) -> None:
        self._on_compiled = on_compiled
        self._children: list[subprocess.Popen[bytes]] = []
        self._idle: LifoQueue[subprocess.Popen[bytes]] = LifoQueue()
        try:
            for _ in range(_child_count()):
                self._children.append(_start_child())
                self._idle.put(self._children[-1])
        except OSError:
            self._end_children()
            raise
        self._threads = ThreadPoolExecutor(len(self._children), "compiler")
        self.warm_ups: list[Future[bool]] = []
        for number in range(len(WARM_UPS)):
            self.warm_ups.append(self._threads.submit(self._run, number))

    def as_finished(self) -> Iterator[int]:
        """Each index into `WARM_UPS`, as soon as that warm-up has succeeded or failed."""
        return map(self.warm_ups.index, as_completed(self.warm_ups))

    def close(self) -> None:
        """Kill the children. This is thread-safe."""
        self._end_children()
        self._threads.shutdown()
        for child in self._children:
            for pipe in filter(None, (child.stdin, child.stdout)):
                with contextlib.suppress(OSError):
                    pipe.close()

    def _end_children(self) -> None:
        for child in self._children:
            child.kill()
            child.wait()

    def _run(self, number: int) -> bool:
        if number > 1:
            self.warm_ups[0].result()  # Wait until the rules are compiled, or every child would compile them.
        child = self._idle.get()
        assert child.stdin
        assert child.stdout
        try:
            os.write(child.stdin.fileno(), f"{number}\n".encode())
            for line in child.stdout:
                if (said := line.decode(errors="replace").strip()) == str(number):
                    return True
                self._on_compiled(said)
        except OSError:
            pass
        finally:
            self._idle.put(child)
        return False


def _child_count() -> int:
    fit_in_memory = int(free_bytes() / _CHILD_BYTES)
    return max(1, min(usable_cores(), fit_in_memory, len(WARM_UPS) - 1))


def _start_child() -> "subprocess.Popen[bytes]":
    # Keep Ctrl-C from reaching the child, and on Windows open no console window.
    if sys.platform == "win32":
        flags, group = subprocess.CREATE_NO_WINDOW, None
    else:
        flags, group = 0, 0
    return subprocess.Popen(
        [sys.executable, "-P", "-m", __spec__.name, "--child"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"},
        creationflags=flags,
        process_group=group,
    )


def _work_as_child() -> None:
    def write(line: str) -> None:
        try:
            os.write(sys.stdout.fileno(), f"{line}\n".encode())
        except OSError:  # The pipe is closed, so the parent has exited.
            os._exit(0)

    def beat() -> None:
        while True:
            write("")
            time.sleep(_HEARTBEAT_SECONDS)

    threading.Thread(target=beat, daemon=True).start()
    gc.freeze()
    gc.set_threshold(100_000)  # Collect less often: the compiler makes millions of objects.
    with after_compiling(write):
        for line in sys.stdin:
            WARM_UPS[int(line)]()
            write(line.strip())


def main() -> int:
    with contextlib.closing(Compilers()) as compilers:
        return 0 if all(warm_up.result() for warm_up in compilers.warm_ups) else 1


if __name__ == "__main__":
    if "--child" in sys.argv:
        _work_as_child()
    else:
        sys.exit(main())
