"""The positions that play back what a player of a slow game has missed."""

import json

from architects.tables.routes.recap import MOST_POSITIONS
from tests.server.tables.test_secrets import play_until
from tests.support.client import is_over, open_table, play_out, started_group


def seen_live(device):
    """The view and the outlook that the device was sent in its latest game, by the length of the log then."""
    games = [message["game"] for message in map(json.loads, device.heard) if message.get("game")]
    return {
        game["events_from"] + len(game["events"]): (game["view"] | {"moves": []}, game["outlook"])
        for game in games
        if game["id"] == games[-1]["id"]
    }


def test_each_position_is_the_one_that_the_viewer_was_shown_with_the_cats_card_kept_secret(server):
    devices = started_group(server, "Mei", "Bo", "Li")
    viewers = [*devices, devices[0].watcher().connect()]

    def catch_up(state):
        for viewer in viewers:
            viewer.until(lambda own: own["version"] >= state["version"])

    catch_up(peeked := play_until(devices, lambda state: state["game"]["view"]["seen_by"]))
    step = peeked["game"]["step"] + 4
    catch_up(play_out(*devices, stop=lambda state: is_over(state) or state["game"]["step"] >= step))
    knows_card = []
    for viewer in viewers:
        positions, live = viewer.call("/recap?since=0")["positions"], seen_live(viewer)
        assert len(positions) <= MOST_POSITIONS
        shown = [each for each in positions if each["events"] in live]  # A socket may skip a state.
        assert [(each["view"], each["outlook"]) for each in shown] == [live[each["events"]] for each in shown]
        assert viewer.call(f"/recap?since={positions[-1]['events']}")["positions"] == positions[-1:]
        (view,) = (each["view"] for each in shown if each["events"] == len_of_log(peeked))
        knows_card.append(view["decks"]["central"]["top"] is not None)
    assert knows_card == [seat in peeked["game"]["view"]["seen_by"] for seat in (0, 1, 2, None)]


def len_of_log(state):
    return state["game"]["events_from"] + len(state["game"]["events"])


def test_a_lobby_has_no_positions(server):
    assert open_table(server, "Mei", days=1).call("/recap?since=0") == {"positions": []}
