"""What must hold on any screen. Each function returns the faults that it finds."""

import math
import re
from functools import cache
from pathlib import Path

from tests.browser.devices import awaited
from tests.support.chinese import simplified_only

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"

_TYPED = set("欧阳们陈远")  # In the names that the tour gives its players.

_IN_VIEW = """
const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
const shown = (element) =>
  element.checkVisibility({ visibilityProperty: true }) && !element.closest(".unseen, [inert]");
const named = (element) => element.outerHTML.slice(0, 120);
"""

_SMALL_TARGETS = """
return [...top.querySelectorAll("button, a[href], input, select, summary")]
  .filter((target) => shown(target) && getComputedStyle(target).display !== "inline")
  .map((target) => [target, (target.closest("label") ?? target).getBoundingClientRect()])
  .filter(([, box]) => Math.min(box.width, box.height) < 43.9)
  .map(([target, box]) => `${box.width} x ${box.height}: ${named(target)}`);
"""

_SMALL_TEXT = """
const hasText = (element) => [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
return [...top.querySelectorAll("*")]
  .filter((element) => hasText(element) && shown(element))
  .filter((element) => parseFloat(getComputedStyle(element).fontSize) < 13.9)
  .map(named);
"""

_SCROLLING = """
return [document.documentElement, ...document.querySelectorAll(".tabletop")]
  .filter((box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)
  .map((box) => `${box.className || "page"} is ${box.scrollWidth} x ${box.scrollHeight}`);
"""

_SPILLING = """
const leaves = (part, box) => {
  const [inner, outer] = [part, box].map((element) => element.getBoundingClientRect());
  return inner.bottom > outer.bottom + 2 || inner.right > outer.right + 2;
};
return [
  [".hand :is(.tile, .token)", ".hand"],
  [".option-face", ".option"],
  [".tabletop .picture .stage-tag", ".seat, .mat"],
  [".seat .stat", ".seat-stats"],
  [".seat .stat", ".seat"],
]
  .flatMap(([parts, box]) => [...top.querySelectorAll(parts)].map((part) => [part, part.closest(box)]))
  .filter(([part, box]) => shown(part) && leaves(part, box))
  .map(([part]) => named(part));
"""

# What has a `lang` of its own, as a language's name does, is meant to be in that language.
_WORDS = """
const said = (element) => [
  ...[...element.childNodes].filter((node) => node.nodeType === 3).map((node) => node.data),
  ...["aria-label", "placeholder", "title", "alt"].map((name) => element.getAttribute(name) ?? ""),
];
return [...document.querySelectorAll("title, body *")]
  .filter((element) => !element.closest("body [lang], noscript"))
  .flatMap(said);
"""

# The art is hidden from screen readers and has no text, but its thousands of shapes would take most of
# axe's time, so each picture is an empty frame meanwhile. Every rule that can be serious is run, those that
# axe leaves off too, but for the deprecated ones and the 7:1 contrast of level AAA. A sticky bar stays in
# its place meanwhile, or whatever had scrolled half under it would count as a small target.
_AXE = """async () => {
  const pictures = [...document.querySelectorAll("svg.art[aria-hidden=true]")];
  const shapes = pictures.map((picture) => [...picture.childNodes]);
  for (const picture of pictures) picture.replaceChildren();
  const counts = ({ impact, tags }) =>
    !["minor", "moderate"].includes(impact) && !tags.includes("deprecated") && !tags.includes("wcag2aaa");
  const rules = Object.fromEntries(axe._audit.rules.map((rule) => [rule.id, { enabled: counts(rule) }]));
  const options = { resultTypes: ["violations"], selectors: false, rules };
  const { unpainted = {} } = window;
  unpainted.disabled = true;
  const bars = [...document.querySelectorAll("body *")].filter(
    (element) => getComputedStyle(element).position === "sticky",
  );
  for (const bar of bars) Object.assign(bar.style, { position: "relative", inset: "auto" });
  const { violations } = await axe.run(options);
  for (const bar of bars) Object.assign(bar.style, { position: "", inset: "" });
  unpainted.disabled = false;
  pictures.forEach((picture, place) => picture.append(...shapes[place]));
  return violations;
}"""

# Each stylesheet is one `@layer` block, and those of the first response always come first. Only a property
# that two blocks of one layer set on the same element can depend on their order, so only those are read.
_ORDER_DEPENDENT = """
const blocks = [...document.styleSheets].slice(1).flatMap((sheet) => [...sheet.cssRules]);
const rulesOf = (rule) => (rule.selectorText ? [rule] : [...(rule.cssRules ?? [])].flatMap(rulesOf));
const [setBy, contested] = [new Map(), []];
for (const block of blocks)
  for (const rule of rulesOf(block))
    for (const element of document.querySelectorAll(rule.selectorText)) {
      const setters = setBy.get(element) ?? setBy.set(element, {}).get(element);
      for (const name of rule.style)
        if ((setters[block.name + name] ??= block) !== block) contested.push([element, name]);
    }
if (contested.length === 0) return [];
const read = () => contested.map(([element, name]) => String(element.computedStyleMap().get(name)));
const [before, reversed] = [read(), new CSSStyleSheet()];
reversed.replaceSync(blocks.map((block) => block.cssText).reverse().join(""));
document.adoptedStyleSheets.push(reversed);
const after = read();
document.adoptedStyleSheets.pop();
return contested.map(([element, name], at) => [`${name} of ${named(element)}`, before[at], after[at]]);
"""


@cache
def _axe_source():
    return AXE.read_text(encoding="utf-8")


def axe_faults(page):
    """What axe-core finds serious or critical."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe_source())  # The page's own policy would refuse it as a script element.
    found = awaited(page, _AXE)
    grave = [fault for fault in found if fault["impact"] in ("serious", "critical")]
    return [f"{fault['id']}: {node['html'][:160]}" for fault in grave for node in fault["nodes"]]


def small_targets(page):
    """Controls under 44 px; links within a sentence are exempt."""
    return page.evaluate(f"() => {{ {_IN_VIEW} {_SMALL_TARGETS} }}")


def small_text(page):
    """Text under 14 px."""
    return page.evaluate(f"() => {{ {_IN_VIEW} {_SMALL_TEXT} }}")


def simplified_words(page):
    """Words in characters that Traditional Chinese lacks, but for the names that the tests type."""
    return [words for words in page.evaluate(f"() => {{ {_WORDS} }}") if simplified_only(words) - _TYPED]


def too_wide(page):
    return ["too wide"] * page.evaluate("document.documentElement.scrollWidth > innerWidth")


def scrolling(page):
    """The page and the table, if either needs scrolling."""
    return page.evaluate(f"() => {{ {_SCROLLING} }}")


def spilling(page):
    """Pieces, labels and options that do not fit their place."""
    return page.evaluate(f"() => {{ {_IN_VIEW} {_SPILLING} }}")


def alike(one, other):
    """Two CSS values are the same, but for the last digits: Chromium rounds font sizes as it caches them."""
    if one == other:
        return True
    first, second = (re.split(r"(\d+(?:\.\d+)?)", value) for value in (one, other))
    numbers = zip(first[1::2], second[1::2], strict=True)
    return first[::2] == second[::2] and all(
        math.isclose(float(a), float(b), rel_tol=1e-3) for a, b in numbers
    )


def order_dependent(page):
    """Styles that change if the stylesheets come in another order, as they may after other screens."""
    found = page.evaluate(f"() => {{ {_IN_VIEW} {_ORDER_DEPENDENT} }}")
    return [f"{what} is {one} or {other}" for what, one, other in found if not alike(one, other)]


def loaded(page):
    """The bytes that came over the wire for each address, headers included."""
    entries = "[...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')]"
    return dict(page.evaluate(f"{entries}.map((entry) => [entry.name, entry.transferSize])"))
