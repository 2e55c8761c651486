"""A run of training: rounds of self-play and learning, with checkpoints."""

import hashlib
import json
from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np

from architects.bots.network import weight_files
from architects.bots.network.layers import ACTIVATIONS
from architects.bots.network.weight_migration import narrowed
from architects.bots.network.weights import HALF, LAST, NETWORK, SECOND, quantise
from architects.bots.search.evaluation import EVALUATOR
from architects.bots.search.workspace import thread_workspace
from architects.jit.structs import Floats, blank
from architects.lab.training.card_luck import WORTHS_SHAPE
from architects.lab.training.dead_units import revive_dead_units
from architects.lab.training.examples import EXAMPLE, set_targets
from architects.lab.training.optimizer import DELTAS, GRADIENT, WEIGHTS, learn
from architects.lab.training.selfplay import LONGEST_GAME, SELF_PLAY, play_game
from architects.locales import Problem, Text
from architects.locales.typed_text import printable, quoted

ROUND = 50  # Games between two learning passes.
_WARM_UP = 20  # Rounds of learning-rate warm-up, while Adam estimates the gradients' scale.
_REVIVE_EVERY = 20  # Rounds between revivals of dead units, which happen only in the first half of a run.
_PARAMETERS = "pupil"  # The parameters' key in a checkpoint file.
_DAMAGED = "train.checkpoint_damaged"


@dataclass(frozen=True)
class TrainingPlan:
    """The settings that determine a run's result. The fields are named after the command-line options."""

    players: tuple[int, ...]  # Player counts. The games cycle through them.
    games: int
    seed: int
    rate: float  # The initial learning rate, which decays linearly to zero.


class Trainer:
    def __init__(self, plan: TrainingPlan, start: Floats | None = None, against_expert: bool = False) -> None:
        self._against_expert = against_expert
        self.plan = plan
        self.played = 0
        self._start = "-" if start is None else _hash(start)
        # Release 1.0 had a narrower network, so its checkpoints hold this other hash of the starting weights.
        self._narrow_start = "-" if start is None else _hash(narrowed(start))
        self._parameters = weight_files.new_weights(GRADIENT + 1)
        self._parameters[WEIGHTS] = _random_weights(plan.seed) if start is None else start
        self._selfplays, self._evaluators = blank(SELF_PLAY, ROUND), blank(EVALUATOR, ROUND)
        self._activations, self._deltas = blank(ACTIVATIONS), blank(DELTAS)
        self._networks = blank(NETWORK)
        self._worths = np.zeros(WORTHS_SHAPE, np.float32)
        self._examples = blank(EXAMPLE, ROUND * LONGEST_GAME)

    @property
    def weights(self) -> Floats:
        return self._parameters[WEIGHTS]  # type: ignore[no-any-return]

    @property
    def is_over(self) -> bool:
        return self.played >= self.plan.games

    def play_round(self, each: Callable[..., Iterable[int]] = map) -> float:
        """Play some games and learn from them. Returns the network's root mean squared error on them.

        `each` maps over the games. Pass a thread pool's `map` to play them in parallel, with the same result.
        """
        plan = self.plan
        # A round's randomness depends only on the seed and the games played, so resuming is deterministic.
        random = np.random.default_rng([plan.seed, self.played])
        end = min(self.played + ROUND, plan.games)
        self._selfplays["dealer"]["seed"] = random.integers(2**63, size=ROUND)
        quantise(self.weights, self._networks)
        places = []
        for slot, length in enumerate(each(self._play_game, range(end - self.played))):
            first = slot * LONGEST_GAME
            set_targets(self._examples[first:], length, self._worths)
            places.append(np.arange(first, first + length))
        rate = plan.rate * min(end / (ROUND * _WARM_UP), 1 - self.played / plan.games)
        order: Any = random.permutation(np.concatenate(places))
        lots: Any = random.random(len(order))
        memory = self._activations, self._deltas
        error = learn(self._examples, order, lots, self._parameters, self._networks, rate, *memory)
        self.played = end
        if end % (ROUND * _REVIVE_EVERY) == 0 and end < plan.games / 2:
            revive_dead_units(self._parameters, random)
        return float(np.sqrt(error))

    def _play_game(self, slot: int) -> int:
        """Play one game. Each slot has its own buffers, so a round's games can run in parallel."""
        seats = self.plan.players[(self.played + slot) % len(self.plan.players)]
        memory = self._selfplays[slot:], self._evaluators[slot:]
        expert = thread_workspace() if self._against_expert else None
        return play_game(seats, *memory, self._networks[0], self._examples[slot * LONGEST_GAME :], expert)

    def save(self, checkpoint: Path) -> None:
        progress = json.dumps({"played": self.played, "settings": self._named_settings()})
        weight_files.write_archive(
            checkpoint,
            {_PARAMETERS: self._parameters[:GRADIENT], "worths": self._worths, "progress": progress},
        )

    def resume(self, checkpoint: Path) -> None:
        path = printable(checkpoint)
        archive = weight_files.read_archive(checkpoint, _DAMAGED)
        parameters = weight_files.checked(
            archive.get(_PARAMETERS), (GRADIENT, *weight_files.SHAPE), checkpoint, _DAMAGED
        )
        # "worths" are the weights of the model in `card_luck.py`. Checkpoints from release 1.0 lack them.
        worths = weight_files.checked(archive.get("worths", self._worths), WORTHS_SHAPE, checkpoint, _DAMAGED)
        try:
            progress = json.loads(str(archive["progress"]))
            played = range(self.plan.games + 1).index
            theirs = {option: str(progress["settings"][option]) for option in self._named_settings()}
            if theirs["start"] == self._narrow_start:
                theirs["start"] = self._start
            for option, ours in self._named_settings().items():
                if theirs[option] != ours:
                    differing = {"option": option, "theirs": quoted(theirs[option]), "ours": ours}
                    raise Problem(Text("train.other_settings", path=path, **differing))
            self.played = played(progress["played"])
        except Problem:
            raise
        except (KeyError, TypeError, ValueError) as error:
            raise Problem(Text(_DAMAGED, path=path)) from error
        self._parameters[:GRADIENT], self._worths = parameters, worths

    def _named_settings(self) -> dict[str, str]:
        named = {option: str(value) for option, value in asdict(self.plan).items()}
        return named | {"players": ",".join(map(str, self.plan.players)), "start": self._start}


def _hash(weights: Floats) -> str:
    return hashlib.sha256(weights.tobytes()).hexdigest()[:8]


def _random_weights(seed: int) -> Floats:
    random = np.random.default_rng(seed)
    weights = np.zeros(weight_files.SHAPE, np.float32)
    weights[:SECOND] = random.normal(0, 0.04, weights[:SECOND].shape)
    weights[SECOND:LAST] = random.normal(0, 0.12, weights[SECOND:LAST].shape)
    weights[LAST, HALF:] = random.normal(0, 0.15, HALF)
    return weights
