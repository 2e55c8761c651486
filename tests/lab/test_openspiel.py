"""The OpenSpiel game, under OpenSpiel's own test and its own search bots."""

import pickle
import random

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts

from architects import Game, IllegalMove
from architects.lab.openspiel import MOVES


def load(players=2, rules="official"):
    return pyspiel.load_game("architects", {"players": players, "rules": rules})


def step_at_random(state, rng):
    if state.is_chance_node():
        state.apply_action(rng.choices(*zip(*state.chance_outcomes(), strict=True))[0])
    else:
        state.apply_action(rng.choice(state.legal_actions()))


def at_a_peek(players, seed, rules="official"):
    """Two states that differ only in the card that the cat has just seen."""
    state, rng = load(players, rules).new_initial_state(), random.Random(seed)
    while not state.action_to_string(state.legal_actions()[0]).startswith("peek"):
        step_at_random(state, rng)
    return [state.child(card) for card in state.legal_actions()[:2]]


def seen_by(state, seat):
    return (
        state.information_state_string(seat),
        state.observation_string(seat),
        state.observation_tensor(seat),
    )


@pytest.mark.parametrize(("players", "rules"), [(2, "official"), (3, "club"), (7, "official")])
def test_openspiel_accepts_it(players, rules):
    pyspiel.random_sim_test(
        load(players, rules), num_sims=2 if players < 7 else 1, serialize=True, verbose=False
    )


def test_it_loads_from_a_string_and_from_a_pickle():
    game = pickle.loads(
        pickle.dumps(pyspiel.load_game("architects(players=4,rules=battle_at_once+one_flip_per_card)"))
    )
    as_game = game.new_initial_state().to_game()
    assert len(as_game.wonders) == 4
    assert sum(as_game.rules.values()) == 2


def test_chance_has_the_odds_of_the_deck():
    state = load().new_initial_state()
    for wonder in ("giza", "rhodes"):
        state.apply_action(state.string_to_action(f"wonder {wonder}"))
    odds = {state.action_to_string(outcome): chance for outcome, chance in state.chance_outcomes()}
    assert odds["reveal gold"] == 3 / 25
    assert "reveal shield-2-horns" not in odds


def test_a_whole_game_is_a_legal_record_with_the_same_moves_and_winner():
    state, rng = load(3).new_initial_state(), random.Random(2)
    while not state.is_terminal():
        if not state.is_chance_node():
            assert {MOVES[action] for action in state.legal_actions()} == set(state.to_game().legal_moves())
        step_at_random(state, rng)
    assert Game.from_record(state.to_game().record()).winners == [np.argmax(state.returns())]


@pytest.mark.parametrize("players", [2, 3, 7])
def test_only_the_cats_holder_can_tell_what_it_saw(players):
    one, other = at_a_peek(players, seed=players)
    holder = one.current_player()
    for _ in range(2):  # At once, and after the holder has left the card where it is.
        for seat in range(players):
            for mine, theirs in zip(seen_by(one, seat), seen_by(other, seat), strict=True):
                assert (mine == theirs) == (seat != holder)
        one, other = one.child(one.legal_actions()[0]), other.child(other.legal_actions()[0])


def test_resampling_guesses_the_cats_card_for_others_only():
    state, _ = at_a_peek(2, seed=2)
    holder, sampler = state.current_player(), random.Random(1).random
    for seat in range(2):
        guesses = [state.resample_from_infostate(seat, sampler) for _ in range(20)]
        assert all(seen_by(guess, seat) == seen_by(state, seat) for guess in guesses)
        assert (len(set(map(str, guesses))) == 1) == (seat == holder)


def test_an_impossible_action_is_refused():
    state = load().new_initial_state()
    state.apply_action(3)
    with pytest.raises(IllegalMove):
        state.apply_action(3)


def test_the_stock_information_set_search_plays_a_whole_game():
    game, rng = load(), np.random.RandomState(1)
    searcher = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, rng), 2.0, 5, random_state=rng)
    state, dice = game.new_initial_state(), random.Random(1)
    while not state.is_terminal():
        if state.current_player() == 0:
            state.apply_action(searcher.step(state))
        else:
            step_at_random(state, dice)
    assert Game.from_record(state.to_game().record()).is_over


def test_a_state_with_two_switches_is_pickled_and_serialized():
    state, _ = at_a_peek(2, seed=2, rules="battle_at_once, one_flip_per_card")
    written = pyspiel.serialize_game_and_state(state.get_game(), state)
    for twin in (pickle.loads(pickle.dumps(state)), pyspiel.deserialize_game_and_state(written)[1]):
        assert twin.to_game(0).record() == state.to_game(0).record()
        assert sum(twin.to_game().rules.values()) == 2


def test_a_chance_action_with_no_deal_pending_is_named_by_all_that_it_can_mean():
    state, _ = at_a_peek(2, seed=2)
    assert state.action_to_string(pyspiel.PlayerId.CHANCE, 3) == "deal papyrus/science/giza"
    assert state.action_to_string(pyspiel.PlayerId.CHANCE, 8) == "deal tablet/tactics"
