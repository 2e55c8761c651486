"""Whole bot games for the benchmarks, with their luck measured."""

from collections.abc import Sequence
from random import Random
from typing import Any

import numpy as np

from architects.bots.buffers import Scratch, new_scratch
from architects.bots.heuristics.dispatch import choose_heuristic
from architects.bots.levels import Level
from architects.bots.mistakes.choice import compiled_choose_by_dials
from architects.bots.mistakes.dials import Dials, shipped_dials
from architects.bots.search.evaluation import evaluate
from architects.bots.search.expectimax import search
from architects.bots.search.workspace import Workspace, network_for, new_workspace
from architects.coach.review.luck import add_luck
from architects.game.head_starts import give_head_starts
from architects.game.settings import read_rules
from architects.jit.compiling import compiled
from architects.jit.memcpy import memcpy
from architects.jit.structs import blank, int64
from architects.lab.simulation.kernel import DEALERS, dealer_for
from architects.rules.cat import keep_secret_from
from architects.rules.chance import deal, is_chance
from architects.rules.components import MAX_SEATS, WONDERS
from architects.rules.dealer import DEALER, Dealer
from architects.rules.moves import list_moves
from architects.rules.scoring import win_share, winners
from architects.rules.setup import set_up
from architects.rules.state import Numbers, Phase, State, new_states
from architects.rules.steps import new_moves, step

RNG, STREAMS = DEALERS, DEALERS + 1  # The bots' random numbers come after the dealers.
MOST_CHOICES = 1000


class Arena:
    """Plays games, and holds what the last one gave."""

    def __init__(
        self, rules: str, measure_luck: bool = False, forecast: bool = False, dials: list[Dials] | None = None
    ) -> None:
        self.workspace = self.rival_workspace = new_workspace()
        self._dials = shipped_dials() if dials is None else dials
        self._switches = np.array(list(read_rules(rules).values()), np.int64)
        self._asked = measure_luck, forecast
        self._games, self._dealers = new_states(1), blank(DEALER, STREAMS)
        self._memory = new_moves(), new_scratch()
        self._forecasts = np.zeros((2, MOST_CHOICES, MAX_SEATS))

    def play(
        self,
        deal: tuple[int, ...],
        levels: Sequence[Level],
        nodes: Sequence[int],
        hero: int = 0,
        head_start: str | None = None,
    ) -> None:
        """`deal` is the seed. Each seat has a level, and a budget of nodes for `hard` or `expert`."""
        random = np.random.default_rng(deal)
        set_up(self._games, 0, random.permutation(WONDERS)[: len(levels)], self._switches)
        if head_start:
            give_head_starts(self._games[0], [None] * hero + [head_start], Random(str(deal)))
        self._finish(random, levels, nodes, hero)

    def play_on(
        self, states: list[State], deal: tuple[int, ...], levels: Sequence[Level], nodes: Sequence[int]
    ) -> None:
        """From the first of `states`, which is left as it is."""
        self._games[:] = states
        self._finish(np.random.default_rng(deal), levels, nodes, 0)

    def _finish(
        self, random: np.random.Generator, levels: Sequence[Level], nodes: Sequence[int], hero: int
    ) -> None:
        seats = len(levels)
        self._dealers["seed"] = random.integers(2**63, size=STREAMS)
        bots = np.array(levels), np.array(nodes), self._dials, hero, self.workspace, self.rival_workspace
        outcome = np.zeros((2, seats))
        choices = _play(
            self._games, self._dealers, *bots, *self._memory, *self._asked, outcome, self._forecasts
        )
        self.wins, self.luck = outcome
        # At each choice: the chances by what its mover knew, and the luck so far.
        self.forecasts, self.luck_before = self._forecasts[:, :choices, :seats]


@compiled
def _play(
    games: list[State],
    dealers: list[Dealer],
    levels: Numbers,
    nodes: Numbers,
    dials: list[Dials],
    hero: int,
    workspace: Workspace,
    rival_workspace: Workspace,
    moves: Numbers,
    scratches: list[Scratch],
    lucky: bool,
    forecast: bool,
    outcome: Any,
    forecasts: Any,
) -> int:
    game, evaluator, choices = games[0], workspace.evaluators[0], 0
    network = workspace.networks[network_for(game)]
    while game.phase != Phase.OVER:
        if is_chance(game):
            action = int64(deal(game, dealer_for(game, dealers)))
            if lucky:
                add_luck(game, action, evaluator, network, outcome[1])
        elif list_moves(game, moves) == 1:
            action = int64(moves[0])
        else:
            if forecast:
                memcpy(evaluator.states, game)
                keep_secret_from(evaluator.states[0], int64(game.seat))
                evaluate(evaluator, network)
                for seat in range(game.seats):
                    forecasts[0, choices, seat] = evaluator.chances[seat]
                    forecasts[1, choices, seat] = outcome[1, seat]
            choices += 1
            level = levels[game.seat]
            if level == Level.HARD or level == Level.EXPERT:
                action = search(games, nodes[game.seat], workspace if game.seat == hero else rival_workspace)
            elif level >= Level.LEVEL_1.value:
                own = dials[level - Level.LEVEL_1.value :]
                action = compiled_choose_by_dials(own, games, scratches, dealers[RNG:], workspace)
            else:
                action = choose_heuristic(level, games, scratches, dealers[RNG:])
        step(game, action)
    for seat in range(game.seats):
        outcome[0, seat] = win_share(winners(game), seat)
    return choices
