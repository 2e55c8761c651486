"""Checks that what an environment is given has the form of an action, legal or not."""

import operator
from contextlib import suppress
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from architects.game.errors import IllegalMove
from architects.game.internal import action_of
from architects.game.move import MOVES, Move
from architects.locales import Text
from architects.locales.typed_text import quoted


def read_action(action: Any) -> int:
    """The number of an action that is given as a whole number or as a `Move`."""
    if isinstance(action, Move):
        return action_of(action)
    with suppress(TypeError):
        if not isinstance(action, bool) and 0 <= (number := operator.index(action)) < len(MOVES):
            return number
    raise no_such_action(action)


def no_such_action(action: object) -> IllegalMove:
    return IllegalMove(Text("environment.action", given=quoted(repr(action)), last=len(MOVES) - 1))


def read_actions(actions: ArrayLike, games: int) -> NDArray[np.integer[Any]]:
    """One whole number for each game."""
    try:
        given = np.asarray(actions)
    except ValueError:  # Lists of uneven lengths.
        given = np.empty(0, object)
    if given.shape != (games,) or given.dtype.kind not in "iu":
        raise IllegalMove(Text("batch.shape", games=games, shape=str(given.shape), kind=str(given.dtype)))
    return given
