"""Only those who saw the cat's card can learn it."""

import importlib
import json
import pkgutil
import re
import shutil
from pathlib import Path

from architects.tables import routes
from tests.support.client import Device, call, is_over, play_out, refused, started_group


def play_until(devices, condition):
    """Over as many games as it takes."""
    while is_over(state := play_out(*devices, stop=lambda state: is_over(state) or condition(state))):
        devices[0].command("rematch")
    return state


def peeks(device):
    return [event for event in device.log if event["type"] == "peek"]


def every_route():
    """Found by looking, so that a route added later is covered too."""
    for module in pkgutil.iter_modules(routes.__path__):
        for route in importlib.import_module(f"{routes.__name__}.{module.name}").router.routes:
            if route.path.startswith("/api/") and "{" in route.path:
                yield from ((method, route.path) for method in getattr(route, "methods", None) or ())


def all_that_is_told(server, devices, state):
    """For each device, the bytes of every route's answer and of its socket's first message."""
    table, game = state["table"], state["game"]
    told = [{} for _ in devices]
    for device, answers in zip(devices, told, strict=True):
        headers = {"Authorization": f"Bearer {device.token}"} if device.token else {}
        for method, path in every_route():
            body = {"tokens": [device.token or ""], "step": game["step"]} if method == "POST" else None
            for url in (re.sub(r"{\w+}", name, path) for name in (table["id"], game["id"], table["code"])):
                answer = server.http.request(method, url, headers=headers, json=body)
                answers[method, url] = (answer.status_code, answer.content)
    connected = [Device(server, device.table, device.token).connect() for device in devices]
    return [answers | {"socket": device.heard[0]} for answers, device in zip(told, connected, strict=True)]


def test_games_that_differ_only_in_the_cats_card_tell_others_the_same_bytes(spare_server, sql, tmp_path):
    server = spare_server
    devices = started_group(server, "Mei", "Bo", "Li", hints=True)

    def one_peek_is_hidden_from_the_seat_to_move(state):
        view = state["game"]["view"]
        return len(peeks(devices[0])) == 1 and view["seen_by"] not in ([], [view["to_move"]])

    state = play_until(devices, one_peek_is_hidden_from_the_seat_to_move)
    (seer,) = [device for device in devices if device.look()["game"]["view"]["decks"]["central"]["top"]]
    central = seer.look()["game"]["view"]["decks"]["central"]
    other_card = next(card for card in central["unseen"] if card != central["top"])
    askers = [*(device for device in devices if device is not seer), seer.watcher(), seer]

    server.kill()
    # With nobody left behind as connected, no timer can make the two runs differ.
    sql(server, "UPDATE tables SET document = json_remove(document, '$.presence', '$.attended')")
    sql(server, "VACUUM INTO ?", str(tmp_path / "before.db"))
    first = all_that_is_told(server.start(), askers, state)

    server.kill()
    for path in Path(server.db).parent.glob("architects.db*"):
        path.unlink()
    shutil.copy(tmp_path / "before.db", server.db)
    the_move = "game_id = ? AND events LIKE '%\"peek\"%'"
    ((stored,),) = sql(server, f"SELECT events FROM moves WHERE {the_move}", state["game"]["id"])
    events = [
        event | {"card": other_card} if event["type"] == "peek" else event for event in json.loads(stored)
    ]
    sql(server, f"UPDATE moves SET events = ? WHERE {the_move}", json.dumps(events), state["game"]["id"])
    second = all_that_is_told(server.start(), askers, state)

    for one, other in zip(first[:-1], second[:-1], strict=True):
        assert [(asked, one[asked], other[asked]) for asked in one if one[asked] != other[asked]] == []
    tops = [
        json.loads(told[-1]["socket"])["game"]["view"]["decks"]["central"]["top"] for told in (first, second)
    ]
    assert tops == [central["top"], other_card]


def test_a_peek_goes_live_to_its_seat_alone_and_a_live_record_to_nobody(server):
    mei, bo = started_group(server, "Mei", "Bo")
    watcher = mei.watcher().connect()
    state = play_until([mei, bo], lambda _: peeks(mei))
    for device in (mei, bo, watcher):
        seen = device.until(lambda later: later["version"] >= state["version"])
        (peek,) = peeks(device)
        entitled = seen["you"]["seats"] == [peek["seat"]]
        assert ("card" in peek) == (seen["game"]["view"]["decks"]["central"]["top"] is not None) == entitled
        with refused("table.game_live", 409):
            call(server, f"/games/{state['game']['id']}/record", token=device.token)
