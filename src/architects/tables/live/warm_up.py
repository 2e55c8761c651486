"""Calls all the JIT code that a server uses, so that it is compiled or loaded from the disk cache.

The pocket edition's engine is built from the same calls, and its build fails if one is missing.
"""

import contextlib
import logging
from collections.abc import Callable
from functools import cache

import numpy as np

from architects.bots import LEVELS, make_bot
from architects.bots.heuristics.dispatch import compile_rule_bots
from architects.bots.network.layers import guess_central_card
from architects.bots.search.workspace import network_for, thread_workspace
from architects.coach.forecast import forecast_in_full
from architects.coach.hints.threats import threat_goals, threats
from architects.coach.hints.win_risk import Rival
from architects.coach.previews import previews
from architects.coach.puzzles.rollouts import roll_out
from architects.coach.review.luck import luck_in
from architects.game.game import Game
from architects.game.internal import states_of
from architects.game.replay import Replay
from architects.locales import Problem
from architects.rules.actions import TAKE_LEFT
from architects.rules.decks import deck_taken
from architects.tables.model.snapshot import GameViews

log = logging.getLogger(__name__)


@cache
def _finished_game() -> Game:
    game = Game(players=2, seed=0)
    while not game.is_over:
        game.play(game.legal_moves()[0])
    return game


def _rules() -> None:
    Game.from_record(_finished_game().record())


def _previews() -> None:
    previews(Game(seed=0).view(0))


def _views() -> None:
    GameViews(_finished_game()).seen_by(None)
    Game(seed=0).view(0).sample(0)


def _every_bot() -> None:
    for level in LEVELS:
        try:
            make_bot(level, seed=0).choose(Game(seed=0).view(0))
        except Problem as problem:  # For example, corrupt weights. The other levels can still play.
            log.error("bot failed", extra={"bot": level, "reason": str(problem)})


def _win_risk() -> None:
    states = states_of(Game(seed=0).view(0))
    deck_taken(states[0], TAKE_LEFT)
    Rival(states, 1).risk_of_any(TAKE_LEFT)


def _threats() -> None:
    _, endings = forecast_in_full(states_of(Game(seed=0).view(0)), TAKE_LEFT)
    threats(endings, 1, threat_goals(1))


def _luck() -> None:
    with contextlib.suppress(Problem):
        luck_in(Replay(_finished_game().record()))


def _rollouts() -> None:
    view = Game(seed=0).view(0)
    with contextlib.suppress(Problem):
        roll_out(view, view.legal_moves(), 1, np.random.default_rng(0))
        # A rollout needs these only when an opponent has peeked.
        game, workspace = states_of(view)[0], thread_workspace()
        guess_central_card(
            game, 0b10, workspace.networks[network_for(game)], workspace.evaluators[0].activations
        )


# With an empty Numba cache, these run in parallel processes, so each must work on its own. The first two
# start at once. The rest play a game, so they wait until `_rules` has compiled the rules.
# The longest of them comes first.
WARM_UPS: list[Callable[[], object]] = [
    *(_rules, compile_rule_bots),
    *(_every_bot, _previews, _views, _win_risk, _threats, _luck, _rollouts),
]


def warm_up() -> None:
    for call in WARM_UPS:
        call()
