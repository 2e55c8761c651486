"""A game's luck, with each possible draw near the end judged by `hard`'s search, not the network alone.

Its mean is zero, like that of the review's luck. But it accounts for more of the result, so a third fewer
games are needed to tell two bots apart.
"""

from typing import Any

import numpy as np

from architects.bots.cards_needed import cards_to_end
from architects.bots.lookahead import count_moves
from architects.bots.search.expectimax import search
from architects.bots.search.workspace import thread_workspace
from architects.coach.review.luck import luck_by_step
from architects.game.replay import Replay
from architects.rules.chance import OUTCOMES, is_chance, list_odds
from architects.rules.scoring import win_share, winners
from architects.rules.state import Phase
from architects.rules.steps import new_moves, step

_ENDING = 3  # Draws are searched once a seat is this many cards from finishing. More gains nothing.


def _chances(states: Any) -> Any:
    game, workspace, moves = states[0], thread_workspace(), new_moves()
    while not is_chance(game) and count_moves(game, moves) == 1:
        step(game, int(moves[0]))
    if game.phase == Phase.OVER:
        return np.array([win_share(winners(game), seat) for seat in range(game.seats)])
    if game.seen_by:
        game.seen_by |= 1 << game.seat  # Or the search would hide the cat's card.
    search(states, 0, workspace)
    return workspace.nodes[0].chances


def searched_luck(replay: Replay) -> Any:
    """Each seat's total."""
    luck, states, ways = luck_by_step(replay), replay.start().states, np.zeros(OUTCOMES, np.int16)
    for index, action in enumerate(replay.actions):
        if is_chance(states[0]) and cards_to_end(states[0]) <= _ENDING:
            total, luck[index] = list_odds(states[0], ways), 0
            for outcome in np.flatnonzero((ways > 0) & (ways < total)):
                after = states.copy()
                step(after[0], int(outcome))
                chances = _chances(after)[: luck.shape[1]]
                luck[index] += ((outcome == action) - ways[outcome] / total) * chances
        step(states[0], action)
    return luck.sum(axis=0)
