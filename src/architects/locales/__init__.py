"""Translations (i18n): the message catalogues, `Text` and `Problem`. Internal.

Each language is a folder of JSON files; `language.json` gives the language's name. A template is a sentence
with `{placeholders}`, or a dict of sentences by the CLDR plural category of `count` ("one", "other", ...).
`zh-Hant` is generated from `zh`, by `python -m scripts.traditional_chinese`.
A `{date}` is given in Unix seconds, and the page writes it as a day in the reader's time zone.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

from architects.locales.typed_text import tidy

_SCALAR = (str, int, float)
FOLDER = Path(__file__).parent
ENGLISH = "en"
LANGUAGES = (ENGLISH, *sorted({area.parent.name for area in FOLDER.glob("*/*.json")} - {ENGLISH}))

Template: TypeAlias = str | dict[str, str]
Param: TypeAlias = "str | int | float | Text | Sequence[Param]"


@cache
def catalogue(language: str) -> dict[str, Template]:
    """A language's templates by message key. Untranslated keys fall back to English."""
    templates = {} if language == ENGLISH else dict(catalogue(ENGLISH))
    for area in sorted((FOLDER / language).glob("*.json")):
        templates |= json.loads(area.read_text(encoding="utf-8-sig"))
    return templates


def aliases(language: str) -> list[str]:
    """How the names of the locales that get this language begin, in lower case and with hyphens."""
    return _comparable(f"{language} {Text('language.aliases').render(language)}").split()


def find_language(name: str) -> str | None:
    """The language meant by a name such as `zh_TW.UTF-8`, `中文` or `Chinese (Simplified)_China`."""
    names = {
        _comparable(Text(key).render(language)): language
        for language in reversed(LANGUAGES)
        for key in ("language.name", "language.english_name")
    } | {alias: language for language in LANGUAGES for alias in aliases(language)}
    matches = [known for known in names if _comparable(name).startswith(known)]
    return names[max(matches, key=len)] if matches else None


def _comparable(name: str) -> str:
    return tidy(name).replace("_", "-")


@dataclass(frozen=True, init=False)
class Text:
    """A message key with parameters, translated later so that each reader gets their own language."""

    key: str
    params: Mapping[str, Param]

    def __init__(self, key: str, /, **params: Param) -> None:
        object.__setattr__(self, "key", key)
        object.__setattr__(self, "params", params)

    def render(self, language: str) -> str:
        template = catalogue(language)[self.key]
        if isinstance(template, dict):
            count = self.params["count"]
            category = _plural_rule(language)(count) if isinstance(count, int | float) else "other"
            template = template.get(category, template["other"])
        return template.format_map({name: _render(value, language) for name, value in self.params.items()})

    def to_dict(self) -> dict[str, Any]:
        """The JSON form, which the browser translates itself."""
        params = self.params
        return {"key": self.key, "params": {name: _plain(params[name]) for name in params} if params else {}}


class Problem(ValueError):
    """An error to show to the user. `str()` gives the English message, and `text` is translatable."""

    def __init__(self, text: Text) -> None:
        super().__init__(text)
        self.text = text

    def __str__(self) -> str:
        return self.text.render(ENGLISH)


@cache
def _plural_rule(language: str) -> Callable[[float], str]:
    from babel import Locale, localedata  # Slow to import, and most commands need no plural.

    code = Text("language.tag").render(language).partition("-")[0]
    return Locale(code if localedata.exists(code) else ENGLISH).plural_form


def _render(value: Param, language: str) -> str:
    if isinstance(value, Text):
        return value.render(language)
    if isinstance(value, _SCALAR):
        return str(value)
    return Text("list.separator").render(language).join(_render(item, language) for item in value)


def _plain(value: Param) -> Any:
    if isinstance(value, Text):
        return value.to_dict()
    if isinstance(value, _SCALAR):
        return value
    return [_plain(item) for item in value]
