"""The animals' remarks are true, few, and the same every time. Each is checked against the game itself."""

from collections import Counter
from functools import cache
from itertools import pairwise

import pytest

from architects import Game, make_bot
from architects.bots.levels import NUMBERED_LEVELS
from architects.coach.remarks import FAREWELLS, KINDS, MOST_A_GAME, remark_on
from architects.locales import LANGUAGES, catalogue
from tests.positions import Position

TABLES = [
    [None, "level-3"],
    ["level-1", None],
    [None, "level-2", "level-5"],
    ["level-9", None, "normal", None],
    ["level-4", "level-4", "level-6", None, "level-7", "level-8", "level-10"],
]


def talk(bots, seed, rules="official"):
    """Plays a game out, and returns each remark with the game before and after its move."""
    game, player, heard = Game(len(bots), rules, seed), make_bot("normal", seed=seed), []
    while not game.is_over:
        before = game.copy()
        game.play(player.choose(game.view(game.to_move)))
        if remark := remark_on(before, game, bots, [each for each, *_ in heard], f"game-{seed}"):
            heard.append((remark, before, game.copy()))
    return heard


@cache
def games():
    return [
        (bots, talk(bots, seed, "club" if seed % 3 else "official")) for bots in TABLES for seed in range(16)
    ]


def builds_with(before, seat, deck):
    """Lays the seat's side of the table out afresh, gives it the turn, and has it take the deck's card."""
    view = before.view(None)
    player = view.players[seat]
    cards = [card for card, count in player.cards.items() for _ in range(count)]
    table = Position(*before.wonders, rules=before.rules).give(seat, *cards, *player.tokens, *player.built)
    table.top(deck, view.decks[deck].top).turn_of(seat)
    table.play(f"take {deck}")
    return bool(table.told("build")) or any(move.startswith("build") for move in table.moves)


def is_true(remark, before, after):
    _, seat, kind, to = remark
    was, now = before.view(None), after.view(None)
    events = after.events(None, len(before.events(None)))
    battles = [event["shields"] for event in events if event["type"] == "battle"]
    builder = seat if to is None else to
    stages = [len(view.players[builder].built) for view in (was, now)]
    gained = now.players[seat].victories - was.players[seat].victories
    scores = after.scores
    margin = scores[seat] - max(scores[:seat] + scores[seat + 1 :])
    match kind:
        case "hello":
            return was.turn <= len(scores)
        case "built" | "you_built":
            return stages[0] < stages[1] < 4
        case "almost" | "you_almost":
            return stages[0] < stages[1] == 4
        case "wanted":
            taken = [event for event in events if event["type"] == "take" and event["seat"] == to]
            reach = (was.players[seat].left_deck, was.players[seat].right_deck)
            return any(
                take["deck"] in reach
                and take["card"] == was.decks[take["deck"]].top
                and builds_with(before, seat, take["deck"])
                for take in taken
            )
        case "battle_won":
            return gained > 0
        case "battle_lost":
            (shields,) = battles
            return gained == 0 and shields[seat] < max(shields[seat - 1], shields[(seat + 1) % len(shields)])
        case "cat":
            return was.cat != seat == now.cat
        case "cat_lost":
            return was.cat == seat != now.cat and to in (None, now.cat)
        case "token":
            return len(now.players[seat].tokens) > len(was.players[seat].tokens)
        case "won" | "won_narrowly":
            return after.winners == [seat] and (margin <= 3) == (kind == "won_narrowly")
        case "lost" | "lost_narrowly":
            return after.winners == [to] and (scores[to] - scores[seat] <= 3) == (kind == "lost_narrowly")
        case "goodbye":
            return after.is_over and after.winners != [seat]


def test_every_kind_of_remark_is_made_and_is_true():
    made = Counter()
    for bots, heard in games():
        for remark, before, after in heard:
            made[remark.kind] += 1
            assert is_true(remark, before, after), (remark, before.view(None).position())
            assert bots[remark.seat] in NUMBERED_LEVELS
            assert remark.to is None or bots[remark.to] is None
            assert remark.to is not None or not remark.kind.startswith(("you", "wanted", "lost"))
    assert set(made) == set(KINDS)


def test_remarks_are_few_and_far_between_at_any_table():
    for bots, heard in games():
        kinds = [remark.kind for remark, *_ in heard]
        assert (kinds[0], kinds[-1] in FAREWELLS) == ("hello", True)
        assert 3 <= len(set(kinds)) == len(kinds) <= MOST_A_GAME + 1
        turns = [after.view(None).turn for *_, after in heard[:-1]]
        assert all(later - earlier >= len(bots) for earlier, later in pairwise(turns))


def test_the_same_game_gets_the_same_remarks_and_other_bots_say_nothing():
    bots, heard = games()[0]
    assert [remark for remark, *_ in talk(bots, 0)] == [remark for remark, *_ in heard]
    assert talk([None, "normal", "MyBot"], 0) == []


def test_no_remark_depends_on_the_card_that_the_cat_saw():
    changed = 0
    for bots, heard in games():
        said = [remark for remark, *_ in heard]
        for place, (remark, *moment) in enumerate(heard[:-1]):
            # An onlooker's sample is the same game, with the cat's card drawn anew.
            twins = [game.view(None).sample(place) for game in moment]
            changed += twins[1].record() != moment[1].record()
            game_id = f"game-{games().index((bots, heard)) % 16}"
            assert remark_on(*twins, bots, said[:place], game_id) == remark
    assert changed > 20


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_animal_has_its_own_words_for_each_remark(language):
    lines = [catalogue(language)[f"remark.{level}.{kind}"] for level in NUMBERED_LEVELS for kind in KINDS]
    assert len(set(lines)) == len(lines)
