"""Monte Carlo rollouts, to verify the search's winning chances. The draws' luck is a control variate."""

from typing import Any

import numpy as np

from architects.bots.lookahead import count_moves
from architects.bots.network.layers import guess_central_card
from architects.bots.search.evaluation import evaluate, greedy_move
from architects.bots.search.workspace import Workspace, network_for, thread_workspace
from architects.coach.review.luck import add_luck
from architects.game.internal import action_of, states_of
from architects.game.move import Move
from architects.game.view import View
from architects.jit.compiling import compiled
from architects.jit.memcpy import memcpy
from architects.jit.structs import Floats, blank, int64
from architects.rules.chance import deal, deals_token, is_chance
from architects.rules.components import NONE
from architects.rules.dealer import DEALER, Dealer
from architects.rules.state import CENTRAL, Phase, State
from architects.rules.steps import step

_STACK = CENTRAL + 1
# After this many turns, stop and evaluate the position: most of a result's noise comes from late turns.
_TURNS = 12


def roll_out(view: View, moves: list[Move], games: int, random: np.random.Generator) -> Floats:
    """The mover's results, with a row per move and a column per game. A row's mean is the move's chance.

    Each deck has its own random generator, so that all moves in a column see much the same cards (common
    random numbers).
    """
    starts = _starts(view, games, random)
    seeds = random.integers(2**63, size=(games, _STACK + 1), dtype=np.uint64)
    dealers, results = blank(DEALER, _STACK + 1), np.empty((len(moves), games), np.float32)
    for move, row in zip(moves, results, strict=True):
        luck: Any = np.zeros((games, len(view.players)))
        _play_out(starts, action_of(move), seeds, dealers, thread_workspace(), row, luck)
        row -= luck[:, view.to_move]
    return results


def _starts(view: View, games: int, random: np.random.Generator) -> Any:
    """A starting state per rollout. If only opponents peeked at the central deck, guess its top card."""
    game, workspace = states_of(view)[0], thread_workspace()
    starts = np.repeat(np.asarray(states_of(view)), games)
    if game.seen_by and game.decks[CENTRAL].top == NONE:
        activations = workspace.evaluators[0].activations
        guess_central_card(game, int(game.seen_by), workspace.networks[network_for(game)], activations)
        odds = activations.odds.astype(float)
        central = starts["decks"][:, CENTRAL]
        central["top"] = random.choice(len(odds), games, p=odds / odds.sum())
        central["below"][range(games), central["top"]] -= 1
    return starts


@compiled
def _play_out(
    states: list[State],
    move: int,
    seeds: Any,
    dealers: list[Dealer],
    workspace: Workspace,
    wins: Floats,
    luck: list[list[float]],
) -> None:
    """Play out each game after `move`. Every seat plays the move that the neural network rates best."""
    cursor, evaluator = workspace.cursors[0], workspace.evaluators[0]
    game, network = cursor.current[0], workspace.networks[network_for(states[0])]
    for index in range(len(wins)):
        for place in range(len(dealers)):
            dealers[place].seed = seeds[index, place]
        memcpy(cursor.current, states[index])
        step(game, move)
        while game.phase != Phase.OVER and game.turn <= states[0].turn + _TURNS:
            count = count_moves(game, cursor.moves)
            if is_chance(game):
                action = int64(deal(game, dealers[_STACK if deals_token(game) else game.deck]))
                add_luck(game, action, evaluator, network, luck[index])
            elif count > 1:
                action = greedy_move(game, cursor.moves, count, evaluator, network)
            else:
                action = int64(cursor.moves[0])
            step(game, action)
        memcpy(evaluator.states, game)
        evaluate(evaluator, network)
        wins[index] = evaluator.chances[states[0].seat]
