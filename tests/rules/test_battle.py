import pytest

from tests.positions import Position

WONDERS = ("giza", "olympia", "babylon", "ephesus")


def fought(*shields, rules="official"):
    """The victory tokens won with these shields. Seat 0's last one has the horn that starts it."""
    table = Position(*WONDERS[: len(shields)], rules=rules).flipped(max(3, len(shields)) - 1)
    for seat, count in enumerate(shields):
        table.give(seat, *["shield"] * (count - (seat == 0)))
    table.top("giza", "shield-1-horn").play("take left")
    return [player.victories for player in table.view.players]


def flips(card, rules="official"):
    return Position(rules=rules).top("giza", card).play("take left").view.conflict["flipped"]


def test_each_horn_flips_a_conflict_token():
    assert [flips(card) for card in ("shield", "shield-1-horn", "shield-2-horns")] == [0, 1, 2]


def test_switch_one_flip_per_card():
    cards = ("shield", "shield-1-horn", "shield-2-horns")
    assert [flips(card, "one_flip_per_card") for card in cards] == [0, 1, 1]


def test_surplus_horns_do_nothing():
    table = Position().flipped(2).top("giza", "shield-2-horns").play("take left")
    assert (len(table.told("battle")), table.view.conflict["flipped"]) == (1, 0)


def test_shields_are_red_cards_and_tactics():
    assert Position().give(0, "shield", "shield-1-horn", "shield-2-horns").player(0).shields == 3
    assert Position().give(0, "tactics").player(0).shields == 2


def test_one_victory_for_each_neighbour_with_fewer_shields():
    assert fought(4, 1, 1) == [2, 0, 0]
    assert fought(2, 1, 0, 3) == [1, 1, 0, 2]


@pytest.mark.parametrize(
    ("mine", "theirs", "won"), [(1, 0, 1), (2, 0, 2), (2, 1, 2), (3, 2, 1), (4, 2, 2), (2, 2, 0)]
)
def test_two_players_win_two_for_twice_as_many_and_at_least_two(mine, theirs, won):
    assert fought(mine, theirs) == [won, 0]


def test_switch_doubling_for_all():
    assert fought(2, 1, 0, rules="doubling_for_all") == [4, 1, 0]
    assert fought(3, 2, 1, rules="doubling_for_all") == [3, 2, 0]


def test_after_a_battle_everyone_discards_their_horns_and_keeps_plain_shields():
    table = Position().give(1, "shield", "shield-2-horns").flipped(2).top("giza", "shield-1-horn")
    assert [player.cards for player in table.play("take left").view.players] == [{}, {"shield": 1}]


def test_the_battle_waits_for_the_end_of_the_turn():
    table = Position().give(0, "propaganda").flipped(2).top("giza", "shield-1-horn").top("rhodes", "shield")
    assert table.play("take left").told("battle") == []
    assert table.play("take right").told("battle")[0]["shields"] == [2, 0]


def test_switch_battle_at_once_the_card_fights_is_discarded_and_still_triggers_propaganda():
    table = Position(rules="battle_at_once").give(0, "propaganda").flipped(2).top("giza", "shield-1-horn")
    assert table.play("take left").told("battle")[0]["shields"] == [1, 0]
    assert (table.view.to_move, table.view.picks, table.player(0).cards) == (0, 1, {})


def test_switch_battle_at_once_comes_between_olympias_cards_and_a_turn_may_hold_two():
    table = Position("olympia", "giza", rules="battle_at_once").flipped(2)
    table.give(0, "2-different", "wood", "propaganda").deck("olympia", "wood", "shield-1-horn")
    table.deck("giza", "shield-2-horns", "shield-1-horn").play("take left", "take right")
    told = [event["type"] for event in table.events if event["type"] in ("take", "battle")]
    assert told[:6] == ["take", "take", "battle", "take", "take", "battle"]


def test_ruling_the_boxs_victory_tokens_are_no_limit():
    table = Position().give(0, *["victory"] * 28).flipped(2).top("giza", "shield-1-horn")
    assert table.play("take left").player(0).victories == 29
