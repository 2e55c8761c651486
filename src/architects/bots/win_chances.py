"""Winning chances for Python callers. They are deterministic, and release the GIL.

The first call raises a Problem if the shipped weights are damaged.
"""

from typing import Any

from architects.bots.search.expectimax import EXPERT_NODES, search
from architects.bots.search.workspace import own_mind
from architects.jit.structs import Floats


def move_chances(states: Any, nodes: int = EXPERT_NODES) -> dict[int, Floats]:
    """Each seat's chance after each legal move in `states[0]`, a choice, by what the mover knows.

    The first move that is best for the mover is `expert`'s, or with no `nodes`, `hard`'s.
    """
    mind = own_mind()
    search(states, nodes, mind)
    root = mind.nodes[0]
    moves = mind.nodes[root.first : root.first + root.children]
    return {int(move.action): move.chances.copy() for move in moves}
