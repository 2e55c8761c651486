"""A batch of games, each of one learner against built-in bots. Both Gymnasium environments hold one."""

from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from architects.bots.buffers import new_scratch
from architects.bots.choosing import needs_workspace
from architects.bots.levels import Level, read_level
from architects.bots.mistakes.dials import shipped_dials
from architects.bots.search.workspace import thread_workspace
from architects.game.history import HISTORY
from architects.game.internal import game_on
from architects.game.settings import Rules, read_rules, read_seats, split_list, wrong_argument
from architects.game.view import View
from architects.lab.envs.batch_steps import SLOT, empty_rows
from architects.lab.envs.learner_steps import step_learners
from architects.lab.envs.observation import Bytes, named_parts
from architects.locales import Problem, Text
from architects.rules.components import MAX_SEATS

Opponents: TypeAlias = str | Sequence[str]
Flags: TypeAlias = NDArray[np.bool_]


class Outcome(NamedTuple):
    """Each array has a row for each game."""

    observations: Bytes
    rewards: NDArray[np.float64]
    ended: Flags
    info: dict[str, Any]


class LearnerGames:
    def __init__(self, games: int, players: int | None, rules: Rules, opponents: Opponents) -> None:
        levels = _read_opponents(opponents, players)
        self.players = len(levels) + 1
        self._slots: Any = np.zeros(games, SLOT)
        self._learners: Any = np.zeros(games, np.int8)
        switches = list(read_rules(rules).values())
        self._setting: Any = tuple(np.array(each, np.int8) for each in ([0] * self.players, switches, levels))
        self._scratches = new_scratch()
        self._searches = needs_workspace(levels)
        self.ended = np.zeros(games, np.bool_)
        self._rows: Any = None  # The last step's observations and masks.

    def __len__(self) -> int:
        return len(self._slots)

    @property
    def masks(self) -> Flags:
        self.check_started()
        return np.array(self._rows[1][: len(self)])

    def check_started(self) -> None:
        if self._rows is None:
            raise Problem(Text("batch.not_started"))

    def seed(self, game: int, generator: np.random.Generator) -> None:
        """Seed the deals, the learner's seats and the bots of this game and of those that replace it."""
        slot = self._slots[game]
        slot.dealer.seed, slot.choosers[0].seed = generator.integers(2**64, size=2, dtype=np.uint64)

    def step(self, actions: Any, in_place: bool = False) -> Outcome:
        """`actions` is an int64 array, which may also hold `WAIT` and `NEW_GAME`.

        `in_place` overwrites the last step's observations and masks, which saves a large allocation.
        """
        games = len(self)
        if not in_place:
            # A single row's named parts are contiguous, and Numba would compile the step again for that.
            self._rows = empty_rows(max(games, 2), self.players)
        observations, masks = self._rows
        tables, seats = named_parts(observations, self.players)
        rewards, illegal = np.zeros(games), np.zeros(games, np.bool_)
        out = observations, tables, seats, masks, rewards, self.ended, illegal
        # With no workspace, the search is not compiled.
        bots = shipped_dials(), self._scratches, thread_workspace() if self._searches else None
        step_learners(self._slots, self._learners, actions, self._setting, out, *bots)
        info = {
            "action_mask": masks[:games].view(np.int8),
            "illegal_action": illegal,
            "scores": seats["score"][:games].astype(np.int64),
            "seat": self._learners.astype(np.int64),
        }
        return Outcome(observations[:games], rewards, self.ended.copy(), info)

    def view(self, game: int) -> View:
        """What that game's learner knows."""
        self.check_started()
        history: Any = np.zeros(1, HISTORY)
        history["states"] = history["start"] = self._slots["states"][game]
        return game_on(history).view(int(self._learners[game]))


def _read_opponents(opponents: Opponents, players: int | None) -> list[Level]:
    """Each other seat's bot. One name fills the table, and `players` defaults to a seat for each name."""
    names = split_list(opponents) if isinstance(opponents, str) else opponents
    if not isinstance(names, Sequence) or not 0 < len(names) < MAX_SEATS:
        raise wrong_argument("opponents", opponents, Text("argument.opponents", most=MAX_SEATS - 1))
    levels = [read_level(name) for name in names]
    others = len(levels) if players is None else len(read_seats(players, None)) - 1
    if len(levels) not in (1, others):
        raise Problem(Text("environment.opponents", players=others + 1, others=others, given=len(levels)))
    return levels * (others // len(levels))
