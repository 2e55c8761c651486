"""Receives change notifications from other server processes through PostgreSQL's LISTEN.

The listener is a thread because psycopg's async connections do not work on Windows' default event loop.
"""

import asyncio
import contextlib
import logging
import threading
from collections.abc import Callable, Iterator
from selectors import EVENT_READ, DefaultSelector

from sqlalchemy import Engine

from architects.server.database.notices import SHARED_CHANNEL, Notice, channel_of
from architects.server.json_text import decode

log = logging.getLogger(__name__)

_RETRY_SECONDS = 0.5
_WAIT_SECONDS, _STOP_SECONDS = 0.2, 2


@contextlib.contextmanager
def listening(engine: Engine, process: str, deliver: Callable[[Notice], None]) -> Iterator[None]:
    """Listen in a thread while the `with` block runs, and call `deliver` on the event loop per notice."""
    import psycopg

    loop, stopped = asyncio.get_running_loop(), threading.Event()
    _, options = engine.dialect.create_connect_args(engine.url)

    def deliver_all(payload: str) -> None:
        for fields in decode(payload):
            deliver(Notice(*fields))

    def listen() -> None:
        while not stopped.is_set():
            try:
                with psycopg.connect(**options, autocommit=True) as connection, DefaultSelector() as selector:
                    connection.execute(f"LISTEN {SHARED_CHANNEL}; LISTEN {channel_of(process)}")
                    selector.register(connection, EVENT_READ)
                    while not stopped.is_set():
                        selector.select(_WAIT_SECONDS)  # psycopg's own wait ends in a busy loop.
                        for received in connection.notifies(timeout=0):
                            with contextlib.suppress(RuntimeError):  # Raised if the event loop has closed.
                                loop.call_soon_threadsafe(deliver_all, received.payload)
            except psycopg.Error:
                log.debug("listener reconnecting")
                stopped.wait(_RETRY_SECONDS)

    thread = threading.Thread(target=listen, name="listener", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopped.set()
        # Wait for the connection to close, or a restore that follows would mistake it for another server.
        thread.join(_STOP_SECONDS)
