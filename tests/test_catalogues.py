"""Every string exists in every language, with the same placeholders."""

import json
import re
from collections import Counter
from pathlib import Path
from string import Formatter

import pytest

import architects
from architects.locales import LANGUAGES, Text, catalogue

PACKAGE = Path(architects.__file__).parent
KEY = r"[a-z]+(?:\.[\w-]+)+"


def forms(entry):
    return list(entry.values()) if isinstance(entry, dict) else [entry]


def placeholders(entry):
    """`count` chooses the form, and need not be shown."""
    return {name for form in forms(entry) for _, name, _, _ in Formatter().parse(form) if name} - {"count"}


def test_every_language_has_every_string_with_its_placeholders():
    english, chinese = (
        {key: placeholders(entry) for key, entry in catalogue(each).items()} for each in LANGUAGES
    )
    assert english == chinese


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_string_is_empty_or_defined_twice(language):
    keys = Counter()
    for area in (PACKAGE / "locales" / language).glob("*.json"):
        keys.update(key for key, _ in json.loads(area.read_text(encoding="utf-8"), object_pairs_hook=list))
    assert [key for key, count in keys.items() if count > 1] == []
    for key, entry in catalogue(language).items():
        assert all(forms(entry)), key
        assert isinstance(entry, str) or set(entry) == {"one", "other"}, key


def test_no_english_sentence_is_left_in_the_chinese():
    for key, entry in catalogue("zh").items():
        for form in forms(entry):
            has_sentence = re.search(r"[A-Za-z]{2,} [a-z]{2,} [a-z]{2,}", form)
            assert not has_sentence or re.search("[\u4e00-\u9fff]", form), key


def test_every_key_that_the_code_names_exists():
    sources = [*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.js")]
    named = {
        key
        for source in sources
        for key in re.findall(
            rf"""\b(?:Text|say|_say|t)\(\s*["']({KEY})["']""", source.read_text(encoding="utf-8")
        )
    }
    assert len(named) > 100
    assert named - set(catalogue("en")) == set()


def test_a_text_renders_its_parts_in_the_readers_language():
    text = Text("event.science", who="{0}", cards=[Text("card.gear"), Text("card.tablet")])
    assert text.render("en") == "{0} traded Gear, Tablet."
    assert text.render("zh") == "{0}交出了齿轮、石板。"
