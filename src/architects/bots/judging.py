"""Winning chances for Python callers. They are deterministic, and release the GIL.

The first call raises a Problem if the shipped weights are damaged.
"""

from typing import Any

import numpy as np

from architects.bots.appraisal import appraise, copy_chances
from architects.bots.mind import Mind, network_for, own_mind
from architects.bots.records import Floats
from architects.bots.search import EXPERT_NODES, search
from architects.bots.weaving import copy_state
from architects.rules.compiling import compiled
from architects.rules.components import MAX_SEATS
from architects.rules.state import State

__all__ = ["EXPERT_NODES", "chances", "move_chances"]


def chances(states: Any) -> Floats:
    """A row of each seat's chance for each state, at any step, by all that the state holds."""
    rows = np.empty((len(states), MAX_SEATS), np.float32)
    _appraise_all(np.ascontiguousarray(states), rows, own_mind())  # type: ignore[arg-type]
    return rows


def move_chances(states: Any, nodes: int = EXPERT_NODES) -> dict[int, Floats]:
    """Each seat's chance after each legal move in `states[0]`, a choice, by what the mover knows.

    The first move that is best for the mover is `expert`'s, or with no `nodes`, `hard`'s.
    """
    mind = own_mind()
    search(states, nodes, mind)
    root = mind.nodes[0]
    moves = mind.nodes[root.first : root.first + root.children]
    return {int(move.action): move.chances.copy() for move in moves}


@compiled
def _appraise_all(states: list[State], rows: Floats, mind: Mind) -> None:
    scales = mind.scales[0]
    for index in range(len(states)):
        copy_state(scales.states, states[index])
        appraise(scales, mind.networks[network_for(states[index])])
        copy_chances(rows[index], scales.chances)
