"""Kills the browser at random moments of play, and checks that every move that it showed was stored."""

import json
import random
from contextlib import suppress

from playwright.sync_api import Error

from tests.browser.devices import TEST_OPTION, awaited
from tests.pocket.api import sit_down, start_game
from tests.pocket.host import BASE_PATH
from tests.pocket.own_browser import own_browser
from tests.pocket.quick_start import load_snapshot
from tests.pocket.stored import is_sound

# Plays as fast as it can, and tells of each state before the page would draw it.
_PLAY = """() => {
  window.onShown = ({ log }) => console.info(JSON.stringify(log));
  (async () => { while (await seat.untilAsked()) await seat.move(); })();
}"""


def _comparable(log):
    """The cards that rivals peeked at are hidden during a game, and shown after it."""
    return [event | {"card": None} if event["type"] == "peek" else event for event in log]


def play_with_kills(chromium, url, profile, kills, seed=0, snapshot=None):
    """Raises if a shown event was lost. Returns how many of the kills came in the middle of a game."""
    chance = random.Random(seed)
    table, shown, in_play = None, [[]], 0
    for kills_left in range(kills, -1, -1):
        with own_browser(chromium, profile, TEST_OPTION) as browser:
            page = browser.page
            if snapshot and not table:
                load_snapshot(page, snapshot, url)
            page.emulate_media(reduced_motion="reduce")
            page.add_init_script(f"window.hadPlayer = 'architects{BASE_PATH}.players' in localStorage")
            page.goto(f"{url}#/rules")
            if table:
                page.wait_for_function(
                    "() => window.hadPlayer"
                )  # If not, the page restores them and reloads.
                stored = _comparable(sit_down(page, table))
                assert stored[: len(shown[-1])] == _comparable(shown[-1])
                assert is_sound(page)
            if not kills_left:
                break
            # The bots may be making the game's last moves, after which nothing more would be shown.
            if table is None or not awaited(page, "() => seat.untilAsked()"):
                table = start_game(page, "easy", "normal", "easy")
            shown[:] = [page.evaluate("seat.log")]
            page.on("console", lambda line: line.type == "info" and shown.append(json.loads(line.text)))
            with page.expect_console_message(lambda line: line.type == "info"):
                page.evaluate(_PLAY)
            page.wait_for_timeout(chance.uniform(0, 400))
            browser.kill()
            with suppress(Error):  # Reads what the page said before it died.
                page.wait_for_timeout(5000)
            in_play += shown[-1][-1]["type"] != "end"
    return in_play
