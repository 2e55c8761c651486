"""Games in a fixed order: the same decks whatever is played, fairly shuffled, and the same opponent."""

import random
from collections import Counter, defaultdict

import pytest

from architects import Game, IllegalMove
from architects.bots.seeded import seeded_move
from architects.game.fixed_order import play_in_order, start_in_order
from architects.game.positions.position import FULL_DECKS


def played(wonders, key, seed, resume=False):
    chance, game = random.Random(seed), start_in_order(wonders, "official", key)
    while not game.is_over:
        game = Game.from_record(game.record()) if resume else game
        game = play_in_order(game, chance.choice(game.legal_moves()), key)
    return game


def piles(game):
    """What each pile gave, from the top down, as far as Halicarnassus's first shuffle of it."""
    dealt, shuffled = defaultdict(list), set()
    for event in game.record()["events"]:
        if event["type"] == "browse":
            shuffled.add(event["deck"])
        elif event["type"] == "offer" or event.get("from") == "stack":
            dealt["tokens"].append(event["token"])
        elif event.get("deck") not in shuffled and (
            event["type"] == "reveal" or event.get("deck") == "central"
        ):
            dealt[event["deck"]].append(event["card"])
    return dealt


@pytest.mark.parametrize("wonders", [["ephesus", "babylon"], ["olympia", "halicarnassus", "alexandria"]])
def test_every_pile_has_one_order_however_the_game_is_played(wonders):
    games = [played(wonders, "key", seed) for seed in range(12)]
    assert any(event["type"] == "peek" for game in games for event in game.record()["events"])
    for pile in (*wonders, "central", "tokens"):
        *shorter, longest = sorted((piles(game)[pile] for game in games), key=len)
        assert len(longest) > len(shorter[0])
        assert all(order == longest[: len(order)] for order in shorter)
    assert piles(played(wonders, "other key", 0))["central"][:8] != piles(games[0])["central"][:8]


def test_a_game_read_back_from_its_record_at_every_move_is_dealt_the_same_cards():
    wonders = ["halicarnassus", "rhodes"]
    assert played(wonders, "key", 3, resume=True).record() == played(wonders, "key", 3).record()


def test_each_card_is_as_likely_on_top_as_in_a_shuffled_deck():
    deals, deck = 1500, FULL_DECKS["giza"]
    games = (start_in_order(["giza", "rhodes"], "official", str(key)) for key in range(deals))
    tops = Counter(game.view(0).decks["giza"].top for game in games)
    expected = {card: deals * copies / deck.total() for card, copies in deck.items()}
    assert (
        sum((tops[card] - mean) ** 2 / mean for card, mean in expected.items()) < 33
    )  # Chi-squared, p = 0.001.


def test_the_cards_that_halicarnassus_puts_back_do_not_come_straight_up_again():
    hits = expected = 0
    for key in range(80):
        chance, game = random.Random(key), start_in_order(["halicarnassus", "giza"], "official", str(key))
        while not game.is_over and not game.view(0).browsing:
            game = play_in_order(game, chance.choice(game.legal_moves()), str(key))
        if browsing := game.view(0).browsing:
            kept, told = game.legal_moves()[0], len(game.events(0))
            back = Counter(browsing["cards"]) - Counter([kept.card])
            deck = Counter(game.view(0).decks[browsing["deck"]].unseen) + back
            events = play_in_order(game, kept, str(key)).events(0, told)
            hits += next(event["card"] for event in events if event["type"] == "reveal") in back
            expected += sum(deck[card] for card in back) / deck.total()
    assert expected > 15
    assert abs(hits - expected) < 13  # Three standard deviations.


def test_an_illegal_move_changes_nothing():
    game = start_in_order(["giza", "rhodes"], "official", "key")
    before = game.record()
    with pytest.raises(IllegalMove):
        play_in_order(game, "pass", "key")
    assert game.record() == before


def test_a_level_that_plays_by_chance_answers_a_position_in_one_way_for_one_key():
    game = start_in_order(["giza", "rhodes"], "official", "key")
    assert len({seeded_move("random", Game.from_record(game.record()), "key") for _ in range(10)}) == 1
    assert len({seeded_move("random", game, str(key)) for key in range(20)}) == 3
