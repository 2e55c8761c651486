"""Reading files of records: `.json` or `.jsonl`, however an editor saved them.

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


def _records(file: "io.BufferedReader[Any]") -> Iterator[Any]:
    # Only names and notes can be outside ASCII, so a file in a legacy encoding still holds its game.
    text = io.TextIOWrapper(file, json.detect_encoding(file.peek(4)[:4]), errors="replace")
    found = False
    for value in _values(text):
        for record in value if isinstance(value, list) else [value]:
            found = True
            yield record
    if not found:
        raise InvalidRecord(Text("file.empty"))


def _values(file: TextIO) -> Iterator[Any]:
    text, start, line = "", 0, 1
    while True:
        if len(text) - start <= MOST_CHARACTERS and (more := file.read(2 * MOST_CHARACTERS)):
            line += text.count("\n", 0, start)
            text, start = text[start:] + more, 0
        begin = _GAP.match(text, start).end()  # type: ignore[union-attr]
        try:
            if begin == len(text):
                value, end = None, begin
            else:
                value, end = json.JSONDecoder().raw_decode(text, begin)
        except RecursionError:
            raise InvalidRecord(Text("file.too_deep", most=MOST_DEPTH)) from None
        except ValueError as error:
            raise InvalidRecord(_why_not_json(error, text, begin, line)) from None
        if end - start > MOST_CHARACTERS:
            raise InvalidRecord(Text("file.too_large", most=f"{MOST_CHARACTERS:,}"))
        if begin == end:
            return
        if _is_too_deep(value):
            raise InvalidRecord(Text("file.too_deep", most=MOST_DEPTH))
        yield value
        start = end


def _why_not_json(error: ValueError, text: str, begin: int, first_line: int) -> Text:
    at = getattr(error, "pos", begin)
    line = first_line + text.count("\n", 0, at)
    # The parser blames the start of an unfinished string or word, so look for an end after that.
    ran_out = "Unterminated" in str(error) or not re.search(r"[\]}]", text[at:])
    if text[begin] not in "{[" or not isinstance(error, json.JSONDecodeError) or not ran_out:
        return Text("file.not_json", line=line, column=at - text.rfind("\n", 0, at))
    if len(text) - begin > MOST_CHARACTERS:
        return Text("file.too_large", most=f"{MOST_CHARACTERS:,}")
    return Text("file.cut_off", line=line)


def _is_too_deep(value: Any) -> bool:
    level = [value]
    for _ in range(MOST_DEPTH + 1):
        containers = [each for each in level if isinstance(each, dict | list)]
        if not containers:
            return False
        level = [item for each in containers for item in (each.values() if isinstance(each, dict) else each)]
    return True
