"""Forecasts how the turn ends after each move. A blind draw gets a forecast per possible card or token."""

from collections.abc import Iterable, Sequence
from math import comb
from typing import Annotated, Any, NamedTuple

import numpy as np

from architects.coach.forecast.measures import MEASURES, UNKNOWN, Measure
from architects.coach.forecast.turn_tree import (
    BOUNDS,
    NODE,
    Fork,
    TurnNode,
    explore,
    list_outcomes,
    reset_root,
    take_counted,
)
from architects.jit.compiling import compiled, inlined_early
from architects.jit.structs import Int16, int64, struct_type
from architects.rules.actions import ACTIONS, BROWSE_LEFT, BROWSE_RIGHT, KEEP, TAKE_CENTRAL, TAKE_STACK
from architects.rules.chance import OUTCOMES, list_odds
from architects.rules.components import BROWSED_CARDS, NONE
from architects.rules.state import Numbers, Phase, State

# Limits on the search tree's nodes. They are small, since the server computes previews after every move.
_NODES_FOR_MOVES, MOST_FOR_MOVE, _NODES_FOR_OUTCOME = 600, 200, 36
_NODES_IN_FULL, _MOST_ENDINGS = 2000, 64
_MOST_BLIND_MOVES = 2  # The most blind draws on offer at once: Halicarnassus's left and right decks.


class Scratch:
    """Scratch buffers. They are struct fields so that their type matches what the rules were compiled for."""

    actions: Annotated[list[Int16], ACTIONS]
    ways: Annotated[list[Int16], ACTIONS]


_SCRATCH = struct_type(Scratch)


class Forecast(NamedTuple):
    """Bounds on a turn's result. `turn_tree.Bound` explains the four lists. Each is indexed by `Measure`."""

    outcome: int  # The hidden card or token that the move draws, or NONE if the move draws none.
    ways: int  # How many copies of that card or token could be drawn.
    least: list[int]
    assured: list[int]
    risked: list[int]
    most: list[int]

    @property
    def is_complete(self) -> bool:
        """Whether the search followed every branch to the end of the turn, so that the bounds are exact."""
        return self.most[Measure.PICKS] < UNKNOWN


def forecast(states: list[State], moves: Sequence[int]) -> list[list[Forecast]]:
    """The forecasts for each of `moves` in `states[0]`."""
    nodes = max(_NODES_FOR_OUTCOME, min(MOST_FOR_MOVE, _NODES_FOR_MOVES // len(moves)))
    return _forecast(states, moves, nodes, _NODES_FOR_OUTCOME, 0)[0]


def forecast_in_full(states: list[State], move: int) -> tuple[list[Forecast], list[TurnNode]]:
    """One move's forecasts from a larger search, and the turn's possible end states (none if too many)."""
    [forecasts], endings = _forecast(states, [move], _NODES_IN_FULL, _NODES_IN_FULL, _MOST_ENDINGS)
    return forecasts, endings if all(each.is_complete for each in forecasts) else []


def ways_of(forecasts: Iterable[Forecast]) -> int:
    return sum(each.ways for each in forecasts)


def browse_chance(hits: list[Forecast], forecasts: list[Forecast], top: int) -> float:
    """The chance that a card in `hits` is among those Halicarnassus draws from a deck that shows `top`."""
    if any(hit.outcome == top for hit in hits):
        return 1
    below = ways_of(forecasts) - 1
    looked = min(BROWSED_CARDS - 1, below)
    return 1 - comb(below - ways_of(hits), looked) / comb(below, looked)


def new_buffers(moves: Sequence[int], nodes: int) -> tuple[Any, Any, Any, Any, Any]:
    """The `moves`, `heads`, `bounds`, `nodes` and `scratches` that `fill_forecasts` takes."""
    rows = len(moves) + _MOST_BLIND_MOVES * OUTCOMES
    heads, bounds = np.empty((rows, 3), np.int16), np.empty((rows, BOUNDS, MEASURES), np.int16)
    return np.array(moves, np.int16), heads, bounds, np.empty(nodes, NODE), np.empty(1, _SCRATCH)


def _forecast(
    states: list[State], moves: Sequence[int], for_move: int, for_outcome: int, most_endings: int
) -> tuple[list[list[Forecast]], list[TurnNode]]:
    actions, heads, bounds, nodes, scratch = new_buffers(moves, for_move + most_endings)
    count, ended = fill_forecasts(states, actions, heads, bounds, nodes, for_move, for_outcome, scratch)
    forecasts: list[list[Forecast]] = [[] for _ in moves]
    for (place, outcome, ways), row in zip(heads[:count].tolist(), bounds[:count].tolist(), strict=True):
        forecasts[place].append(Forecast(outcome, ways, *row))
    return forecasts, nodes[for_move : for_move + ended * (ended <= most_endings)]


@compiled
def fill_forecasts(
    states: list[State],
    moves: Numbers,
    heads: Any,
    bounds: Any,
    nodes: list[TurnNode],
    for_move: int,
    for_outcome: int,
    scratches: list[Scratch],
) -> tuple[int, int]:
    """Write one row of `heads` and `bounds` per forecast. Returns the counts of rows and of end states.

    The turn's end states are copied to `nodes[for_move:]`, as many as fit.
    """
    game, root, row, leaves = states[0], nodes[0], 0, 0
    scratch, ways = scratches[0].actions, scratches[0].ways
    for place in range(len(moves)):
        move = int64(moves[place])
        kinds = _list_hidden(root, game, move, ways)
        for outcome in range(OUTCOMES if kinds else 1):
            if kinds and ways[outcome] == 0:
                continue
            reset_root(root, game)
            action = _turn_up(root, move, outcome, scratch) if kinds else move
            size = explore(game, nodes, for_outcome if kinds > 1 else for_move, action, scratch)
            for index in range(size):
                if nodes[index].fork == Fork.NOTHING:
                    if for_move + leaves < len(nodes):
                        nodes[for_move + leaves] = nodes[index]
                    leaves += 1
            heads[row, 0] = place
            heads[row, 1], heads[row, 2] = (outcome, int64(ways[outcome])) if kinds else (NONE, 1)
            for bound in range(BOUNDS):
                for each in range(MEASURES):
                    bounds[row, bound, each] = root.bounds[bound][each]
            row += 1
    return row, leaves


@inlined_early
def _list_hidden(root: TurnNode, game: State, move: int, ways: Numbers) -> int:
    """Fill `ways` with the copies of each card or token that `move` could draw. Returns how many kinds."""
    browses = BROWSE_LEFT <= move <= BROWSE_RIGHT
    if not (browses or move in (TAKE_CENTRAL, TAKE_STACK)):
        return 0
    reset_root(root, game)
    take_counted(root, move)
    list_odds(root.game, ways)
    if browses:
        ways[game.decks[root.game.deck].top] += 1
    kinds = 0
    for outcome in range(OUTCOMES):
        kinds += ways[outcome] > 0
    return kinds


@inlined_early
def _turn_up(root: TurnNode, move: int, outcome: int, scratch: Numbers) -> int:
    """Start `move`, which draws unseen cards or tokens. Returns the next action, which takes `outcome`."""
    game = root.game
    take_counted(root, move)
    if game.phase != Phase.LEAF and game.phase != Phase.KEEP:
        return outcome
    while game.phase == Phase.LEAF:  # Halicarnassus draws several cards: `outcome`, then any others.
        list_outcomes(game, scratch)
        take_counted(root, int64(scratch[0]) if game.browsed[outcome] else outcome)
    return KEEP + outcome
