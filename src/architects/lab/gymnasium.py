"""Importing this registers `Architects-v0` with Gymnasium: one learner against built-in bots. Public."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from architects.game.errors import IllegalMove
from architects.game.move import MOVES, Move
from architects.game.settings import Rules, read_number, read_seed, wrong_argument
from architects.game.view import View
from architects.lab.envs.actions import no_such_action, read_action, read_actions
from architects.lab.envs.batch_steps import MOST_GAMES
from architects.lab.envs.learner_games import Flags, LearnerGames, Opponents, Outcome
from architects.lab.envs.learner_steps import NEW_GAME, WAIT
from architects.lab.envs.observation import Bytes, observation_size
from architects.lab.extras import requiring_extra
from architects.locales import Text

with requiring_extra("gymnasium"):
    import gymnasium
    from gymnasium import spaces
    from gymnasium.vector import AutoresetMode, VectorEnv
    from gymnasium.vector.utils import batch_space

    from architects.lab.envs.render_modes import RENDER_METADATA, read_render_mode, rendered

__all__ = ["MOVES", "ArchitectsEnv", "ArchitectsVectorEnv"]

Info = dict[str, Any]


class ArchitectsEnv(gymnasium.Env[Bytes, Any]):
    """The learner gets a random seat and wonder in each game, and is asked only at real choices.

    `opponents` is one bot's name for all the other seats, or a name for each, in the order of play after the
    learner.
    """

    metadata = RENDER_METADATA.copy()  # A `SyncVectorEnv` writes to it.

    def __init__(
        self,
        players: int | None = None,
        rules: Rules = "official",
        opponents: Opponents = "normal",
        render_mode: str | None = None,
    ) -> None:
        self.render_mode = read_render_mode(render_mode)
        self._games = LearnerGames(1, players, rules, opponents)
        self._seeded_by: np.random.Generator | None = None
        self.observation_space, self.action_space = _spaces(self._games.players)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Bytes, Info]:
        """Start a new game. A `seed` also makes later resets without a seed reproducible."""
        super().reset(seed=_read_seed(seed))
        if self.np_random is not self._seeded_by:  # A seed replaces the generator, and so may the caller.
            self._seeded_by = self.np_random
            self._games.seed(0, self.np_random)
        observation, *_, info = self._step(NEW_GAME)
        return observation, info

    def step(self, action: int | Move) -> tuple[Bytes, float, bool, bool, Info]:
        """An action that the mask rules out ends the episode as a loss, and sets `info["illegal_action"]`."""
        self._games.check_started()
        if self._games.ended[0]:
            raise IllegalMove(Text("environment.ended"))
        return self._step(read_action(action))

    def action_masks(self) -> Flags:
        """`info["action_mask"]` as booleans. sb3-contrib's MaskablePPO looks for a method of this name."""
        return self._games.masks[0]  # type: ignore[no-any-return]

    def view(self) -> View:
        """What the learner knows, for a bot, `evaluate` or a notebook."""
        return self._games.view(0)

    def render(self) -> Any:
        """The table as the learner sees it."""
        return rendered(self.view, self.render_mode)

    def _step(self, action: int) -> tuple[Bytes, float, bool, bool, Info]:
        observations, rewards, ended, infos = self._games.step(np.array([action], np.int64))
        if self.render_mode == "human":
            self.render()
        info = {key: rows[0] if rows.ndim > 1 else rows.item() for key, rows in infos.items()}
        return observations[0].copy(), rewards.item(), ended.item(), False, info


class ArchitectsVectorEnv(VectorEnv[Bytes, Any, Any]):
    """Plays the same games as a `SyncVectorEnv` of `ArchitectsEnv`, all in one compiled call."""

    def __init__(
        self,
        num_envs: int = 1,
        players: int | None = None,
        rules: Rules = "official",
        opponents: Opponents = "normal",
        render_mode: str | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
    ) -> None:
        games = read_number(num_envs, range(1, MOST_GAMES + 1), "num_envs")
        self.render_mode = read_render_mode(render_mode)
        self.autoreset_mode = _read_autoreset_mode(autoreset_mode)
        self.metadata = RENDER_METADATA | {"autoreset_mode": self.autoreset_mode}
        self._games = LearnerGames(games, players, rules, opponents)
        self._seeded_by: np.random.Generator | None = None
        self.single_observation_space, self.single_action_space = _spaces(self._games.players)
        self.observation_space = batch_space(self.single_observation_space, games)
        self.action_space = batch_space(self.single_action_space, games)

    @property
    def num_envs(self) -> int:  # type: ignore[override]
        """Read-only, because it must match the arrays that compiled code fills."""
        return len(self._games)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Bytes, Info]:
        """Start new games: all, or those in `options["reset_mask"]`. Game N's seed is `seed + N`."""
        chosen, seeds = self._read_reset_mask(options), self._read_seeds(seed)
        if self.np_random is not self._seeded_by:  # The first reset, or the caller has set a generator.
            for game in range(self.num_envs):
                self._games.seed(game, self.np_random)
        super().reset(seed=seeds[0])
        self._seeded_by = self.np_random
        for game in np.flatnonzero(chosen).tolist():
            if seeds[game] is not None:
                self._games.seed(game, np.random.default_rng(seeds[game]))
        observations, _, _, info = self._step(np.where(chosen, NEW_GAME, WAIT))
        return observations, _marked(info, np.ones(self.num_envs, np.bool_))

    def step(self, actions: ArrayLike) -> tuple[Bytes, Any, Flags, Flags, Info]:
        """As `ArchitectsEnv.step`. A number that is no action raises `IllegalMove`, and no game changes."""
        self._games.check_started()
        given, ended = read_actions(actions, self.num_envs), self._games.ended
        if self.autoreset_mode == AutoresetMode.DISABLED and ended.any():
            raise IllegalMove(Text("environment.game_ended", game=int(ended.argmax())))
        if (wrong := ((given < 0) | (given >= len(MOVES))) & ~ended).any():
            raise no_such_action(given[wrong].item(0))
        observations, rewards, ended, info = self._step(np.where(ended, NEW_GAME, given.astype(np.int64)))
        final = {}
        if self.autoreset_mode == AutoresetMode.SAME_STEP and ended.any():
            final = _final(observations, info, ended)
            observations, _, _, info = self._step(np.where(ended, NEW_GAME, WAIT), in_place=True)
        info = _marked(info, np.ones(self.num_envs, np.bool_)) | final
        return observations, rewards, ended, np.zeros(self.num_envs, np.bool_), info

    def action_masks(self) -> Flags:
        """`info["action_mask"]` as booleans."""
        return self._games.masks

    def render(self) -> tuple[Any, ...]:
        """Each table as its learner sees it."""
        views = (partial(self._games.view, game) for game in range(self.num_envs))
        return tuple(rendered(view, self.render_mode) for view in views)

    def _step(self, actions: Any, in_place: bool = False) -> Outcome:
        outcome = self._games.step(actions, in_place)
        if self.render_mode == "human":
            self.render()
        return outcome

    def _read_seeds(self, seed: Any) -> list[int | None]:
        if not isinstance(seed, list | tuple):
            first = _read_seed(seed)
            return [None if first is None else first + game for game in range(self.num_envs)]
        if len(seed) != self.num_envs:
            raise wrong_argument("seed", seed, Text("argument.seeds", games=self.num_envs))
        return [_read_seed(each) for each in seed]

    def _read_reset_mask(self, options: Info | None) -> Flags:
        if not options or "reset_mask" not in options:
            return np.ones(self.num_envs, np.bool_)
        mask = options["reset_mask"]
        if not isinstance(mask, np.ndarray) or mask.shape != (self.num_envs,) or mask.dtype != np.bool_:
            raise wrong_argument("reset_mask", mask, Text("argument.reset_mask", games=self.num_envs))
        if not mask.all():
            self._games.check_started()
        return mask


def _spaces(players: int) -> tuple[spaces.Space[Any], spaces.Space[Any]]:
    return spaces.Box(0, 255, (observation_size(players),), np.uint8), spaces.Discrete(len(MOVES))


def _read_seed(seed: object) -> int | None:
    """Any whole number, as elsewhere in the library. Gymnasium itself takes no negative or NumPy one."""
    if seed is None:
        return None
    number = read_seed(seed)
    return number % 2**64 if number < 0 else number


def _read_autoreset_mode(mode: object) -> AutoresetMode:
    known = [each.value for each in AutoresetMode]
    if isinstance(mode, AutoresetMode) or (isinstance(mode, str) and mode in known):
        return AutoresetMode(mode)
    raise wrong_argument("autoreset_mode", mode, Text("argument.one_of", known=known))


def _marked(info: Info, games: Flags) -> Info:
    """Adds Gymnasium's `_key` for each key, which says which games have a value for it."""
    return info | {f"_{key}": games.copy() for key in info}


def _final(observations: Bytes, info: Info, ended: Flags) -> Info:
    """The last observation and info of the games that have ended, for the same-step autoreset."""
    last = np.full(len(ended), None, object)
    games = np.flatnonzero(ended)
    last[games] = np.fromiter(observations[games], object)
    last_info = {key: np.zeros(rows.shape, rows.dtype) for key, rows in info.items()}
    for key, rows in info.items():
        last_info[key][games] = rows[games]
    return _marked({"final_obs": last, "final_info": _marked(last_info, ended)}, ended)


gymnasium.register(
    "Architects-v0",
    entry_point=f"{__name__}:ArchitectsEnv",
    vector_entry_point=f"{__name__}:ArchitectsVectorEnv",
)
