"""Which part of the tour shows each route and each of the board's sheets. The tour holds each part to it."""

import re
from urllib.parse import urlsplit

from architects.hosting.page.assets import MAIN, PAGE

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
