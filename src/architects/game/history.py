"""One struct with a game's state, random generator and steps so far, so that a move is one compiled call.

The functions take a one-element array, which Numba unboxes far faster than a bare struct.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Any, TypeAlias, cast

import numpy as np

from architects.game import names
from architects.jit.compiling import compiled, inlined
from architects.jit.structs import Int16, int64, struct_type
from architects.rules.actions import ACTIONS
from architects.rules.cat import guess_secret, has_seen, keep_secret_from
from architects.rules.chance import deal, is_chance
from architects.rules.components import NONE
from architects.rules.dealer import Dealer
from architects.rules.decks import turn_over
from architects.rules.lookups import unsigned
from architects.rules.moves import list_moves
from architects.rules.setup import deal_missing_wonders, set_up
from architects.rules.state import CENTRAL, STATE, Numbers, Phase, State
from architects.rules.steps import step

# An upper bound: each of the 235 cards takes two steps, plus at worst six turns with no card in reach.
MOST_STEPS = 2560

_MOVE_BITS = ACTIONS.bit_length()
_MOST_PACKED = 63 // _MOVE_BITS  # How many moves fit in one int64.


class History:
    dealer: Dealer
    states: Annotated[list[State], 1]
    start: Annotated[list[State], 1]  # The starting position. All zeros if the game began with set-up.
    length: Int16
    moves: Annotated[list[Int16], ACTIONS]  # A buffer whose first entries are the legal moves.
    actions: Annotated[list[Int16], MOST_STEPS]  # Every step so far, including random draws.
    phases: Annotated[list[int], MOST_STEPS]  # The phase in which each step was taken.


Histories: TypeAlias = list[History]
HISTORY = struct_type(History)


# Offsets of these fields' low bytes in `bytes_of(history)`.
PHASE_AT, SEAT_AT, SEATS_AT, DECK_AT, CAT_AT, FLIPPED_AT = (
    HISTORY.fields["states"][1] + STATE.fields[name][1]  # type: ignore[index]
    for name in ("phase", "seat", "seats", "deck", "cat", "flipped")
)
_LENGTH_AT, _MOVES_AT, _ACTIONS_AT, _PHASES_AT = (
    HISTORY.fields[name][1]  # type: ignore[index]
    for name in ("length", "moves", "actions", "phases")
)


def _blank_history() -> Histories:
    """Three times as fast as `np.zeros`, which visits each field."""
    return cast(Histories, np.frombuffer(bytearray(HISTORY.itemsize), HISTORY))


def start_history(wonders: Sequence[str | None], rules: Mapping[str, bool], seed: int = 0) -> Histories:
    """A new game, before any card is turned over. A None in `wonders` becomes a random wonder."""
    history = _blank_history()
    seats: Any = np.array([NONE if name is None else names.WONDERS.index(name) for name in wonders], np.int8)
    switches: Any = np.array([rules[switch] for switch in names.SWITCHES], np.int8)
    lay_out(history, seats, switches, seed)
    return history


def start_of(histories: Histories) -> State | None:
    """The position that a game began from, or None if it began with set-up."""
    start = histories[0].start[0]
    return start if start.seats else None


def rewound(histories: Histories) -> Histories:
    """A new history of the same game, before its first step."""
    if start_of(histories) is None:
        state = states_in(histories)[0]
        return start_history(names.wonders_of(state), names.rules_of(state))
    history = np.zeros(1, HISTORY)
    history["states"] = history["start"] = np.asarray(histories)["start"]
    return cast(Histories, history)


def bytes_of(histories: Histories) -> memoryview:
    """The history as bytes: Python reads a memoryview several times faster than a NumPy record."""
    return np.asarray(histories).view(np.uint8).data


def moves_in(memory: memoryview) -> memoryview:
    return memory[_MOVES_AT:_ACTIONS_AT].cast("h")


def actions_in(memory: memoryview) -> memoryview:
    """The action of every step so far, in the form that `rules.steps.step` takes."""
    return memory[_ACTIONS_AT:_PHASES_AT].cast("h")[: memory[_LENGTH_AT:_MOVES_AT].cast("h")[0]]


def steps_of(histories: Histories) -> list[tuple[int, int]]:
    """Every step so far, as (phase, action)."""
    memory = bytes_of(histories)
    return list(zip(memory[_PHASES_AT:], actions_in(memory), strict=False))


def states_in(histories: Histories) -> list[State]:
    return np.asarray(histories)["states"][0]  # type: ignore[no-any-return]


def copy_history(histories: Histories) -> Histories:
    """Copies the raw bytes, since NumPy would copy a record field by field."""
    return cast(Histories, np.frombuffer(bytearray(bytes_of(histories)), HISTORY))


def in_current_layout(histories: Histories) -> Histories:
    """`histories` itself, unless it was pickled by a version whose structs had other offsets."""
    layout = np.asarray(histories).dtype
    if layout is HISTORY or layout == HISTORY:
        return histories
    converted = _blank_history()
    _copy_fields(converted, histories)
    return converted


def _copy_fields(target: Any, source: Any) -> None:
    if source.dtype.names is None:
        target[...] = source
    for name in source.dtype.names or ():
        _copy_fields(target[name], source[name])


@compiled
def lay_out(histories: Histories, wonders: Numbers, switches: Numbers, seed: int) -> None:
    """Set up a game. Each NONE in `wonders` becomes a random wonder. No card is turned over yet."""
    history = histories[0]
    history.dealer.seed, history.length = seed, 0
    deal_missing_wonders(history.dealer, wonders)
    set_up(history.states, 0, wonders, switches)


@inlined
def log_step(history: History, action: int) -> None:
    """Append a step to the history. Call it before taking the step."""
    place = unsigned(history.length)
    history.actions[place], history.phases[place] = action, history.states[0].phase
    history.length += 1


@compiled
def take_step(histories: Histories, action: int) -> int:
    """Apply `action` (unless it is NONE), and return the number of legal moves afterwards."""
    history = histories[0]
    if action != NONE:
        log_step(history, action)
        step(history.states[0], action)
    return list_moves(history.states[0], history.moves)


@compiled
def play_on(histories: Histories, move: int, seed: int) -> int:
    """Apply `move` (unless NONE), then all draws and forced moves.

    Returns the legal moves as one number for `unpack_moves`, or minus their count if they do not fit in one.
    A `seed` other than NONE reseeds the random generator before the move.
    """
    history = histories[0]
    if seed != NONE:
        history.dealer.seed = seed
    count = take_step(histories, move)
    while count == 1 or is_chance(history.states[0]):
        count = take_step(histories, history.moves[0] if count else deal(history.states[0], history.dealer))
    if count > _MOST_PACKED:
        return -count
    packed = 0
    for place in range(count):
        packed |= (int64(history.moves[unsigned(place)]) + 1) << (place * _MOVE_BITS)
    return packed


def unpack_moves(packed: int) -> Iterator[int]:
    while packed:
        packed, digit = divmod(packed, 1 << _MOVE_BITS)
        yield digit - 1


@compiled
def hide(histories: Histories, seat: int) -> None:
    """Erase what `seat` must not know: the random seed, and a card that only other seats peeked at."""
    history = histories[0]
    history.dealer.seed = 0
    for place in range(ACTIONS):
        history.moves[place] = 0
    if not has_seen(history.states[0], seat):
        keep_secret_from(history.states[0], seat)
        _rewrite_peeks(history)


@compiled
def unhide(histories: Histories, seed: int) -> None:
    """Make a history playable after `hide`: reseed it, and replace an erased peeked card at random."""
    history = histories[0]
    history.dealer.seed = seed
    guess_secret(history.states[0], history.dealer)
    _rewrite_peeks(history)


@compiled
def _rewrite_peeks(history: History) -> None:
    """Rewrite the recorded peeks at the current central card to match that deck's `top` (NONE if hidden).

    A peek made before the game's starting position is rewritten in `history.start`.
    """
    top, index = history.states[0].decks[CENTRAL].top, history.length - 1
    while index >= 0 and history.phases[index] != Phase.DRAW:
        if history.phases[index] == Phase.PEEK:
            history.actions[index] = top
        index -= 1
    if index < 0 and history.start[0].seen_by:
        keep_secret_from(history.start[0], NONE)
        if top != NONE:
            turn_over(history.start[0].decks[CENTRAL], top)
