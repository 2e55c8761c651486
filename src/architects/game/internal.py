"""Functions that give other packages access to the private members of `Game`, `View` and `Move`.

Code outside game/ must use these functions, and never the private members directly.
"""

from collections.abc import Sequence
from typing import Any

from architects.game.game import Game
from architects.game.history import Histories, copy_history, hide
from architects.game.move import Move
from architects.game.names import CENTRAL_DECK
from architects.game.records.narrator import SHOW_FIELDS, Event, Narrator, copied
from architects.game.records.referee import follow_events
from architects.game.view import View, plain
from architects.rules.components import NONE
from architects.rules.state import State


def states_of(source: Game | View) -> list[State]:
    """The state as a one-element array, for compiled code. A view's state omits what its seat cannot see."""
    return source._states


def seat_count(view: View) -> int:
    """A faster `len(view.players)`."""
    return len(view._wonders)


def action_of(move: Move) -> int:
    """The move's action number in the compiled rules: `MOVES[action_of(move)] is move`."""
    return move._action


def read_move(view: View, given: object) -> Move:
    """Convert a `Move` or its text to a legal move, as `Game.play` does. Raises `IllegalMove`."""
    return view.sample(0)._read_move(given)


def game_on(history: Histories) -> Game:
    """A game that wraps `history` without copying it. The history must be at a choice or at the end."""
    return Game._of(history, seeded=True)


def game_from(history: Histories, seed: int | None) -> Game:
    """A game that continues from a copy of `history`, which may be at any step."""
    return Game._resumed(history, seed)


def without_secret(view: View) -> View:
    """A copy of `view` in which its seat does not know the card that it peeked at with the cat."""
    history = copy_history(view._history)
    hide(history, NONE)
    return View(history, view.seat, view._legal, view._sampler)


def event_count(game: Game) -> int:
    return len(game._caught_up().events)


def record_events(game: Game, start: int) -> list[Event]:
    """Equals `game.record()["events"][start:]`, but does not copy the earlier events."""
    return [copied(event, without=SHOW_FIELDS) for event in game._caught_up().events[start:]]


def after_events(game: Game, events: Sequence[Event]) -> Game:
    """A copy of `game` with further record events applied. Raises `InvalidRecord`."""
    return game_told_by(follow_events(game._caught_up().copy(), events))


def narrator_after(game: Game, move: Move | str) -> Narrator:
    """A copy of `game` that has made the move, but dealt no card for it yet. Raises `IllegalMove`."""
    narrator = game._caught_up().copy()
    narrator.apply(game._read_move(move)._action)
    return narrator


def game_told_by(narrator: Narrator) -> Game:
    """A game that continues from the narrator's step. The game takes the narrator over."""
    return Game._resumed(narrator.history, None, narrator)


def view_as_dict(view: View, onlookers: dict[str, Any]) -> dict[str, Any]:
    """A faster `view.to_dict()`, which reuses the public parts of an onlooker's `to_dict()` result."""
    known = onlookers | {"seat": view.seat, "moves": [str(move) for move in view.legal_moves()]}
    if view.seat in onlookers["seen_by"]:
        known["decks"] = onlookers["decks"] | {CENTRAL_DECK: plain(view.decks[CENTRAL_DECK])}
    return known
