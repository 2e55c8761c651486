"""Luck and loss are what their definitions say."""

import json
import re

import numpy as np
import pytest

from architects import Game, make_bot
from architects.coach.hints import advise
from architects.coach.review import FinishedGame, Review, judge
from architects.coach.review.luck import luck_in
from architects.game.replay import Replay
from architects.locales import LANGUAGES, catalogue
from tests.games import finished, reference


def reviewed(record):
    game = FinishedGame(Replay(record))
    return Review(game, judge(game))


@pytest.fixture(scope="module")
def game():
    """`expert` in seat 0, against `random`."""
    game, bots = Game(seed=3), [make_bot("expert"), make_bot("random", seed=3)]
    while not game.is_over:
        game.play(bots[game.to_move].choose(game.view(game.to_move)))
    return game


@pytest.fixture(scope="module")
def review(game):
    return reviewed(game.record())


def test_the_experts_choices_lose_nothing_and_random_ones_much(review):
    expert, random = review.seats
    assert (expert.loss, expert.costliest, expert.grades["best"]) == (0, [], len(expert.choices))
    assert random.loss > 0.1
    losses = sorted((choice.loss for choice in random.choices), reverse=True)
    assert [choice.loss for choice in random.costliest] == losses[:3]
    themes = [choice.reasons()[0].theme for choice in random.choices if choice.grade != "best"]
    assert themes.count(None) < len(themes) / 5


def test_hindsight_plays_no_part(game, review):
    """A choice loses what a hint would have said at the time, in a game whose future is another."""
    for choice in review.choices[::6]:
        then = advise(choice.view.sample(seed=9).view(choice.view.seat)).chances
        assert choice.loss == pytest.approx(max(then.values()) - then[choice.played], abs=2e-4)


def test_a_review_says_you_of_nobody(review):
    texts = [seat.sentence for seat in review.seats] + [r.text for c in review.choices for r in c.reasons()]
    said = [text.render(language) for text in texts for language in LANGUAGES]
    said += [
        str(entry)
        for each in LANGUAGES
        for key, entry in catalogue(each).items()
        if key.startswith("reason.")
    ]
    assert [each for each in said if re.search(r"(?i)\byour?\b|你", each)] == []


def test_a_practice_game_is_reviewed_from_where_it_began(game, review):
    first = len(review.choices) - 12
    practice = reviewed(game.record() | {"practice": True, "practice_choices": 12})
    assert practice.to_dict()["first"] == first
    for own, whole in zip(practice.seats, review.seats, strict=True):
        assert [each.at for each in own.choices] == [each.at for each in whole.choices if each.at >= first]
        assert own.loss == pytest.approx(sum(each.loss for each in whole.choices if each.at >= first))
    assert min(each.at for each in review.seats[1].costliest) < first
    # The luck is that of the whole game, less that of the record up to the same choice.
    before = luck_in(Replay(list(Replay(game.record()).choices())[first][0].record()))
    luck = [whole.luck - earlier for whole, earlier in zip(review.seats, before, strict=True)]
    assert [own.luck for own in practice.seats] == pytest.approx(luck, abs=2e-4)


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
        (each.luck, each.loss) for each in review.seats
    ]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_command_tells_each_player_in_a_sentence(architects, tmp_path, game, review, language):
    (tmp_path / "game.json").write_text(json.dumps(game.record()))
    status, output, _ = architects("review", tmp_path / "game.json", "--lang", language)
    assert status == 0
    assert all(seat.sentence.render(language) in output for seat in review.seats)
