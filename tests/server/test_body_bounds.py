"""Every string and list of every body has a bound, and a body past one is refused within little memory."""

import ast
import resource

import pytest
from pydantic import BaseModel, Field

from architects.hosting.application import PRIVATE_ROUTE_MODULES
from architects.server.push.messages import Envelope, Hello
from tests.support import bodies
from tests.support.club import ClubDevice
from tests.support.player_device import PlayerDevice
from tests.support.server import Server

# These take a file and no model: records or a player's, whose readers have limits, or the owner's backup.
FILE_ROUTES = {bodies.UPLOAD, "/api/v1/me/import", "/api/v1/computer/backups/files"}


def unbounded(schema):
    return [place("?") for part, place in bodies.fields_of(schema) if not bodies.is_bounded(part)]


def test_no_route_or_socket_takes_a_string_or_list_with_no_bound():
    schemas = bodies.body_schemas() | {model: bodies.schema_of(model) for model in (Hello, Envelope)}
    schemas |= bodies.body_schemas(PRIVATE_ROUTE_MODULES)
    assert {"/api/v1/entry/question", "/api/v1/evenings/{evening}/commands"} < schemas.keys()
    assert {path: found for path, schema in schemas.items() if (found := unbounded(schema))} == {}


def test_no_route_reads_its_body_another_way():
    raw = {f"request.{way}" for way in ("body", "json", "form", "stream")}
    assert {
        route.path
        for route in bodies.posted_routes()
        if route.body_field or any(ast.unparse(call.func) in raw for call in bodies.calls_in(route.endpoint))
    } <= FILE_ROUTES


def test_the_walk_finds_what_has_no_bound():
    class Inner(BaseModel):
        words: list[str] = Field(max_length=3)

    class Outer(BaseModel):
        inner: Inner | None
        numbers: list[int]
        anything: object
        switches: dict[str, bool]

    assert unbounded(bodies.schema_of(Outer)) == [
        {"inner": {"words": ["?"]}},
        {"numbers": "?"},
        {"anything": "?"},
        {"switches": "?"},
        {"switches": {"?": True}},
    ]


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="Only Linux caps another process's memory")
def test_oversized_bodies_are_refused_by_a_server_that_has_2_gb():
    with Server(requests_per_minute=100_000, new_tables_per_minute=100_000) as server:
        resource.prlimit(server.process.pid, resource.RLIMIT_AS, (2**31, 2**31))
        player = PlayerDevice.new(server)
        table, club = player.open_table(), ClubDevice.found(server).open_evening()
        room = server.http.post("/api/v1/classrooms", json={"key": "k" * 32, "seats": 2}).json()
        places = {"table": table.table, "club": club.club, "evening": club.evening, **room}
        for address, body in bodies.oversized_bodies(**places):
            token = {"tables": table, "clubs": club, "evenings": club}.get(
                address.split("/")[3], player
            ).token
            answer = server.http.post(address, content=body, headers={"Authorization": f"Bearer {token}"})
            assert answer.status_code in (400, 413), (address, body[:80], answer.text[:200])
        assert server.http.get("/healthz").status_code == 200
