"""`Draft`, an unsaved change to a table, and `Fact`, an event in that change, such as a move."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from architects.game.game import Game
from architects.game.records.narrator import Event
from architects.tables.model.table import Table

if TYPE_CHECKING:
    from sqlalchemy import Connection

Mover = Literal["person", "bot", "cover", "clock"]


@dataclass(frozen=True)
class Started:
    game: Game


@dataclass(frozen=True)
class Moved:
    step: int
    by: Mover
    events: list[Event]  # Unfiltered: these include the hidden card that the cat's holder peeked at.


@dataclass(frozen=True)
class Finished:
    """The game has ended. This fact comes right after the final move's `Moved`."""

    game: Game


@dataclass(frozen=True)
class Reminded:
    """In a slow game, the seat to move is running out of time."""


@dataclass(frozen=True)
class Invited:
    player: str
    by: str  # The inviter's name.


@dataclass(frozen=True)
class RematchOffered:
    """Somebody is the first to want a rematch of a slow game."""

    by: str  # Their name.


@dataclass(frozen=True)
class Closed:
    pass


@dataclass(frozen=True)
class Relisted:
    """The table has joined or left some players' lists of open tables."""

    players_before: frozenset[str] = frozenset()


@dataclass(frozen=True)
class ClaimsChanged:
    pass


@dataclass(frozen=True)
class Accompanied:
    """Another feature has rows to write in the transaction that saves this change."""

    write: Callable[[Table, "Connection"], None]


_News = Started | Moved | Finished | Reminded | Invited | RematchOffered | Closed
Fact = _News | Relisted | ClaimsChanged | Accompanied


@dataclass
class Draft:
    """A private copy of a table, to change and then save. If the change is refused, the copy is dropped.

    `game` is shared with the live table, so copy `game` before playing a move in it.
    """

    table: Table
    game: Game | None
    now: float
    bots: Collection[str] = ()
    facts: list[Fact] = field(default_factory=list)
    # Once a private site has refused the game that this change would start, the key of its message.
    start_refusal: str | None = None
