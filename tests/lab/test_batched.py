"""The batched environment, and the observation that all environments share."""

import random

import numpy as np
import pytest

from architects import Game, IllegalMove
from architects.game import names
from architects.lab.batched import MOVES, BatchedEnv
from architects.lab.envs.observation import named_parts, observation_of
from architects.lab.envs.observation_text import described


def run(env, steps, seed):
    history = [env.reset(seed)]
    return history + [env.step(env.random_actions()) for _ in range(steps)]


@pytest.mark.parametrize(("players", "rules"), [(2, "official"), (4, "club"), (7, "official")])
def test_an_observation_says_what_the_view_says(players, rules):
    game, rng = Game(players, rules, seed=players), random.Random(1)
    while not game.is_over:
        seat = rng.randrange(players)
        view = game.view(seat)
        (table,), (seats,) = named_parts(observation_of(game._states, seat), players)
        central = view.decks["central"]
        assert f"asked={view.asked} " in described(observation_of(game._states, seat), players)
        assert list(table.switches) == list(view.rules.values())
        assert (table.flipped, table.picks) == (view.conflict["flipped"], view.picks)
        assert sorted(names.listed(names.TOKENS, table.row)) == sorted(view.row)
        assert (names.listed(names.TOKENS, table.used), table.stack.sum()) == (view.used, view.stack)
        assert names.listed(names.CARDS, table.browsed) == (view.browsing["cards"] if view.browsing else [])
        assert names.listed(names.CARDS, table.central_top) == ([central.top] if central.top else [])
        assert (names.counted(names.CARDS, table.central_unseen), table.central_size) == (
            central.unseen,
            central.size,
        )
        for place, seen in enumerate(seats):
            other = (seat + place) % players
            player = view.players[other]
            deck = view.decks[player.wonder]
            assert names.listed(names.WONDERS, seen.wonder) == [player.wonder]
            assert names.listed(names.STAGES, seen.built) == player.built
            assert names.counted(names.CARDS, seen.cards) == player.cards
            assert names.listed(names.TOKENS, seen.tokens) == player.tokens
            assert (seen.victories, seen.shields, seen.score) == (
                player.victories,
                player.shields,
                player.score["total"],
            )
            assert (seen.to_move, seen.cat, seen.saw_central) == (
                other == view.to_move,
                other == view.cat,
                other in view.seen_by,
            )
            assert names.listed(names.CARDS, seen.deck_top) == ([deck.top] if deck.top else [])
            assert (names.counted(names.CARDS, seen.deck_unseen), seen.deck_size) == (deck.unseen, deck.size)
        game.play(rng.choice(game.legal_moves()))


@pytest.mark.parametrize("players", [2, 3, 7])
def test_games_end_with_a_reward_and_start_again(players):
    history = run(BatchedEnv(50, players), 500, seed=1)
    assert (sum(step.done for step in history) >= 2).all()
    for step in history:
        assert (step.masks.sum(axis=1) >= 2).all()
        assert not step.rewards[~step.done].any()
        assert np.allclose(step.rewards.sum(axis=1), 0, atol=1e-6)
        _, seats = named_parts(step.observations, players)
        assert seats["to_move"][:, 0].all()
        assert not seats["cards"][step.done].any()
        assert not step.to_move[step.done].any()
    assert max(step.rewards.max() for step in history) == 1


def test_each_row_is_its_own_games_observation_and_mask():
    env = BatchedEnv(8, 3, "club")
    env.reset(seed=2)
    for _ in range(150):
        step = env.step(env.random_actions())
        for game, slot in enumerate(env._slots):
            assert (step.observations[game] == observation_of(slot.states, int(step.to_move[game]))).all()
            assert set(np.flatnonzero(step.masks[game])) == set(slot.moves[: slot.count])


def test_a_seed_repeats_the_games_whatever_the_size_of_the_batch():
    few, many, other = (run(BatchedEnv(games), 100, seed)[-1] for games, seed in [(2, 7), (20, 7), (2, 8)])
    assert (few.observations[0] == many.observations[0]).all()
    assert (few.observations != other.observations).any()
    assert len(np.unique(many.observations, axis=0)) == 20


@pytest.mark.parametrize(
    "actions", [[0, 0, -1], [0, 0, len(MOVES) - 1], [0, 0, 2**16], [0, 0], [0.0, 1.0, 2.0], None]
)
def test_one_illegal_action_moves_no_game(actions):
    env = BatchedEnv(3)
    env.reset(seed=1)
    before = env._slots.tobytes()
    with pytest.raises(IllegalMove):
        env.step(actions)
    assert env._slots.tobytes() == before


def test_wrong_settings_and_a_step_before_reset_are_explained():
    with pytest.raises(ValueError, match="“games” must be a whole number from 1 to 1000000, not 0"):
        BatchedEnv(0)
    with pytest.raises(ValueError, match="2 to 7 players, not 8"):
        BatchedEnv(players=8)
    with pytest.raises(ValueError, match="reset"):
        BatchedEnv(1).step([0])
