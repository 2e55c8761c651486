"""The services that every feature is given. A real server passes its own database, site and job runner."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from architects.server.clock import Clock
from architects.server.database.database import Database
from architects.server.job_runner import Jobs
from architects.server.limits import Limits
from architects.server.push.channels import Channels
from architects.server.site import Site
from architects.server.sweeper import Sweep

if TYPE_CHECKING:
    from sqlalchemy import Connection

# Takes a finished game's id and record, and the asker's token. Raises if they may not be shown the game yet.
RecordGuard = Callable[[str, Mapping[str, Any], str | None, "Connection"], None]


@dataclass
class Context:
    database: Database
    limits: Limits = field(default_factory=Limits)
    site: Site = field(default_factory=Site)
    clock: Clock = field(default_factory=Clock)
    jobs: Jobs = None  # type: ignore[assignment]
    sweeps: list[Sweep] = field(default_factory=list)  # Periodic cleanups. Each feature adds its own.
    record_guards: list[RecordGuard] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.jobs = self.jobs or Jobs(self.limits)
        self.channels = Channels(self.database)
