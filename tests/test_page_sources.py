"""The page's modules can be bundled, each screen gets the words that it needs, and its types are current."""

import json
import re
import subprocess

import pytest

from architects.hosting.page import bundles
from architects.hosting.page.assets import MAIN, PAGE, SERVICE_WORKER, Assets
from architects.locales import catalogue
from scripts import protocol_types


@pytest.fixture(scope="module")
def assets():
    return Assets()


def test_every_module_is_a_plain_function_once_bundled(assets):
    """So none has a top-level await, which fails in Safari, or an import or export of an unknown form."""
    modules = {name: source.text for name, source in assets.sources.items() if name.endswith(".js")}
    wrong = {
        "await.js": "const words = await fetch('/words');",
        "default.js": "export default 1;",
        "let.js": "export let count = 0;",
        "meta.js": "export const here = import.meta.url;",
    }
    modules |= {name: bundles.read_module(name, code).text for name, code in wrong.items()}
    program = """
      const modules = JSON.parse(require("fs").readFileSync(0, "utf8"));
      for (const [name, code] of Object.entries(modules))
        try { new Function(`"use strict"; ${code}`); } catch { console.log(name); }"""
    failed = subprocess.check_output(["node", "-e", program], input=json.dumps(modules), text=True)
    assert failed.split() == list(wrong)


def test_minifying_a_module_leaves_its_code_as_it_was():
    modules = {path.relative_to(PAGE).as_posix(): path.read_text("utf-8") for path in PAGE.rglob("*.js")}
    wrong = {"template.js": "const lines = `\n// one\n`;", "string.js": 'const glob = "a/**/b/**/c";'}
    pairs = {name: (code, bundles.minified(code)) for name, code in (modules | wrong).items()}
    program = """
      const options = { ecmaVersion: "latest", sourceType: "module" };
      const withoutPlaces = (key, value) => (key === "start" || key === "end" ? undefined : value);
      const tree = (code) => JSON.stringify(require("acorn").parse(code, options), withoutPlaces);
      const pairs = JSON.parse(require("fs").readFileSync(0, "utf8"));
      for (const [name, [whole, bare]] of Object.entries(pairs))
        if (tree(whole) !== tree(bare)) console.log(name);"""
    changed = subprocess.check_output(
        ["node", "-e", program], input=json.dumps(pairs), text=True, cwd=PAGE.parents[2]
    )
    assert changed.split() == list(wrong)


def test_minifying_a_stylesheet_leaves_its_rules_as_they_were():
    sheets = {f"{path.parent.name}-{path.name}": path.read_text("utf-8") for path in PAGE.rglob("*.css")}
    wrong = {"string.css": "a { content: '/** */' }"}
    pairs = {
        name: (code, bundles.read_stylesheet(name, code).text) for name, code in (sheets | wrong).items()
    }
    program = """
      const { parse, generate } = require("css-tree");
      const rules = (code) => generate(parse(code, { parseCustomProperty: true })).replace(/\\s+/g, " ");
      const pairs = JSON.parse(require("fs").readFileSync(0, "utf8"));
      for (const [name, [whole, bare]] of Object.entries(pairs))
        if (rules(whole) !== rules(bare)) console.log(name);"""
    changed = subprocess.check_output(
        ["node", "-e", program], input=json.dumps(pairs), text=True, cwd=PAGE.parents[2]
    )
    assert changed.split() == list(wrong)


def test_imports_lead_somewhere_and_never_in_a_circle(assets):
    order = bundles.reached_from(assets.sources, assets.sources)
    for place, name in enumerate(order):
        assert set(assets.sources[name].imports) <= set(order[:place]), name


def test_every_file_is_loaded_by_something_and_lazy_imports_name_their_module(assets):
    code = {name: each.text for name, each in assets.sources.items()}
    assert [name for name in code if re.search(r"\bimport\(", code[name])] == ["kit/loader.js"]
    lazy = re.findall(r'loader\.js"\]\.load\("(.*?)"\)', "".join(code.values()))
    assert (
        set(assets.sources) - set(bundles.reached_from([MAIN, SERVICE_WORKER, *lazy], assets.sources))
        == set()
    )


def test_a_screen_gets_its_own_words_and_the_servers_but_no_others(assets):
    def words(wanted, held=()):
        return assets.bundle("words.zh.json", wanted, held).body.decode()

    table = words((MAIN, "screens/table/screen.js"))
    assert all(f'"{start}' in table for start in ("board.", "shell.", "preview.", "table.", "limit."))
    assert not any(f'"{start}' in table for start in ("book.", "simulate.", "report.", "club.", "fault."))
    rules = words(("screens/rules/screen.js",), (MAIN, "screens/table/screen.js"))
    assert all(f'"{start}' in rules for start in ("book.", "club.", "fault."))
    assert '"shell.' not in rules


def test_every_key_is_named_by_a_start_that_the_bundles_can_find():
    """One that is not is either unused, or put together in a way that would keep it from the page."""
    files = [path for suffix in ("py", "js", "html") for path in PAGE.parent.rglob(f"*.{suffix}")]
    starts = {start for path in files for start in bundles.KEY_START.findall(path.read_text("utf-8"))}
    assert [key for key in catalogue("en") if not key.startswith(tuple(starts))] == []


def test_the_protocols_types_are_those_of_the_servers_models():
    assert protocol_types.TARGET.read_text("utf-8") == protocol_types.declarations(), (
        "run python -m scripts.protocol_types"
    )
    assert protocol_types.CLUB_TARGET.read_text("utf-8") == protocol_types.club_declarations()
    assert protocol_types.MY_TARGET.read_text("utf-8") == protocol_types.my_declarations()
