"""Loads the server's compiled code from the cache, or compiles it in the background, with progress."""

import contextlib
import logging
import threading
from collections.abc import Callable

from architects.jit.cache import cache_is_writable
from architects.jit.events import (
    after_compiling,
    before_compiling,
    before_compiling_or_loading,
    compilable_functions,
)
from architects.jit.plain_python import instead_of_compiling
from architects.locales import Text
from architects.server.errors import Busy
from architects.tables.live.first_game import is_quick
from architects.tables.live.precompile import Compilers
from architects.tables.live.warm_up import WARM_UPS

log = logging.getLogger(__name__)


class _NotCached(Exception):
    pass


class Preparation:
    """Loads or compiles the engine.

    Meanwhile, what a first game needs runs as plain Python. A worker thread that calls anything else waits.
    """

    def __init__(self) -> None:
        self.is_complete = True
        self._functions: set[str] = set()
        self._compiled: set[str] = set()
        self._compilers: Compilers | None = None
        self._loader: threading.Thread | None = None
        self._ended = threading.Event()

    @property
    def percent(self) -> int:
        """The percentage of functions compiled. A few never get compiled, so it jumps to 100 at the end."""
        if self.is_complete:
            return 100
        return 99 * len(self._functions & self._compiled.copy()) // len(self._functions)

    def start(self) -> None:
        """Load from Numba's cache. At the first cache miss, continue in the background."""
        if all(map(_load_cached, WARM_UPS)):
            return
        self._functions = compilable_functions()
        self.is_complete = False
        if cache_is_writable():
            with contextlib.suppress(OSError):
                self._compilers = Compilers(self._compiled.add)
        listening = contextlib.ExitStack()
        listening.enter_context(instead_of_compiling(self._runs_plain))
        listening.enter_context(before_compiling_or_loading(self._block_until_loaded))
        self._loader = threading.Thread(target=self._load_the_rest, args=[listening], daemon=True)
        self._loader.start()

    def wait(self) -> bool:
        """Block until the preparation is complete or closed, and return whether it is complete."""
        return self.is_complete or (self._ended.wait() and self.is_complete)

    def close(self) -> None:
        self._ended.set()
        if self._compilers:
            self._compilers.close()

    def _load_the_rest(self, listening: contextlib.ExitStack) -> None:
        with listening, contextlib.closing(self):
            for number in self._compilers.as_finished() if self._compilers else range(len(WARM_UPS)):
                if self._ended.is_set():
                    return
                self._load_or_compile(WARM_UPS[number])
            if self._compilers:
                self._compilers.close()
            self.is_complete = True

    def _load_or_compile(self, warm_up: Callable[[], object]) -> None:
        """Load from Numba's cache. If the background compilers could not fill it, compile in this process."""
        try:
            if not _load_cached(warm_up):
                log.warning("compiling in the server", extra={"warm_up": warm_up.__name__})
                with after_compiling(self._compiled.add):
                    warm_up()
        except Exception:
            log.exception("warm-up failed")

    def _runs_plain(self, function: Callable[..., object], _: object) -> bool:
        return threading.current_thread() is not self._loader and is_quick(function)

    def _block_until_loaded(self) -> None:
        thread = threading.current_thread()
        if thread is self._loader or self.is_complete:
            return
        # The main thread runs the event loop and must not block, so it gets an error instead of waiting.
        if thread is threading.main_thread() or not self.wait():
            raise Busy(Text("request.preparing", percent=self.percent))


def _load_cached(warm_up: Callable[[], object]) -> bool:
    def refuse() -> None:
        raise _NotCached

    with contextlib.suppress(_NotCached), before_compiling(refuse):
        warm_up()
        return True
    return False
