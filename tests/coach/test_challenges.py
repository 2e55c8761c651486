"""The challenges are played out, and what their words say of the game is checked against the engine."""

import pytest

from architects import Game
from architects.coach.challenges.catalogue import CHALLENGES
from architects.coach.challenges.measures import MEASURES, Story
from architects.coach.challenges.prepared import Prepared, Side
from architects.game import names
from architects.game.game_data import game_data
from architects.game.positions.position import FULL_DECKS
from architects.game.replay import Replay
from architects.locales import LANGUAGES, catalogue
from tests.coach.challenge_strategies import play_out, successes

GAMES = 24
LEAST_TAUGHT = {1: 0.8, 2: 0.4, 3: 0.15}  # By rank. `benchmarks/challenges.py` measures the real rates.
WONDERS = game_data()["wonders"]
every_challenge = pytest.mark.parametrize("challenge", CHALLENGES.values(), ids=list(CHALLENGES))


def after(game, *moves):
    for move in moves:
        game.play(move)
    return game


def ending(name, *moves, seed=0):
    return after(CHALLENGES[name].start(seed), *moves)


def status(name, *moves):
    return CHALLENGES[name].progress(ending(name, *moves))["status"]


def prepared(wonders, *sides, **more):
    return Prepared(sides, **more).start(wonders.split(), 0)


@every_challenge
def test_the_teaching_does_it_and_careless_play_usually_does_not(challenge):
    taught, careless = (successes(challenge, player, range(GAMES)) for player in ("taught", "random"))
    assert taught >= LEAST_TAUGHT[challenge.rank] * GAMES
    assert careless < min(0.4 * GAMES, taught / 2)


@every_challenge
def test_a_goal_once_called_missed_is_never_met_and_a_stored_game_gives_the_same_verdict(challenge):
    for seed, player in enumerate(("taught", "random")):
        game = play_out(challenge, player, seed)
        seen = [challenge.progress(each)["status"] for each, _ in Replay(game.record()).choices()]
        assert seen == sorted(seen, key=["open", "missed"].index)
        verdict = challenge.progress(Game.from_record(game.record()))
        assert verdict == challenge.progress(game)
        assert verdict["status"] in (["missed"] if "missed" in seen else ["met", "missed"])


def test_each_wonder_has_three_against_rising_levels_with_words_in_every_language():
    for wonder in names.WONDERS:
        levels = [CHALLENGES[f"{wonder}-{rank}"].level for rank in (1, 2, 3)]
        assert levels == sorted(set(levels))
    assert {measure for each in CHALLENGES.values() for measure in each.goals} == set(MEASURES)
    keys = [f"challenge.{name}{part}" for name in CHALLENGES for part in ("", ".teaching")]
    keys += [f"challenge.{form}.{measure}" for measure in MEASURES for form in ("goal", "short")]
    assert all(key in catalogue(language) for key in keys for language in LANGUAGES)


def test_what_the_words_say_of_the_decks_and_the_stages():
    def held(*cards):
        return {wonder: sum(FULL_DECKS[wonder][card] for card in cards) for wonder in names.WONDERS}

    gold, greens = held("gold"), held(*names.COLOURS["green"])
    assert gold.pop("alexandria") == 4 > max(gold.values())
    assert greens["babylon"] == max(greens.values())
    assert held("shield-2-horns")["giza"] == 0
    least, *others, most = sorted((sum(each["points"]), wonder) for wonder, each in WONDERS.items())
    assert (least, most) == ((20, "babylon"), (30, "giza"))
    assert all(20 < points < 30 for points, _ in others)
    powered = {
        wonder: [stage for stage, has in zip(names.STAGES, each["effect"], strict=True) if has]
        for wonder, each in WONDERS.items()
    }
    assert powered.pop("giza") == []
    assert powered.pop("ephesus") == ["2-same", "3-different", "3-same"]
    assert all(stages == ["2-same", "3-same"] for stages in powered.values())
    assert ending("babylon-1").view(0).players[0].open == ["3-same", "4-different"]
    assert len(prepared("ephesus giza", Side(1), Side()).view(0).players[0].open) == 3


@pytest.mark.parametrize(
    ("name", "lead_in", "right", "wrong"),
    [
        ("alexandria-1", ["take left"], ["take olympia"], ["take right"]),
        ("babylon-1", ["take left"], ["token engineering"], ["token decor"]),
        ("ephesus-1", ["take left"], ["build 3-same wood+wood+gold"], ["build 3-same stone+stone+gold"]),
        ("olympia-1", ["take central"], ["build 3-same clay+clay+gold"], ["build 3-same stone+stone+gold"]),
        ("halicarnassus-1", ["take central"], ["browse left", "keep gold"], ["browse right", "keep shield"]),
        ("rhodes-1", [], ["take left", "take right"], ["take right"]),
    ],
)
def test_an_ending_turns_on_the_choice_that_its_words_point_at(name, lead_in, right, wrong):
    assert status(name, *lead_in, *right) == "met"
    assert status(name, *lead_in, *wrong) != "met"


def test_giza_is_11_behind_and_loses_by_taking_the_fourth_kind_at_once():
    own, rival = ending("giza-1").scores
    assert rival - own == 11
    lost = ending("giza-1", "take left")
    assert (lost.scores, lost.winners) == ([own + 8, rival], [1])


def test_one_of_halicarnassuss_decks_has_run_out_of_what_the_last_stage_needs():
    view = ending("halicarnassus-1", "take central").view(0)
    assert set(view.players[0].cards) & set(names.COLOURS["grey"]) == {"stone", "clay", "papyrus"}
    left = {
        deck: {"wood", "glass", "gold"} & set(view.decks[deck].unseen)
        for deck in ("halicarnassus", "olympia")
    }
    assert left == {"halicarnassus": {"wood", "glass", "gold"}, "olympia": set()}


def test_what_the_words_say_of_tokens_and_battles():
    scores = prepared("babylon giza", Side(tokens="culture culture"), Side(tokens="education tactics")).scores
    assert scores == [12, 2 * 2]
    olympia = prepared("olympia giza", Side(1, "wood", "science", top="wood"), Side(top="gear"))
    assert after(olympia, "take left").view(0).picks == 1  # The gear that the power took set Science off.
    duel = prepared("rhodes giza", Side(2, top="shield-1-horn"), Side(cards="shield"), flipped=2)
    assert after(duel, "take left").view(0).players[0].victories == 2
    three = prepared("rhodes giza babylon", Side(2, "shield", top="shield-1-horn"), Side(), Side(), flipped=2)
    own = after(three, "take left").view(0).players[0]
    assert (own.victories, own.shields) == (2, 2)


def test_the_measures_count_what_their_goals_name():
    def counts(game, *measures):
        return [MEASURES[measure](Story(game)) for measure in measures]

    far = ending("alexandria-1", "take left", "take olympia")
    assert counts(far, "far_cards", "spent_at_once", "stages_in_a_turn", "cards_in_a_turn") == [1, 1, 2, 2]
    assert counts(ending("alexandria-1", "take left", "take right"), "far_cards", "spent_at_once") == [0, 0]
    seen = ending("ephesus-1", "take left", "build 3-same wood+wood+gold")
    assert counts(seen, "seen_draws", "resource_draws", "gold", "turns") == [1, 1, 1, 1]
    assert counts(ending("ephesus-1", "take central"), "seen_draws") == [0]  # The pick took the card seen.
    blue = prepared("olympia giza", Side(1, "wood", top="blue-3"), Side(top="shield"), peek="wood")
    assert counts(after(blue, "take central"), "power_blue", "red_cards") == [1, 1]
