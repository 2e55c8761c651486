"""What players read, in every language. Internal.

A language's catalogue is the union of the JSON files in its folder, one file an area. An entry is a
sentence with `{placeholders}`, or `{"one": ..., "other": ...}` where English inflects for `count`.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

LANGUAGES = ("en", "zh")

Entry: TypeAlias = str | dict[str, str]
Param: TypeAlias = "str | int | float | Text | Sequence[Param]"


@cache
def catalogue(language: str) -> dict[str, Entry]:
    entries: dict[str, Entry] = {}
    for area in sorted((Path(__file__).parent / language).glob("*.json")):
        entries |= json.loads(area.read_text(encoding="utf-8"))
    return entries


@dataclass(frozen=True, init=False)
class Text:
    """A sentence whose language is not chosen yet, so that each reader can have their own."""

    key: str
    params: Mapping[str, Param]

    def __init__(self, key: str, /, **params: Param) -> None:
        object.__setattr__(self, "key", key)
        object.__setattr__(self, "params", params)

    def render(self, language: str) -> str:
        entry = catalogue(language)[self.key]
        if isinstance(entry, dict):
            entry = entry["one" if self.params["count"] == 1 else "other"]
        return entry.format_map({name: _render(value, language) for name, value in self.params.items()})

    def to_dict(self) -> dict[str, Any]:
        """The form that the browser renders."""
        return {"key": self.key, "params": {name: _plain(value) for name, value in self.params.items()}}


class Problem(ValueError):
    """Something that the user can put right. `str()` says it in English, `text` in any language."""

    def __init__(self, text: Text) -> None:
        super().__init__(text)
        self.text = text

    def __str__(self) -> str:
        return self.text.render("en")


def _render(value: Param, language: str) -> str:
    if isinstance(value, Text):
        return value.render(language)
    if isinstance(value, str | int | float):
        return str(value)
    return Text("list.separator").render(language).join(_render(item, language) for item in value)


def _plain(value: Param) -> Any:
    if isinstance(value, Text):
        return value.to_dict()
    if isinstance(value, str | int | float):
        return value
    return [_plain(item) for item in value]
