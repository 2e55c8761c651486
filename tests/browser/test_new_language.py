"""Adding a language is one folder: a generated one, with Polish plurals, works in terminal and page."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

import architects
from tests.browser.playing import next_offer, sit_down
from tests.support.server import COMMAND, Server

CATEGORIES = {1: "one", 3: "few", 5: "many", 22: "few"}
NAMING = {"language.name": "Pseudo", "language.english_name": "Polish", "language.tag": "pl"}
_CYRILLIC = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "абцдефгхийклмнопщрстувшжызАБЦДЕФГХИЙКЛМНОПЩРСТУВШЖЫЗ",
)


def translated(entry):
    """With Latin letters left only in placeholders. A plural form begins with its category."""
    if isinstance(entry, dict):
        return {form: translated(f"{form} {entry['other']}") for form in ("one", "few", "many", "other")}
    return re.sub(r"\{\w+\}|([A-Za-z]+)", lambda m: m[1].translate(_CYRILLIC) if m[1] else m[0], entry)


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    """For a copy of the package that differs by the one folder."""
    package = tmp_path_factory.mktemp("src") / "architects"
    shutil.copytree(Path(architects.__file__).parent, package)
    (package / "locales" / "pl").mkdir()
    for area in (package / "locales" / "en").glob("*.json"):
        english = json.loads(area.read_text(encoding="utf-8"))
        entries = {key: NAMING.get(key) or translated(entry) for key, entry in english.items()}
        (package / "locales" / "pl" / area.name).write_text(json.dumps(entries), encoding="utf-8")
    return {"PYTHONPATH": str(package.parent), "PYTHONUTF8": "1"}


def test_the_terminal_speaks_it(environment, tmp_path):
    def run(*command, **more):
        env = {**os.environ, **environment, "ARCHITECTS_LANG": "", "LC_ALL": "pl_PL.UTF-8"}
        done = subprocess.run(command, env=env, cwd=tmp_path, capture_output=True, encoding="utf-8", **more)
        assert done.returncode == 0, done.stderr
        return done.stdout

    assert "en|pl|zh|zh-Hant" in run(*COMMAND, "--help")
    record = (Path(__file__).parents[1] / "records" / "legal.jsonl").read_text("utf-8").splitlines()[0]
    (tmp_path / "1.json").write_text(record, encoding="utf-8")
    story = run(*COMMAND, "--lang", "Polish_Poland", "replay", "1.json")
    assert translated("Giza") in story or translated("Rhodes") in story
    assert re.findall("[A-Za-z]{3,}", story) == []

    program = f"""from architects.locales import Text
for count in {list(CATEGORIES)}: print(Text("board.stat.points", count=count).render("pl").split()[0])"""
    assert run(COMMAND[0], "-c", program).split() == [translated(form) for form in CATEGORIES.values()]


def test_the_page_speaks_it(environment, devices):
    with Server(env=environment) as server:
        page = sit_down(devices, "小美", {"bot": "easy"}, server=server, language="pl-PL")
        next_offer(page)
        expect(page.locator("html")).to_have_attribute("lang", "pl")
        shown = page.locator("body").inner_text()
        assert len(re.findall("[а-я]{3,}", shown)) > 10
        assert re.findall("[A-Za-z]{3,}", shown) == []
        say = """(counts) => counts.map((count) =>
          architects["kit/i18n.js"].t("board.stat.points", { count }).split(" ")[0])"""
        assert page.evaluate(say, list(CATEGORIES)) == [translated(form) for form in CATEGORIES.values()]

        page.goto("/join")
        for tag in ("zh-Hans", "en", "zh-Hant", "pl"):
            page.locator(f".language-switch [lang={tag}]").press("Enter")
            expect(page.locator("html")).to_have_attribute("lang", tag)
        devices.close()
