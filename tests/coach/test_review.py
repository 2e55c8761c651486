"""Luck and loss are what their definitions say."""

import json
import re
import threading

import numpy as np
import pytest

import architects as architects_package
from architects import Game, make_bot
from architects.bots import NUMBERED_LEVELS
from architects.coach.hints import advise
from architects.coach.review import Review, searches, threads
from architects.coach.review.accuracy import accuracy_of, describe_accuracy, likeness_of, title_of, yardstick
from architects.coach.review.choice import Choice
from architects.coach.review.judging import FinishedGame, judge
from architects.coach.review.luck import luck_by_step, luck_in
from architects.coach.review.turning_points import decisive_draws
from architects.game.replay import Replay
from architects.job_steps import run_steps
from architects.locales import LANGUAGES, catalogue
from tests.entering import without_peeked_cards
from tests.games import finished, reference
from tests.support.waiting import PATIENCE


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


def test_several_threads_judge_a_game_as_one_does_and_stop_with_it(game, review, monkeypatch):
    searchers, rate_moves, helped = [], searches.rate_moves, threading.Event()

    def noting_the_thread(view):
        searchers.append(threading.current_thread())
        if searchers[-1] is not threading.main_thread():
            helped.set()
        return rate_moves(view)

    monkeypatch.setattr(searches, "rate_moves", noting_the_thread)
    monkeypatch.setattr(threads, "usable_cores", lambda: 3)
    again = FinishedGame(Replay(game.record()))
    shared = Review(again, threads.judge_on_threads(again, lambda *_: helped.wait(PATIENCE)))
    assert helped.is_set()
    assert run_steps(shared.to_dict_in_steps()) == run_steps(review.to_dict_in_steps())

    stopped = FinishedGame(Replay(game.record()))
    with pytest.raises(ZeroDivisionError):
        threads.judge_on_threads(stopped, lambda *_: 1 / 0)
    assert not any(each.is_alive() for each in searchers if each is not threading.main_thread())


def test_the_experts_choices_lose_nothing_and_random_ones_much(review):
    expert, random = review.seats
    assert (expert.loss, expert.accuracy, expert.grades["best"]) == (0, 100, len(expert.choices))
    assert random.loss > 0.1
    assert 20 < random.accuracy < 75
    themes = [choice.reasons[0].theme for choice in random.choices if choice.grade != "best"]
    assert themes.count(None) < len(themes) / 5


def test_accuracy_is_the_share_kept_of_what_was_at_stake():
    view = Game(seed=1).view(0)
    best, middling, worst = view.legal_moves()
    dear, cheap = ({best: 0.5, middling: 0.5 - stake / 4, worst: 0.5 - stake} for stake in (0.4, 0.1))
    played = [(middling, dear), (worst, cheap), *[(best, cheap)] * 5]
    choices = [Choice(0, view, move, chances) for move, chances in played]
    assert accuracy_of(choices) == 80
    assert accuracy_of(choices[:4]) is None
    assert accuracy_of([Choice(0, view, worst, dict.fromkeys(dear, 1.0))] * 9) is None


@pytest.mark.parametrize(
    ("accuracy", "title"), [(10, "Apprentice"), (66, "Mason"), (81.5, "Foreman"), (94.6, "Master builder")]
)
def test_an_accuracy_has_a_name(accuracy, title):
    assert title_of(accuracy).render("en") == title


@pytest.mark.parametrize("seats", range(2, 8))
def test_an_accuracy_is_likened_to_the_nearest_level(seats):
    marks = yardstick(seats)
    assert list(marks) == list(NUMBERED_LEVELS)
    assert list(marks.values()) == sorted(set(marks.values()))
    halfway = (marks["level-6"] + marks["level-7"]) / 2
    assert likeness_of(halfway - 0.1, seats).render("en") == "About as accurate as Fox (Level 6)."
    assert likeness_of(halfway + 0.1, seats).render("zh") == "这局的水平和大鳄鱼（7级）差不多。"
    assert likeness_of(100, seats).render("en") == "About as accurate as Sphinx (Level 10)."
    assert likeness_of(10, seats).render("en") == "Not yet as accurate as Duckling (Level 1)."


def test_one_accuracy_means_a_higher_level_at_a_larger_table():
    fox = yardstick(2)["level-6"]
    assert yardstick(7)["level-6"] < yardstick(5)["level-6"] < fox
    assert "Fox" in likeness_of(fox, 2).render("en")
    assert "Fox" not in likeness_of(fox, 7).render("en")


def test_the_turning_points_are_the_greatest_slips_and_strokes_of_luck(game, review):
    luck = luck_by_step(Replay(game.record()))
    expert, random = (
        {point.kind: point.swing for point in sorted(seat.turning_points, key=lambda point: abs(point.swing))}
        for seat in review.seats
    )
    worst = max(choice.loss for choice in review.choices)
    assert expert == {"gift": worst, "lucky": luck[:, 0].max(), "unlucky": luck[:, 0].min()}
    assert (random["slip"], random["lucky"]) == (-worst, luck[:, 1].max())
    for seat in review.seats:
        places = [point.cause.at for point in seat.turning_points]
        assert places == sorted(places)


def test_a_stroke_of_luck_is_told_as_the_record_tells_it():
    record, told = finished(Game(3, seed=5), 5).record(), set()
    positions = [len(game.record()["events"]) for game, _ in Replay(record).choices()]
    edges = [0, *positions, len(record["events"])]
    for draw in decisive_draws(Replay(record), luck_by_step(Replay(record))):
        thing = (draw.text.params.get("card") or draw.text.params["token"]).key.split(".")[1]
        assert f'"{thing}"' in json.dumps(record["events"][edges[draw.at] : edges[draw.at + 1]])
        told.add(draw.text.key)
    assert len(told) > 2


def test_a_choice_that_rested_on_a_card_that_is_never_known_is_left_unjudged():
    blanks = (without_peeked_cards(finished(Game(seed=seed), seed).record()) for seed in range(50))
    record = next(blank for blank in blanks if Replay(blank).blind_choices)
    replay, result = Replay(record), architects_package.review(record)
    unjudged = {at: each for at, each in enumerate(result["choices"]) if each["grade"] == "unjudged"}
    assert unjudged.keys() == replay.blind_choices
    for choice in unjudged.values():
        assert (choice["best"], choice["loss"], choice["moves"]) == (None, None, {})
        assert "the record does not name" in choice["why"][0]
    assert sum(seat["choices"] for seat in result["seats"]) == len(result["choices"]) - len(unjudged)
    assert not luck_by_step(replay)[list(replay.guessed_steps)].any()


def test_a_game_from_a_position_is_reviewed_with_each_choice_and_its_position(game, review):
    study = finished(Game.from_position(review.choices[-8].view.position(), seed=1))
    choices = architects_package.review(study.record())["choices"]
    assert choices[0]["moves"] == {str(move): chance for move, chance in review.choices[-8].chances.items()}
    for choice in choices:
        assert {str(move) for move in Game.from_position(choice["position"]).legal_moves()} == {
            *choice["moves"]
        }
        assert choice["loss"] == pytest.approx(
            choice["moves"][choice["best"]] - choice["moves"][choice["played"]]
        )
    with pytest.raises(ValueError, match="not finished"):
        architects_package.review(Game(seed=1).record())


def test_hindsight_plays_no_part(game, review):
    """A choice loses what a hint would have said at the time, in a game whose future is another."""
    for choice in review.choices[::6]:
        then = advise(choice.view.sample(seed=9).view(choice.view.seat)).chances
        assert choice.loss == pytest.approx(max(then.values()) - then[choice.played], abs=2e-4)


def test_a_review_says_you_of_nobody(review):
    texts = [seat.luck_in_words for seat in review.seats] + [
        r.text for c in review.choices for r in c.reasons
    ]
    said = [text.render(language) for text in texts for language in LANGUAGES]
    said += [
        str(entry)
        for each in LANGUAGES
        for key, entry in catalogue(each).items()
        if key.startswith(("reason.", "review.", "summary."))
    ]
    assert [each for each in said if re.search(r"(?i)\byour?\b|你", each)] == []


def test_a_practice_game_is_reviewed_from_where_it_began(game, review):
    first = len(review.choices) - 12
    practice = reviewed(game.record() | {"practice": True, "practice_choices": 12})
    assert run_steps(practice.to_dict_in_steps())["first"] == first
    for own, whole in zip(practice.seats, review.seats, strict=True):
        assert [each.at for each in own.choices] == [each.at for each in whole.choices if each.at >= first]
        assert own.loss == pytest.approx(sum(each.loss for each in whole.choices if each.at >= first))
    points = [[point.cause.at for point in each.seats[1].turning_points] for each in (review, practice)]
    assert min(points[0]) < first <= min(points[1], default=first)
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
    assert json.loads(output) == architects_package.review(whole) | {"game": 3}
    seats = json.loads(output)["seats"]
    assert [(seat["luck"], seat["loss"]) for seat in seats] == [
        (each.luck, each.loss) for each in review.seats
    ]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_command_tells_each_player_in_a_sentence(architects, tmp_path, game, review, language):
    (tmp_path / "game.json").write_text(json.dumps(game.record()))
    status, output, _ = architects("review", tmp_path / "game.json", "--lang", language)
    assert status == 0
    for seat in review.seats:
        words = (likeness_of(seat.accuracy, len(review.seats)), title_of(seat.accuracy), seat.luck_in_words)
        assert all(text.render(language) in output for text in words)


def test_half_a_percent_of_accuracy_is_rounded_up_as_the_home_page_does():
    assert [describe_accuracy(each, 2)["percent"] for each in (94.4, 94.5, 96.5)] == [94, 95, 97]
    assert title_of(94.5).key == "review.title.master"
