"""Which part of the tour shows each route and each of the board's sheets. The tour holds each part to it."""

import re
from pathlib import Path
from urllib.parse import urlsplit

from architects.hosting.page.assets import MAIN, PAGE
from tests.browser.checks import axe_faults

ROUTES = re.findall(r'^ +"(/.*?)":', (PAGE / MAIN).read_text("utf-8"), re.M)
BOARD_SHEETS = {
    name
    for path in (PAGE / "board").rglob("*.js")
    for name in re.findall(r'(?:\.openSheet\(|showSheet\(\{\s*name:)\s*"([\w-]+)"', path.read_text("utf-8"))
}

REACHED_BY = {
    "home": {"/", "/opponents", "/join", "/j/:code", "/file", "/club", "/computer", "/enter/:id?"},
    "choices": {"player", "tokens", "log", "menu", "finale"},
    "explanations": {"wonder", "scores", "conflict", "cat", "deck", "decks", "read-outs"},
    "learning": {"/guide", "/rules/:page?", "/score/:play?"},
    "teaching": {"/teach", "/teach/:id/remote", "/quiz/:id"},
    "together": {"/t/:id", "/tv/:id"},
    "afterwards": {"/replay/:id?", "/review/:id", "/puzzles", "/puzzles/:set/:number?"},
    "club": {
        "/club/:club",
        "/club/:club/:person",
        "/evening/:id",
        "/evening/:id/tv",
        "/evening/:id/score/:round/:table",
    },
    "studying": {"/editor/:position?", "/analysis/:position?"},
    "own_player": {"/sign-in", "/account"},
    "my_page": {"/me", "/me/games"},
    "daily": {"/deal/:day?", "/challenges/:id?"},
}

_SHEETS = "[...document.querySelectorAll('dialog[open]')].map((sheet) => sheet.dataset.sheet)"


def showing(page):
    """The sheets that are open, or else the route: behind a sheet, a screen is inert and is not checked."""
    path = urlsplit(page.url).path
    routes = (each for each in ROUTES if re.fullmatch(re.sub(r"/:\w+", "(?:/[^/]+)", each), path))
    return set(page.evaluate(_SHEETS)) or {next(routes, None)}


def check_off_tour(page, route):
    """For a route that the tour cannot show, such as a private site's. A test that shows it calls this."""
    assert showing(page) == {route}
    assert axe_faults(page) == []


def routes_off_tour():
    tests = "".join(path.read_text("utf-8") for path in Path(__file__).parent.glob("test_*.py"))
    return set(re.findall(r'^ +check_off_tour\(\w+, "(.*?)"\)', tests, re.M))
