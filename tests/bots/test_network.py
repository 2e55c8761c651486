"""The value network, its files and its training."""

import hashlib
import json

import numpy as np
import pytest

from architects import Game
from architects.bots.network import weight_files
from architects.bots.network.finishing_inputs import cards_needed
from architects.bots.network.layers import ACTIVATIONS, forward, weigh
from architects.bots.network.weight_migration import widened
from architects.bots.network.weights import LAST, SECOND, WEIGHT_BITS, networks_of
from architects.game.internal import states_of
from architects.jit.structs import blank
from architects.lab.training.dead_units import revive_dead_units
from architects.lab.training.examples import EXAMPLE
from architects.lab.training.loop import Trainer, TrainingPlan
from architects.lab.training.optimizer import DELTAS, MARGIN_SHARE, VARIANCE, WEIGHTS, back_propagate
from architects.rules.actions import NEEDS_ECONOMY, NEEDS_ENGINEERING, PAYMENT_CARDS, PAYMENT_STAGE
from architects.rules.components import RESOURCES, Token
from architects.rules.holdings import FINISHED
from architects.rules.state import new_states
from tests.games import RECORDS, choices

SMALL = ("--players", "2,3", "--games", 100)


def middle_game():
    return next(game for game in choices(Game(players=3, seed=1)) if game.view(None).turn > 30)


def chances_by(weights):
    activations = blank(ACTIVATIONS)[0]
    forward(states_of(middle_game())[0], networks_of(weights)[0], activations)
    return activations.chances[:3].tolist()


def first_release_weights():
    return np.random.default_rng(1).normal(0, 0.15, (1454, 96)).astype(np.float16)


def test_the_sums_that_are_kept_give_the_bits_of_a_fresh_pass_after_any_other_position_or_network():
    games = [
        Game(players, seed=players, rules=rules) for players in (2, 3, 7) for rules in ("official", "club")
    ]
    states = [states_of(game).copy() for each in games for game in choices(each)]
    random, networks, kept = np.random.default_rng(0), weight_files.shipped_networks(), blank(ACTIVATIONS)[0]
    for index in [*range(len(states)), *random.permutation(len(states))]:
        network, fresh = networks[int(random.random() < 0.05)], blank(ACTIVATIONS)[0]
        for activations in (kept, fresh):
            forward(states[index][0], network, activations)
        assert kept.chances.tobytes() == fresh.chances.tobytes()


def test_the_first_releases_weights_give_the_chances_that_they_gave_then(tmp_path):
    np.savez(tmp_path / "old.npz", weights=first_release_weights())
    weights = weight_files.read_weights(tmp_path / "old.npz", "train.bad_start")
    assert chances_by(weights) == pytest.approx([0.3633, 0.2472, 0.3895], abs=5e-4)


@pytest.mark.parametrize("had_start", [False, True])
def test_the_first_releases_checkpoint_resumes(tmp_path, had_start):
    old = first_release_weights().astype(np.float32)
    start = hashlib.sha256(old.tobytes()).hexdigest()[:8] if had_start else "-"
    settings = {"players": "2,3", "games": "100", "seed": "1", "rate": "0.001", "start": start}
    progress = json.dumps({"played": 50, "settings": settings})
    np.savez(tmp_path / "old.npz", pupil=[old, 0 * old, old**2], progress=progress)
    trainer = Trainer(TrainingPlan((2, 3), 100, 1, 0.001), widened(old) if had_start else None)
    trainer.resume(tmp_path / "old.npz")
    assert np.array_equal(trainer.weights[:1356, :96], old[:1356])
    trainer.play_round()
    assert trainer.is_over


def test_reviving_dead_units_gives_them_inputs_and_leaves_the_chances():
    parameters = weight_files.new_weights(4)
    parameters[WEIGHTS] = widened(first_release_weights())
    parameters[VARIANCE] = parameters[WEIGHTS] ** 2
    before = chances_by(parameters[WEIGHTS])
    revive_dead_units(parameters, np.random.default_rng(0))
    assert parameters[WEIGHTS, :SECOND].any(axis=0).all()
    assert chances_by(parameters[WEIGHTS]) == before


def test_the_cards_needed_to_finish_are_the_fewest_that_complete_two_payments():
    random, player = np.random.default_rng(0), new_states(1)[0].players[0]
    for _ in range(400):
        left = random.choice([1, 2, 3, 4], random.integers(1, 3), replace=False)
        if set(left) == {1, 3}:  # No wonder ends with two stages that want the same.
            continue
        player.built, player.tokens[Token.ENGINEERING] = FINISHED - sum(1 << left), random.random() < 0.2
        player.cards[:RESOURCES] = hand = random.poisson(0.6, RESOURCES)
        allowed = ~NEEDS_ECONOMY & (~NEEDS_ENGINEERING | bool(player.tokens[Token.ENGINEERING]))
        payments = [PAYMENT_CARDS[allowed & (stage == PAYMENT_STAGE)] for stage in left]
        totals = payments[0][:, None] + (payments[1] if len(left) == 2 else 0)
        assert cards_needed(player) == np.maximum(totals - hand, 0).sum(axis=-1).min(), (left, hand)


def test_the_shipped_weights_are_under_2_mb():
    assert sum(path.stat().st_size for path in weight_files.SHIPPED) < 2_000_000


@pytest.mark.parametrize("rows", [slice(SECOND), slice(SECOND, LAST), slice(LAST, None)])
def test_the_gradient_is_the_slope_of_the_loss(rows):
    game, shipped = middle_game(), weight_files.shipped_weights()[1]
    shipped = np.rint(shipped * 2**WEIGHT_BITS) / 2**WEIGHT_BITS
    gradient, step = weight_files.new_weights(2)
    activations, example = blank(ACTIVATIONS)[0], blank(EXAMPLE)[0]
    example.target[1], example.margins[:3] = 1, (-1, 1.5, -0.5)

    def loss(weights):
        (network,) = networks_of(weights)
        forward(states_of(game)[0], network, activations)
        margins = np.array([weigh(activations.combined[seat], network.margins) for seat in range(3)])
        return (
            -np.log(activations.chances[1])
            + MARGIN_SHARE * np.square(margins - example.margins[:3]).sum() / 2
        )

    loss(shipped)
    back_propagate(3, example, np.float32(1), shipped, gradient, activations, blank(DELTAS)[0])
    step[rows] = np.sign(gradient[rows]) / 2**WEIGHT_BITS  # The smallest that is not rounded away.
    slope = (loss(shipped + step) - loss(shipped - step)) / 2
    assert slope == pytest.approx(float((gradient * step).sum()), rel=0.03)
    assert slope > 0


def test_a_seed_gives_the_same_weights_with_any_workers_and_when_the_run_is_resumed(architects, tmp_path):
    whole, resumed, other = (tmp_path / f"{name}.npz" for name in ("whole", "resumed", "other"))
    half = Trainer(TrainingPlan((2, 3), 100, 1, 0.001))
    half.play_round()
    half.save(tmp_path / "resumed.npz.checkpoint")

    assert architects("train", *SMALL, "--out", whole, "--workers", 3)[0] == 0
    assert "Resuming after 50 of 100" in architects("train", *SMALL, "--out", resumed)[2]
    architects("train", *SMALL, "--out", other, "--seed", 2)
    first, second, third = (np.load(path)["weights"] for path in (whole, resumed, other))
    assert np.array_equal(first, second)
    assert not np.array_equal(first, third)


def test_a_checkpoint_from_other_settings_or_a_damaged_one_gets_one_line_and_is_kept(architects, tmp_path):
    checkpoint = tmp_path / "checkpoint"
    Trainer(TrainingPlan((2, 3), 100, 7, 0.001)).save(checkpoint)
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
