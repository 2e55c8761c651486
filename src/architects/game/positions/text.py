"""Encodes a position as text: `pos1`, its bits in base 32, and a checksum. See docs/programmers/records.md.

Users have saved version 1 in links and records, so its format must never change.
"""

import re
import zlib
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from typing import TypeVar
from urllib.parse import unquote

from architects.game import names
from architects.game.positions.checks import check_position
from architects.game.positions.position import NEW_TURN, OVER, Pile, Position, Seat
from architects.locales import Problem, Text
from architects.locales.typed_text import quoted, tidy

VERSION = 1
LONGEST_TEXT = 2000  # In characters. A position needs under 200, but may come inside a link or message.

_T = TypeVar("_T")
_MARK = re.compile(r"pos(\d)")
_MOST_MARKS = 20  # How many occurrences of "pos" are tried before giving up.
_LETTERS = "abcdefghijklmnopqrstuvwxyz234567"  # Base 32, with no punctuation for chat apps to mangle.
_LETTER_BITS, _CHECKSUM_BITS, _TURN_BITS = 5, 20, 11
_LETTER_MASK = len(_LETTERS) - 1
_SEATS = range(8)
_SEATS_OR_NONE = (*range(7), None)
_CARDS_OR_NONE = (*names.CARDS, None)
_ASKED = ("pick", "act", "token", "any-deck", "browse", "keep", NEW_TURN, OVER)


def write_position(position: Position) -> str:
    bits = _Writer()
    bits.choice(_SEATS, len(position.seats))
    for seat in position.seats:
        bits.choice(names.WONDERS, seat.wonder)
        bits.subset(names.STAGES, seat.built)
        bits.counts(seat.cards)
        bits.counts(seat.discards)
        bits.choices(names.TOKENS, sorted(seat.tokens, key=names.TOKENS.index))
        bits.count(seat.victories)
    for deck in (*position.wonders, names.CENTRAL_DECK):
        bits.choice(_CARDS_OR_NONE, position.decks[deck].top)
        bits.counts(position.decks[deck].unseen)
    bits.subset(names.SWITCHES, [switch for switch, on in position.rules.items() if on])
    bits.choices(names.TOKENS, position.row)
    bits.choice(_ASKED, position.asked)
    bits.choice(_SEATS, position.seat)
    bits.number(_TURN_BITS, min(position.turn, 2**_TURN_BITS - 1))
    bits.count(position.flipped)
    bits.choice(_SEATS_OR_NONE, position.cat)
    bits.subset(range(len(position.seats)), position.seen_by)
    bits.count(position.picks)
    bits.choices(names.TOKENS, position.used)
    if position.asked == "keep":
        bits.choice(names.WONDERS, position.browsing)
        bits.choices(names.CARDS, position.browsed)
    return _signed(_letters(bits.written))


def read_position(given: object) -> Position:
    """Find, decode and validate the position in a text, such as a link or a message. Raises `Problem`."""
    if not isinstance(given, str) or len(given) > LONGEST_TEXT:
        raise Problem(Text("position.not_a_position", text=quoted(given)))
    # Strip whatever a chat app may have inserted. The encoding is self-delimiting, so trailing text is
    # ignored.
    text = re.sub("[^a-z0-9]", "", tidy(unquote(given)))
    marks = list(islice(_MARK.finditer(text), _MOST_MARKS))
    for mark in marks:
        if position := _signed_position(text[mark.start() :], text[mark.end() :]):
            check_position(position)
            return position
    if not marks:
        raise Problem(Text("position.not_a_position", text=quoted(given)))
    raise Problem(Text("position.later_version" if int(marks[0][1]) > VERSION else "position.damaged"))


def _signed_position(text: str, body: str) -> Position | None:
    """Decode the position that `text` starts with, or None if damaged. `body` is the text after `pos1`."""
    with suppress(IndexError, ValueError):
        bits = _Reader("".join(f"{max(_LETTERS.find(letter), 0):0{_LETTER_BITS}b}" for letter in body))
        position = _read_fields(bits)
        if text.startswith(_signed(_letters(bits.read))):
            return position
    return None


def _read_fields(bits: "_Reader") -> Position:
    seats = [
        Seat(
            wonder=bits.choice(names.WONDERS),
            built=bits.subset(names.STAGES),
            cards=bits.counts(),
            discards=bits.counts(),
            tokens=bits.choices(names.TOKENS),
            victories=bits.count(),
        )
        for _ in range(bits.choice(_SEATS))
    ]
    decks = {
        deck: Pile(top=bits.choice(_CARDS_OR_NONE), unseen=bits.counts())
        for deck in (*(seat.wonder for seat in seats), names.CENTRAL_DECK)
    }
    switched_on = bits.subset(names.SWITCHES)
    position = Position(
        rules={switch: switch in switched_on for switch in names.SWITCHES},
        seats=seats,
        decks=decks,
        row=bits.choices(names.TOKENS),
        asked=bits.choice(_ASKED),
        seat=bits.choice(_SEATS),
        turn=bits.number(_TURN_BITS),
        flipped=bits.count(),
        cat=bits.choice(_SEATS_OR_NONE),
        seen_by=bits.subset(range(len(seats))),
        picks=bits.count(),
        used=bits.choices(names.TOKENS),
    )
    if position.asked == "keep":
        position.browsing, position.browsed = bits.choice(names.WONDERS), bits.choices(names.CARDS)
    return position


def _letters(bits: str) -> str:
    count = -(-len(bits) // _LETTER_BITS)
    number = int(bits.ljust(count * _LETTER_BITS, "0"), 2)
    shifts = range((count - 1) * _LETTER_BITS, -1, -_LETTER_BITS)
    return "".join([_LETTERS[(number >> shift) & _LETTER_MASK] for shift in shifts])


def _signed(body: str) -> str:
    text = f"pos{VERSION}{body}"
    return text + _letters(f"{zlib.crc32(text.encode()):032b}"[:_CHECKSUM_BITS])


def _width(options: Sequence[object]) -> int:
    return (len(options) - 1).bit_length()


class _Writer:
    def __init__(self) -> None:
        self.written = ""

    def number(self, width: int, number: int) -> None:
        self.written += f"{number:0{width}b}"

    def count(self, count: int) -> None:
        self.written += "1" * count + "0"

    def counts(self, cards: Counter[str]) -> None:
        self.written += "0".join(["1" * cards.get(card, 0) for card in names.CARDS]) + "0"

    def choice(self, options: Sequence[_T], chosen: _T) -> None:
        self.number(_width(options), options.index(chosen))

    def choices(self, options: Sequence[_T], chosen: Sequence[_T]) -> None:
        self.count(len(chosen))
        for each in chosen:
            self.choice(options, each)

    def subset(self, options: Sequence[_T], chosen: Sequence[_T]) -> None:
        self.written += "".join(["1" if option in chosen else "0" for option in options])


class _Reader:
    """Reads what `_Writer` wrote. Truncated or invalid bits raise IndexError or ValueError."""

    def __init__(self, bits: str) -> None:
        self._bits, self._at = bits, 0

    @property
    def read(self) -> str:
        return self._bits[: self._at]

    def number(self, width: int) -> int:
        self._at += width
        return int(self._bits[self._at - width : self._at], 2)

    def count(self) -> int:
        count = self._bits.index("0", self._at) - self._at
        self._at += count + 1
        return count

    def counts(self) -> Counter[str]:
        return +Counter({card: self.count() for card in names.CARDS})

    def choice(self, options: Sequence[_T]) -> _T:
        return options[self.number(_width(options))]

    def choices(self, options: Sequence[_T]) -> list[_T]:
        return [self.choice(options) for _ in range(self.count())]

    def subset(self, options: Sequence[_T]) -> list[_T]:
        return [option for option in options if self.number(1)]
