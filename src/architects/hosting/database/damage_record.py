"""Records data lost to corruption, in a separate file that survives if the whole database is lost."""

from contextlib import suppress
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field, ValidationError

from architects.atomic_write import write_atomically
from architects.server.database.raw_sqlite import RowKey


class Damage(BaseModel):
    found_at: float
    lost: set[RowKey] = Field(default_factory=set)
    unnamed: Literal["some", "all"] | None = None  # Set if rows with unknown ids were lost too.
    earlier_backups: list[str]  # The backups that existed when the damage was found, newest first.


class DamageRecord(BaseModel):
    unresolved: Damage | None = None  # Set until the owner restores a backup or accepts the loss.
    accepted: set[RowKey] = Field(default_factory=set)

    @property
    def known(self) -> set[RowKey]:
        return self.accepted | (self.unresolved.lost if self.unresolved else set())


def load(database: Path) -> DamageRecord:
    with suppress(OSError, ValidationError):
        return DamageRecord.model_validate_json(_file(database).read_bytes())
    return DamageRecord()


def save(database: Path, record: DamageRecord) -> None:
    write_atomically(_file(database), record.model_dump_json().encode())


def accept(database: Path) -> None:
    if (record := load(database)).unresolved:
        save(database, DamageRecord(accepted=record.known))


def forget(database: Path) -> None:
    """Clear the warning after a restore. Unlike with `accept`, the same loss would be reported again."""
    if (record := load(database)).unresolved:
        save(database, DamageRecord(accepted=record.accepted))


def _file(database: Path) -> Path:
    return Path(f"{database}.damage.json")
