from architects.game.names import STAGES
from tests.positions import Position


def about_to_build(wonder, *others, rules="official"):
    """Taking left builds seat 0's 2= stage, which has the wonder's effect, and shows a shield there."""
    table = Position(wonder, *(others or ["giza"]), rules=rules).give(0, "2-different", "wood")
    return table.deck(wonder, "wood", "shield")


def test_alexandria_takes_the_top_card_of_any_deck():
    table = about_to_build("alexandria", "giza", "rhodes").top("giza", "blue-3").play("take left")
    assert table.moves >= {"take left", "take right", "take giza"}
    assert table.play("take giza").player(0).cards == {"blue-3": 1}


def test_ruling_alexandria_may_take_from_the_central_deck():
    table = about_to_build("alexandria").deck("central", "gear").play("take left", "take central")
    assert table.player(0).cards == {"gear": 1}


def test_babylon_takes_a_progress_token_at_no_cost():
    table = about_to_build("babylon").tokens(["decor", "tactics"]).play("take left", "token decor")
    assert table.player(0).tokens == ["decor"]


def test_ephesus_takes_the_central_decks_top_card():
    table = about_to_build("ephesus").deck("central", "blue-3").play("take left")
    assert table.player(0).cards == {"blue-3": 1}


def test_giza_has_no_effect_but_scores_more():
    table = about_to_build("giza", "rhodes").play("take left")
    assert (table.view.to_move, table.player(0).cards) == (1, {})
    assert Position().give(0, *STAGES).give(1, *STAGES).game.scores == [30, 26]


def test_halicarnassus_looks_at_five_cards_takes_one_and_shuffles_the_rest_back():
    table = about_to_build("halicarnassus").top("giza", "blue-3").play("take left")
    assert table.moves == {"browse left", "browse right"}
    cards = table.play("browse right").view.browsing["cards"]
    assert len(cards) == 5
    assert "blue-3" in cards
    assert table.moves == {f"keep {card}" for card in cards}
    deck = table.play("keep blue-3").view.decks["giza"]
    assert table.player(0).cards == {"blue-3": 1}
    assert deck.size == 24 == 1 + sum(deck.unseen.values())


def test_ruling_a_short_deck_shows_halicarnassus_what_it_has_and_everyone_sees_it():
    table = about_to_build("halicarnassus").deck("giza", "gear", "gold").play("take left", "browse right")
    assert table.game.view(1).browsing == {"deck": "giza", "cards": ["gold", "gear"]}


def test_olympia_takes_the_left_card_and_then_the_right():
    table = about_to_build("olympia").top("giza", "blue-3").play("take left")
    assert [(take["card"], take["via"]) for take in table.told("take")[1:]] == [
        ("shield", "wonder"),
        ("blue-3", "wonder"),
    ]


def test_olympia_takes_the_right_card_when_the_left_deck_is_empty():
    table = about_to_build("olympia").deck("olympia", "wood").top("giza", "blue-3").play("take left")
    assert table.player(0).cards == {"blue-3": 1}


def test_rhodes_gains_a_lasting_shield_for_each_effect_stage():
    assert about_to_build("rhodes").play("take left").player(0).shields == 1
    table = Position("rhodes", "giza").give(0, *STAGES[:4]).flipped(2).top("rhodes", "shield-1-horn")
    assert table.play("take left").told("battle")[0]["shields"] == [3, 0]
    assert table.player(0).shields == 2


def test_an_effect_acts_at_once_and_cannot_be_declined():
    table = about_to_build("alexandria").give(0, "architecture", "gear", "gear")
    table.play("take left", "build 2-same wood+wood")
    assert table.view.asked == "any-deck"
    assert table.moves == {"take left", "take right", "take central"}


def test_ruling_a_chosen_deck_must_have_a_card():
    assert about_to_build("alexandria").deck("giza").play("take left").moves == {"take left", "take central"}
    table = about_to_build("halicarnassus").deck("giza").play("take left")
    assert table.told("browse")[0]["deck"] == "halicarnassus"


def test_ruling_with_nothing_to_take_nothing_happens():
    for table in (about_to_build("babylon").tokens([]), about_to_build("ephesus").deck("central")):
        player = table.play("take left").player(0)
        assert (table.view.to_move, player.cards, player.tokens) == (1, {}, [])


def test_a_card_taken_by_an_effect_counts_in_full():
    table = about_to_build("olympia").give(0, "propaganda").deck("olympia", "wood", "blue-cat")
    view = table.top("giza", "shield-2-horns").play("take left").view
    assert (view.cat, view.conflict["flipped"], view.picks) == (0, 2, 1)
