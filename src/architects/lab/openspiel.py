"""Importing this registers the OpenSpiel game `architects`, with parameters `players` and `rules`. Public."""

from collections.abc import Callable
from typing import Any

import numpy as np

from architects.game.errors import IllegalMove
from architects.game.game import Game
from architects.game.history import MOST_STEPS, copy_history
from architects.game.move import MOVES
from architects.game.settings import read_rules, read_seats
from architects.lab.envs.observation import observation_of, observation_size, rewards_of
from architects.lab.envs.observation_text import described
from architects.lab.envs.openspiel_history import History
from architects.lab.extras import requiring_extra
from architects.locales import Problem, Text
from architects.rules.chance import OUTCOMES
from architects.rules.components import MAX_SEATS, MIN_SEATS, NONE, WONDERS

with requiring_extra("openspiel"):
    import pyspiel

__all__ = ["MOVES"]

_DEFAULTS: dict[str, Any] = {"players": MIN_SEATS, "rules": "official"}
_GAME_TYPE = pyspiel.GameType(
    short_name="architects",
    long_name="7 Wonders: Architects",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=MAX_SEATS,
    min_num_players=MIN_SEATS,
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification=_DEFAULTS,
)
_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)


class ArchitectsGame(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, params: dict[str, Any] | None = None) -> None:
        params = _DEFAULTS | (params or {})
        players = len(read_seats(params["players"], None))
        info = pyspiel.GameInfo(
            num_distinct_actions=len(MOVES),
            max_chance_outcomes=max(OUTCOMES, WONDERS),
            num_players=players,
            min_utility=-1 / (players - 1),
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=MOST_STEPS,
        )
        super().__init__(_GAME_TYPE, info, params)
        self._rules = read_rules(params["rules"])

    def __reduce__(self) -> tuple[Any, ...]:
        return ArchitectsGame, (self.get_parameters(),)

    def new_initial_state(self) -> "ArchitectsState":
        return ArchitectsState(self, History(self.num_players(), self._rules))

    def max_chance_nodes_in_history(self) -> int:
        return MOST_STEPS

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "Observer":
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        if params or not kind.public_info or kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            raise Problem(Text("environment.observer"))
        return Observer(
            self.num_players(), kind.perfect_recall, kind.private_info != pyspiel.PrivateInfoType.NONE
        )


class ArchitectsState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: ArchitectsGame, history: History) -> None:
        super().__init__(game)
        self._past = history

    def current_player(self) -> int:
        if self._past.seat != NONE:
            return self._past.seat
        return _CHANCE if self._past.actions else _TERMINAL

    def is_terminal(self) -> bool:
        return not self._past.actions

    def chance_outcomes(self) -> list[tuple[int, float]]:
        total = sum(self._past.ways)
        return [
            (outcome, ways / total)
            for outcome, ways in zip(self._past.actions, self._past.ways, strict=False)
        ]

    def returns(self) -> list[float]:
        players = self._past.players
        return rewards_of(self._past.states, players) if self.is_terminal() else [0.0] * players

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "ArchitectsState":
        """A state that `player` cannot tell from this one, with the cat's card drawn at its true odds."""
        steps = self._past.guessed_by(player, int(sampler() * 2**53))
        state: ArchitectsState = self.get_game().new_initial_state()
        while (taken := state._past.length) < len(steps):
            state.apply_action(steps[taken])
        return state

    def to_game(self, seed: int | None = None) -> Game:
        """This position as a `Game`, for its record or for a built-in bot. Pending chance is dealt."""
        if self._past.history is None:
            wonders = [*self._past.wonders, *[None] * (self._past.players - len(self._past.wonders))]
            return Game(rules=self._past.rules, seed=seed, wonders=wonders)
        return Game._resumed(copy_history(self._past.history), seed)

    def __str__(self) -> str:
        return self._past.told_in_full()

    def _legal_actions(self, player: int) -> list[int]:
        return list(self._past.actions)

    def _apply_action(self, action: int) -> None:
        if action not in self._past.actions:  # The compiled rules trust what they are given.
            raise IllegalMove(Text("environment.illegal", action=int(action), legal=self._past.actions))
        self._past.step(int(action))

    def _action_to_string(self, player: int, action: int) -> str:
        return self._past.outcome_name(action) if player == _CHANCE else str(MOVES[action])


class Observer:
    """With perfect recall, the steps that a seat saw. Without, the table as it sees it now."""

    def __init__(self, players: int, recalls: bool, private: bool) -> None:
        self._players, self._recalls, self._private = players, recalls, private
        self.tensor = None if recalls else np.zeros(observation_size(players), np.float32)
        self.dict = {} if recalls else {"observation": self.tensor}

    def set_from(self, state: ArchitectsState, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = self._observe(state, player)

    def string_from(self, state: ArchitectsState, player: int) -> str:
        past, seat = state._past, player if self._private else None
        if self._recalls or past.history is None:
            seen = past.told_to(seat)
        else:
            seen = described(self._observe(state, player), self._players)
        return seen if seat is None else f"seat {seat}\n{seen}"

    def _observe(self, state: ArchitectsState, player: int) -> Any:
        if state._past.history is None:
            return 0
        return observation_of(state._past.states, player if self._private else NONE, self._players)


pyspiel.register_game(_GAME_TYPE, ArchitectsGame)
