"""Room for a bot to try moves in, since compiled code allocates nothing."""

from typing import Annotated, TypeAlias

import numpy as np

from architects.jit.structs import blank, record_type
from architects.rules.actions import ACTIONS
from architects.rules.chance import OUTCOMES
from architects.rules.state import STATE, Numbers, State


class Desk:
    known: Annotated[list[State], STATE, (1,)]  # The game as the seat to move knows it.
    trial: Annotated[list[State], STATE, (1,)]
    moves: Annotated[Numbers, np.int16, (ACTIONS,)]  # The legal moves in `known`...
    trial_moves: Annotated[Numbers, np.int16, (ACTIONS,)]  # ...and in `trial`.
    odds: Annotated[Numbers, np.int16, (OUTCOMES,)]


DESK = record_type(Desk)
Desks: TypeAlias = list[Desk]


def new_desk() -> Desks:
    """An array of one desk, for one thread at a time."""
    return blank(DESK)  # type: ignore[no-any-return]
