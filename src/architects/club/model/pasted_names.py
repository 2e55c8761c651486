"""Reads the names out of a sign-up list, as chat groups write them."""

import re
import unicodedata
from itertools import pairwise
from typing import NamedTuple

_MARK = r"[.．。、,，:：)）\]】\-—\s]"
_NUMBERED = re.compile(
    rf"[(（\[【]?(\d{{1,4}})(?:\ufe0f?\u20e3|{_MARK}|(?=[\u3400-\u9fff])){_MARK}*(.*)|([①-⒛㉑-㉟❶-➓]){_MARK}*(.*)"
)
_RUN_TOGETHER = re.compile(r"\d+[\u3400-\u9fff]")  # "1小梅" has a number, but "7仔" is a name.
_NEXT_ON_THE_LINE = re.compile(r"[\s,，;；](?=\d{1,3}[.．、]\s?[^\d\s])")
_BETWEEN_NAMES = re.compile(r"[,，、;；\t]")
_BULLET = re.compile(r"^(?:[-*]\s|[•·@])\s*")


class _Line(NamedTuple):
    number: int | None
    text: str


def read_names(pasted: str) -> list[str]:
    """Whatever stands above number 1 is the list's heading."""
    visible = re.sub("[\ufeff\u200b\u200e\u200f]", "", pasted)
    typed = [
        part.strip().rstrip(",，;；")
        for line in visible.splitlines()
        for part in _NEXT_ON_THE_LINE.split(line)
    ]
    lines = list(map(_read, typed))
    if not _counts_up(lines):
        lines = [_Line(None, text) if _RUN_TOGETHER.match(text) else _read(text) for text in typed]
    names = []
    for number, text in lines[_start(lines) :]:
        if number is not None:
            names.append(text)
        elif not (text.startswith("#") or text.endswith((":", "："))):
            names += _BETWEEN_NAMES.split(text)
    return [name for typed in names if (name := _BULLET.sub("", typed.strip()))]


def _read(line: str) -> _Line:
    found = _NUMBERED.fullmatch(line)
    if found is None:
        return _Line(None, line)
    return _Line(int(found[1]), found[2]) if found[1] else _Line(int(unicodedata.numeric(found[3])), found[4])


def _counts_up(lines: list[_Line]) -> bool:
    numbers = [line.number for line in lines if line.number is not None]
    return any(after == before + 1 for before, after in pairwise(numbers))


def _start(lines: list[_Line]) -> int:
    """A heading may itself begin with a 1, as a date in January does."""
    numbered = [(index, line.number) for index, line in enumerate(lines) if line.number is not None]
    ones = (index for (index, number), (_, after) in pairwise([*numbered, (0, 0)]) if number == 1 != after)
    return next(ones, 0)
