"""A view gives a policy just what the environment gave it in training."""

import random

import pytest

from architects import Game
from architects.lab import pettingzoo
from architects.lab.policies import MOVES, observe


@pytest.mark.parametrize(("players", "rules"), [(2, "official"), (3, "club"), (7, "official")])
def test_every_seats_view_gives_the_environments_observation_and_mask(players, rules):
    env, dice = pettingzoo.raw_env(players=players, rules=rules), random.Random(1)
    env.reset(seed=1)
    while True:
        for seat in range(players):
            view, expected = env.game.view(seat), env.observe(f"player_{seat}")
            observation, mask = observe(view)
            assert observation.tobytes() == expected["observation"].tobytes()
            assert mask.tobytes() == expected["action_mask"].tobytes()
            assert {MOVES[action] for action in mask.nonzero()[0]} == set(view.legal_moves())
        if env.game.is_over:
            break
        env.step(dice.choice(env.game.legal_moves()))


def test_a_whole_game_is_refused_since_it_knows_the_cats_card():
    with pytest.raises(TypeError, match=r"game\.view"):
        observe(Game(seed=1))
