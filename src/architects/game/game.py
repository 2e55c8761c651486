"""A game, as a Python program plays it."""

import itertools
import operator
import os
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Self

import numpy as np

from architects.game import names
from architects.game.errors import IllegalMove
from architects.game.history import SITTING, Sittings, copy_sitting, play_on, take_step, unhide
from architects.game.move import MOVES, Move
from architects.game.records.narrator import SHOW_FIELDS, Event, Narrator, start_sitting
from architects.game.records.referee import FORMAT, check_record, follow_events
from architects.game.settings import Rules, read_rules, read_seats, rules_name
from architects.game.tally import leaders_of, scores_of, tally
from architects.game.view import View
from architects.locales import Problem, Text
from architects.locales.user_text import quoted
from architects.rules.actions import TAKE_CENTRAL, TAKE_LEFT
from architects.rules.components import NONE
from architects.rules.state import STATE, State

_SEAT_AT, _SEATS_AT = (SITTING.fields["states"][1] + STATE.fields[name][1] for name in ("seat", "seats"))  # type: ignore[index]
_THREE_DECKS = list(MOVES[TAKE_LEFT : TAKE_CENTRAL + 1])
_KEEP_THE_SEED = itertools.repeat(NONE)


class Game:
    """A game of 2 to 7 seats. It deals and makes forced moves itself, so a caller meets only real choices.

    `wonders` is in seat order, with None for a random one. `rules` is "official", "club", switch names
    with commas between, or a mapping of switches. The same `seed` and moves give the same game; without
    a seed, every move draws on the operating system's randomness.
    """

    __slots__ = ("_bytes", "_legal", "_moves", "_narrator", "_seeded", "_seeds", "_sitting")

    def __init__(
        self,
        players: int | None = None,
        rules: Rules = "official",
        seed: int | None = None,
        wonders: Sequence[str | None] | None = None,
    ) -> None:
        self._attach(
            start_sitting(read_seats(players, wonders), read_rules(rules), _seed(seed)), seed is not None
        )
        self._play_on(NONE, NONE)

    @classmethod
    def from_record(cls, record: Mapping[str, Any], seed: int | None = None) -> Self:
        """The game that a record tells of, ready to go on from where it stops."""
        return cls._after(check_record(record), seed)

    @property
    def is_over(self) -> bool:
        return not self._legal

    @property
    def to_move(self) -> int | None:
        """The seat that must choose, or None once the game is over."""
        return self._bytes[_SEAT_AT] if self._legal else None

    def legal_moves(self) -> list[Move]:
        """Two or more, until the game is over."""
        return self._legal.copy()

    def play(self, move: Move | str) -> None:
        """Make a move, given as a `Move` or as its text. Raises `IllegalMove`, and then nothing changes."""
        if move not in self._legal:
            move = self._read_move(move)
        self._play_on(move._action, next(self._seeds))

    def view(self, seat: int | None) -> View:
        """What a seat knows now, or with None, what an onlooker does."""
        return View(self._sitting, self._read_seat(seat), self._legal)

    @property
    def wonders(self) -> list[str]:
        state = self._states[0]
        return [names.WONDERS[state.players[seat].wonder] for seat in range(state.seats)]

    @property
    def rules(self) -> dict[str, bool]:
        return dict(zip(names.SWITCHES, map(bool, self._states[0].switches), strict=True))

    @property
    def scores(self) -> list[int]:
        """Each seat's points so far."""
        return scores_of(tally(self._states))

    @property
    def winners(self) -> list[int]:
        """Empty until the game is over. More than one seat means a shared win."""
        return leaders_of(tally(self._states)) if self.is_over else []

    def record(self) -> dict[str, Any]:
        """The game so far, in record format 1. It holds the cat's card: show players `events` instead."""
        events = self._record_events(0)
        return {"format": FORMAT, "rules": self.rules, "wonders": self.wonders, "events": events}

    def events(self, seat: int | None, start: int = 0) -> list[Event]:
        """The record's events from index `start` on, as a seat or an onlooker may see them."""
        seat = self._read_seat(seat)
        return [
            _copied(event, without=("card",))
            if event["type"] == "peek" and event["seat"] != seat and not self.is_over
            else _copied(event)
            for event in self._caught_up().events[start:]
        ]

    def copy(self) -> Self:
        """An independent game in the same position. A seeded game's copy is dealt the same cards."""
        twin = self._of(copy_sitting(self._sitting), self._seeded)
        twin._narrator = self._narrator and self._narrator.copy()
        return twin

    __copy__ = copy

    def __reduce__(self) -> tuple[Any, ...]:
        return self._of, (copy_sitting(self._sitting), self._seeded)

    def __repr__(self) -> str:
        status = f"winners={self.winners}" if self.is_over else f"to_move={self.to_move}"
        return f"<Game {','.join(self.wonders)} rules={rules_name(self.rules)} scores={self.scores} {status}>"

    @classmethod
    def _of(cls, sitting: Sittings, seeded: bool) -> Self:
        game = cls.__new__(cls)
        game._attach(sitting, seeded)
        count = take_step(sitting, NONE)
        game._legal = [MOVES[action] for action in game._moves[:count]] if count > 1 else []
        return game

    @classmethod
    def _resumed(cls, sitting: Sittings, seed: int | None) -> Self:
        """Take over a sitting at any step, with a new dealer."""
        game = cls._of(sitting, seed is not None)
        game._play_on(NONE, _seed(seed))
        return game

    @classmethod
    def _after(cls, narrator: Narrator, seed: int | None) -> Self:
        game = cls._resumed(copy_sitting(narrator.sitting), seed)
        game._narrator = narrator
        return game

    def _follow(self, events: Sequence[Event]) -> Self:
        """A new game, after events that another copy of this one went on to."""
        return self._after(follow_events(self._caught_up().copy(), events), seed=None)

    def _record_events(self, start: int) -> list[Event]:
        return [_copied(event, without=SHOW_FIELDS) for event in self._caught_up().events[start:]]

    @classmethod
    def _guessed(cls, hidden: Sittings, seed: int | None) -> Self:
        sitting = copy_sitting(hidden)
        unhide(sitting, _seed(seed))
        return cls._of(sitting, seed is not None)

    def _attach(self, sitting: Sittings, seeded: bool) -> None:
        self._sitting = sitting
        self._seeded = seeded
        self._seeds = _KEEP_THE_SEED if seeded else _fresh_seeds()
        self._narrator: Narrator | None = None
        # Python reads a memoryview several times faster than an array.
        self._bytes = np.asarray(sitting).view(np.uint8).data
        self._moves = np.asarray(sitting)["moves"][0].data

    def _play_on(self, action: int, seed: int) -> None:
        count, moves = play_on(self._sitting, action, seed), self._moves
        # Four choices in five are the same one, and a plain Python loop feels the list that this saves.
        plain_pick = count == 3 and moves[0] == TAKE_LEFT and moves[2] == TAKE_CENTRAL
        self._legal: list[Move] = _THREE_DECKS if plain_pick else [MOVES[each] for each in moves[:count]]

    @property
    def _states(self) -> list[State]:
        """For compiled code: an array of one state, secret included."""
        return np.asarray(self._sitting)["states"][0]  # type: ignore[no-any-return]

    @property
    def _actions(self) -> list[int]:
        """Every step so far, as `rules.steps.step` takes them."""
        sitting = np.asarray(self._sitting)
        return sitting["actions"][0, : sitting["length"][0]].tolist()  # type: ignore[no-any-return]

    def _caught_up(self) -> Narrator:
        """Events are worked out when somebody asks, so a loop that only plays pays nothing for them."""
        if self._narrator is None:
            self._narrator = Narrator(self.wonders, self.rules)
        for action in self._actions[self._narrator.steps :]:
            self._narrator.step(action)
        return self._narrator

    def _read_seat(self, seat: int | None) -> int | None:
        seats = self._bytes[_SEATS_AT]
        if seat is not None and seat not in range(seats):
            raise Problem(Text("game.no_seat", seat=quoted(repr(seat)), last=seats - 1))
        return None if seat is None else int(seat)

    def _read_move(self, given: object) -> Move:
        if self.to_move is None:
            raise IllegalMove(Text("move.game_over"))
        if not isinstance(given, Move | str):
            raise IllegalMove(Text("move.unknown", move=quoted(repr(given))))
        move = Move.parse(given) if isinstance(given, str) else given
        if move.kind == "take" and move not in self._legal:
            # A deck in reach may be named by its wonder too.
            player = self.view(None).players[self.to_move]
            side = {player.left_deck: "left", player.right_deck: "right"}.get(str(move.deck), move.deck)
            move = Move.parse(f"take {side}")
        if move not in self._legal:
            raise IllegalMove(Text("move.illegal", move=str(move), legal=[str(each) for each in self._legal]))
        return move


def _seed(seed: int | None) -> int:
    """63 bits, so that the compiled code sees one type of number."""
    return (int.from_bytes(os.urandom(8)) if seed is None else operator.index(seed)) % 2**63


def _fresh_seeds() -> Iterator[int]:
    """The operating system's randomness, so that no card seen so far tells anything of the next."""
    while True:
        for seed in memoryview(os.urandom(512)).cast("Q"):
            yield seed >> 1


def _copied(event: Event, without: Sequence[str] = ()) -> Event:
    return {
        field: value.copy() if isinstance(value, list) else value
        for field, value in event.items()
        if field not in without
    }
