"""The art has a picture for everything that the game names, and keeps what its index.js promises."""

import gzip
import re
from importlib.resources import files
from itertools import combinations
from typing import get_args

import pytest

from architects.bots import NUMBERED_LEVELS
from architects.game.game_data import game_data
from architects.tables.model.commands import Reaction
from tests.browser.devices import Devices

ART = files("architects") / "page" / "art"
GAME_DATA = game_data()
WONDERS, STAGES = GAME_DATA["wonders"], GAME_DATA["stages"]
NAMES = {
    "wonderArt": list(WONDERS),
    "wonderEmblem": list(WONDERS),
    "cardFace": GAME_DATA["cards"],
    "cardIcon": GAME_DATA["cards"],
    "cardBack": list(GAME_DATA["decks"]),
    "tokenArt": [*GAME_DATA["progress_tokens"], "back"],
    "effectIcon": [name for name, wonder in WONDERS.items() if any(wonder["effect"])],
    "avatarArt": ["person", "bot", *NUMBERED_LEVELS],
    "reactionArt": list(get_args(Reaction)),
    "catArt": ["pawn", "peek", "head"],
    "conflictArt": ["peace", "battle"],
    "markArt": ["victory", "laurel", "shield", "horn", "pick"],
}


@pytest.fixture(scope="module")
def page(browser, server):
    """A page with the art's functions in `art`, and `drawn`, which makes an element of a picture."""
    devices = Devices(browser, server)
    opened = devices.open("/join")
    opened.evaluate("""async () => {
      const { load } = architects["kit/loader.js"];
      const { patch } = await load("kit/drawing/vdom.js");
      window.art = {};
      for (const name of ["index", "hero", "glyphs"]) Object.assign(art, await load(`art/${name}.js`));
      window.drawn = (picture) => {
        const holder = document.createElement("div");
        patch(holder, picture);
        return holder.firstChild;
      };
    }""")
    yield opened
    devices.close()
    assert devices.errors == []


def test_everything_has_a_picture_of_its_own_that_can_be_copied_freely(page):
    families = NAMES | {"glyphArt": page.evaluate("Object.keys(art.GLYPH_PATHS)"), "heroArt": [None]}
    for family, names in families.items():
        drawn = page.evaluate("([f, names]) => names.map((n) => drawn(art[f](n)).outerHTML)", [family, names])
        assert len(set(drawn)) == len(names), family
        for name, markup in zip(names, drawn, strict=True):
            assert 'aria-hidden="true"' in markup
            assert not re.findall(r" id=|style|<text|<image|<filter|NaN|undefined", markup), (family, name)


def test_changing_a_picture_leaves_the_next_one_whole(page):
    page.evaluate("drawn(art.cardIcon('wood')).replaceChildren()")
    assert page.evaluate("drawn(art.cardIcon('wood')).childElementCount") > 0


def test_pictures_that_have_left_the_screen_keep_few_elements_and_can_be_drawn_again(page):
    # `window.held` stands for a screen's own cache of its drawings.
    first, shapes = page.evaluate(
        """([names, choices]) => {
          window.held = names.flatMap((name) => choices.map((built) => art.wonderArt(name, { built })));
          const count = (picture) => drawn(picture).querySelectorAll("*").length;
          return [drawn(held[0]).outerHTML, held.reduce((sum, picture) => sum + count(picture), 0)];
        }""",
        [list(WONDERS), list(combinations(STAGES, 2))],
    )

    session = page.context.new_cdp_session(page)
    session.send("HeapProfiler.collectGarbage")
    on_page = page.evaluate("document.evaluate('count(//node())', document).numberValue")
    assert session.send("Memory.getDOMCounters")["nodes"] - on_page < 4000 < shapes
    assert page.evaluate("drawn(held[0]).outerHTML") == first


def test_building_a_stage_replaces_only_its_own_piece(page):
    replaced = page.evaluate(
        """async (stage) => {
          const { patch } = await architects["kit/loader.js"].load("kit/drawing/vdom.js");
          const svg = drawn(art.wonderArt("giza", { built: [] }));
          const before = [...svg.children];
          patch(svg.parentElement, art.wonderArt("giza", { built: [stage] }));
          const added = [...svg.children].filter((part) => !before.includes(part));
          return added.map((part) => ({ ...part.dataset }));
        }""",
        STAGES[0],
    )

    assert replaced == [{"stage": STAGES[0], "built": "true"}]


def test_a_wonder_has_a_piece_for_each_stage_and_colours_only_those_built(page):
    pieces = """([name, built]) => [...drawn(art.wonderArt(name, { built }))
      .querySelectorAll("[data-stage]")].map(
      (piece) => [piece.dataset.stage, new Set(piece.innerHTML.match(/fill="#\\w+"/g)).size > 1])"""
    for name in WONDERS:
        for built in ([], STAGES[:2], STAGES):
            coloured = page.evaluate(pieces, [name, built])
            assert sorted(coloured) == [[stage, stage in built] for stage in sorted(STAGES)], name


def test_pieces_are_stacked_as_the_levels_are(page):
    boxes = """(name) => {
      const wonder = document.body.appendChild(drawn(art.wonderArt(name, { built: [] })));
      return [...wonder.querySelectorAll("[data-stage]")].map((piece) => {
        const { x, y, width, height } = piece.getBBox();
        return [piece.dataset.stage, { x: x + width / 2, y: y + height / 2 }];
      });
    }"""
    for name, wonder in WONDERS.items():
        middles = dict(page.evaluate(boxes, name))
        levels = dict(zip(STAGES, wonder["level"], strict=True))
        for first, second in combinations(STAGES, 2):
            if levels[first] == levels[second]:
                assert abs(middles[first]["x"] - middles[second]["x"]) > 50, (name, first, second)
            else:
                assert middles[first]["y"] > middles[second]["y"], (name, first, second)


def test_labels_fit_a_wonder_on_a_phone(page):
    width, height, label_height = 156, 130, 21
    for name, wonder in WONDERS.items():
        anchors = page.evaluate("(name) => art.stageAnchors(name)", name)
        labels = [
            (anchors[stage]["x"] * width, anchors[stage]["y"] * height, (70 if effect else 52) / 2)
            for stage, effect in zip(STAGES, wonder["effect"], strict=True)
        ]
        for x, y, reach in labels:
            assert reach <= x <= width - reach, name
            assert label_height / 2 <= y <= height - label_height / 2, name
        for (x1, y1, reach1), (x2, y2, reach2) in combinations(labels, 2):
            assert abs(x1 - x2) >= reach1 + reach2 or abs(y1 - y2) >= label_height, name


def test_the_stylesheet_repeats_the_palette():
    properties = dict(re.findall(r"--([\w-]+): (#\w+);", (ART / "art.css").read_text()))
    tones = re.findall(r'(\w+) = tone\("(#\w+)", "(#\w+)", "(#\w+)"\)', (ART / "palette.js").read_text())
    assert tones
    for name, *colours in tones:
        if name not in ("skin", "fur"):
            assert [properties[name + part] for part in ("-light", "", "-shade")] == colours


def test_the_tables_art_is_small():
    needed = [file for file in ART.rglob("*.*") if file.name != "hero.js"]
    assert 0 < sum(len(gzip.compress(file.read_bytes())) for file in needed) < 60_000
