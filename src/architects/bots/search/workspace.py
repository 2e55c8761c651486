"""All that the network's bots think with: the weights, and room to work."""

import threading
from typing import Annotated, NamedTuple

import numpy as np

from architects.bots.network.weight_files import shipped_networks
from architects.bots.search.evaluation import SCALES, Scales
from architects.bots.search.tree import NODE, Node
from architects.jit.compiling import inlined
from architects.jit.structs import Floats, blank, record_type
from architects.rules.actions import ACTIONS
from architects.rules.chance import OUTCOMES
from architects.rules.components import MIN_SEATS
from architects.rules.state import STATE, Numbers, State

MOST_NODES = 200_000
DEEPEST = 64


class Trail:
    """The search's way down the tree."""

    line: Annotated[list[State], STATE, (1,)]  # The state that it has reached...
    next: Annotated[list[State], STATE, (1,)]  # ...and a child's.
    path: Annotated[Numbers, np.int64, (DEEPEST,)]
    moves: Annotated[Numbers, np.int16, (ACTIONS,)]
    length: Annotated[int, np.int64]  # Nodes in the tree.
    spent: Annotated[int, np.int64]  # Those, and positions judged on the side.


TRAIL = record_type(Trail)


class Mind(NamedTuple):
    networks: Floats
    scales: list[Scales]
    trails: list[Trail]
    nodes: list[Node]


def new_mind(networks: Floats | None = None) -> Mind:
    """For one thread at a time. Raises a Problem if the shipped weights are damaged."""
    one_more_choice = ACTIONS + 2 * OUTCOMES
    nodes = blank(NODE, MOST_NODES + one_more_choice)
    return Mind(shipped_networks() if networks is None else networks, blank(SCALES), blank(TRAIL), nodes)


_threads = threading.local()


def own_mind() -> Mind:
    """This thread's. A mind keeps nothing from one question to the next."""
    if not hasattr(_threads, "mind"):
        _threads.mind = new_mind()
    return _threads.mind  # type: ignore[no-any-return]


@inlined
def network_for(game: State) -> int:
    return 0 if game.seats == MIN_SEATS else 1
