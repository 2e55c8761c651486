"""Wrong types and numbers out of range, given to everything public, get the documented error."""

import numbers
from fractions import Fraction

import numpy as np
import pyspiel
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from open_spiel.python.observation import make_observation

import architects.lab.openspiel  # noqa: F401
from architects import Game, IllegalMove, InvalidRecord, Move, make_bot
from architects.lab.batched import BatchedEnv
from architects.lab.gymnasium import ArchitectsEnv, ArchitectsVectorEnv
from architects.lab.pettingzoo import env, raw_env
from architects.locales import Problem

# None of these is right for any argument below, unless that argument's own test says so.
WRONG = [
    *(-4, -1, 361, 10**9, 2**63, -(2**70), np.int8(-128), np.uint64(2**64 - 1)),
    *(2.5, float("nan"), float("inf"), 2j, Fraction(5, 2)),
    *("42", "", "\0", b"2", None, object(), int, ..., [[], 0], (0.5, {}), {"a": []}, {3}),
    *(np.array([0, 1, 2]), np.array([[2]]), np.array(2.5), np.array(["giza"])),
]
wrong_values = st.recursive(
    st.integers(min_value=1_000_001)
    | st.integers(max_value=-1)
    | st.floats(0.01, 0.99)
    | st.text("xyz木", min_size=1),
    lambda inner: (
        st.lists(inner, min_size=1, max_size=3) | st.dictionaries(st.text("xyz"), inner, min_size=1)
    ),
    max_leaves=3,
)


def is_whole(value):
    return isinstance(value, numbers.Integral)


def is_none(value):
    return value is None


def is_seed(value):
    return value is None or is_whole(value)


def game():
    return Game(seed=1)


def zoo():
    table = raw_env(players=2)
    table.reset(seed=1)
    return table


def batch():
    games = BatchedEnv(games=2, seed=1)
    games.reset()
    return games


def learner():
    table = ArchitectsEnv()
    table.reset(seed=1)
    return table


def learners():
    tables = ArchitectsVectorEnv(2)
    tables.reset(seed=1)
    return tables


def spiel(players=2):
    state = pyspiel.load_game("architects", {"players": players}).new_initial_state()
    while state.is_chance_node():
        state.apply_action(state.legal_actions()[0])
    return state


STATE = spiel()
RECALL = pyspiel.IIGObservationType(perfect_recall=True)

# Each call, the error that it documents, and which of the values it has a right answer for.
CALLS = {
    "Game players": (lambda x: Game(players=x), Problem, is_none),
    "Game rules": (lambda x: Game(rules=x), Problem, None),
    "Game switch": (lambda x: Game(rules={"battle_at_once": x}), Problem, None),
    "Game seed": (lambda x: Game(seed=x), Problem, is_seed),
    "Game wonders": (lambda x: Game(wonders=x), Problem, is_none),
    "Game wonder": (lambda x: Game(wonders=["giza", x]), Problem, is_none),
    "from_record": (Game.from_record, InvalidRecord, None),
    "from_record wonders": (
        lambda x: Game.from_record(game().record() | {"wonders": x}),
        InvalidRecord,
        None,
    ),
    "from_record rules": (lambda x: Game.from_record(game().record() | {"rules": x}), InvalidRecord, None),
    "from_record event": (lambda x: Game.from_record(game().record() | {"events": [x]}), InvalidRecord, None),
    "from_record seed": (lambda x: Game.from_record(game().record(), seed=x), Problem, is_seed),
    "play": (lambda x: game().play(x), IllegalMove, None),
    "view": (lambda x: game().view(x), Problem, is_none),
    "events seat": (lambda x: game().events(x), Problem, is_none),
    "events start": (lambda x: game().events(0, x), Problem, is_seed),  # As in a slice.
    "Move.parse": (Move.parse, IllegalMove, None),
    "card_for": (lambda x: game().view(0).card_for(x), IllegalMove, None),
    "sample": (lambda x: game().view(0).sample(x), Problem, is_seed),
    "make_bot name": (make_bot, Problem, None),
    "make_bot seed": (lambda x: make_bot("random", x), Problem, is_seed),
    "choose": (lambda x: make_bot("random").choose(x), (Problem, TypeError), None),
    "env players": (lambda x: env(players=x), Problem, is_none),
    "env rules": (lambda x: env(rules=x), Problem, None),
    "env render_mode": (lambda x: env(render_mode=x), Problem, is_none),
    "env wonders": (lambda x: env(wonders=x), Problem, is_none),
    "env reset": (lambda x: zoo().reset(seed=x), Problem, is_seed),
    "env step": (lambda x: zoo().step(x), IllegalMove, None),
    "env observe": (lambda x: zoo().observe(x), Problem, None),
    "env action_space": (lambda x: zoo().action_space(x), Problem, None),
    "env observation_space": (lambda x: zoo().observation_space(x), Problem, None),
    "env game": (lambda x: setattr(zoo(), "game", x), Problem, None),
    "batch games": (lambda x: BatchedEnv(games=x), Problem, lambda x: is_whole(x) and x == 361),
    "batch players": (lambda x: BatchedEnv(2, players=x), Problem, is_none),
    "batch rules": (lambda x: BatchedEnv(2, rules=x), Problem, None),
    "batch seed": (lambda x: BatchedEnv(2, seed=x), Problem, is_seed),
    "batch reset": (lambda x: batch().reset(x), Problem, is_seed),
    "batch step": (lambda x: batch().step(x), IllegalMove, None),
    "batch action": (lambda x: batch().step([0, x]), IllegalMove, None),
    "learner players": (lambda x: ArchitectsEnv(players=x), Problem, is_none),
    "learner rules": (lambda x: ArchitectsEnv(rules=x), Problem, None),
    "learner opponents": (lambda x: ArchitectsEnv(opponents=x), Problem, None),
    "learner opponent": (lambda x: ArchitectsEnv(opponents=["easy", x]), Problem, None),
    "learner render_mode": (lambda x: ArchitectsEnv(render_mode=x), Problem, is_none),
    "learner reset": (lambda x: learner().reset(seed=x), Problem, is_seed),
    "learner step": (lambda x: learner().step(x), IllegalMove, None),
    "vector num_envs": (ArchitectsVectorEnv, Problem, lambda x: is_whole(x) and x == 361),
    "vector autoreset_mode": (lambda x: ArchitectsVectorEnv(autoreset_mode=x), Problem, None),
    "vector seed": (lambda x: learners().reset(seed=[0, x]), Problem, is_seed),
    "vector seeds": (lambda x: learners().reset(seed=[0, 1, x]), Problem, None),
    "vector reset_mask": (lambda x: learners().reset(options={"reset_mask": x}), Problem, None),
    "vector step": (lambda x: learners().step(x), IllegalMove, None),
    "vector action": (lambda x: learners().step([0, x]), IllegalMove, None),
    "observer seat": (lambda x: make_observation(STATE.get_game()).set_from(STATE, x), Problem, None),
    "observer state": (lambda x: make_observation(STATE.get_game()).set_from(x, 0), Problem, None),
    "observer string": (lambda x: make_observation(STATE.get_game()).string_from(STATE, x), Problem, None),
    "observer recall": (
        lambda x: make_observation(STATE.get_game(), RECALL).string_from(STATE, x),
        Problem,
        None,
    ),
    "resample seat": (lambda x: STATE.resample_from_infostate(x, lambda: 0.5), Problem, None),
    "resample sampler": (lambda x: STATE.resample_from_infostate(0, x), Problem, lambda x: x is int),
    "to_game": (STATE.to_game, Problem, is_seed),
    # OpenSpiel itself turns away what is no C++ integer, and some of the rest.
    "apply_action": (
        lambda x: STATE.clone().apply_action(x),
        (IllegalMove, TypeError, pyspiel.SpielError),
        None,
    ),
    "action_to_string": (lambda x: STATE.action_to_string(0, x), (Problem, TypeError), None),
}


def check(name, value):
    call, error, is_right = CALLS[name]
    if is_right and is_right(value):
        call(value)
    else:
        with pytest.raises(error) as caught:
            call(value)
        assert str(caught.value)


@pytest.mark.parametrize("name", CALLS)
def test_each_kind_of_wrong_value_gets_the_documented_error(name):
    for value in WRONG:
        if not (
            name.endswith(("apply_action", "action_to_string")) and isinstance(value, np.ndarray | Fraction)
        ):
            check(name, value)  # OpenSpiel rounds those two before we see them.


@settings(max_examples=300)
@given(st.sampled_from(sorted(CALLS)), wrong_values)
def test_any_wrong_value_gets_the_documented_error(name, value):
    check(name, value)


@pytest.mark.parametrize("seat", [2, 6, 7])
def test_a_seat_that_only_a_larger_table_has_is_refused(seat):
    for name in (
        "view",
        "events seat",
        "observer seat",
        "observer string",
        "observer recall",
        "resample seat",
    ):
        check(name, seat)


def test_a_game_for_another_number_of_players_is_refused():
    check("env game", Game(7))
    check("observer state", spiel(7))


@pytest.mark.parametrize("make", [game, lambda: game().view(0), lambda: Move.parse("pass"), batch])
def test_no_public_figure_can_be_assigned_to(make):
    thing = make()
    figures = [name for name in dir(thing) if not name.startswith("_") and not callable(getattr(thing, name))]
    assert len(figures) >= 4
    for name in figures:
        with pytest.raises(AttributeError):
            setattr(thing, name, 10**9)


def test_pettingzoos_own_lists_cannot_make_up_a_seat():
    table = zoo()
    table.possible_agents = [f"player_{seat}" for seat in range(500)]
    assert (table.observe("player_1")["observation"] == zoo().observe("player_1")["observation"]).all()
    with pytest.raises(Problem, match="no seat 499"):
        table.observe("player_499")


def test_whole_numbers_of_any_type_mean_the_same():
    assert (
        Game(np.int8(3), seed=np.uint64(5)).record() == Game(3.0, seed=5).record() == Game(3, seed=5).record()
    )
    assert game().view(np.int64(1)) == game().view(1)
