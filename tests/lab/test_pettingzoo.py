"""The PettingZoo environment, under PettingZoo's own tests and ours."""

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

from architects import Game, IllegalMove
from architects.lab.pettingzoo import MOVES, env

# PettingZoo warns of every dict observation but those of its own board games.
pytestmark = pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent)")


def finished(table, seed):
    """Play at random to the end, and return each agent's last reward."""
    table.reset(seed=seed)
    rewards, rng = {}, np.random.default_rng(0)
    for agent in table.agent_iter():
        seen, rewards[agent], over, _, _ = table.last()
        legal = np.flatnonzero(seen["action_mask"])
        assert {MOVES[action] for action in legal} == set(table.unwrapped.game.legal_moves())
        table.step(None if over else rng.choice(legal))
    return rewards


@pytest.mark.parametrize("players", [2, 3, 7])
@pytest.mark.parametrize("rules", ["official", "club"])
def test_pettingzoo_accepts_it(players, rules):
    api_test(env(players=players, rules=rules), num_cycles=300)
    seed_test(lambda: env(players=players, rules=rules), num_cycles=100)


def test_pettingzoo_accepts_its_rendering():
    render_test(env)


@pytest.mark.parametrize("players", [2, 5])
def test_the_winner_gets_one_and_the_rewards_sum_to_zero(players):
    table = env(players=players)
    rewards = finished(table, seed=3)
    (winner,) = table.unwrapped.game.winners
    assert rewards[f"player_{winner}"] == 1
    assert sum(rewards.values()) == pytest.approx(0)
    assert Game.from_record(table.unwrapped.game.record()).winners == [winner]


def test_a_seed_decides_later_games_too_and_they_differ():
    def two_games():
        table = env()
        return [finished(table, seed) and table.unwrapped.game.record() for seed in (5, None)]

    first, second = two_games()
    assert first != second
    assert two_games() == [first, second]


@pytest.mark.parametrize("action", [-1, len(MOVES), len(MOVES) - 1, None, 0.5, "take left"])
def test_an_illegal_action_changes_nothing(action):
    table = env()
    table.reset(seed=1)
    before = table.unwrapped.game.record()
    with pytest.raises(IllegalMove):
        table.step(action)
    assert table.unwrapped.game.record() == before


def test_text_and_pictures_follow_the_game():
    text, picture = (env(2, render_mode=mode, wonders=["giza", "rhodes"]) for mode in ("ansi", "rgb_array"))
    text.reset(seed=1)
    assert "Giza" in text.render()
    picture.reset(seed=1)
    before = picture.render()
    picture.step(0)
    assert before.shape == picture.render().shape == (348, 960, 3)
    assert (before != picture.render()).any()


def test_truncated_agents_leave_with_step_none():
    table = env()
    table.reset(seed=1)
    table.unwrapped.truncations = dict.fromkeys(table.agents, True)
    left = []
    for agent in table.agent_iter():
        table.step(None)
        left.append(agent)
    assert sorted(left) == table.possible_agents
