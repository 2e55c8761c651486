"""The value network, its files and its training."""

import numpy as np
import pytest

from architects import Game
from architects.bots.network import weight_files
from architects.bots.network.layers import ACTIVATIONS, forward
from architects.game.internal import states_of
from architects.jit.structs import blank
from architects.lab.training.loop import Settings, Trainer
from architects.lab.training.optimizer import DELTAS, back_propagate
from tests.games import RECORDS, choices

SMALL = ("--players", "2,3", "--games", 100)


def test_the_shipped_weights_are_under_2_mb():
    assert sum(path.stat().st_size for path in weight_files.SHIPPED) < 2_000_000


def test_the_gradient_is_the_slope_of_the_loss():
    game = next(game for game in choices(Game(players=3, seed=1)) if game.view(None).turn > 30)
    weights, gradient = weight_files.new_weights(2)
    weights[:] = weight_files.shipped_networks()[1]
    activations, target = blank(ACTIVATIONS)[0], np.eye(7, dtype=np.float32)[1]

    def loss(along):
        weights[:] = weight_files.shipped_networks()[1] + along * gradient
        forward(states_of(game)[0], weights, activations)
        return -np.log(activations.chances[1])

    loss(0)
    back_propagate(3, target, weights, gradient, activations, blank(DELTAS)[0])
    assert (loss(1e-4) - loss(-1e-4)) / 2e-4 == pytest.approx(float((gradient**2).sum()), rel=0.03)


def test_a_seed_gives_the_same_weights_even_when_the_run_is_resumed(architects, tmp_path):
    whole, resumed, other = (tmp_path / f"{name}.npz" for name in ("whole", "resumed", "other"))
    half = Trainer(Settings((2, 3), 100, 1, 0.001))
    half.play_round()
    half.save(tmp_path / "resumed.npz.checkpoint")

    assert architects("train", *SMALL, "--out", whole)[0] == 0
    assert "Resuming after 50 of 100" in architects("train", *SMALL, "--out", resumed)[2]
    architects("train", *SMALL, "--out", other, "--seed", 2)
    first, second, third = (np.load(path)["weights"] for path in (whole, resumed, other))
    assert np.array_equal(first, second)
    assert not np.array_equal(first, third)


def test_a_checkpoint_from_other_settings_or_a_damaged_one_gets_one_line_and_is_kept(architects, tmp_path):
    checkpoint = tmp_path / "checkpoint"
    Trainer(Settings((2, 3), 100, 7, 0.001)).save(checkpoint)
    for content, cause in ((checkpoint.read_bytes(), "--seed 7, not 1"), (b"PK\x03\x04", "damaged")):
        checkpoint.write_bytes(content)
        status, _, errors = architects(
            "train", *SMALL, "--out", tmp_path / "w.npz", "--checkpoint", checkpoint
        )
        assert (status, errors.count("\n"), checkpoint.read_bytes()) == (1, 1, content)
        assert cause in errors


@pytest.mark.parametrize("command", ["review", "simulate"])
def test_damaged_weights_get_one_line(architects, tmp_path, monkeypatch, command):
    damaged = bytearray(weight_files.SHIPPED[0].read_bytes())
    damaged[len(damaged) // 2] ^= 1
    (tmp_path / "two.npz").write_bytes(damaged)
    monkeypatch.setattr(weight_files, "SHIPPED", (tmp_path / "two.npz", weight_files.SHIPPED[1]))
    weight_files.shipped_networks.cache_clear()
    arguments = [RECORDS / "legal.jsonl"] if command == "review" else ["--bots", "hard,easy"]
    status, output, errors = architects(command, *arguments)
    assert (status, output, errors.count("\n")) == (1, "", 1)
    assert "two.npz" in errors
