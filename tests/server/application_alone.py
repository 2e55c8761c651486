"""Uses every route of the bare application, and prints what it saw. `test_application.py` runs it."""

import asyncio
import json
import sys
import threading
from datetime import date

from tests.support.asgi import AsgiClient


async def play_against_a_bot(client):
    seats = [{"name": "Mei"}, {"bot": "hard"}]
    opened = await client.call("/tables", {"seats": seats, "settings": {"pace": "instant"}, "start": True})
    table, token, hinted = f"/tables/{opened['table']}", opened["token"], []
    async with client.websocket(f"{table}/socket") as (send, receive):
        send(type="hello", token=token)
        while (state := await receive())["type"] != "state" or state["table"]["status"] != "finished":
            assert state["type"] in ("state", "ack", "beat"), state
            if state["type"] == "state" and (game := state["game"])["view"]["moves"]:
                hinted.append((await client.call(f"{table}/hint", token=token))["moves"][0]["move"])
                send(type="move", game=game["id"], step=game["step"], move=hinted[-1])
    player = (await client.call("/players", {"name": "Mei"}))["token"]
    await client.call(f"{table}/recap?since=0", token=token)
    await client.call("/me/seats", {"tokens": [token]}, player)
    await client.call(f"/me{table}", {}, player)
    await client.call("/me/tables", token=player)
    await first_message(client, "/me/tables/socket", token=player)
    return state["game"]["id"], hinted


async def first_message(client, path, **hello):
    async with client.websocket(path) as (send, receive):
        send(type="hello", **hello)
        assert "error" not in await receive()


async def get_files(client, *paths):
    for path in paths:
        assert (await client.request(path))[0] == 200, path


async def use_a_lobby(client):
    opened = await client.call("/tables", {"seats": [{"name": "Mei"}]})
    table = f"/tables/{opened['table']}"
    seat = await client.call(f"{table}/seats", {"name": "Bo"})
    claim = await client.call(f"{table}/claims", {"seat_id": seat["seat_id"]})
    await client.call(
        "/computer/requests",
        {"kind": "seat", "place": opened["table"], "number": claim["number"], "allow": True},
    )
    await client.call(f"{table}/commands", {"type": "start"}, opened["token"])
    await get_files(client, table, f"{table}/invite", f"{table}/qr.svg", f"/codes/{opened['code']}")
    await get_files(client, "/server")


async def invite_an_opponent(client):
    mei, bo = [(await client.call("/players", {"name": name}))["token"] for name in ("Mei", "Bo")]
    wanted = {"seats": [{"name": "Mei"}], "settings": {"days": 1, "start_with": 2, "pace": "instant"}}
    table = f"/tables/{(await client.call('/tables', wanted, mei))['table']}"
    await client.call(f"{table}/seats", {"name": "Bo"}, bo)
    async with client.websocket(f"{table}/socket") as (send, receive):
        send(type="hello")
        for seat, token in (("s1", mei), ("s2", bo)):
            await client.call(f"{table}/commands", {"type": "cover", "seat_id": seat, "on": True}, token)
        while (await receive()).get("table", {}).get("status") != "finished":
            pass
    (person,) = (await client.call("/me/people", token=mei))["people"]
    table_id = (await client.call("/tables", wanted, mei))["table"]
    await client.call(f"/tables/{table_id}/invitations", {"person": person["id"]}, mei)
    await client.call(f"/me/invitations/{table_id}", {"accept": True}, bo)


async def see_my_page(client):
    token = (await client.call("/players", {"name": "Mei"}))["token"]
    play = {"game": "0" * 16, "pad": {"players": [{}, {}]}, "finished": 0, "seats": [0]}
    for path in ("/me/plays", "/me/plays/read"):
        await client.call(path, play, token)
    for path in (
        "/me",
        "/me/home",
        "/me/page",
        "/me/form",
        "/me/opponents",
        "/me/plays/names",
        f"/me/games/{play['game']}",
    ):
        await client.call(path, token=token)


async def study(client, game):
    record = await client.call(f"/games/{game}/record")
    uploaded = await client.call("/replays", record)
    first = (await client.call(f"/replays/{uploaded['id']}"))["positions"][0]
    at = {"position": first["position"]}
    await client.call(f"/games/{game}/practice", {"at": 0})
    await client.call("/analysis/table", at | {"seat": 0, "bots": ["easy"]})
    for route in ("position", "evaluation"):
        await client.call(f"/analysis/{route}", at)
    for route in ("move", "reason"):
        await client.call(f"/analysis/{route}", at | {"move": first["move"]})
    await client.call("/editor/sketch", at)
    await client.call("/editor/position", {"seats": [{"wonder": "giza"}, {"wonder": "rhodes"}]})
    for route in ("question", "list", "position", "record"):
        entries = {"wonders": record["wonders"], "rules": {}, "entries": []}
        assert (await client.request(f"/entry/{route}", entries))[0] in (200, 400)  # Nothing is entered yet.
    await client.call("/score", {"players": [{}, {}]})
    await get_files(client, "/guide", "/puzzles", f"/puzzles/daily/{date.today()}")


async def keep_studies(client, game):
    token = (await client.call("/players", {}))["token"]
    drill = {"position": (await client.call("/puzzles/tokens/1"))["puzzle"]["position"]}
    await client.call("/me/puzzles/answers", drill | {"id": "a", "name": "tokens/1", "right": False}, token)
    await client.call("/me/lessons", {"game": game, "seat": 0}, token)
    await client.call("/me/puzzles/forget", drill, token)
    await client.call("/me/notes", {"kind": "guide", "key": "guide", "stamp": 1, "value": "{}"}, token)
    await client.call("/me/move-in", {"part": "guide", "entries": ["{}"]}, token)
    for path in ("/me/puzzles", "/me/puzzles/next", "/me/notes/guide"):
        await client.call(path, token=token)
    _, file = await client.request("/me/export", token=token)
    await client.call("/me/import", json.loads(file), token)
    await get_files(client, (await client.call("/me/export/link", token=token))["route"])


async def play_the_deal_and_a_challenge(client):
    token = (await client.call("/players", {}))["token"]
    table = (await client.call("/deal/tries", {}, token))["table"]
    await client.call(f"/tables/{table}/commands", {"type": "close"}, token)
    assert (await client.call("/deal/levels", {}, token))["comparison"]["has_levels"]
    await client.call("/deal/levels/1", {}, token)
    table = (await client.call("/challenges/giza-1", {}, token))["table"]
    for path in ("/deal", "/challenges", f"/tables/{table}/challenge"):
        await client.call(path, token=token)


async def hold_an_evening(client):
    club = f"/clubs/{(await client.call('/clubs', {'name': '周五桌游'}))['club']}"
    token = (await client.call(f"{club}/recover", {}))["token"]
    await client.call(f"{club}/lists", {"text": "1. Mei\n2. Bo"}, token)
    await client.call(f"{club}/commands", {"type": "add", "names": ["Al"]}, token)
    evening = f"/evenings/{(await client.call(f'{club}/evenings', {'people': ['Mei']}, token))['evening']}"
    member = await client.call(f"{evening}/checkins", {"name": "Bo"})
    for command in ("pair", "start"):
        await client.call(f"{evening}/commands", {"type": command}, token)
    await client.call(f"{evening}/seat", {}, member["token"])
    for socket in ("socket", "scores/socket"):
        await first_message(client, f"{evening}/{socket}")
    await get_files(client, "/clubs", club, f"{club}/people/{member['person']}", evening, f"{evening}/invite")
    await get_files(client, f"{club}/results.csv", f"{club}/ladder.csv", f"{evening}/qr.svg")
    await get_files(client, f"{evening}/results.csv", f"{evening}/standings.csv?lang=zh&zone=Asia/Shanghai")


async def ask_for_notifications(client):
    """Nothing here can send one, so there is no key, and no subscription is accepted."""
    token = (await client.call("/players", {}))["token"]
    subscription = {"endpoint": "http://127.0.0.1/", "keys": {"p256dh": "B" * 87, "auth": "A" * 22}}
    for path, body, status in (
        ("/me/notifications", None, 200),
        ("/me/notifications/key", {}, 404),
        ("/me/notifications/on", {"subscription": subscription, "language": "en"}, 400),
        ("/notifications/renew", {"old": subscription, "new": subscription}, 400),
        ("/me/notifications/test", {}, 409),
        ("/me/notifications/off", {}, 200),
    ):
        assert (await client.request(path, body, token))[0] == status, path


async def teach_a_room(client):
    teacher, phone = {"key": "t" * 32}, {"key": "p" * 32}
    room = f"/classrooms/{(await client.call('/classrooms', teacher | {'seats': 5}))['classroom']}"
    offer = await client.call(f"{room}/commands", teacher | {"type": "offer", "role": "remote"})
    await client.call(f"{room}/pairings", phone | {"code": offer["code"]})
    await client.call(f"{room}/commands", phone | {"type": "show", "slide": "how_many", "showing": 1})
    await client.call(f"{room}/answers", phone | {"question": "how_many", "option": "1"})
    await first_message(client, f"{room}/socket")
    await get_files(client, f"{room}/invite", f"{room}/qr.svg")


async def come_back(client):
    made = await client.call("/players", {"name": "Lin"})
    token, player = made["token"], made["player"]
    key = (await client.call("/me/key", {}, token))["key"]
    await client.call("/players/sign-in", {"name": "Lin", "key": key})
    await client.call(f"/computer/players/{player}/sign-in", {})
    await client.call(f"/computer/players/{player}/trust", {"is_helper": True})
    secret = (await client.call("/me/link", {}, token))["link"].partition("#")[2]
    for route in ("look", "use"):
        await client.call(f"/players/links/{route}", {"secret": secret})
    asked = await client.call("/players/requests", {"name": "Lin"})
    await first_message(client, "/players/requests/socket", token=asked["token"])
    await first_message(client, "/computer/requests/socket")
    await first_message(client, "/me/account/socket", token=token)
    (listed,) = [
        each for each in (await client.call("/computer/requests"))["requests"] if each["kind"] == "player"
    ]
    await get_files(client, "/computer/players", f"/computer/requests/{listed['place']}/players")
    await client.call("/computer/requests", listed | {"allow": True, "player": player})
    await client.call("/players/requests/withdraw", {"token": asked["token"]})
    await client.call("/players/check", {"tokens": [token]})
    arrived = (await client.call("/me/account", token=token))["arrivals"][0]["id"]
    for route, body in {
        "account": {"face": "lyre"},
        "key/check": {"key": key},
        "link/end": {},
        "arrivals": {"devices": [arrived]},
        f"devices/{arrived}/drop": {},
        "requests": {"number": None},
        "merge": {"token": (await client.call("/players", {}))["token"]},
        "delete": {"player": player},
    }.items():
        await client.call(f"/me/{route}", body, token)


async def use_every_route(path):
    """`tests/pocket` also runs this in a browser."""
    from architects.app.application import ROUTE_MODULES, create_app
    from architects.app.features import Features
    from architects.server.context import Context
    from architects.server.database.database import Database
    from architects.tables.metrics import BOT_FAILURES

    app = create_app(Features(Context(Database(path))))
    unused = {route.endpoint for module in ROUTE_MODULES for route in module.router.routes}

    async def noting_routes(scope, receive, send):
        await app(scope, receive, send)
        unused.discard(scope["endpoint"])

    client = AsgiClient(noting_routes)
    async with app.router.lifespan_context(app):
        game, hinted = await play_against_a_bot(client)
        review = (await client.call(f"/games/{game}/review"))["review"]
        await use_a_lobby(client)
        await invite_an_opponent(client)
        await study(client, game)
        await keep_studies(client, game)
        await play_the_deal_and_a_challenge(client)
        await hold_an_evening(client)
        await teach_a_room(client)
        await see_my_page(client)
        await ask_for_notifications(client)
        await come_back(client)
    return {
        "hinted": hinted,
        "reviewed": [choice["played"] for choice in review["choices"] if choice["seat"] == 0],
        "bot_failures": BOT_FAILURES.collect()[0].samples[0].value,
        "unused_routes": [f"{endpoint.__module__}.{endpoint.__name__}" for endpoint in unused],
    }


async def main(path):
    # The watch starts once the event loop has its self-pipe, and before the package is imported.
    forbidden = []
    sys.addaudithook(lambda event, _: event == "socket.__new__" and forbidden.append("socket"))
    threading.settrace(lambda *_: forbidden.append("thread"))  # Python 3.11 may have no audit event for it.

    seen = await use_every_route(path) | {"forbidden": forbidden.copy(), "modules": list(sys.modules)}
    # To show that the watch sees a socket and a thread.
    await asyncio.to_thread(asyncio.new_event_loop().close)
    print(json.dumps(seen | {"control": forbidden[len(seen["forbidden"]) :]}))


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
