"""Luck: a seat's chance after a card or token comes, less its average over all that could have come."""

from typing import Any

import numpy as np

from architects.bots.search.evaluation import Scales, appraise
from architects.bots.search.workspace import Mind, network_for, own_mind
from architects.game.records.narrator import start_sitting
from architects.game.replay import Replay
from architects.jit.compiling import compiled
from architects.jit.inlining import copy_state, woven
from architects.jit.structs import Floats, wide
from architects.rules.chance import OUTCOMES, is_chance, list_odds
from architects.rules.state import Numbers, State
from architects.rules.steps import step


def luck_in(replay: Replay) -> list[float]:
    """Each seat's luck, summed over the game."""
    luck: Any = np.zeros(len(replay.wonders))
    states = start_sitting(replay.wonders, replay.rules)[0].states
    _add_up(states, np.array(replay.actions), own_mind(), luck)  # type: ignore[arg-type]
    return luck.tolist()  # type: ignore[no-any-return]


@woven
def add_luck(game: State, dealt: int, scales: Scales, weights: Floats, luck: list[float]) -> None:
    """For the chance step that `game` is at. The odds are the true ones, so the mean is exactly zero."""
    total = list_odds(game, scales.ways)
    for outcome in range(OUTCOMES):
        if 0 < scales.ways[outcome] < total:
            copy_state(scales.states, game)
            step(scales.states[0], outcome)
            appraise(scales, weights)
            for seat in range(game.seats):
                luck[seat] += ((outcome == dealt) - scales.ways[outcome] / total) * scales.chances[seat]


@compiled
def _add_up(states: list[State], actions: Numbers, mind: Mind, luck: list[float]) -> None:
    game = states[0]
    for action in actions:
        if is_chance(game):
            add_luck(game, wide(action), mind.scales[0], mind.networks[network_for(game)], luck)
        step(game, wide(action))
