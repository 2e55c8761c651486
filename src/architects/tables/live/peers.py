"""Which other server processes on the same database are alive."""

from functools import partial

from architects.server.database.database import Database
from architects.server.limits import HOUR
from architects.tables.model.table import Presence
from architects.tables.sql import maintenance


class Peers:
    """Tracks the other processes' heartbeats. People connected to a dead process count as away."""

    def __init__(self, database: Database, me: str, dead_after: float) -> None:
        self.me = me
        self._database = database
        self._dead_after = dead_after
        self._alive: set[str] = set()
        self._refreshed_at = 0.0

    async def refresh(self, now: float, heartbeat: bool) -> None:
        """Reload the set of live processes. Idle callers pass `heartbeat=False`, to avoid a disk write."""
        if self._database.is_exclusive:
            return
        if heartbeat:
            await self._database.run(partial(maintenance.write_heartbeat, self.me, now))
        self._alive = await self._database.read(partial(maintenance.processes_since, now - self._dead_after))
        self._refreshed_at = now

    def is_alive(self, process: str, presence: Presence) -> bool:
        # A recent `presence` update counts as a heartbeat, unless a wrong clock dated it far in the future.
        return process in self._alive or -HOUR < self._refreshed_at - presence.since < self._dead_after

    async def sign_off(self) -> None:
        await self._database.run(partial(maintenance.forget, self.me))
