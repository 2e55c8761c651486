from collections import Counter
from itertools import combinations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from architects.game.names import CARDS, STAGES, WONDERS
from tests.positions import Position

RESOURCES = CARDS[:6]


def holding(*things, wonder="giza"):
    """Seat 0 takes a card that changes nothing, and then has to deal with what it holds."""
    other = "rhodes" if wonder == "giza" else "giza"
    return Position(wonder, other).give(0, *things).top(wonder, "blue-3")


def built_from(*things):
    return [build["stage"] for build in holding(*things).play("take left").told("build")]


@pytest.mark.parametrize(
    ("stage", "enough", "not_enough"),
    [
        ("2-different", "wood stone", "wood wood"),
        ("2-same", "wood wood", "wood stone"),
        ("3-different", "wood stone clay", "wood wood stone"),
        ("3-same", "clay clay clay", "clay clay glass"),
        ("4-different", "wood stone papyrus glass", "wood wood papyrus glass"),
    ],
)
def test_each_stage_has_its_cost(stage, enough, not_enough):
    below = STAGES[: STAGES.index(stage)]
    assert built_from(*below, *enough.split()) == [stage]
    assert built_from(*below, *not_enough.split()) == []


def test_building_is_compulsory_and_discards_the_cards_paid():
    player = holding("wood", "stone").play("take left").player(0)
    assert (player.built, player.cards) == (["2-different"], {"blue-3": 1})
    assert player.discards == {"wood": 1, "stone": 1}


def test_gold_counts_toward_the_duty_to_build_even_alone():
    assert built_from("wood", "gold") == ["2-different"]
    assert built_from("gold", "gold") == ["2-different"]


@pytest.mark.parametrize(
    ("wonder", "order"),
    [
        ("alexandria", "2≠ | 2= | 3≠ | 3= | 4≠"),
        ("babylon", "2≠ | 2= | 3≠ | 3= 4≠"),
        ("ephesus", "2≠ | 2= 3≠ 3= | 4≠"),
        ("giza", "2≠ | 2= | 3≠ | 3= | 4≠"),
        ("halicarnassus", "2≠ | 2= | 3≠ 3= | 4≠"),
        ("olympia", "2≠ | 2= 3≠ | 3= | 4≠"),
        ("rhodes", "2≠ 2= | 3≠ | 3= | 4≠"),
    ],
)
def test_a_stage_opens_once_all_lower_levels_are_built(wonder, order):
    built = []
    for level in order.replace("≠", "-different").replace("=", "-same").split("|"):
        assert holding(*built, wonder=wonder).player(0).open == level.split()
        built += level.split()


def test_several_stages_can_go_up_in_one_turn():
    assert built_from("wood", "stone", "stone", "stone") == ["2-different", "2-same"]


def test_ruling_the_player_chooses_the_stage():
    table = holding("wood", "gold", wonder="rhodes").play("take left")
    assert table.moves == {"build 2-different wood+gold", "build 2-same wood+gold"}


def test_ruling_a_payment_is_exact_and_may_use_gold_although_a_grey_card_would_do():
    assert holding("wood", "stone", "gold").play("take left").moves == {
        "build 2-different wood+stone",
        "build 2-different wood+gold",
        "build 2-different stone+gold",
    }


def test_economy_lets_one_gold_pay_as_two_resources_alike_or_different():
    assert built_from("economy", "gold") == ["2-different"]
    assert built_from("economy", "2-different", "gold") == ["2-same"]
    assert built_from("economy", *STAGES[:4], "gold", "gold") == []


def test_economy_works_once_a_turn():
    table = holding("economy", "gold", "gold").play("take left", "build 2-different gold")
    assert (table.view.to_move, table.player(0).cards["gold"]) == (1, 1)


def test_economy_works_again_in_the_next_turn():
    table = holding("economy", "gold", "gold").deck("central", *["blue-3"] * 3)
    table.play("take left", "build 2-different gold", "take central", "take central")
    assert table.player(0).built == ["2-different", "2-same"]


def test_engineering_ignores_same_and_different_for_one_stage_a_turn():
    assert built_from("engineering", "wood", "wood") == ["2-different"]
    table = holding("engineering", "wood", "wood", "stone", "clay")
    table.play("take left", "build 2-different wood+wood")
    assert (table.view.to_move, table.player(0).built) == (1, ["2-different"])


def test_ruling_economy_is_used_up_only_by_a_payment_that_needs_it():
    table = holding("economy", "wood", "gold", "gold").play("take left", "build 2-different wood+gold")
    assert table.told("build")[1]["paid"] == ["gold"]


def test_ruling_engineering_is_used_up_only_by_a_payment_that_needs_it():
    table = holding("engineering", "wood", "stone", "clay", "glass")
    table.play("take left", "build 2-different wood+stone")
    assert table.told("build")[1]["paid"] == ["clay", "glass"]


def test_economy_and_engineering_work_together():
    assert built_from("economy", "engineering", *STAGES[:4], "wood", "wood", "gold") == ["4-different"]


def ways_to_pay(stage, hand, economy, engineering):
    """By brute force: try every grey resource in the place of each gold card."""
    cost, same = int(stage[0]), stage.endswith("same")
    for size in {cost, cost - economy}:
        for cards in set(combinations(hand, size)):
            greys = [card for card in cards if card != "gold"]
            if size < cost and "gold" not in cards:
                continue
            kinds = {len({*greys, *wild}) for wild in product(RESOURCES[:5], repeat=cost - len(greys))}
            if engineering or (1 if same else cost) in kinds:
                yield f"build {stage} {'+'.join(cards)}"


@settings(max_examples=300)
@given(
    st.sampled_from(WONDERS),
    st.integers(0, 4),
    st.lists(st.sampled_from(RESOURCES), max_size=7),
    st.booleans(),
    st.booleans(),
)
def test_the_builds_on_offer_are_exactly_the_ways_to_pay(wonder, height, hand, economy, engineering):
    hand.sort(key=CARDS.index)
    tokens = ["science"] + ["economy"] * economy + ["engineering"] * engineering
    # The extra pick keeps the choice open, even where there is one way to build.
    table = holding(*STAGES[:height], *hand, *tokens, wonder=wonder).top(wonder, "gear").play("take left")
    ways = [way for stage in table.player(0).open for way in ways_to_pay(stage, hand, economy, engineering)]
    assert Counter(str(move) for move in table.game.legal_moves() if move.kind == "build") == Counter(ways)
    assert ("pass" in table.moves) == (not ways)

    without_pick = holding(*STAGES[:height], *hand, *tokens, wonder=wonder).play("take left")
    assert bool(without_pick.told("build") or without_pick.view.asked == "act") == bool(ways)
