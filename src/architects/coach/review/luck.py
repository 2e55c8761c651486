"""Luck: a seat's winning chance after a draw, minus the average chance over all possible draws."""

from typing import Any

import numpy as np

from architects.bots.network.weights import Network
from architects.bots.search.evaluation import Evaluator, evaluate
from architects.bots.search.workspace import Workspace, network_for, thread_workspace
from architects.game.replay import Replay
from architects.jit.compiling import compiled, inlined_early
from architects.jit.memcpy import memcpy
from architects.jit.structs import Floats, int64
from architects.rules.cat import keep_secret_from
from architects.rules.chance import OUTCOMES, is_chance, list_odds
from architects.rules.components import NONE
from architects.rules.moves import list_moves
from architects.rules.state import Numbers, Phase, State
from architects.rules.steps import new_moves, step


def luck_in(replay: Replay, first: int = 0) -> list[float]:
    """Each seat's total luck, counted from the choice with index `first` to the end of the game."""
    return luck_by_step(replay, first).sum(axis=0).tolist()  # type: ignore[no-any-return]


def luck_by_step(replay: Replay, first: int = 0) -> Floats:
    """The luck of each step, with a row per action of the replay and a column per seat."""
    luck: Any = np.zeros((len(replay.actions), len(replay.wonders)))
    actions: Any = np.array(replay.actions, np.int64)
    guessed: Any = np.isin(range(len(actions)), list(replay.guessed_steps))
    _measure(replay.start().states, actions, guessed, first, new_moves(), thread_workspace(), luck)
    return luck  # type: ignore[no-any-return]


@inlined_early
def add_luck(game: State, dealt: int, evaluator: Evaluator, network: Network, luck: list[float]) -> None:
    """Add each seat's luck from drawing `dealt` to `luck`. Over all possible draws, luck averages zero."""
    total = list_odds(game, evaluator.ways)
    for outcome in range(OUTCOMES):
        if 0 < evaluator.ways[outcome] < total:
            memcpy(evaluator.states, game)
            step(evaluator.states[0], outcome)
            evaluate(evaluator, network)
            for seat in range(game.seats):
                luck[seat] += ((outcome == dealt) - evaluator.ways[outcome] / total) * evaluator.chances[seat]


@compiled
def _measure(
    states: list[State],
    actions: Numbers,
    guessed: list[bool],
    first: int,
    moves: Numbers,
    workspace: Workspace,
    luck: list[list[float]],
) -> None:
    game, evaluator, choices = states[0], workspace.evaluators[0], 0
    for index, action in enumerate(actions):
        choices += list_moves(game, moves) > 1
        if is_chance(game) and not guessed[index] and (first == 0 or choices > first):
            add_luck(game, int64(action), evaluator, workspace.networks[network_for(game)], luck[index])
        peeks = game.phase == Phase.PEEK
        step(game, int64(action))
        if guessed[index] and peeks:  # The record omits this peeked card, so hide its placeholder.
            keep_secret_from(game, int64(NONE))
