"""A run of training: rounds of self-play and learning, with checkpoints."""

import hashlib
import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np

from architects.bots.network import weight_files
from architects.bots.network.layers import ACTIVATIONS, HALF, LAST, SECOND
from architects.bots.search.evaluation import EVALUATOR
from architects.jit.structs import Floats, blank
from architects.lab.training.optimizer import DELTAS, GRADIENT, WEIGHTS, learn
from architects.lab.training.selfplay import EXAMPLE, LONGEST_GAME, SELF_PLAY, play_game
from architects.locales import Problem, Text
from architects.locales.user_text import printable, quoted

ROUND = 50  # Games between two learning passes.
_WARM_UP = 20  # Rounds in which the rate rises, while Adam finds the gradients' size.
_PARAMETERS = "pupil"  # Their name in a checkpoint.
_DAMAGED = "train.checkpoint_damaged"


@dataclass(frozen=True)
class Settings:
    """All that decides the result. Each is named as its option is."""

    players: tuple[int, ...]  # Table sizes, played in turn.
    games: int
    seed: int
    rate: float  # At the start. It falls evenly to nothing.


class Trainer:
    def __init__(self, settings: Settings, start: Floats | None = None) -> None:
        self.settings = settings
        self.played = 0
        self._start = "-" if start is None else hashlib.sha256(start.tobytes()).hexdigest()[:8]
        self._parameters = weight_files.new_weights(GRADIENT + 1)
        self._parameters[WEIGHTS] = _random_weights(settings.seed) if start is None else start
        self._selfplay, self._evaluator = blank(SELF_PLAY), blank(EVALUATOR)
        self._activations, self._deltas = blank(ACTIVATIONS), blank(DELTAS)
        self._examples = blank(EXAMPLE, ROUND * LONGEST_GAME)

    @property
    def weights(self) -> Floats:
        return self._parameters[WEIGHTS]  # type: ignore[no-any-return]

    @property
    def is_over(self) -> bool:
        return self.played >= self.settings.games

    def play_round(self) -> float:
        """Play some games and learn from them. Returns the network's root mean squared error on them."""
        settings = self.settings
        # A round's randomness depends on its place alone, so a resumed run goes on exactly as it would have.
        random = np.random.default_rng([settings.seed, self.played])
        self._selfplay["dealer"]["seed"] = random.integers(2**63)
        end, length = min(self.played + ROUND, settings.games), 0
        for game in range(self.played, end):
            seats = settings.players[game % len(settings.players)]
            length += play_game(seats, self._selfplay, self._evaluator, self.weights, self._examples[length:])
        rate = settings.rate * min(end / (ROUND * _WARM_UP), 1 - self.played / settings.games)
        order: Any = random.permutation(length)
        error = learn(self._examples, order, self._parameters, rate, self._activations, self._deltas)
        self.played = end
        return float(np.sqrt(error))

    def save(self, checkpoint: Path) -> None:
        progress = json.dumps({"played": self.played, "settings": self._named_settings()})
        weight_files.write_archive(
            checkpoint, {_PARAMETERS: self._parameters[:GRADIENT], "progress": progress}
        )

    def resume(self, checkpoint: Path) -> None:
        path = printable(checkpoint)
        archive = weight_files.read_archive(checkpoint, _DAMAGED)
        parameters = weight_files.checked(
            archive.get(_PARAMETERS), (GRADIENT, *weight_files.SHAPE), checkpoint, _DAMAGED
        )
        try:
            progress = json.loads(str(archive["progress"]))
            played = range(self.settings.games + 1).index
            theirs = {option: str(progress["settings"][option]) for option in self._named_settings()}
            for option, ours in self._named_settings().items():
                if theirs[option] != ours:
                    differing = {"option": option, "theirs": quoted(theirs[option]), "ours": ours}
                    raise Problem(Text("train.other_settings", path=path, **differing))
            self.played = played(progress["played"])
        except Problem:
            raise
        except (KeyError, TypeError, ValueError) as error:
            raise Problem(Text(_DAMAGED, path=path)) from error
        self._parameters[:GRADIENT] = parameters

    def _named_settings(self) -> dict[str, str]:
        named = {option: str(value) for option, value in asdict(self.settings).items()}
        return named | {"players": ",".join(map(str, self.settings.players)), "start": self._start}


def _random_weights(seed: int) -> Floats:
    random = np.random.default_rng(seed)
    weights = np.zeros(weight_files.SHAPE, np.float32)
    weights[:SECOND] = random.normal(0, 0.04, weights[:SECOND].shape)
    weights[SECOND:LAST] = random.normal(0, 0.12, weights[SECOND:LAST].shape)
    weights[LAST, HALF:] = random.normal(0, 0.15, HALF)
    return weights
