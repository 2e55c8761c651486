"""What each move would come to by the end of the turn: once, or once for each thing that it could turn up."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from architects.coach.forecast.measures import MEASURES
from architects.coach.forecast.turn_tree import (
    BOUNDS,
    NODE,
    Node,
    explore,
    list_outcomes,
    plant,
    take_counted,
)
from architects.jit.compiling import compiled
from architects.jit.inlining import woven
from architects.rules.actions import ACTIONS, BROWSE_LEFT, BROWSE_RIGHT, KEEP, TAKE_CENTRAL, TAKE_STACK
from architects.rules.chance import OUTCOMES, list_odds
from architects.rules.components import NONE
from architects.rules.state import Numbers, Phase, State

# Nodes in a tree. The server makes previews between moves, so all trees together stay small.
ROOM_FOR_MOVES, MOST_FOR_MOVE, ROOM_FOR_OUTCOME = 600, 200, 36
_MOST_BLIND_MOVES = 2  # Halicarnassus's two decks.


class Forecast(NamedTuple):
    """Bounds on each `Measure`, as `turn_tree.Bound` defines them."""

    outcome: int  # The card or token turned up, or NONE if the move hides none.
    ways: int  # How many of those there are to turn up.
    least: list[int]
    assured: list[int]
    risked: list[int]
    most: list[int]


def forecast(states: list[State], moves: Sequence[int]) -> list[list[Forecast]]:
    """For each of the moves, in the first of an array of states."""
    rows = len(moves) + _MOST_BLIND_MOVES * OUTCOMES
    heads: Any = np.empty((rows, 3), np.int16)
    bounds: Any = np.empty((rows, BOUNDS, MEASURES), np.int16)
    nodes: Any = np.empty(MOST_FOR_MOVE, NODE)
    scratch: Any = np.empty((2, ACTIONS), np.int16)
    count = _fill(states, np.array(moves, np.int16), heads, bounds, nodes, scratch)  # type: ignore[arg-type]
    forecasts: list[list[Forecast]] = [[] for _ in moves]
    for (place, outcome, ways), row in zip(heads[:count].tolist(), bounds[:count].tolist(), strict=True):
        forecasts[place].append(Forecast(outcome, ways, *row))
    return forecasts


@compiled
def _fill(
    states: list[State], moves: Numbers, heads: Any, bounds: Any, nodes: list[Node], scratch: list[Numbers]
) -> int:
    game, root, ways, row = states[0], nodes[0], scratch[1], 0
    share = max(ROOM_FOR_OUTCOME, min(MOST_FOR_MOVE, ROOM_FOR_MOVES // len(moves)))
    for place in range(len(moves)):
        move = moves[place] + 0  # Sums are 64 bits wide, so what is called compiles for one type.
        kinds = _list_hidden(root, game, move, ways)
        for outcome in range(OUTCOMES if kinds else 1):
            if kinds and ways[outcome] == 0:
                continue
            plant(root, game)
            action = _turn_up(root, move, outcome, scratch[0]) if kinds else move
            explore(game, nodes, ROOM_FOR_OUTCOME if kinds > 1 else share, action, scratch[0])
            heads[row, 0] = place
            heads[row, 1], heads[row, 2] = (outcome, ways[outcome] + 0) if kinds else (NONE, 1)
            for bound in range(BOUNDS):
                for each in range(MEASURES):
                    bounds[row, bound, each] = root.bounds[bound][each]
            row += 1
    return row


@woven
def _list_hidden(root: Node, game: State, move: int, ways: Numbers) -> int:
    """Count into `ways` what a move could turn up. Returns how many kinds: none for a move in plain sight."""
    browses = BROWSE_LEFT <= move <= BROWSE_RIGHT
    if not (browses or move in (TAKE_CENTRAL, TAKE_STACK)):
        return 0
    plant(root, game)
    take_counted(root, move)
    list_odds(root.game, ways)
    if browses:
        ways[game.decks[root.game.deck].top] += 1
    kinds = 0
    for outcome in range(OUTCOMES):
        kinds += ways[outcome] > 0
    return kinds


@woven
def _turn_up(root: Node, move: int, outcome: int, scratch: Numbers) -> int:
    """Make a blind move, up to the action that gives the player `outcome`, which is returned."""
    game = root.game
    take_counted(root, move)
    if game.phase != Phase.LEAF and game.phase != Phase.KEEP:
        return outcome
    while game.phase == Phase.LEAF:  # The other cards go back, so any will do.
        list_outcomes(game, scratch)
        take_counted(root, scratch[0] + 0 if game.browsed[outcome] else outcome)
    return KEEP + outcome
