"""A change to a table before it is stored, and the facts that say what happened in it."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Literal

from architects.game.game import Game
from architects.game.records.narrator import Event
from architects.tables.model.table import Table

Mover = Literal["person", "bot", "cover", "clock"]


@dataclass(frozen=True)
class Started:
    game: Game


@dataclass(frozen=True)
class Moved:
    step: int
    by: Mover
    events: list[Event]  # The record's own, the cat's card included.


@dataclass(frozen=True)
class Finished:
    """It follows the game's last `Moved`. The game's seats are the table's, in order."""

    game: Game


@dataclass(frozen=True)
class Closed:
    pass


Fact = Started | Moved | Finished | Closed


@dataclass
class Draft:
    """A private copy of a table. Nobody sees it until it is stored, and a refusal just drops it.

    `game` is shared with the table in play, so a move replaces it with a copy.
    """

    table: Table
    game: Game | None
    now: float
    bots: Collection[str] = ()
    facts: list[Fact] = field(default_factory=list)
