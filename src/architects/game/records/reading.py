"""Reading files of records: `.json` or `.jsonl`.

A file may hold JSON Lines, an array of records, or several files concatenated. It is read through a sliding
window, so it may have any length. Only each single record has a size limit.
"""

import contextlib
import io
import json
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any, TextIO

from architects.game.errors import InvalidRecord
from architects.json_depth import json_depth
from architects.locales import Text
from architects.locales.typed_text import printable

MOST_CHARACTERS = 1_000_000  # Per record. A long game, indented, is about a tenth of this.
MOST_DEPTH = 20
MOST_RECORDS = 1000  # The limit for `read_records`. The largest allowed upload holds about 400 games.

_SHORT_CHARACTERS = 32_000
_GAP = re.compile(r"[\s\ufeff\u200b\x1a]*")  # Concatenated files may have byte-order marks in between.
_EMPTY_ARRAYS = re.compile(rf"(?:\[{_GAP.pattern}+\]{_GAP.pattern}+)++")
# Matches the rest of a truncated file after a parse error: an unclosed string, or no closing bracket.
_UNFINISHED = re.compile(r'"(?:[^"\\]++|\\.)*+\\?|[^\]}]*+')


def read_records(data: bytes) -> list[Any]:
    """The records in a file's bytes, parsed but not yet checked against the rules."""
    records = list(islice(_records(io.BufferedReader(io.BytesIO(data))), MOST_RECORDS + 1))
    if len(records) > MOST_RECORDS:
        raise InvalidRecord(Text("file.too_many_games", most=MOST_RECORDS))
    return records


def stream_records(path: Path) -> Iterator[Any]:
    """Like `read_records`, but yields the records one at a time, with no limit on their number."""
    try:
        with path.open("rb") as file:
            yield from _records(file)
    except OSError as error:
        kind = (
            "missing" if isinstance(error, FileNotFoundError) else "folder" if path.is_dir() else "unreadable"
        )
        raise InvalidRecord(Text(f"file.{kind}", path=printable(path), cause=error.strerror or "")) from None


def _records(file: io.BufferedReader) -> Iterator[Any]:
    try:
        records = JsonWindow(text_of(file)).records()
        yield next(records)
        yield from records
    except StopIteration:
        raise InvalidRecord(Text("file.empty")) from None
    except UnicodeError:
        raise InvalidRecord(Text("file.not_utf8")) from None


def text_of(file: io.BufferedReader | io.BufferedRandom) -> io.TextIOWrapper:
    """Detects the encoding as `json.loads` does, because Windows PowerShell and Notepad save UTF-16."""
    return io.TextIOWrapper(file, json.detect_encoding(file.peek(4)))


class JsonWindow:
    """Parses JSON values one at a time from a sliding window, so that a file may have any length."""

    def __init__(self, file: TextIO) -> None:
        self._file = file
        self._text, self._at = "", 0
        self._lines_before = 0

    def records(self) -> Iterator[Any]:
        """The values may be consecutive or inside an array."""
        while self.peek():
            if empty := _EMPTY_ARRAYS.match(self._text, self._at, self._at + MOST_CHARACTERS + 2):
                self._advance(empty.end())
            elif not self.accept("["):
                yield self.value()
            else:
                yield self.value(depth=1)
                while self.accept(","):
                    yield self.value(depth=1)
                self.expect("]")

    def peek(self) -> str:
        """Refill the window if it runs low, skip whitespace, and return the next character."""
        left = len(self._text) - self._at
        if left <= 2 * MOST_CHARACTERS and (more := self._file.read(4 * MOST_CHARACTERS)):
            self._lines_before += self._text.count("\n", 0, self._at)
            self._text, self._at = self._text[self._at :] + more, 0
        self._advance(_GAP.match(self._text, self._at).end())  # type: ignore[union-attr]
        return self._text[self._at : self._at + 1]

    def accept(self, character: str) -> bool:
        found = self.peek() == character
        self._at += found
        return found

    def expect(self, character: str) -> None:
        if not self.accept(character):
            raise self._fault(self._at, cut_off=not self.peek())

    def value(self, depth: int = 0, openers: str = "{[") -> Any:
        """An unfinished value counts as cut off if it starts with one of `openers`, and else as not JSON."""
        value, text = self._short_object() or self._any_value(openers)
        self._advance(self._at + len(text))
        if depth + json_depth(text.encode(errors="replace")) > MOST_DEPTH:
            raise InvalidRecord(Text("file.too_deep", most=MOST_DEPTH))
        return value

    def _short_object(self) -> tuple[Any, str] | None:
        """Most objects are short, and copying out the whole size limit for each would take the most time."""
        if self.peek() == "{":
            text = self._text[self._at : self._at + _SHORT_CHARACTERS]
            with contextlib.suppress(ValueError, RecursionError):
                value, end = json.JSONDecoder().raw_decode(text)
                return value, text[:end]
        return None

    def _any_value(self, openers: str) -> tuple[Any, str]:
        first = self.peek()
        text = self._text[self._at : self._at + MOST_CHARACTERS + 1]  # Never parse past the size limit.
        try:
            value, end = json.JSONDecoder().raw_decode(text)
        except RecursionError:
            raise InvalidRecord(Text("file.too_deep", most=MOST_DEPTH)) from None
        except json.JSONDecodeError as error:
            unfinished, at = _UNFINISHED.fullmatch(text, error.pos) is not None, self._at + error.pos
            if unfinished and first in '{["':
                self._advance(self._at + len(text))
            raise self._fault(at, cut_off=unfinished and first in openers) from None
        except ValueError:  # Python refuses to parse an integer with thousands of digits.
            raise self._fault(self._at, cut_off=False) from None
        return value, text[:end]

    def _advance(self, to: int) -> None:
        if to - self._at > MOST_CHARACTERS:
            raise InvalidRecord(Text("file.too_large", most=f"{MOST_CHARACTERS:,}"))
        self._at = to

    def _fault(self, at: int, cut_off: bool) -> InvalidRecord:
        line = self._lines_before + self._text.count("\n", 0, at) + 1
        if cut_off:
            return InvalidRecord(Text("file.cut_off", line=line))
        return InvalidRecord(Text("file.not_json", line=line, column=at - self._text.rfind("\n", 0, at)))
