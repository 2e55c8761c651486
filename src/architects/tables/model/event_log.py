"""A game's log, taken a move at a time so that no move costs more than the first.

These reach below `Game`'s public face.
"""

from collections.abc import Sequence

from architects.game.game import Game
from architects.game.records.narrator import Event


def length(game: Game) -> int:
    return len(game._caught_up().events)


def added(before: Game, after: Game) -> list[Event]:
    """The record's own events, the cat's card included."""
    return after._record_events(length(before))


def followed(game: Game, events: Sequence[Event]) -> Game:
    """A new game, after moves that were made in another process."""
    return game._follow(events)
