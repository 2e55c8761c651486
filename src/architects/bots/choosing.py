"""Bots inside compiled code: a choice that holds no GIL.

`mind` is None when no seat needs the network, and Numba then compiles nothing of it.
"""

from collections.abc import Iterable

from architects.bots.heuristics.dispatch import choose_simply, seed_dice
from architects.bots.levels import Level
from architects.bots.scratch import Desks
from architects.bots.search.expectimax import EXPERT_NODES, search
from architects.bots.search.workspace import Mind, new_mind
from architects.jit.compiling import compiled
from architects.jit.inlining import copy_state, woven
from architects.jit.structs import wide
from architects.rules.dealer import Dealer, roll
from architects.rules.state import Numbers, State

__all__ = ["choose", "mind_for", "seed_dice"]


def mind_for(levels: Iterable[int]) -> Mind | None:
    """What `choose` needs for these levels, for one thread at a time."""
    return new_mind() if any(level in (Level.HARD, Level.EXPERT) for level in levels) else None


@woven
def choose(
    level: int, game: State, moves: Numbers, count: int, dice: Dealer, desk: Desks, mind: Mind | None
) -> int:
    """A bot's move among the `count` legal `moves`. `game` may hold the cat's card: no bot gets to see it."""
    if level == Level.RANDOM:
        return wide(moves[roll(dice, count)])
    copy_state(desk[0].known, game)
    return _think(wide(level), dice, desk, mind)


@compiled
def _think(level: int, dice: Dealer, desk: Desks, mind: Mind | None) -> int:
    if mind is not None:  # noqa: SIM102 (Numba drops the branch only when the test stands alone.)
        if level == Level.HARD or level == Level.EXPERT:
            return search(desk[0].known, wide(EXPERT_NODES if level == Level.EXPERT else 0), mind)
    return choose_simply(level, desk[0], dice)
