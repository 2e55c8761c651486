"""Dispatches a built-in bot's move by its level, within compiled code."""

from collections.abc import Iterable

from architects.bots.buffers import Scratch
from architects.bots.heuristics.dispatch import choose_heuristic
from architects.bots.levels import SEARCHING, Level
from architects.bots.mistakes.choice import compiled_choose_by_dials
from architects.bots.mistakes.dials import Dials
from architects.bots.search.expectimax import node_budget, search
from architects.bots.search.workspace import Workspace, new_workspace
from architects.jit.compiling import inlined_early
from architects.rules.dealer import Dealer
from architects.rules.state import State


def needs_workspace(levels: Iterable[int]) -> bool:
    return any(each in SEARCHING or each >= Level.LEVEL_1 for each in levels)


def workspace_for(levels: Iterable[int]) -> Workspace | None:
    """A search workspace, or None if no level needs one: Numba then skips compiling the search."""
    return new_workspace() if needs_workspace(levels) else None


@inlined_early
def choose(
    level: int,
    dials: list[Dials],
    states: list[State],
    scratches: list[Scratch],
    rngs: list[Dealer],
    workspace: Workspace | None,
) -> int:
    """Choose a move in `states[0]`. A bot uses the central deck's top card only if its seat peeked at it."""
    # `[:]` converts a struct's array field to a plain array. Otherwise Numba would compile each bot twice.
    if workspace is not None:  # Numba prunes this branch for None only if the `if` has no other condition.
        if level == Level.HARD or level == Level.EXPERT:
            return search(states[:], node_budget(level), workspace)
        if level >= Level.LEVEL_1.value:
            own = dials[level - Level.LEVEL_1.value :]
            return compiled_choose_by_dials(own, states[:], scratches, rngs[:], workspace)
    return choose_heuristic(level, states[:], scratches, rngs[:])
