"""The weights and the preallocated memory that one thread's search uses."""

import threading
from typing import Annotated, Any, NamedTuple

import numpy as np

from architects.bots.network.weight_files import shipped_networks
from architects.bots.network.weights import Network
from architects.bots.search.evaluation import EVALUATOR, Evaluator
from architects.bots.search.tree import NODE, Node
from architects.jit.compiling import inlined
from architects.jit.structs import Int16, Int64, blank, struct_type
from architects.rules.actions import ACTIONS
from architects.rules.chance import OUTCOMES
from architects.rules.components import MIN_SEATS
from architects.rules.state import State

MOST_NODES = 200_000
MAX_DEPTH = 64


class Cursor:
    """Where the search is in the tree."""

    current: Annotated[list[State], 1]  # The state at the current node.
    child: Annotated[list[State], 1]  # The state at one of its children.
    path: Annotated[list[Int64], MAX_DEPTH]
    moves: Annotated[list[Int16], ACTIONS]
    node_count: Int64  # Nodes in the tree.
    spent: Int64  # Budget used: the nodes, plus positions evaluated outside the tree.
    doubt: float  # The network's expected error at this stage of the game, relative to the opening.


CURSOR = struct_type(Cursor)


class Workspace(NamedTuple):
    networks: list[Network]
    evaluators: list[Evaluator]
    cursors: list[Cursor]
    nodes: list[Node]


def new_workspace() -> Workspace:
    """Allocate a workspace, which is not thread-safe. Raises a Problem if the shipped weights are damaged."""
    one_more_choice = ACTIONS + 2 * OUTCOMES
    # Few searches reach the end of it. In a browser, zeroing would take up all that memory at once.
    nodes: Any = np.empty(MOST_NODES + one_more_choice, NODE)
    return Workspace(shipped_networks(), blank(EVALUATOR), blank(CURSOR), nodes)


_threads = threading.local()


def thread_workspace() -> Workspace:
    """The calling thread's workspace. No state carries over from one search to the next."""
    if not hasattr(_threads, "workspace"):
        _threads.workspace = new_workspace()
    return _threads.workspace  # type: ignore[no-any-return]


@inlined
def network_for(game: State) -> int:
    return 0 if game.seats == MIN_SEATS else 1
