"""The Gymnasium environments, under Gymnasium's own checker and wrappers, and our tests."""

import copy
import pickle
from collections import Counter

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode

from architects import IllegalMove, make_bot
from architects.lab.envs.observation import named_parts
from architects.lab.gymnasium import MOVES
from architects.lab.policies import observe

pytestmark = pytest.mark.filterwarnings("error")  # Gymnasium's checks only warn of most faults.

NEVER_AT_FIRST = len(MOVES) - 1  # A build.


def make(**settings):
    return gymnasium.make("Architects-v0", **settings)


def make_vec(games, **settings):
    return gymnasium.make_vec("Architects-v0", games, **settings)


def random_actions(info, rng):
    return (info["action_mask"] * rng.random(info["action_mask"].shape)).argmax(axis=-1)


def episode(env, seed=None):
    """Plays at random, and yields each observation with the reward and info that came with it."""
    (observation, info), reward, ended = env.reset(seed=seed), 0, False
    rng = np.random.default_rng(0)
    yield observation, reward, info
    while not ended:
        observation, reward, ended, truncated, info = env.step(random_actions(info, rng))
        assert not truncated
        yield observation, reward, info


@pytest.mark.parametrize("settings", [{}, {"players": 7, "rules": "club", "opponents": "easy"}])
def test_gymnasiums_checker_has_no_warning(settings):
    check_env(make(**settings).unwrapped)


@pytest.mark.parametrize(("players", "rules"), [(2, "official"), (3, "club"), (7, "official")])
def test_the_learner_is_told_what_its_view_holds_and_no_secret(players, rules):
    env, secrets = make(players=players, rules=rules), 0
    for seed in range(3):
        for observation, reward, info in episode(env, seed):
            view = env.unwrapped.view()
            expected = observe(view)
            assert view.seat == info["seat"]
            assert view.is_over or (view.to_move, reward) == (view.seat, 0)
            assert (observation == expected.observation).all()
            assert data_equivalence(env.unwrapped.action_masks(), expected.mask, exact=True)
            assert data_equivalence(info["action_mask"], expected.mask.astype(np.int8), exact=True)
            scores = [player.score["total"] for player in view.players]
            assert info["scores"].tolist() == scores[view.seat :] + scores[: view.seat]
            if view.seen_by and view.seat not in view.seen_by:
                secrets += 1
                (table,), _ = named_parts(observation, players)
                assert not table.central_top.any()
                assert table.central_unseen.sum() == table.central_size
                assert view.decks["central"].top is None
        assert (view.is_over, info["illegal_action"]) == (True, False)
        assert set(view.rules.values()) == {rules == "club"}
    assert secrets


def test_a_bot_can_play_the_learners_seat_for_the_rewards_of_the_other_environments():
    env, bot, seen = make(players=3, opponents="easy"), make_bot("easy", 1), set()
    for seed in range(12):
        env.reset(seed=seed)
        ended = False
        while not ended:
            _, reward, ended, _, info = env.step(bot.choose(env.unwrapped.view()))
        winners = env.unwrapped.view().winners
        assert reward == {(True, 1): 1, (True, 2): 0.25}.get((info["seat"] in winners, len(winners)), -0.5)
        seen |= {reward, f"seat {info['seat']}"}
    assert seen >= {1, -0.5, "seat 0", "seat 1", "seat 2"}


@pytest.mark.parametrize("opponents", [["hard", "random", "Level 1"], "random, level-1, normal"])
def test_each_opponent_sits_in_its_place_after_the_learner(opponents):
    envs, rng = make_vec(100, opponents=opponents), np.random.default_rng(1)
    (_, info), best = envs.reset(seed=1), Counter()
    while best.total() < 100:
        _, _, ended, _, info = envs.step(random_actions(info, rng))
        best.update(info["scores"][ended].argmax(axis=1).tolist())
    assert best[1 if "hard" in opponents else 3] > best.total() / 2


@pytest.mark.parametrize(("players", "loss"), [(2, -1), (5, -0.25)])
def test_an_illegal_action_loses_and_says_so(players, loss):
    env = make(players=players)
    before, _ = env.reset(seed=1)
    after, reward, ended, truncated, info = env.step(NEVER_AT_FIRST)
    assert (reward, ended, truncated, info["illegal_action"]) == (loss, True, False, True)
    assert (after == before).all()
    assert not info["action_mask"].any()
    with pytest.raises(IllegalMove, match="reset"):
        env.step(0)
    assert env.reset()[1]["illegal_action"] is False


def test_an_illegal_action_loses_even_for_the_leader_and_only_in_its_own_game():
    envs, rng = make_vec(20, opponents="random"), np.random.default_rng(1)
    _, info = envs.reset(seed=1)
    for _ in range(10):
        *_, info = envs.step(random_actions(info, rng))
    leading = info["scores"][:, 0] > info["scores"][:, 1]
    assert 0 < leading.sum() < 20
    actions = np.where(leading, info["action_mask"].argmin(axis=1), random_actions(info, rng))
    _, rewards, ended, _, info = envs.step(actions)
    assert ended.tolist() == info["illegal_action"].tolist() == leading.tolist()
    assert (rewards == -1.0 * leading).all()


@pytest.mark.parametrize("mode", AutoresetMode)
def test_the_vector_gives_exactly_what_gymnasiums_own_gives_for_single_environments(mode):
    settings = {"opponents": ["normal", "easy"], "rules": "club"}
    ours = make_vec(3, autoreset_mode=mode, **settings)
    theirs = make_vec(3, vectorization_mode="sync", vector_kwargs={"autoreset_mode": mode}, **settings)
    for name in ("observation_space", "single_observation_space", "action_space", "single_action_space"):
        assert getattr(ours, name) == getattr(theirs, name)
    assert ours.metadata == theirs.metadata
    rng, endings = np.random.default_rng(1), 0
    for seed in (7, None, [1, None, 2**70]):
        first = ours.reset(seed=seed)
        assert data_equivalence(first, theirs.reset(seed=seed), exact=True)
        info = first[-1]
        for number in range(60):
            actions = random_actions(info, rng)
            if number == 3:
                actions[1] = NEVER_AT_FIRST
            step = ours.step(actions)
            assert data_equivalence(step, theirs.step(actions), exact=True)
            _, _, ended, _, info = step
            assert (ours.action_masks() == info["action_mask"]).all()
            endings += ended.sum()
            if mode == AutoresetMode.DISABLED and ended.any():
                with pytest.raises(IllegalMove, match=f"Game {ended.argmax()} has ended"):
                    ours.step(actions)
                observations, info = ours.reset(options={"reset_mask": ended})
                assert (observations == theirs.reset(options={"reset_mask": ended})[0]).all()
    assert endings >= 9


def test_gymnasiums_vector_wrappers_and_masked_sampling_work():
    envs = gymnasium.wrappers.vector.RecordEpisodeStatistics(make_vec(2))
    envs.action_space.seed(1)
    (_, info), steps = envs.reset(seed=1), 0
    while "episode" not in info:
        _, rewards, ended, _, info = envs.step(envs.action_space.sample(tuple(info["action_mask"])))
        assert not info["illegal_action"].any()
        steps += 1
    assert (info["episode"]["r"] == rewards).all()
    assert (info["episode"]["l"] == steps * ended).all()


def test_a_seed_or_a_generator_decides_later_games_too_and_without_one_they_differ():
    def two_games(env, seed=None):
        return [[each[0].tobytes() for each in episode(env, given)] for given in (seed, None)]

    seeded, given, unseeded = two_games(make(), 5), make(), make()
    given.np_random = np.random.default_rng(5)
    assert seeded[0] != seeded[1]
    assert two_games(make(), np.int64(5)) == two_games(given) == seeded
    games = two_games(unseeded)
    assert games != two_games(make())
    assert games == two_games(make(), unseeded.np_random_seed)
    assert (make_vec(20).reset()[0] != make_vec(20).reset()[0]).any()


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_plays_on_by_itself(duplicate):
    env = make(opponents="level-5").unwrapped
    env.reset(seed=1)
    twin = duplicate(env)
    assert data_equivalence(env.step(2), twin.step(2), exact=True)
    assert data_equivalence(env.reset(), twin.reset(), exact=True)


@pytest.mark.parametrize("actions", [[0, -1], [0, -2], [0, len(MOVES)], np.array([0, 2**64 - 1], np.uint64)])
def test_a_number_that_is_no_action_moves_no_game(actions):
    envs, untouched = make_vec(2), make_vec(2)
    envs.reset(seed=1)
    untouched.reset(seed=1)
    with pytest.raises(IllegalMove, match=f"from 0 to 360, not {actions[1]}"):
        envs.step(actions)
    assert data_equivalence(envs.step([1, 1]), untouched.step([1, 1]), exact=True)


def test_text_and_pictures_follow_the_game(capsys):
    env, envs = make(render_mode="rgb_array"), make_vec(2, render_mode="ansi")
    env.reset(seed=1)
    before = env.render()
    env.step(0)
    assert before.shape == env.render().shape == (348, 960, 3)
    assert (before != env.render()).any()
    envs.reset(seed=1)
    make(render_mode="human").reset(seed=2)
    assert capsys.readouterr().out == envs.render()[1] + "\n" != envs.render()[0] + "\n"


def test_wrong_settings_and_a_step_before_reset_are_explained():
    with pytest.raises(ValueError, match=r"4 players .* one for each \(3\), not 2"):
        make(players=4, opponents=["easy", "hard"])
    with pytest.raises(ValueError, match="1 to 6 names"):
        make(opponents=["easy"] * 7)
    with pytest.raises(ValueError, match=r"level-11.*level-10"):
        make_vec(2, opponents="level-11")
    with pytest.raises(ValueError, match="2 to 7 players, not 8"):
        make(players=8)
    for too_soon in (
        lambda: make().unwrapped.step(0),
        make().unwrapped.action_masks,
        make().unwrapped.view,
        lambda: make_vec(1).step([0]),
        lambda: make_vec(2).reset(options={"reset_mask": np.array([True, False])}),
    ):
        with pytest.raises(ValueError, match=r"reset\(\) first"):
            too_soon()
    with pytest.raises(AttributeError):
        make_vec(2).num_envs = 1
