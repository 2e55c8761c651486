"""Preallocated memory in which the heuristic bots try moves."""

from typing import Annotated

import numpy as np

from architects.jit.structs import blank, record_type
from architects.rules.actions import ACTIONS
from architects.rules.state import STATE, Numbers, State


class Scratch:
    known: Annotated[list[State], STATE, (1,)]  # The game as the seat to move knows it.
    trial: Annotated[list[State], STATE, (1,)]
    moves: Annotated[Numbers, np.int16, (ACTIONS,)]  # The legal moves in `known`...
    trial_moves: Annotated[Numbers, np.int16, (ACTIONS,)]  # ...and in `trial`.


SCRATCH = record_type(Scratch)


def new_scratch() -> list[Scratch]:
    """An array of one record, for one thread at a time."""
    return blank(SCRATCH)  # type: ignore[no-any-return]
