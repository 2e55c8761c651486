"""The game as a PettingZoo AEC environment, with action masks. Public."""

import random
from collections.abc import Sequence
from typing import Any, ClassVar

import numpy as np

from architects.game.errors import IllegalMove
from architects.game.game import Game
from architects.game.internal import action_of, states_of
from architects.game.move import MOVES, Move
from architects.game.settings import (
    Rules,
    read_rules,
    read_seat,
    read_seats,
    read_seed,
    wrong_argument,
)
from architects.lab.envs.actions import read_action
from architects.lab.envs.observation import observation_of, observation_size, rewards_of
from architects.lab.extras import requiring_extra
from architects.locales import Text

with requiring_extra("pettingzoo"):
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper

    from architects.lab.envs.render_modes import RENDER_METADATA, read_render_mode, rendered

__all__ = ["MOVES", "env", "raw_env"]


def env(
    players: int = 3,
    rules: Rules = "official",
    render_mode: str | None = None,
    wonders: Sequence[str | None] | None = None,
) -> Any:
    """A `raw_env`, wrapped so that using it before `reset` raises an error."""
    return OrderEnforcingWrapper(raw_env(players, rules, render_mode, wonders))


class raw_env(AECEnv):  # type: ignore[misc]
    """Agent `player_N` sits in seat N. Forced moves are automatic. `game` is the current `Game`."""

    metadata: ClassVar[dict[str, Any]] = {
        "name": "architects_v0",
        "is_parallelizable": False,
        **RENDER_METADATA,
    }

    def __init__(
        self,
        players: int = 3,
        rules: Rules = "official",
        render_mode: str | None = None,
        wonders: Sequence[str | None] | None = None,
    ) -> None:
        super().__init__()
        self.render_mode = read_render_mode(render_mode)
        self._wonders = read_seats(players, wonders)
        self._rules = read_rules(rules)
        self._seeds = random.Random()
        self._game: Game | None = None
        self.possible_agents = [f"player_{seat}" for seat in range(len(self._wonders))]
        self.action_spaces = {agent: spaces.Discrete(len(MOVES)) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: _observation_space(len(self._wonders)) for agent in self.possible_agents
        }

    @property
    def game(self) -> Game:
        if self._game is None:
            raise AttributeError(Text("batch.not_started").render("en"))
        return self._game

    @game.setter
    def game(self, game: Game) -> None:
        if not isinstance(game, Game) or len(game.wonders) != len(self._wonders):
            raise wrong_argument("game", game, Text("argument.game", players=len(self._wonders)))
        self._game = game

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[self.possible_agents[self._seat_of(agent)]]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[self.possible_agents[self._seat_of(agent)]]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Start a new game. A `seed` also makes later resets without a seed reproducible."""
        if seed is not None:
            self._seeds.seed(read_seed(seed))
        self.game = Game(rules=self._rules, wonders=self._wonders, seed=self._seeds.getrandbits(63))
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[0]
        self._go_on()

    def observe(self, agent: str) -> dict[str, Any]:
        seat = self._seat_of(agent)
        mask = np.zeros(len(MOVES), np.int8)
        if seat == self.game.to_move:
            mask[[action_of(move) for move in self.game.legal_moves()]] = 1
        observation = observation_of(states_of(self.game), seat)
        return {"observation": observation, "action_mask": mask}

    def step(self, action: int | Move | None) -> None:
        """An action that the mask rules out raises `IllegalMove`, and changes nothing."""
        agent = self.agent_selection
        if not self.agents:
            raise IllegalMove(Text("move.game_over"))
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        self.game.play(MOVES[read_action(action)])
        self._go_on()

    def render(self) -> Any:
        """The table as an onlooker sees it."""
        return rendered(lambda: self.game.view(None), self.render_mode)

    def close(self) -> None:
        """Does nothing: the environment has no resources to release."""

    def _seat_of(self, agent: object) -> int:
        if not isinstance(agent, str) or agent not in self.possible_agents:
            raise wrong_argument("agent", agent, Text("argument.one_of", known=self.possible_agents))
        # Check the seat's range: a caller may have extended `possible_agents`, and compiled code won't check.
        return read_seat(self.possible_agents.index(agent), len(self._wonders))

    def _go_on(self) -> None:
        if self.game.to_move is not None:
            self.agent_selection = self.possible_agents[self.game.to_move]
        else:
            rewards = rewards_of(states_of(self.game))
            self.rewards = dict(zip(self.agents, rewards, strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            scores = zip(self.agents, self.game.scores, strict=True)
            self.infos = {agent: {"score": score} for agent, score in scores}
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()


def _observation_space(players: int) -> spaces.Dict:
    return spaces.Dict(
        observation=spaces.Box(0, 255, (observation_size(players),), np.uint8),
        action_mask=spaces.Box(0, 1, (len(MOVES),), np.int8),
    )
