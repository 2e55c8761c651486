"""Levels 1 to 9 make a person's mistakes, one for each dial, and never pass up a sure win."""

from collections import Counter

import pytest

from architects import Game, make_bot
from architects.bots import NUMBERED_LEVELS, bot
from architects.bots.mistakes.dials import new_dials
from architects.lab.bot_specs import read_entrants
from architects.lab.simulation.batches import play_batch
from architects.lab.simulation.plan import Plan
from tests.games import choices
from tests.positions import Position

ALL_BUT_ONE = ("2-different", "2-same", "3-different", "3-same")


def moves_of(level, game, seeds=20):
    view = game.view(game.to_move)
    return Counter(str(make_bot(level, seed).choose(view)) for seed in range(seeds))


@pytest.fixture
def dialled(monkeypatch):
    """The moves of a bot that is `hard` but for the given dials."""

    def moves(game, seeds=20, **turned):
        dials = new_dials([{"foresight": 1, "building": 0, "forgetting": 0, "blur": 0} | turned])
        monkeypatch.setattr(bot, "shipped_dials", lambda: dials)
        return moves_of("level-1", game, seeds)

    return moves


def test_with_no_dial_turned_it_is_hard_and_level_10_is_expert(dialled):
    for game in choices(Game(players=3, seed=1)):
        turn = game.view(None).turn
        if turn < 40:  # Later a sure win may come, which `hard` need not take by the same way.
            assert dialled(game, 1) == moves_of("hard", game, 1)
        if turn % 10 == 0:
            assert moves_of("level-10", game, 1) == moves_of("expert", game, 1)


def test_without_foresight_it_takes_the_points_at_hand_and_if_it_likes_building_the_resource(dialled):
    game = Position("giza", "rhodes").give(0, "wood").top("giza", "stone").top("rhodes", "blue-3").game
    assert dialled(game, foresight=0) == {"take right": 20}
    assert dialled(game, foresight=0, building=1) == {"take left": 20}


def test_when_it_forgets_its_neighbour_it_leaves_them_the_winning_card(dialled):
    table = Position("rhodes", "giza").give(1, *ALL_BUT_ONE, "wood", "stone", "clay")
    table.give(0, "2-different", "2-same", "3-different", "wood", "wood", *["blue-3"] * 2)
    game = table.top("rhodes", "papyrus").top("giza", "wood").game
    assert dialled(game) == {"take left": 20}
    assert dialled(game, forgetting=1) == {"take right": 20}
    assert set(dialled(game, forgetting=0.5)) == {"take left", "take right"}


def test_blur_mixes_up_close_moves_but_never_with_a_sure_loss(dialled):
    table = Position("giza", "rhodes").give(0, *ALL_BUT_ONE, "wood", "stone", "clay", *["blue-3"] * 2)
    table.give(1, *ALL_BUT_ONE[:2], *["blue-3"] * 10).top("giza", "glass").top("rhodes", "blue-3")
    assert "take left" not in dialled(table.game, blur=1)
    opening = Game(seed=1)
    assert len(dialled(opening)) == 1 < len(dialled(opening, blur=1))


@pytest.mark.parametrize("level", NUMBERED_LEVELS[:-1])
def test_it_takes_a_win_that_needs_further_choices_in_the_turn(level):
    """The glass finishes the wonder, with a token and two extra picks still to choose."""
    table = Position("babylon", "rhodes").give(0, *ALL_BUT_ONE[:3], "4-different", "architecture", "crafts")
    table.give(0, "glass", "gold").give(1, *["blue-3"] * 6).top("babylon", "glass").top("rhodes", "blue-3")
    assert moves_of(level, table.game) == {"take left": 20}


def wins_at_once(game, move):
    """With no blind draw."""
    view = game.view(game.to_move)
    if str(move) == "token stack" or (move.kind == "take" and view.card_for(move) is None):
        return False
    after = view.sample(0)
    after.play(move)
    return after.winners == [view.seat] and after.view(None).turn == view.turn


def test_no_level_passes_up_a_move_that_wins_at_once():
    met = 0
    for seed in range(60):
        for game in choices(Game(players=2 + seed % 6, seed=seed), seed):
            if len(game.view(None).players[game.to_move].built) < 4:
                continue
            if winning := {str(move) for move in game.legal_moves() if wins_at_once(game, move)}:
                met += len(winning) < len(game.legal_moves())
                for level in NUMBERED_LEVELS[:-1]:
                    assert set(moves_of(level, game, 4)) <= winning
    assert met > 15


def test_the_same_seed_gives_the_same_choices_and_another_seed_others():
    def played(seed):
        chooser = make_bot("level-2", seed)
        return [chooser.choose(game.view(game.to_move)) for game in choices(Game(seed=1))]

    assert played(1) == played(1) != played(2)


def test_a_simulation_seats_each_level_with_its_own_dials():
    plan = Plan(tuple(read_entrants("level-1,level-9")), 60, 1, (Game().rules,))
    batch = play_batch(plan, range(60))
    weakest, strongest = batch.by_entrant(batch.won).sum(axis=(0, 1))
    assert strongest > 4 * weakest


@pytest.mark.parametrize(
    "typed", ["LEVEL-3", " Level 3", "level3", "level_3", "ｌｅｖｅｌ－３", "level\u20133"]
)
def test_a_levels_name_is_read_as_people_type_it(typed):
    assert make_bot(typed).name == read_entrants(typed)[0].name == "level-3"


@pytest.mark.parametrize("typed", ["level-0", "level-11", "level", "level-3.5"])
def test_a_level_that_there_is_not_lists_those_that_there_are(typed):
    with pytest.raises(ValueError, match="level-1, level-2"):
        make_bot(typed)
