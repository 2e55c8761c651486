"""Runs the features' clean-ups, which delete what has expired, about once a minute."""

import asyncio
from collections.abc import Callable
from functools import partial

from sqlalchemy import Connection

from architects.server.clock import Clock, ClockReading
from architects.server.database.database import Database
from architects.server.errors import logging_errors
from architects.server.limits import Limits

# A sweep returns True if it has stopped early to keep its transaction short. It is then run again.
Sweep = Callable[[ClockReading, Limits, Connection], bool | None]


async def keep_sweeping(sweeps: list[Sweep], database: Database, clock: Clock, limits: Limits) -> None:
    """Run the sweeps periodically until cancelled, each in its own transaction."""
    # Delay the first sweep, so that it does not slow the first requests after start-up.
    await asyncio.sleep(min(2, limits.process_seconds / 4))
    while True:
        for sweep in sweeps:
            with logging_errors("sweep failed"):
                await database.run_in_steps(partial(sweep, clock.reading(), limits))
        await asyncio.sleep(min(60, limits.lobby_seconds))
