"""The switch that lets phones join: it moves the running server between loopback and every adapter."""

import asyncio
import contextlib
import logging
import socket
from collections.abc import Callable
from pathlib import Path
from typing import Any

import uvicorn

from architects.locales import Text
from architects.tables.model.errors import Conflict
from architects.web.listening import EVERY_ADAPTER, LOOPBACK, listen
from architects.web.origins import Site

log = logging.getLogger(__name__)


class PhoneSwitch:
    """While it is on, the file `memory` exists, which is how the next start knows."""

    def __init__(self, site: Site, server: uvicorn.Server, memory: Path | None) -> None:
        self._site = site
        self._server = server
        self._memory = memory
        self._turning = asyncio.Lock()
        self._reached_at: set[str] = set()

    @property
    def is_fixed(self) -> bool:
        """`--host` and `--public-url` decide for themselves who can join."""
        return bool(self._site.public_urls) or self._site.host not in (LOOPBACK, EVERY_ADAPTER)

    @property
    def was_reached(self) -> bool:
        """Whether another device has got through, on a network that this computer is still on."""
        return any(f"http://{ip}:{self._site.port}" in self._site.addresses() for ip in self._reached_at)

    def note_connection(self, own_ip: str, peer_ip: str) -> None:
        if peer_ip != own_ip:
            self._reached_at.add(own_ip)

    async def turn(self, on: bool) -> None:
        if self.is_fixed:
            raise Conflict(Text("request.phones_fixed"))
        async with self._turning:
            if on != self._site.is_shared:
                await self._move_to(EVERY_ADAPTER if on else LOOPBACK)
                self._reached_at.clear()
                log.info("phones let in" if on else "phones shut out")
            if not on:
                self._hang_up_on_others()
            if self._memory:
                with contextlib.suppress(OSError):  # It still holds for this run.
                    self._memory.touch() if on else self._memory.unlink()

    async def _move_to(self, host: str) -> None:
        """The two addresses overlap, so one must close first. Open connections go on."""
        for listening in self._server.servers:
            listening.close()
        try:
            await self._serve_on(listen(host, self._site.port))
            self._site.host = host
        except BaseException:
            await self._serve_on(listen(self._site.host, self._site.port))
            raise

    async def _serve_on(self, listener: socket.socket) -> None:
        server, config = self._server, self._server.config
        protocol: Callable[..., Any] = config.http_protocol_class
        shared = {"config": config, "server_state": server.server_state, "app_state": server.lifespan.state}
        server.servers = [
            await asyncio.get_running_loop().create_server(
                lambda: protocol(**shared), sock=listener, backlog=config.backlog
            )
        ]

    def _hang_up_on_others(self) -> None:
        connections: list[Any] = list(self._server.server_state.connections)
        for connection in connections:
            if connection.server and connection.server[0] != LOOPBACK:
                connection.transport.abort()
