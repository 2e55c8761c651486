import copy
import json
import pickle

import numpy as np
import pytest

import architects
from architects import Game, IllegalMove, Move
from architects.game.move import MOVES
from architects.game.stepper import Stepper
from tests.games import choices, finished
from tests.positions import Position


def test_the_public_names():
    assert dir(architects) == [
        "Game",
        "IllegalMove",
        "InvalidRecord",
        "Move",
        "View",
        "evaluate",
        "make_bot",
        "review",
    ]
    assert issubclass(architects.IllegalMove, ValueError)
    assert issubclass(architects.InvalidRecord, ValueError)


def test_a_seed_gives_the_same_game_and_no_seed_a_new_one():
    assert finished(Game(3, seed=5)).record() == finished(Game(3, seed=5)).record()
    assert finished(Game(3, seed=5)).record() != finished(Game(3, seed=6)).record()
    game = Game(3)
    assert finished(game.copy()).record() != finished(game.copy()).record()


@pytest.mark.parametrize(
    "clone", [Game.copy, copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
def test_a_copy_is_independent_and_is_dealt_the_same_cards(clone):
    game = Game(3, seed=1)
    before = game.record()
    twin = finished(clone(game))
    assert game.record() == before
    assert finished(game).record() == twin.record()


def reordered(struct):
    """The same fields in the opposite order, with every number widened."""
    if struct.subdtype:
        return np.dtype((reordered(struct.base), struct.shape))
    if struct.names:
        return np.dtype([(name, reordered(struct[name])) for name in reversed(struct.names)])
    return np.dtype(struct.kind + "8")


def laid_out_anew(array):
    def fill(target, source):
        for name in source.dtype.names:
            if source[name].dtype.names:
                fill(target[name], source[name])
            else:
                target[name] = source[name]

    other = np.zeros(1, reordered(array.dtype))
    fill(other, array)
    return other


def test_a_pickle_opens_though_the_structs_have_changed_since():
    def unpickled(pickled):
        make, (history, *rest), *_ = pickled.__reduce__()
        return make(laid_out_anew(history), *rest)

    game = next(each for each in choices(Game(3, seed=2)) if each.view(0).turn > 20)
    assert unpickled(game.view(1)) == game.view(1)
    stepper = Stepper(game.copy()._history)
    assert unpickled(stepper).options() == stepper.options()
    assert finished(unpickled(game)).record() == finished(game).record()


def test_short_and_long_lists_of_moves_come_back_whole():
    """`play` gets up to seven moves packed in one number. A copy reads them from the engine's buffer."""
    lengths = set()
    for seed in range(60):
        for game in choices(Game(7, seed=seed), seed):
            assert game.legal_moves() == game.copy().legal_moves()
            lengths.add(len(game.legal_moves()))
    assert lengths >= set(range(2, 9))


def test_names_are_read_as_people_type_them():
    game = Game(wonders=[" GIZA", "Ｒｈｏｄｅｓ", "巴比伦空中花园", None], rules="Club ")
    assert game.wonders[:3] == ["giza", "rhodes", "babylon"]
    assert len(set(game.wonders)) == 4
    assert all(game.rules.values())
    on = [switch for switch, on in Game(rules="Battle-at-once， doubling_for_all").rules.items() if on]
    assert on == ["battle_at_once", "doubling_for_all"]


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"players": 1}, "2 to 7 players, not 1"),
        ({"players": 8}, "2 to 7 players, not 8"),
        ({"wonders": ["giza"]}, "2 to 7 players, not 1"),
        ({"wonders": ["giza", "Giza"]}, "Giza is given twice"),
        ({"wonders": ["giza", "rome"]}, "no wonder called “rome”"),
        ({"players": 3, "wonders": ["giza", "rhodes"]}, "3 players need 3 wonders"),
        ({"rules": "house"}, "no rule called “house”"),
        ({"rules": {"battle_at_once": "no"}}, "must be true or false"),
    ],
)
def test_bad_settings_name_their_cause(settings, cause):
    with pytest.raises(ValueError, match=cause):
        Game(**settings)


@pytest.mark.parametrize("move", ["pass", Move.parse("token stack"), "take giza ", "fly away", "", None, 0])
def test_an_illegal_move_changes_nothing(move):
    game = Game(wonders=["rhodes", "giza", "olympia"], seed=1)
    untouched = game.copy()
    with pytest.raises(IllegalMove):
        game.play(move)
    assert finished(game).record() == finished(untouched).record()


def test_a_finished_game_takes_no_move():
    game = finished(Game(seed=1))
    assert (game.to_move, game.legal_moves()) == (None, [])
    with pytest.raises(IllegalMove, match="over"):
        game.play("take left")


def test_every_move_has_its_own_text_and_a_repr_that_gives_it_back():
    for action, move in enumerate(MOVES):
        assert move._action == action
        assert Move.parse(str(move)) is eval(repr(move)) is pickle.loads(pickle.dumps(move)) is move
    assert str(Move.parse(" Build  2-SAME gold + wood")) == "build 2-same wood+gold"


def test_a_deck_in_reach_can_be_named_by_its_wonder():
    assert Position().top("rhodes", "gear").play("take rhodes").player(0).cards == {"gear": 1}


def test_what_a_caller_gets_is_its_own_to_change():
    game = Game(seed=1)
    view = game.view(0)
    before = json.dumps([game.record(), view.to_dict()])
    game.legal_moves().clear()
    view.legal_moves().clear()
    game.record()["events"][0].clear()
    view.to_dict()["players"][0]["score"].clear()
    assert json.dumps([game.record(), view.to_dict()]) == before


def test_a_view_stays_as_it_was_and_offers_moves_only_to_the_seat_to_move():
    game = Game(seed=1)
    view, expected = game.view(0), game.view(0).to_dict()
    assert game.view(1).legal_moves() == game.view(None).legal_moves() == []
    finished(game)
    assert view.to_dict() == expected
    with pytest.raises(ValueError, match="no seat -1"):
        game.view(-1)


def test_a_peek_is_hidden_from_the_other_seats_until_the_game_ends():
    def peeked(seat):
        return {(event["seat"], "card" in event) for event in game.events(seat) if event["type"] == "peek"}

    game = Game(seed=2)
    next(game for _ in choices(game) if len(peeked(None)) == 2)
    assert peeked(0) == {(0, True), (1, False)}
    assert peeked(None) == {(0, False), (1, False)}
    finished(game)
    assert peeked(None) == {(0, True), (1, True)}


def test_a_sample_fits_the_view_and_is_a_whole_game():
    for game in choices(Game(3, seed=4)):
        view = game.view(1)
        sample = view.sample(seed=1)
        assert sample.view(1) == view
    assert Game.from_record(finished(sample).record()).is_over


def test_a_sample_guesses_a_card_that_only_another_seat_saw():
    game = next(game for game in choices(Game(seed=2)) if game.view(None).seen_by == [0])

    def guesses(seat):
        samples = [Game.from_record(game.view(seat).sample(seed).record()) for seed in range(30)]
        return {sample.view(0).decks["central"].top for sample in samples}

    assert guesses(0) == {game.view(0).decks["central"].top}
    assert len(guesses(1)) > 5
