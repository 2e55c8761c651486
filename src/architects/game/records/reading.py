"""Reading files of records: `.json` or `.jsonl`.

Files are read a piece at a time, so only a single record has a size limit.
"""

import io
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TextIO

from architects.game.errors import InvalidRecord
from architects.locales import Text
from architects.locales.user_text import printable

MOST_CHARACTERS = 1_000_000  # In one record; a long game with indentation has a tenth of that.
MOST_DEPTH = 20

_GAP = re.compile(r"[\s\ufeff\u200b\x1a]*")  # Joined files bring their byte-order marks along.
# From where the parser stops in a file that is cut off: a string with no end, or no closing bracket.
_UNFINISHED = re.compile(r'"(?:[^"\\]|\\.)*+\\?|[^\]}]*+')


def read_records(data: bytes) -> list[Any]:
    """The records in a file's bytes, parsed but not yet checked against the rules."""
    return list(_records(io.BufferedReader(io.BytesIO(data))))


def stream_records(path: Path) -> Iterator[Any]:
    """As `read_records`, for a file of any length."""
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
        # The encodings that `json.loads` takes: Windows PowerShell saves UTF-16.
        records = _Parser(io.TextIOWrapper(file, json.detect_encoding(file.peek(4)))).records()
        yield next(records)
        yield from records
    except StopIteration:
        raise InvalidRecord(Text("file.empty")) from None
    except UnicodeError:
        raise InvalidRecord(Text("file.not_utf8")) from None


class _Parser:
    """Takes records one by one from a window on the file, whether they follow each other or fill an array."""

    def __init__(self, file: TextIO) -> None:
        self._file = file
        self._text, self._at = "", 0
        self._lines_before = 0

    def records(self) -> Iterator[Any]:
        while self._peek():
            if not self._accept("["):
                yield self._value()
            elif not self._accept("]"):
                yield self._value(depth=1)
                while self._accept(","):
                    yield self._value(depth=1)
                if not self._accept("]"):
                    raise self._fault(self._at, cut_off=not self._peek())

    def _peek(self) -> str:
        """Move to the next character that counts, with a whole record after it in the window."""
        left = len(self._text) - self._at
        if left <= 2 * MOST_CHARACTERS and (more := self._file.read(4 * MOST_CHARACTERS)):
            self._lines_before += self._text.count("\n", 0, self._at)
            self._text, self._at = self._text[self._at :] + more, 0
        self._advance(_GAP.match(self._text, self._at).end())  # type: ignore[union-attr]
        return self._text[self._at : self._at + 1]

    def _accept(self, character: str) -> bool:
        found = self._peek() == character
        self._at += found
        return found

    def _value(self, depth: int = 0) -> Any:
        first = self._peek()
        try:
            value, end = json.JSONDecoder().raw_decode(self._text, self._at)
        except RecursionError:
            raise InvalidRecord(Text("file.too_deep", most=MOST_DEPTH)) from None
        except json.JSONDecodeError as error:
            cut_off = first in "{[" and _UNFINISHED.fullmatch(self._text, error.pos) is not None
            if cut_off:
                self._advance(len(self._text))
            raise self._fault(error.pos, cut_off) from None
        except ValueError:  # A number of thousands of digits.
            raise self._fault(self._at, cut_off=False) from None
        self._advance(end)
        if _is_too_deep(value, depth):
            raise InvalidRecord(Text("file.too_deep", most=MOST_DEPTH))
        return value

    def _advance(self, to: int) -> None:
        if to - self._at > MOST_CHARACTERS:
            raise InvalidRecord(Text("file.too_large", most=f"{MOST_CHARACTERS:,}"))
        self._at = to

    def _fault(self, at: int, cut_off: bool) -> InvalidRecord:
        line = self._lines_before + self._text.count("\n", 0, at) + 1
        if cut_off:
            return InvalidRecord(Text("file.cut_off", line=line))
        return InvalidRecord(Text("file.not_json", line=line, column=at - self._text.rfind("\n", 0, at)))


def _is_too_deep(value: Any, depth: int) -> bool:
    level = [value]
    for _ in range(depth, MOST_DEPTH + 1):
        containers = [each for each in level if isinstance(each, dict | list)]
        if not containers:
            return False
        level = [item for each in containers for item in (each.values() if isinstance(each, dict) else each)]
    return True
