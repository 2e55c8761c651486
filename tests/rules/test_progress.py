import pytest

from architects.game.names import CARDS
from tests.positions import Position

ROW = ["decor", "tactics", "science"]


def taking(card, *held, rules="official"):
    return Position(rules=rules).give(0, *held).top("giza", card).tokens(ROW, stack=["culture"])


@pytest.mark.parametrize("cards", [("gear", "gear"), ("compass", "gear", "tablet")])
def test_two_alike_or_one_of_each_must_be_traded_for_a_token(cards):
    table = taking(*cards).play("take left")
    assert table.moves == {"token decor", "token tactics", "token science", "token stack"}
    assert table.player(0).cards == {}


def test_two_different_green_cards_are_no_set():
    assert taking("gear", "tablet").play("take left").view.to_move == 1


def test_the_player_chooses_the_set_and_the_order_of_trade_and_build():
    table = taking("gear", "gear", "compass", "tablet", "wood", "stone").play("take left")
    assert table.moves == {"trade gear+gear", "trade compass+gear+tablet", "build 2-different wood+stone"}


def test_the_row_is_refilled_at_once_from_the_stack():
    table = taking("gear", "gear").play("take left", "token tactics")
    assert (table.view.row, table.view.stack) == (["decor", "culture", "science"], 0)


def test_the_stacks_top_token_can_be_taken_unseen():
    table = taking("gear", "gear").play("take left", "token stack")
    assert (table.player(0).tokens, table.view.row) == (["culture"], ROW)


def test_switch_face_up_tokens_only():
    assert "token stack" not in taking("gear", "gear", rules="face_up_tokens_only").play("take left").moves


def test_two_cultures_in_the_row_are_one_choice():
    table = taking("gear", "gear").tokens(["culture", "culture", "decor"]).play("take left")
    assert [str(move) for move in table.game.legal_moves()] == ["token culture", "token decor"]
    assert table.play("token culture").view.row == ["culture", "decor"]


def test_ruling_when_no_token_is_left_green_cards_stay():
    table = taking("gear", "gear").tokens([]).play("take left")
    assert (table.view.to_move, table.player(0).cards) == (1, {"gear": 2})


@pytest.mark.parametrize(
    ("token", "cards"),
    [
        ("urbanism", {"wood", "clay"}),
        ("crafts", {"papyrus", "glass"}),
        ("jewellery", {"stone", "gold"}),
        ("science", {"compass", "gear", "tablet"}),
        ("propaganda", {"shield-1-horn", "shield-2-horns"}),
    ],
)
def test_a_token_gives_an_extra_pick_for_its_cards_and_no_others(token, cards):
    assert {card for card in CARDS if taking(card, token).play("take left").view.picks} == cards


def test_architecture_gives_an_extra_pick_for_a_stage_once_a_turn():
    table = taking("wood", "architecture", "stone", "stone", "stone")
    table.play("take left", "build 2-same stone+stone")
    assert (len(table.player(0).built), table.view.picks) == (2, 1)


def test_a_pick_token_works_once_a_turn_and_again_in_the_next():
    table = Position().give(0, "urbanism").deck("central", *["wood"] * 5)
    assert table.play("take central", "take central").view.to_move == 1
    assert table.play("take central", "take central").view.picks == 1


def test_an_extra_pick_can_earn_another():
    table = taking("wood", "urbanism", "science").top("rhodes", "gear").play("take left", "take right")
    assert (table.view.picks, table.view.used) == (1, ["urbanism", "science"])


def test_a_token_works_from_the_moment_it_is_taken():
    table = taking("gear", "gear", "gold").tokens(["economy"]).play("take left")
    assert table.player(0).built == ["2-different"]


def test_ruling_science_gives_no_pick_for_the_card_that_earned_it():
    assert taking("gear", "gear").play("take left", "token science").view.to_move == 1


def test_ruling_architecture_gives_no_pick_for_the_babylon_stage_that_earned_it():
    table = Position("babylon", "giza").give(0, "2-different", "wood").top("babylon", "wood")
    table.tokens(["architecture", "decor"]).play("take left", "token architecture")
    assert table.view.to_move == 1
