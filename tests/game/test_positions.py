"""A position's text: it keeps the table, tells no secret, survives chat programs, and admits no nonsense."""

import pickle
import random
import re
from collections import Counter
from urllib.parse import quote

import pytest
from hypothesis import given, settings

from architects import Game
from architects.game import names
from architects.game.positions.position import PHASES
from architects.game.positions.text import read_position, write_position
from architects.game.replay import Replay
from architects.locales import LANGUAGES, Problem
from tests.games import choices, finished, new_games


def after(moves, **arguments):
    game = Game(**arguments)
    for _ in zip(range(moves), choices(game), strict=False):
        pass
    return game


def with_a_secret(seed):
    """A game in which the other seat has seen the central card, and the mover has not."""
    return next(game for game in choices(Game(seed=seed)) if game.view(None).seen_by == [1 - game.to_move])


MIDDLE_GAME = after(30, wonders=["giza", "halicarnassus"], seed=3).view(0).position()


@pytest.mark.parametrize("players", range(2, 8))
def test_a_position_survives_its_text_at_every_kind_of_question(players):
    wonders = ["halicarnassus", "alexandria", *[None] * (players - 2)]
    asked = Counter()
    for seed in range(3):
        game = Game(wonders=wonders, rules=("official", "club")[seed % 2], seed=seed)
        rng = random.Random(seed)
        while True:
            view = game.view(rng.choice([game.to_move, None, rng.randrange(players)]))
            asked[view.asked] += 1
            if view.asked != "pick" or rng.random() < 0.1:
                text = view.position()
                assert re.fullmatch("[a-z0-9]+", text)
                assert len(text) < 60 + 20 * players
                again = Game.from_position(text, seed=seed).view(view.seat)
                assert again == view
                assert again.position() == text
            if game.is_over:
                break
            game.play(rng.choice(game.legal_moves()))
    assert set(asked) == {*names.CHOICES.values(), None}


@settings(max_examples=12)
@given(new_games)
def test_the_text_is_the_same_whatever_card_another_seat_saw(game):
    for _ in choices(game):
        view = game.view(game.to_move)
        if view.seen_by and view.seat not in view.seen_by:
            assert {view.sample(seed).view(view.seat).position() for seed in range(3)} == {view.position()}


def test_a_card_that_the_position_does_not_tell_is_drawn_by_the_seed_and_kept_secret():
    game = with_a_secret(seed=1)
    mover, other = game.to_move, 1 - game.to_move
    games = [Game.from_position(game.view(mover).position(), seed=seed) for seed in range(20)]
    assert len({each.view(other).decks["central"].top for each in games}) > 4
    assert len({pickle.dumps(each.view(mover)) for each in games}) == 1
    for each in games:
        guess = each.view(mover).sample(0)
        assert Game.from_record(guess.record()).view(other) == guess.view(other)
        assert Game.from_record(each.record()).view(other) == each.view(other)


@settings(max_examples=12)
@given(new_games)
def test_a_game_from_a_position_has_a_record_that_starts_there(game):
    for _ in zip(range(25), choices(game), strict=False):
        text = game.view(game.to_move).position()
    played = finished(Game.from_position(text, seed=1))
    record = played.record()
    assert (record["format"], game.record()["format"]) == (2, 1)
    assert Game.from_record(record).record() == pickle.loads(pickle.dumps(played)).record() == record
    first, _ = next(Replay(record).choices())
    assert first.view(first.to_move).position() == text


def test_a_text_of_version_1_opens_for_ever():
    text = "pos1omaalrzbkcj44bkbmagmci3eeak4gameu5wu2vnukzno2vgdvlmtmv3xxppp33n353wj3kyuairaj4eumqz36"
    view = Game.from_position(text).view(0)
    assert (view.turn, view.asked, view.cat, view.stack) == (34, "keep", 2, 9)
    assert [switch for switch, on in view.rules.items() if on] == ["battle_at_once"]
    assert view.row == ["culture", "architecture", "tactics"]
    assert view.browsing["cards"] == ["stone", "clay", "tablet", "shield-1-horn", "shield-2-horns"]
    assert [(player.wonder, player.tokens, player.score["total"]) for player in view.players] == [
        ("halicarnassus", ["engineering"], 11),
        ("giza", ["science"], 11),
        ("rhodes", ["decor"], 21),
    ]
    assert view.players[1].discards == {"gold": 2, "gear": 2, "shield-1-horn": 1}
    tops = [(deck.top, deck.size) for deck in view.decks.values()]
    assert tops == [("shield-2-horns", 19), ("blue-cat", 18), ("papyrus", 16), (None, 48)]


@pytest.mark.parametrize(
    "sent",
    [
        f"  {MIDDLE_GAME}\r\n",
        MIDDLE_GAME.upper(),
        "".join(chr(ord(letter) + 0xFEE0) for letter in MIDDLE_GAME),
        f"{MIDDLE_GAME[:2]}\n> {MIDDLE_GAME[2:40]}-\u200b\n{MIDDLE_GAME[40:]}",
        quote(f"{MIDDLE_GAME[:30]} \n{MIDDLE_GAME[30:]}。"),
        f"你看这步：http://192.168.1.5:8000/?from=singlemessage#/study/{MIDDLE_GAME}，怎么走？",
        f"pos1 is <https://example.org/#/study/{MIDDLE_GAME}> what would you take",
    ],
)
def test_a_text_that_a_chat_program_wrapped_or_padded_opens(sent):
    assert Game.from_position(sent).view(0).position() == MIDDLE_GAME


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is not a position"),
        (None, "is not a position"),
        (MIDDLE_GAME * 100, "is not a position"),
        (MIDDLE_GAME[:-1], "cut off or mistyped"),
        (MIDDLE_GAME.replace("pos1", "pos2"), "later version"),
    ],
)
def test_a_text_that_is_no_position_says_so(text, cause):
    with pytest.raises(ValueError, match=cause):
        Game.from_position(text)


def test_one_wrong_letter_never_gives_another_position():
    for place in range(4, len(MIDDLE_GAME)):
        for letter in set("a7q1") - {MIDDLE_GAME[place]}:
            with pytest.raises(ValueError, match="cut off or mistyped"):
                read_position(MIDDLE_GAME[:place] + letter + MIDDLE_GAME[place + 1 :])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda p: p.seats[0].cards.update(["gold"]), "The Gold cards do not add up"),
        (lambda p: p.decks["giza"].unseen.update(["shield-2-horns"]), "no 2 horns card in the Giza deck"),
        (lambda p: vars(p.seats[0]).update(built=["4-different"]), "Giza .* 4 different"),
        (lambda p: vars(p.seats[1 - p.seat]).update(built=names.STAGES), "all five stages"),
        (lambda p: p.seats[0].tokens.extend(["decor", "decor"]), "only one Decor token"),
        (lambda p: p.row.pop(), "3 progress tokens lie face up"),
        (lambda p: vars(p).update(flipped=4), "the battle would have been fought"),
        (lambda p: vars(p).update(asked="over"), "not over"),
        (lambda p: vars(p).update(asked="any-deck"), "cannot be asked this question"),
        (lambda p: vars(p).update(cat=5), "no seat 5"),
    ],
)
def test_a_table_that_cannot_be_is_refused_with_the_reason(change, cause):
    position = read_position(MIDDLE_GAME)
    change(position)
    with pytest.raises(ValueError, match=cause):
        Game.from_position(write_position(position))


def scramble(position, rng):
    """One change, mostly of a kind that keeps the box whole, so that many get past the checks."""
    seat, other = rng.choice(position.seats), rng.randrange(len(position.seats))
    pile = rng.choice(list(position.decks.values()))
    match rng.randrange(9):
        case 0 | 1:
            cards = list(pile.unseen.elements())
            moved = Counter(rng.sample(cards, rng.choice([len(cards), rng.randint(0, len(cards))])))
            pile.unseen -= moved
            seat.cards += moved
        case 2:
            seat.cards.update([pile.top] if pile.top else [])
            pile.top = None
        case 3:
            seat.tokens += list(position.stack.elements())[: rng.randrange(13)]
        case 4:
            seat.built = list(names.STAGES[: rng.randrange(6)])
        case 5:
            position.asked = rng.choice([asked for asked in PHASES if asked != "keep"])
        case 6:
            position.used, position.picks = seat.tokens[: rng.randrange(4)], rng.randrange(3)
        case 7:
            position.seat, position.cat, position.seen_by = other, rng.randrange(7), [other]
        case 8:
            position.flipped, seat.victories = rng.randrange(7), rng.randrange(70)


def test_a_fuzzed_position_is_refused_in_every_language_or_plays_to_its_end():
    rng, outcomes = random.Random(1), Counter()
    for seed in range(150):
        game = after(rng.randrange(60), players=rng.randint(2, 7), seed=seed)
        position = read_position(game.view(game.to_move).position())
        for _ in range(rng.randint(1, 4)):
            scramble(position, rng)
        try:
            game = Game.from_position(write_position(position), seed=seed)
        except Problem as problem:
            for language in LANGUAGES:
                problem.text.render(language)
            outcomes["refused"] += 1
            continue
        for _ in choices(game):
            if rng.random() < 0.05:
                read_position(game.view(game.to_move).position())
        assert Game.from_position(game.view(None).position()).winners == game.winners != []
        outcomes["played"] += 1
    assert min(outcomes["refused"], outcomes["played"]) > 40
