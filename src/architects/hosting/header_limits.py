"""Uvicorn's HTTP protocol, with limits on the size of a request's headers and the time to receive them."""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

MOST_HEADER_BYTES = 65_536
HEADER_SECONDS = 10
_TOO_LARGE = b"HTTP/1.1 431 Request Header Fields Too Large\r\ncontent-length: 0\r\nconnection: close\r\n\r\n"


class LimitedHeaders(HttpToolsProtocol):
    _bytes_left: int | None = MOST_HEADER_BYTES  # Header bytes still allowed. None while a body is read.
    _timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_timer()

    def data_received(self, data: bytes | memoryview) -> None:
        if (allowed := self._bytes_left) is None:
            super().data_received(data)
            return
        self._start_timer()
        self._bytes_left = allowed - len(data)
        super().data_received(data[:allowed])
        if self._bytes_left is not None and self._bytes_left < 0:
            self.transport.write(_TOO_LARGE)
            self.transport.close()
        elif data[allowed:]:
            self.data_received(data[allowed:])

    def on_message_begin(self) -> None:
        self._start_timer()
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._bytes_left = None
        self._stop_timer()
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._bytes_left = MOST_HEADER_BYTES
        super().on_message_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_timer()
        super().connection_lost(exc)

    def _start_timer(self) -> None:
        self._timer = self._timer or self.loop.call_later(HEADER_SECONDS, self.transport.close)

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None
