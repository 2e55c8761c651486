"""Every bot plays legally from a seat's view alone. How strong each is, the benchmarks say."""

from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings

from architects import Game, make_bot
from architects.bots import ALL_LEVELS
from architects.coach.hints import hint
from tests.games import choices, new_games
from tests.positions import Position

ALL_BUT_ONE = ("2-different", "2-same", "3-different", "3-same")


def move_of(level, game, seed=1):
    return str(make_bot(level, seed=seed).choose(game.view(game.to_move)))


@pytest.mark.parametrize("level", ALL_LEVELS)
@settings(max_examples=6)
@given(game=new_games)
def test_a_bot_finds_a_legal_move_at_any_table(level, game):
    bot, asked = make_bot(level, seed=1), set()
    for position in choices(game):
        view = position.view(position.to_move)
        if view.asked not in asked or view.turn % 20 == 0:
            asked.add(view.asked)
            assert bot.choose(view) in position.legal_moves()


def test_random_is_uniform():
    view, bot = Game(seed=1).view(0), make_bot("random", seed=1)
    counts = Counter(bot.choose(view) for _ in range(3000))
    assert len(counts) == 3
    assert all(900 < count < 1100 for count in counts.values())


def twins(players):
    """Pairs of games that differ only in a cat's card that the seat to move has not seen."""
    for game in choices(Game(players=players, seed=players)):
        view = game.view(game.to_move)
        if view.seen_by and game.to_move not in view.seen_by:
            guesses = (view.sample(seed) for seed in range(20))
            secret = game.view(view.seen_by[0]).decks["central"].top
            yield game, next(g for g in guesses if g.view(view.seen_by[0]).decks["central"].top != secret)


@pytest.mark.parametrize("players", [2, 5])
def test_a_card_that_a_seat_has_not_seen_changes_neither_its_move_nor_its_hint(players):
    pairs = 0
    for pairs, (game, twin) in enumerate(twins(players), 1):
        for level in ALL_LEVELS:
            assert move_of(level, game) == move_of(level, twin), level
        assert hint(game.view(game.to_move)) == hint(twin.view(twin.to_move))
        if pairs == 4:
            break
    assert pairs == 4


def one_card_from_the_end(*rivals):
    """Giza lacks only glass, which lies on its left. It has 22 points, and 30 once finished."""
    table = Position("giza", *rivals).give(0, *ALL_BUT_ONE, "wood", "stone", "clay").top("giza", "glass")
    return table.top(rivals[-1], "blue-3")


@pytest.mark.parametrize("level", ["normal", "hard", "expert"])
@pytest.mark.parametrize("rivals", [("rhodes",), ("babylon", "olympia", "rhodes")])
def test_it_takes_a_certain_win(level, rivals):
    table = one_card_from_the_end(*rivals).give(1, *["blue-3"] * 9)
    assert move_of(level, table.game) == "take left"


@pytest.mark.parametrize("level", ["normal", "hard", "expert"])
@pytest.mark.parametrize("rivals", [("rhodes",), ("babylon", "olympia", "rhodes")])
@pytest.mark.parametrize("lead", [11, 20])
def test_it_never_ends_the_game_behind_while_a_move_keeps_a_chance_alive(level, rivals, lead):
    table = one_card_from_the_end(*rivals).give(1, *["blue-3"] * lead)
    assert move_of(level, table.game) != "take left"


@pytest.mark.parametrize("level", ["hard", "expert"])
@pytest.mark.parametrize("others", [(), ("babylon", "olympia")])
def test_it_takes_the_card_with_which_the_next_seat_would_win(level, others):
    table = Position("rhodes", "giza", *others).give(1, *ALL_BUT_ONE, "wood", "stone", "clay")
    table.give(0, "2-different", "2-same", "3-different", "glass", *["blue-3"] * 4)
    table.top("rhodes", "glass").top("giza", "blue-3").top((others or ["giza"])[-1], "blue-3")
    assert move_of(level, table.game) == "take left"


@pytest.mark.parametrize(("seat", "cause"), [(1, "seat to move"), (None, "seat to move")])
def test_a_bot_refuses_another_seats_view(seat, cause):
    with pytest.raises(ValueError, match=cause):
        make_bot("normal").choose(Game(seed=1).view(seat))


def test_names_are_read_in_any_case_and_an_unknown_one_lists_the_rest():
    assert make_bot(" EXPERT ").name == "expert"
    with pytest.raises(ValueError, match="random, easy, normal"):
        make_bot("genius")


@pytest.mark.parametrize("name", [None, 3, b"easy", ["easy"], ""])
def test_a_name_that_is_no_level_is_a_value_error(name):
    with pytest.raises(ValueError, match="no bot called"):
        make_bot(name)


@pytest.mark.parametrize("seed", ["42", 1.5, float("nan"), [1], b"1", np.arange(2)])
def test_a_seed_that_is_no_whole_number_is_a_value_error(seed):
    with pytest.raises(ValueError, match=r"seed.*whole number"):
        make_bot("easy", seed)


@pytest.mark.parametrize("seed", [-1, 10**30, np.uint8(7)])
def test_any_whole_number_is_a_seed(seed):
    assert move_of("random", Game(seed=1), seed) == move_of("random", Game(seed=1), int(seed) % 2**63)
