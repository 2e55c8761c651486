"""What a player's results and lessons add up to."""

from architects import Game
from architects.game.final_places import places, places_in
from architects.game.head_starts import start_game
from architects.profiles.model.form import weaknesses
from architects.profiles.model.lesson import Lesson
from architects.profiles.model.my_page import rivals
from architects.profiles.model.totals import BOT, PERSON, fold
from tests.games import finished
from tests.profiles.results import in_order, placed


def test_wins_are_set_against_the_fair_share_of_each_table():
    games = in_order(
        placed(1, 3), placed(2, 3, 4, 5), placed(1, 3, 4, 5, wonder="rhodes"), placed(2, 3, wonder=None)
    )
    figures = fold(games).career.figures()
    assert (figures["games"], figures["wins"], figures["best_score"], figures["mean_score"]) == (4, 2, 49, 48)
    assert figures["wonders"] == [
        {"wonder": "giza", "games": 2, "wins": 1, "fair_wins": 0.75},
        {"wonder": "rhodes", "games": 1, "wins": 1, "fair_wins": 0.25},
    ]
    assert figures["sizes"] == [
        {"size": 2, "games": 2, "wins": 1, "fair_wins": 1},
        {"size": 4, "games": 2, "wins": 1, "fair_wins": 0.5},
    ]


def test_practice_challenges_and_a_passed_round_device_are_listed_but_not_counted():
    left_out = [{"mark": "practice"}, {"mark": "shared"}, {"occasion": "challenge/giza-1"}]
    counted = [{"mark": "family"}, {"occasion": "deal/2027-01-04"}]
    totals = fold(in_order(*(placed(1, 3, **more) for more in left_out + counted)))
    assert (totals.kinds, totals.career.figures()["games"]) == ({"bots": 5}, 2)


def test_a_rival_is_one_person_however_typed_and_one_animal_however_many_sat():
    games = in_order(
        placed(1, "@bo"), placed(2, "@Ｂo", "@Al", kind="box"), placed(2, 10, 10), placed(1, "expert")
    )
    totals = fold(games)
    assert [list(each.values()) for each in rivals(totals, PERSON) + rivals(totals, BOT)] == [
        ["Ｂo", None, 2, 1, 1],
        ["Al", None, 1, 1, 0],
        [None, "level-10", 2, 1, 1],
    ]


def test_a_best_is_the_first_game_that_reached_it():
    totals = fold(in_order(*(placed(place, 3) for place in (2, 1, 1, 2, 1))))
    assert (totals.bests, totals.streak) == (
        {"score": (49, "g1"), "margin": (1, "g1"), "streak": (2, "g2")},
        1,
    )


def test_a_record_gives_the_places_that_the_rules_do():
    broken_ties = 0
    for seed in range(60):
        starts = ["two-stages", None, "one-stage", None, None, None]
        game = finished(start_game([None] * 6, {}, starts, seed) if seed % 2 else Game(6, seed=seed), seed)
        stages = [len(player.built) for player in game.view(None).players]
        expected = places(list(zip(game.scores, stages, strict=True)))
        assert places_in(game.record()) == list(zip(game.scores, expected, strict=True))
        assert [seat for seat, place in enumerate(expected) if place == 1] == game.winners
        broken_ties += len(set(expected)) > len(set(game.scores))
    assert broken_ties > 5


def test_weaknesses_are_ranked_by_what_they_cost_in_an_average_game():
    def lesson(accuracy, **themes):
        found = {theme: {"slips": slips, "loss": loss} for theme, (slips, loss) in themes.items()}
        return Lesson(game="a" * 16, seat=0, finished=0, accuracy=accuracy, themes=found)

    assert weaknesses([lesson(80, gold=(3, 0.125), battles=(1, 0.5)), lesson(None, gold=(1, 0.125))]) == {
        "games": 2,
        "accuracy": 80,
        "themes": [
            {"theme": "battles", "slips": 1, "loss": 0.25},
            {"theme": "gold", "slips": 4, "loss": 0.125},
        ],
    }
