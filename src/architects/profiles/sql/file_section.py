"""What each kind of fact provides, so that it can go into a player's file and come back out of one."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from pydantic import BaseModel
from sqlalchemy import Connection

Item = TypeVar("Item", bound=BaseModel)
Checked = TypeVar("Checked")
Row = dict[str, Any]


@dataclass
class Loading:
    """One import, as its sections see it."""

    player: str
    now: float
    # The games' `stage` fills this in, for every section: a game's id in the file, and its id here.
    game_ids: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Section(Generic[Item, Checked]):
    """A list in the file. Export runs `dump`, then `expand`. Import runs `check`, `stage`, then `load`."""

    name: str  # The list's key. `file.added.NAME` is the string that counts what was added.
    item: type[Item]  # Every string and list in it is bounded.
    most: int  # The most items that a file may have.
    # The player's items, in a fixed order. All sections are read in one snapshot, so it reads nothing large.
    dump: Callable[[str, Connection], list[Row]]
    # Checks one item in a job, with no database, or raises a `Problem`. The results are all held in memory.
    check: Callable[[Item], Checked]
    # Adds those of `at_once` items that the player lacks, and returns how many that is. Other people's moves
    # wait for it, so it uses a few bulk statements. The caller has locked the player and charged the quota.
    load: Callable[[Loading, list[Checked], Connection], int]
    # Adds the large parts, such as records, to a few dumped items.
    expand: Callable[[list[Row], Connection], list[Row]] | None = None
    # Stores the large parts of a few items, in a transaction of their own. Until `load` they are nobody's,
    # so they must be harmless, and be swept if the import goes no further.
    stage: Callable[[Loading, list[Checked], Connection], None] | None = None
    # None for the one section whose `load` may refuse. It loads whole and first, so a refusal adds nothing.
    at_once: int | None = 100
