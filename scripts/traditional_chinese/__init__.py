"""Generates the Traditional Chinese catalogue from the Simplified one, with OpenCC and `terms.txt`."""

import json
import re
from pathlib import Path

from opencc import OpenCC

_HERE = Path(__file__).parent
_LOCALES = _HERE.parents[1] / "src/architects/locales"
SOURCE, TARGET = _LOCALES / "zh", _LOCALES / "zh-Hant"

# These describe the language itself, so they are no conversion of the Simplified ones.
_OWN_ENTRIES = {
    "language.name": "繁體中文",
    "language.short_name": "繁",
    "language.english_name": "Chinese (Traditional)",
    "language.tag": "zh-Hant",
    "language.aliases": "zh-TW zh-HK zh-MO yue-HK yue-Hant 繁 Chinese_Taiwan Chinese_Hong Chinese_Maca",
}
_QUOTES = str.maketrans("“”‘’", "「」『』")
_TERMS = dict(
    pair.replace("_", " ").split("=")
    for line in (_HERE / "terms.txt").read_text("utf-8").splitlines()
    for pair in line.partition("#")[0].split()
)
_TERM = re.compile(f"({'|'.join(map(re.escape, sorted(_TERMS, key=len, reverse=True)))})")
_TAIWANESE = OpenCC("s2twp")  # Taiwan's characters, and its words for computing.


def convert(simplified: str) -> str:
    parts = _TERM.split(simplified)
    return "".join(_TERMS.get(part) or _TAIWANESE.convert(part) for part in parts).translate(_QUOTES)


def generated_files() -> dict[str, str]:
    """The text of each file of the catalogue, by its name."""
    files = {}
    for area in SOURCE.glob("*.json"):
        entries = json.loads(area.read_text("utf-8-sig"))
        converted = {key: _OWN_ENTRIES.get(key) or _convert_entry(entry) for key, entry in entries.items()}
        files[area.name] = json.dumps(converted, ensure_ascii=False, indent=2) + "\n"
    return files


def _convert_entry(entry: str | dict[str, str]) -> str | dict[str, str]:
    return convert(entry) if isinstance(entry, str) else {form: convert(each) for form, each in entry.items()}
