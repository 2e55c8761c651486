"""Walks the route table of a private site, as a stranger and as a removed member."""

import asyncio
import json
import re
from contextlib import closing

import httpx
import pytest
from fastapi import WebSocket
from fastapi.routing import iter_route_contexts
from websockets.sync.client import connect

from architects.app.features import Features
from architects.hosting.application import create_server_app
from architects.hosting.database.server_database import ServerDatabase
from architects.hosting.first_start.preparation import Preparation
from architects.hosting.notifications.sending import Destinations
from architects.hosting.site import ServerSite
from architects.members.model.route_access import ROUTE_ACCESS, Open, route_name
from architects.server import keys
from architects.server.context import Context
from tests.support.client import play_out
from tests.support.databases import dump
from tests.support.private_site import Visitor
from tests.support.server import Server
from tests.support.waiting import PATIENCE

# All that answers somebody who has neither a link nor a token.
ANSWERS_A_STRANGER = {
    "GET /static/{version}/{name:path}",
    "GET /favicon.ico",
    "GET /manifest.{language}.json",
    "GET /service-worker.js",
    "GET /healthz",
    "GET /server",
    "GET /preparation",
    "SOCKET /computer/requests/socket",
}
FOR_GUESTS = (Open.TO_ANYONE, Open.BY_LINK, Open.TO_PLAYERS)


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    site = ServerSite("127.0.0.1", 80, is_private=True)
    with closing(ServerDatabase(str(tmp_path_factory.mktemp("routes") / "site.db"))) as database:
        yield create_server_app(Features(Context(database, site=site)), site, Preparation(), Destinations())


@pytest.fixture(scope="module")
def routes(app):
    """Each route's name, method (None for a socket) and path."""
    return [
        (route_name(method, route.path), method, route.path)
        for route in iter_route_contexts(app.routes)
        for method in route.methods or [None]
    ]


@pytest.fixture(scope="module")
def quiet_site():
    """With no other test's bots or coach at work, so that any change to its database is the walk's."""
    with Server("--private", requests_per_minute=100_000, wrong_codes_per_minute=1000) as server:
        yield server


def stored(server):
    return [row for row in dump(server.db) if not row.startswith('INSERT INTO "processes"')]


def attempt(server, method, path, token, ids):
    """The status, or for a socket None, and the key of the refusal, if it is one."""
    ids = {
        "name": "art/icon.svg" if "static" in path else "backup.db",
        "day": "2027-01-04",
        "language": "en",
    } | ids
    path = re.sub(r"{(\w+)(:path)?}", lambda found: ids.get(found[1], keys.new_id()), path)
    if method is None:
        with connect(server.url.replace("http", "ws") + path, proxy=None, ping_interval=None) as socket:
            socket.send(json.dumps({"type": "hello", "token": token}))
            return None, json.loads(socket.recv(PATIENCE)).get("error", {}).get("key")
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    body = {"type": "leave"} if method == "POST" else None  # Other routes' models ignore this field.
    answer = server.http.request(method, path, headers=headers, json=body)
    return answer.status_code, answer.json()["error"]["key"] if answer.is_error else None


def test_every_route_is_classified(routes):
    assert {name for name, _, _ in routes} == set(ROUTE_ACCESS), "Decide in members/model/route_access.py"


def test_a_stranger_is_refused_everywhere_and_stores_nothing(quiet_site, routes):
    before = stored(quiet_site)
    answers = {name: attempt(quiet_site, method, path, None, {}) for name, method, path in routes}

    assert {name for name, (_, refusal) in answers.items() if refusal is None} == ANSWERS_A_STRANGER
    for name, (status, refusal) in answers.items():
        # The reason must be who is asking, and not the body.
        assert ROUTE_ACCESS[name] is Open.TO_ANYONE or status in (None, 401, 403, 404), (name, refusal)
    assert stored(quiet_site) == before


def test_a_removed_member_is_a_guest_at_what_was_theirs_with_every_token_that_they_had(quiet_site, routes):
    owner = Visitor.owner(quiet_site)
    mei = owner.member("Mei")
    table = mei.open_table({"name": "Mei"}, {"bot": "easy"})
    club = mei.found_club().open_evening(["Al", "Bo"])
    tokens = [mei.token, mei.another().token, mei.with_table_token(table.table).token]
    played = mei.open_table({"name": "Mei"}, {"name": "Bo"}, start=True).connect()
    owner.make("removed", mei)
    game = play_out(played)["game"]["id"]
    played.post("close")
    ids = {"table": table.table, "club": club.club, "evening": club.evening, "game": game}
    ids |= {"player": owner.player, "challenge": "giza-1", "theme": "tokens", "number": "1", "level": "1"}
    before = stored(quiet_site)

    for name, method, path in routes:
        if ROUTE_ACCESS[name] not in FOR_GUESTS:
            for token in tokens:
                status, refusal = attempt(quiet_site, method, path, token, ids)
                assert (status, refusal.partition(".")[0]) == (403, "private"), name
        elif method == "GET":
            attempt(quiet_site, method, path, mei.token, ids)
    assert stored(quiet_site) == before


def test_a_route_that_is_added_later_is_closed(app):
    @app.get("/api/v1/new")
    async def new():
        raise AssertionError

    @app.websocket("/api/v1/new/socket")
    async def new_socket(websocket: WebSocket):
        raise AssertionError

    async def try_both():
        async with httpx.AsyncClient(
            transport=httpx.ASGITransport(app), base_url="http://localhost"
        ) as client:
            answer = await client.get("/api/v1/new")
        inbox, sent = asyncio.Queue(), asyncio.Queue()
        inbox.put_nowait({"type": "websocket.connect"})
        scope = {"type": "websocket", "scheme": "ws", "path": "/api/v1/new/socket", "query_string": b""}
        await app(scope | {"headers": [(b"host", b"localhost")]}, inbox.get, sent.put)
        return answer.json()["error"]["key"], sent.get_nowait()["type"]

    assert asyncio.run(try_both()) == ("private.closed", "websocket.close")
