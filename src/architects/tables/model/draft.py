"""A change in the making."""

import time
from collections.abc import Collection
from dataclasses import dataclass, field

from architects.game.game import Game
from architects.tables.model.table import Table


@dataclass
class Draft:
    """A private copy of a table. Nobody sees it until it is stored, and a refusal just drops it.

    `game` is shared with the table in play, so a move replaces it with a copy.
    """

    table: Table
    game: Game | None
    bots: Collection[str] = ()
    now: float = field(default_factory=time.time)
    closed: bool = False
