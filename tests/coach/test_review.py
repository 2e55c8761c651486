"""Luck and loss are what their definitions say."""

import json

import numpy as np
import pytest

from architects import Game, make_bot
from architects.coach.hints import judge_moves
from architects.coach.review import Review, judge
from architects.coach.review.luck import luck_in
from architects.game.replay import Replay
from tests.games import finished, reference


@pytest.fixture(scope="module")
def game():
    """`expert` in seat 0, against `random`."""
    game, bots = Game(seed=3), [make_bot("expert"), make_bot("random", seed=3)]
    while not game.is_over:
        game.play(bots[game.to_move].choose(game.view(game.to_move)))
    return game


@pytest.fixture(scope="module")
def review(game):
    replay = Replay(game.record())
    return Review(replay, judge(replay))


def test_the_experts_choices_lose_nothing_and_random_ones_much(review):
    expert, random = review.accounts
    assert (expert.loss, expert.costliest, expert.grades["best"]) == (0, [], len(expert.choices))
    assert random.loss > 0.1
    losses = sorted((choice.loss for choice in random.choices), reverse=True)
    assert [choice.loss for choice in random.costliest] == losses[:3]
    assert all(choice.why() for choice in random.costliest)


def test_hindsight_plays_no_part(game, review):
    """A choice loses what a hint would have said at the time, in a game whose future is another."""
    for choice in review.choices[::6]:
        then = judge_moves(choice.view.sample(seed=9).view(choice.view.seat))
        assert choice.loss == pytest.approx(max(then.values()) - then[choice.played], abs=2e-4)


def test_the_graph_sums_to_one_and_ends_in_the_result(game, review):
    assert len(review.chances) == len(review.choices) + 1
    assert np.sum(review.chances, axis=1) == pytest.approx(1, abs=1e-3)
    assert [seat for seat, chance in enumerate(review.chances[-1]) if chance] == game.winners


def test_luck_has_a_mean_of_zero_and_favours_the_winner():
    games = [finished(Game(seed=seed), seed) for seed in range(300)]
    luck = np.array([luck_in(Replay(game.record())) for game in games])
    assert luck.sum(axis=1) == pytest.approx(0, abs=1e-4)
    assert abs(luck[:, 0].mean()) < 3 * luck[:, 0].std() / np.sqrt(len(games))
    winners = np.array([row[game.winners[0]] for row, game in zip(luck, games, strict=True)])
    assert winners.mean() > 3 * winners.std() / np.sqrt(len(games))


def test_the_command_gives_a_line_for_each_game_and_one_for_each_that_it_cannot_review(
    architects, tmp_path, game, review
):
    whole = game.record()
    records = [whole | {"events": whole["events"][:40]}, reference("illegal")[0], whole]
    (tmp_path / "games.jsonl").write_text("\n".join(map(json.dumps, records)))
    status, output, errors = architects("review", tmp_path / "games.jsonl", "--json")
    unfinished, illegal = errors.splitlines()
    assert (status, "not finished" in unfinished, illegal.startswith("Game 2")) == (1, True, True)
    seats = json.loads(output)["seats"]
    assert [(seat["luck"], seat["loss"]) for seat in seats] == [
        (each.luck, each.loss) for each in review.accounts
    ]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_command_tells_each_player_in_a_sentence(architects, tmp_path, game, review, language):
    (tmp_path / "game.json").write_text(json.dumps(game.record()))
    status, output, _ = architects("review", tmp_path / "game.json", "--lang", language)
    assert status == 0
    assert all(account.sentence.render(language) in output for account in review.accounts)
