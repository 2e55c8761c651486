"""Stylesheets stay loaded when their screen has gone, and must leave no mark on the next one."""

import json
import re
import time
from itertools import zip_longest

from architects.hosting.page.assets import PAGE, Assets
from tests.browser.checks import alike
from tests.browser.club_night import MEMBERS
from tests.browser.devices import PATIENCE_MS, visit
from tests.browser.staging import first_asking, is_over, played_until, uploaded
from tests.browser.tour_coverage import ROUTES
from tests.support.client import open_table
from tests.support.club import ClubDevice
from tests.support.player_device import PlayerDevice

_LOAD = """async (modules) => {
  for (const name of modules) await architects["kit/loader.js"].load(name);
}"""

# Each element's name and words, and its box and its values for these properties.
_LAYOUT = """(properties) => {
  const elements = [...document.querySelectorAll("html, body, body *:not(svg.art *, #announcer *)")];
  const name = (element) => [element.localName, ...element.classList].join(".");
  const content = elements.map((each) => `${name(each)} ${each.children.length ? "" : each.textContent}`);
  const styles = elements.map((element) => {
    if (!element.checkVisibility()) return "hidden";
    const parts = [null, "::before", "::after"].map((part) => getComputedStyle(element, part));
    const drawn = parts.filter((style, place) => place === 0 || style.content !== "none");
    const { x, y, width, height } = element.getBoundingClientRect();
    const values = drawn.flatMap((style) => properties.map((each) => style.getPropertyValue(each)));
    return [[x, y, width, height], ...values].join("|");
  });
  return JSON.stringify({ content, styles });
}"""


def screens(table, game, organiser, classroom):
    """For each route of main.js, an address and an element that shows once the screen is drawn."""
    club, evening = f"/club/{organiser.club}", f"/evening/{organiser.evening}"
    position = first_asking("pick", 30, 3).view(0).position()
    return {
        "/": ("/", "[data-lead=table]"),
        "/t/:id": (f"/t/{table}", "[data-state=choosing]"),
        "/account": ("/account", "[data-part=devices]"),
        "/sign-in": ("/sign-in", "form"),
        "/file": ("/file", ".player-file-buttons"),
        "/me": ("/me", ".me-welcome"),
        "/me/games": ("/me/games", ".club-panel"),
        "/opponents": ("/opponents", ".stair"),
        "/join": ("/join", "form"),
        "/j/:code": ("/j/000000", ".problem:not(:empty)"),
        "/tv/:id": (f"/tv/{table}", ".tv-table"),
        "/replay/:id?": (f"/replay/{game}?at=40", ".replay-controls"),
        "/review/:id": (f"/review/{game}", ".graph"),
        "/deal/:day?": ("/deal/2026-01-05", ".deal-lead"),
        "/challenges/:id?": ("/challenges", ".challenge-wonders"),
        "/puzzles": ("/puzzles", ".puzzle-set"),
        "/puzzles/:set/:number?": ("/puzzles/ending/1", ".puzzle-prompt"),
        "/analysis/:position?": (f"/analysis/{position}", "[data-key=all-moves]"),
        "/editor/:position?": (f"/editor/{position}", ".editor-dock"),
        "/enter/:id?": ("/enter", ".wonder-buttons"),
        "/rules/:page?": ("/rules/play", "[data-page=play]"),
        "/score/:play?": ("/score", ".pad-steps"),
        "/computer": ("/computer", "[data-part=backups]"),
        "/invitation": ("/invitation", "[role=alert]"),
        "/owner": ("/owner", "[role=alert]"),
        "/club": ("/club", ".club-panel"),
        "/club/:club": (club, ".ladder"),
        "/club/:club/:person": (f"{club}/{organiser.person(MEMBERS[0])}", ".time-chart"),
        "/evening/:id": (evening, ".club-tabs"),
        "/evening/:id/score/:round/:table": (f"{evening}/score/1/0", ".box-scores"),
        "/evening/:id/tv": (f"{evening}/tv", ".invite-code"),
        "/guide": ("/guide", "[data-lesson=welcome]"),
        "/teach": ("/teach", ".classroom-banner"),
        "/teach/:id/tv": (f"/teach/{classroom}/tv", ".invite-code"),
        "/teach/:id/remote": (f"/teach/{classroom}/remote", '[data-key="classroom.scan"]'),
        "/quiz/:id": (f"/quiz/{classroom}", ".quiz"),
    }


def differences(fresh, travelled, properties):
    """How two pages' boxes and styles differ, once they hold the same elements and words."""
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while True:
        one, other = (json.loads(page.evaluate(_LAYOUT, properties)) for page in (fresh, travelled))
        if one["content"] == other["content"] or time.monotonic() > deadline:
            break
    assert one["content"] == other["content"]
    names = ["box", *properties * 3]
    return [
        f"{element}: {name} is {new}, not {old}"
        for element, before, after in zip(one["content"], one["styles"], other["styles"], strict=True)
        if before != after
        for name, old, new in zip_longest(names, before.split("|"), after.split("|"), fillvalue="")
        if not alike(old, new)
    ]


def test_every_screen_is_laid_out_after_all_the_others_as_after_a_fresh_load(devices):
    devices.expect_error("status of 404")
    host = open_table(devices.server, "Mei", "Bo", start=True)
    game = uploaded(devices.server, played_until(is_over, players=3), ["Mei"])
    organiser = ClubDevice.found(devices.server).open_evening(MEMBERS[:4], boxes=1)
    organiser.play_round(len)
    organiser.command("pair")
    organiser.command("start")
    opened = devices.server.http.post("/api/v1/classrooms", json={"key": "k" * 32, "seats": 5})
    routes = screens(host.table, game, organiser, opened.json()["classroom"])
    assert set(routes) == set(ROUTES)

    device = {"player": PlayerDevice.adopting(host, organiser), "reduced_motion": "reduce"}
    fresh, travelled = (devices.open("/join", **device) for _ in range(2))
    code = "".join(source.text for source in Assets().sources.values())
    travelled.evaluate(_LOAD, sorted(set(re.findall(r'loader\.js"\]\.load\("([\w/-]+\.js)"\)', code))))
    styles = "".join(path.read_text("utf-8") for path in PAGE.rglob("*.css"))
    properties = sorted(set(re.findall(r"^ +([a-z][a-z-]*):\s", styles, re.M)))
    faults = {}
    for route, (address, drawn) in routes.items():
        visit(travelled, address)
        fresh.goto(address, wait_until="commit")
        for page in (travelled, fresh):
            page.wait_for_selector(drawn)
        faults[route] = differences(fresh, travelled, properties)
    assert {route: found for route, found in faults.items() if found} == {}

    travelled.evaluate("""document.styleSheets[1].insertRule("h1 { letter-spacing: 1px }")""")
    assert any("letter-spacing is 1px" in fault for fault in differences(fresh, travelled, properties))
