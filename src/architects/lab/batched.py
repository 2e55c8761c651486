"""Thousands of games as NumPy arrays, all stepped in one compiled call. Public."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from architects.game.errors import IllegalMove
from architects.game.move import MOVES
from architects.game.settings import Rules, read_number, read_rules, read_seats, read_seed
from architects.lab.envs.actions import read_actions
from architects.lab.envs.batch_steps import (
    MOST_GAMES,
    SLOT,
    choose_at_random,
    empty_rows,
    first_illegal,
    step_all,
)
from architects.lab.envs.observation import named_parts, observation_size
from architects.locales import Problem, Text
from architects.rules.components import NONE

__all__ = ["MOVES", "BatchedEnv", "Step"]


class Step(NamedTuple):
    """Each array has a row for each game. The arrays are new at every step, so they are safe to keep."""

    observations: NDArray[np.uint8]  # What the seat to move knows.
    masks: NDArray[np.bool_]  # That seat's legal actions.
    to_move: NDArray[np.int8]
    rewards: NDArray[np.float32]  # A column for each seat; zero unless `done`.
    done: NDArray[np.bool_]  # The game just ended. The first three arrays already show its replacement.


class BatchedEnv:
    """Runs many games side by side. Forced moves are automatic, and a finished game restarts at once."""

    def __init__(
        self, games: int = 1024, players: int = 2, rules: Rules = "official", seed: int | None = None
    ) -> None:
        self._slots: Any = np.zeros(read_number(games, range(1, MOST_GAMES + 1), "games"), SLOT)
        self._wonders: Any = np.zeros(len(read_seats(players, None)), np.int8)
        self._switches: Any = np.array(list(read_rules(rules).values()), np.int8)
        self._seed(seed)

    # These four properties have no setters, because they must match the arrays that compiled code fills.
    @property
    def games(self) -> int:
        return len(self._slots)

    @property
    def players(self) -> int:
        return len(self._wonders)

    @property
    def observation_size(self) -> int:
        return observation_size(self.players)

    @property
    def action_count(self) -> int:
        return len(MOVES)

    def reset(self, seed: int | None = None) -> Step:
        """Start every game afresh. The same `seed` and actions give the same games."""
        if seed is not None:
            self._seed(seed)
        self._slots["count"] = 0
        return self._step(np.full(self.games, NONE, np.int64))

    def step(self, actions: ArrayLike) -> Step:
        """Make one move in each game. If any move is illegal, raises `IllegalMove` and no game changes."""
        self._check_started()
        given = read_actions(actions, self.games)
        moves: Any = np.require(given, np.int64, ["A", "C", "W", "E"])
        if (game := first_illegal(self._slots, moves)) != NONE:
            legal = self._slots["moves"][game, : self._slots["count"][game]].tolist()
            raise IllegalMove(Text("batch.illegal", action=int(given[game]), game=game, legal=sorted(legal)))
        return self._step(moves)

    def random_actions(self) -> NDArray[np.int64]:
        """For each game, a legal action drawn uniformly."""
        self._check_started()
        actions = np.empty(self.games, np.int64)
        choose_at_random(self._slots, actions)  # type: ignore[arg-type]
        return actions

    def _step(self, actions: Any) -> Step:
        step = Step(
            *empty_rows(self.games, self.players),
            np.zeros(self.games, np.int8),
            np.zeros((self.games, self.players), np.float32),
            np.zeros(self.games, np.bool_),
        )
        out = (step.observations, *named_parts(step.observations, self.players), *step[1:])
        step_all(self._slots, actions, self._wonders, self._switches, out)
        return step

    def _seed(self, seed: int | None) -> None:
        seeds = np.random.SeedSequence(read_seed(seed) % 2**64).generate_state(2 * self.games, np.uint64)
        self._slots["dealer"]["seed"], self._slots["choosers"]["seed"][:, 0] = seeds[0::2], seeds[1::2]

    def _check_started(self) -> None:
        if not self._slots["count"][0]:
            raise Problem(Text("batch.not_started"))
