"""The public `Game` class: a game that deals its own cards, for Python programs to play."""

import itertools
import os
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, Self

from architects.game import names
from architects.game.errors import IllegalMove
from architects.game.history import (
    SEAT_AT,
    SEATS_AT,
    Histories,
    actions_in,
    bytes_of,
    copy_history,
    in_current_layout,
    moves_in,
    play_on,
    rewound,
    start_history,
    states_in,
    take_step,
    unhide,
    unpack_moves,
)
from architects.game.move import MOVES, Move, as_move
from architects.game.positions.position import history_at
from architects.game.positions.text import read_position
from architects.game.records.narrator import Event, Narrator, copied, is_card_open, record_of
from architects.game.records.referee import check_record
from architects.game.seat_stats import leaders_of, scores_of, seat_stats
from architects.game.settings import (
    Rules,
    read_rules,
    read_seat,
    read_seats,
    read_seed,
    rules_name,
    wrong_argument,
)
from architects.game.view import View
from architects.jit.compiling import unchecked
from architects.locales import Text
from architects.rules.components import NONE
from architects.rules.state import Phase, State

_KEEP_THE_SEED = itertools.repeat(NONE)


class Game:
    """A game of 2 to 7 seats. Cards are dealt and forced moves are made automatically.

    `wonders` is in seat order, with None for a random wonder. `rules` is "official", "club", comma-separated
    rule switches, or a mapping of switches. The same `seed` and moves give the same game; without
    a seed, every move uses the operating system's randomness.
    """

    __slots__ = ("_bytes", "_engine", "_history", "_legal", "_narrator", "_seeded", "_seeds")

    def __init__(
        self,
        players: int | None = None,
        rules: Rules = "official",
        seed: int | None = None,
        wonders: Sequence[str | None] | None = None,
    ) -> None:
        history = start_history(read_seats(players, wonders), read_rules(rules), _seed(seed))
        self._attach(history, seed is not None)
        self._play_on(NONE, NONE)

    @classmethod
    def from_record(cls, record: Mapping[str, Any], seed: int | None = None) -> Self:
        """The game in a record, ready to continue from where the record stops.

        If a player has peeked at a card that the record does not name, the card is drawn at random.
        """
        narrator = check_record(record)
        if is_card_open(narrator.state) and narrator.phase != Phase.OVER:
            return cls._guessed(narrator.history, seed)
        return cls._resumed(narrator.history, seed, narrator)

    @classmethod
    def from_position(cls, text: str, seed: int | None = None) -> Self:
        """A game that starts from the text of `View.position()`, or from a link that contains that text.

        Hidden cards are drawn at random. An impossible position raises a ValueError that says why.
        """
        return cls._guessed(history_at(read_position(text)), seed)

    @property
    def is_over(self) -> bool:
        return not self._legal

    @property
    def to_move(self) -> int | None:
        """The seat that must choose, or None once the game is over."""
        return self._bytes[SEAT_AT] if self._legal else None

    def legal_moves(self) -> list[Move]:
        """The legal moves. There are at least two, or none once the game is over."""
        return self._legal.copy()

    def play(self, move: Move | str) -> None:
        """Make a move, given as a `Move` or as text. Raises `IllegalMove` without changing the game."""
        if type(move) is not Move or move not in self._legal:
            move = self._read_move(move)
        self._play_on(move._action, next(self._seeds))

    def view(self, seat: int | None) -> View:
        """What `seat` knows now. Pass None for an onlooker's view."""
        return View(self._history, self._read_seat(seat), self._legal, Game._guessed)

    @property
    def wonders(self) -> list[str]:
        return names.wonders_of(self._states[0])

    @property
    def rules(self) -> dict[str, bool]:
        return names.rules_of(self._states[0])

    @property
    def scores(self) -> list[int]:
        """Each seat's points so far."""
        return scores_of(seat_stats(self._states))

    @property
    def winners(self) -> list[int]:
        """Empty until the game is over. More than one seat means a shared win."""
        return leaders_of(seat_stats(self._states)) if self.is_over else []

    def record(self) -> dict[str, Any]:
        """The game so far, as a record. It reveals peeked cards, so show players `events` instead."""
        return record_of(self._caught_up())

    def events(self, seat: int | None, start: int = 0) -> list[Event]:
        """The record's events from index `start` on, as `seat` may see them (None is an onlooker)."""
        seat = self._read_seat(seat)
        try:
            events = self._caught_up().events[start:]
        except TypeError:
            raise wrong_argument("start", start, Text("argument.index")) from None
        return [
            copied(event, without=("card",))
            if event["type"] == "peek" and event["seat"] != seat and not self.is_over
            else copied(event)
            for event in events
        ]

    def copy(self) -> Self:
        """An independent game in the same position. A seeded game's copy is dealt the same cards."""
        twin = self._of(copy_history(self._history), self._seeded)
        twin._narrator = self._narrator and self._narrator.copy()
        return twin

    __copy__ = copy

    def __reduce__(self) -> tuple[Any, ...]:
        return self._of, (copy_history(self._history), self._seeded)

    def __repr__(self) -> str:
        status = f"winners={self.winners}" if self.is_over else f"to_move={self.to_move}"
        return f"<Game {','.join(self.wonders)} rules={rules_name(self.rules)} scores={self.scores} {status}>"

    def _repr_html_(self) -> str:
        """For notebooks: the board as an onlooker sees it, so without the card that the cat saw."""
        return self.view(None)._repr_html_()

    @classmethod
    def _of(cls, history: Histories, seeded: bool) -> Self:
        game = cls.__new__(cls)
        game._attach(in_current_layout(history), seeded)
        count = take_step(game._history, NONE)
        game._legal = game._listed_moves(count) if count > 1 else []
        return game

    @classmethod
    def _resumed(cls, history: Histories, seed: int | None, narrator: Narrator | None = None) -> Self:
        """A game that continues from a copy of `history`, at any step, with a new seed."""
        game = cls._of(copy_history(history), seed is not None)
        game._play_on(NONE, _seed(seed))
        game._narrator = narrator
        return game

    @classmethod
    def _guessed(cls, hidden: Histories, seed: int | None) -> Self:
        history = copy_history(hidden)
        unhide(history, _seed(seed))
        game = cls._of(history, seed is not None)
        game._play_on(NONE, NONE)
        return game

    def _attach(self, history: Histories, seeded: bool) -> None:
        self._history = history
        self._seeded = seeded
        self._seeds = _KEEP_THE_SEED if seeded else _fresh_seeds()
        self._narrator: Narrator | None = None
        self._bytes = bytes_of(history)
        self._engine = unchecked(play_on)

    def _play_on(self, action: int, seed: int) -> None:
        packed = self._engine(self._history, action, seed)
        self._legal: list[Move] = _moves_of(packed) if packed >= 0 else self._listed_moves(-packed)

    def _listed_moves(self, count: int) -> list[Move]:
        return [MOVES[action] for action in moves_in(self._bytes)[:count]]

    @property
    def _states(self) -> list[State]:
        """The state as a one-element array, for compiled code. It includes any peeked card."""
        return states_in(self._history)

    def _caught_up(self) -> Narrator:
        """The `Narrator`, with its events up to date. Events are computed lazily, to keep `play` fast."""
        if self._narrator is None:
            self._narrator = Narrator(rewound(self._history))
        for action in actions_in(self._bytes)[len(self._narrator.actions) :]:
            self._narrator.apply(action)
        return self._narrator

    def _read_seat(self, seat: int | None) -> int | None:
        return None if seat is None else read_seat(seat, self._bytes[SEATS_AT])

    def _read_move(self, given: object) -> Move:
        if self.to_move is None:
            raise IllegalMove(Text("move.game_over"))
        move = as_move(given)
        if move.kind == "take" and move not in self._legal:
            # The left or right deck may also be named by its wonder, as in "take giza".
            player = self.view(None).players[self.to_move]
            side = {player.left_deck: "left", player.right_deck: "right"}.get(str(move.deck), move.deck)
            move = Move.parse(f"take {side}")
        if move not in self._legal:
            raise IllegalMove(Text("move.illegal", move=str(move), legal=[str(each) for each in self._legal]))
        return move


@lru_cache(4096)
def _moves_of(packed: int) -> list[Move]:
    """Games share these lists, so none may be changed."""
    return [MOVES[action] for action in unpack_moves(packed)]


def _seed(seed: int | None) -> int:
    """The seed cut to 63 bits, so that compiled code always receives an int64."""
    return read_seed(seed) % 2**63


def _fresh_seeds() -> Iterator[int]:
    """Seeds from `os.urandom`, so that the cards seen so far do not predict the next."""
    while True:
        for seed in memoryview(os.urandom(512)).cast("Q"):
            yield seed >> 1
