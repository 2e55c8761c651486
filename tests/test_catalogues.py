"""Every string exists in every language, with the same placeholders."""

import json
import re
from collections import Counter
from pathlib import Path
from string import Formatter

import pytest
from babel import Locale

import architects
from architects.locales import FOLDER, LANGUAGES, Text, catalogue, find_language

PACKAGE = Path(architects.__file__).parent
KEY = r"[a-z]+(?:\.[\w-]+)+"


def own_entries(language):
    """Without the English that `catalogue` falls back on, and with any key that is given twice."""
    texts = [area.read_text(encoding="utf-8") for area in (FOLDER / language).glob("*.json")]
    pairs = [pair for text in texts for pair in json.loads(text, object_pairs_hook=list)]
    return [(key, entry if isinstance(entry, str) else dict(entry)) for key, entry in pairs]


def forms(entry):
    return list(entry.values()) if isinstance(entry, dict) else [entry]


def placeholders(entry):
    """`count` chooses the form, and need not be shown."""
    return {name for form in forms(entry) for _, name, _, _ in Formatter().parse(form) if name} - {"count"}


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_every_language_has_every_string_with_its_placeholders(language):
    english, other = (
        {key: placeholders(entry) for key, entry in own_entries(each)} for each in ("en", language)
    )
    assert english == other


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_string_is_empty_defined_twice_or_short_of_a_plural_form(language):
    entries = own_entries(language)
    assert [key for key, count in Counter(key for key, _ in entries).items() if count > 1] == []
    categories = {"other", *Locale.parse(dict(entries)["language.tag"], sep="-").plural_form.tags}
    for key, entry in entries:
        assert all(forms(entry)) or key == "sentence.separator", key
        assert isinstance(entry, str) or set(entry) == categories, key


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


def test_a_language_is_found_by_any_of_its_usual_names():
    for name in ("zh", "zh_CN.UTF-8", "ZH-hans", "Chinese (Simplified)_China", " 中文", "ｚｈ"):
        assert find_language(name) == "zh", name
    for name in ("zh_SG", "zh-Hans-HK", "zh-CN,zh-TW;q=0.9", "简体"):
        assert find_language(name) == "zh", name
    for name in (
        "zh_TW.UTF-8",
        "zh-HK,zh;q=0.9",
        "zh_MO",
        "zh-Hant-CN",
        "繁體",
        "Chinese (Traditional)_Taiwan",
    ):
        assert find_language(name) == "zh-Hant", name
    for name in ("en", "en_GB.UTF-8", "English_United States"):
        assert find_language(name) == "en", name
    assert [find_language(name) for name in ("", "C.UTF-8", "tlh")] == [None] * 3
