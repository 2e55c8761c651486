"""A player with a history, and the tour of their page."""

import json

from architects.game.names import WONDERS
from architects.profiles.model import file_reading
from architects.server import keys
from tests.browser.devices import BLANK, visit
from tests.browser.joining import tap
from tests.profiles.results import placed
from tests.support.player_device import PlayerDevice

PAD = {"size": 3, "step": "score", "entries": [{"blue_3": n, "done": True} for n in (3, 2, 1)]}


def with_history(server, results, lessons=(), name="Mei"):
    player = PlayerDevice.new(server, name)
    games = [result.model_dump() for result in results]
    heading = {"format": file_reading.FORMAT, "version": file_reading.VERSION}
    player.call("/me/import", heading | {"games": games, "lessons": list(lessons)})
    return player


def veteran(server):
    """Has a game a day for 60 days: every third with people, the rest against bots. Accuracy rises daily."""
    results, lessons = [], []
    for day in range(60):
        game = {"game": keys.new_id(), "finished": 1_700_000_000 + 86_400 * day}
        others = [1 + day % 6] if day % 3 else ["@Bartholomew-Augustus", "@王小明的奶奶", "@Li"]
        results.append(placed(1 + day % 2, *others, wonder=WONDERS[day % 7], **game))
        themes = {"feeding": {"slips": 2, "loss": 0.1}, "gold": {"slips": 1, "loss": 0.03}}
        lessons.append(game | {"seat": 0, "accuracy": 40 + day, "themes": themes})
    return with_history(server, results, lessons)


def signed_in(devices, path, *players, pad=None, **options):
    """A device of these players, on which the first is playing."""
    page = devices.open(BLANK, **options)
    held = [
        {"player": each.player, "token": each.token, "name": each.name, "shelf": each.player if place else ""}
        for place, each in enumerate(players)
    ]
    for key, value in (("players", held), ("pad", pad)):
        page.evaluate(
            "([key, json]) => localStorage.setItem(key, json)", [f"architects.{key}", json.dumps(value)]
        )
    page.goto(path)
    return page


def my_page(devices, **device):
    page = devices.open("/me", **device)
    page.wait_for_selector(".me-welcome")
    yield "me-empty", page
    page = signed_in(devices, "/me", veteran(devices.server), pad=PAD, **device)
    page.wait_for_selector(".weakness")
    yield "me", page
    tap(page, "all-games")
    page.wait_for_selector(".me-kinds")
    yield "my-games", page
    page.locator("[data-kind=friends] button").first.click()
    page.wait_for_selector("[data-sheet=game]")
    yield "my-game", page
    page.keyboard.press("Escape")
    visit(page, "/score")
    tap(page, "play.save")
    page.wait_for_selector(".play-choices")
    yield "who-played", page
