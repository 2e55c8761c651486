"""Only those who saw the cat's card can learn it."""

import importlib
import json
import pkgutil
import re
import shutil
from pathlib import Path

from architects.web import routes
from tests.support.client import Device, call, is_over, play_out, refused, started_group


def a_secret_is_kept_from_the_seat_to_move(state):
    view = state["game"]["view"]
    return len(view["seen_by"]) == 1 and view["to_move"] not in (None, *view["seen_by"])


def every_route():
    """Found by looking, so that a route added later is covered too."""
    for module in pkgutil.iter_modules(routes.__path__):
        for route in importlib.import_module(f"{routes.__name__}.{module.name}").router.routes:
            if route.path.startswith("/api/") and route.path != "/api/v1/tables":
                for method in sorted(getattr(route, "methods", None) or ()):
                    yield method, route.path


def all_that_is_told(server, device, state):
    """The bytes of every route's answer, and of the socket's first message."""
    table, game = state["table"], state["game"]
    headers = {"Authorization": f"Bearer {device.token}"} if device.token else {}
    body = {"tokens": [device.token or ""], "table": table["id"], "game": game["id"], "step": game["step"]}
    told = {}
    for method, path in every_route():
        for name in (table["id"], game["id"], table["code"]):
            url = re.sub(r"{\w+}", name, path)
            answer = server.http.request(
                method, url, headers=headers, json=body if method == "POST" else None
            )
            told[method, url] = (answer.status_code, answer.content)
    fresh = Device(server, device.table, device.token).connect()
    told["socket"] = fresh.heard[0]
    return told


def test_two_games_that_differ_only_in_the_cats_card_tell_the_others_the_same_bytes(
    spare_server, sql, tmp_path
):
    server = spare_server
    devices = started_group(server, "Mei", "Bo", "Li", hints=True)
    while is_over(
        state := play_out(*devices, stop=lambda s: is_over(s) or a_secret_is_kept_from_the_seat_to_move(s))
    ):
        devices[0].command("rematch")
    (seer,) = [
        device for device in devices if device.look()["you"]["seats"] == state["game"]["view"]["seen_by"]
    ]
    central = seer.look()["game"]["view"]["decks"]["central"]
    other_card = next(card for card in central["unseen"] if card != central["top"])
    askers = [*(device for device in devices if device is not seer), seer.watcher(), seer]

    server.kill()
    # With nobody left behind as connected, no timer can make the two runs differ.
    sql(server, "UPDATE tables SET document = json_set(document, '$.presence', json('{}'))")
    sql(server, "VACUUM INTO ?", str(tmp_path / "before.db"))
    server.start()
    first = [all_that_is_told(server, device, state) for device in askers]

    server.kill()
    for path in Path(server.db).parent.glob("architects.db*"):
        path.unlink()
    shutil.copy(tmp_path / "before.db", server.db)
    peeks = "SELECT step, events FROM moves WHERE game_id = ? AND events LIKE '%\"peek\"%' ORDER BY step DESC"
    for step, stored in sql(server, peeks, state["game"]["id"])[: peeks_at_the_top_card(seer)]:
        events = [
            event | {"card": other_card} if event["type"] == "peek" else event for event in json.loads(stored)
        ]
        change = "UPDATE moves SET events = ? WHERE game_id = ? AND step = ?"
        sql(server, change, json.dumps(events), state["game"]["id"], step)
    server.start()
    second = [all_that_is_told(server, device, state) for device in askers]

    assert first[:-1] == second[:-1]
    assert json.loads(first[-1]["socket"])["game"]["view"]["decks"]["central"]["top"] == central["top"]
    assert json.loads(second[-1]["socket"])["game"]["view"]["decks"]["central"]["top"] == other_card


def peeks_at_the_top_card(device):
    count = 0
    for event in device.log:
        count = (
            0
            if (event["type"], event.get("deck")) == ("take", "central")
            else count + (event["type"] == "peek")
        )
    return count


def test_a_peek_goes_live_to_its_seat_alone_and_a_live_record_to_nobody(server):
    mei, bo = started_group(server, "Mei", "Bo")
    watcher = mei.watcher().connect()

    def has_peeked(_):
        return any(event["type"] == "peek" for event in mei.log)

    while is_over(state := play_out(mei, bo, stop=lambda state: is_over(state) or has_peeked(state))):
        mei.command("rematch")
    for device in (mei, bo, watcher):
        seen = device.until(lambda later: later["version"] >= state["version"])
        (peek,) = [event for event in device.log if event["type"] == "peek"]
        entitled = seen["you"]["seats"] == [peek["seat"]]
        assert ("card" in peek) == (seen["game"]["view"]["decks"]["central"]["top"] is not None) == entitled
        with refused("table.game_live", 409):
            call(server, f"/games/{state['game']['id']}/record", token=device.token)
