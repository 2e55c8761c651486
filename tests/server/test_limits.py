"""Limits spare a club, stop a flood, and say why; and memory is bounded."""

import contextlib
import itertools

import pytest
from websockets.exceptions import ConnectionClosed

from architects.locales import Text
from architects.server.errors import Busy, Limited, Missing
from architects.server.limits import Limits
from architects.server.rate_limits import Throttle
from tests.support.client import Refused, call, open_table, play_out, refused, seat_field, started_group
from tests.support.server import Server
from tests.support.waiting import wait_until

SHIPPED = Limits()


def behind(address):
    """A header by which the server, which trusts a proxy on loopback, takes us for another household."""
    return {"X-Forwarded-For": address}


@pytest.fixture(scope="module")
def tight():
    waits = {
        "idle_seconds": 1,
        "process_seconds": 1,
        "lobby_seconds": 4,
        "code_seconds": 4,
        "claim_seconds": 1,
    }
    sizes = {"sockets_per_address": 3, "sockets_per_table": 2, "new_tables_per_minute": 10}
    with Server(hello_seconds=2, requests_per_minute=300, **waits, **sizes) as server:
        yield server


@pytest.fixture
def bystander(server):
    """Another table, which must play on undisturbed."""
    mei = open_table(server, "Mei", {"bot": "easy"}, start=True).connect()
    yield
    mei.move()


def test_fifty_players_on_one_address_play_under_the_shipped_limits(spare_server):
    groups = []
    for _ in range(10):
        groups.append(started_group(spare_server, *"ABCDE"))
        with refused("table.wrong_code"):  # Somebody at every table mistypes.
            call(spare_server, "/codes/000000")
        for device in groups[-1]:
            call(spare_server, f"/codes/{device.state['table']['code']}")
    for group in groups:
        play_out(*group, stop=lambda state: state["game"]["view"]["turn"] > 10)
    assert all(all(seat_field(group[0].look(), "connected")) for group in groups)


@pytest.mark.usefixtures("bystander")
def test_an_oversized_frame_or_body_is_refused(server):
    device = open_table(server).connect()
    device.send('{"type": "sync"}'.ljust(SHIPPED.message_bytes))
    device.expect("state")
    device.send(" " * (SHIPPED.message_bytes + 1))
    assert device.farewell()[0] == 1009

    too_long = b" " * (SHIPPED.message_bytes + 1)
    for content in (too_long, iter([too_long])):  # With its length declared, and without.
        answer = server.http.post("/api/v1/tables", content=content)
        assert (answer.status_code, answer.json()["error"]["params"]) == (413, {"kilobytes": 8})


@pytest.mark.usefixtures("bystander")
def test_a_socket_that_floods_is_closed_with_the_reason(server):
    device = open_table(server).connect()
    with contextlib.suppress(ConnectionClosed):
        for _ in range(SHIPPED.messages_per_minute):
            device.send({"type": "sync"})
    assert device.farewell() == (4429, "limit.messages")
    assert len(device.heard) < SHIPPED.messages_per_minute / 4


@pytest.mark.usefixtures("bystander")
def test_guessing_codes_is_stopped_for_the_guesser_alone(server):
    code = open_table(server).look()["table"]["code"]
    guesser = behind("198.51.100.2")
    for guesses in itertools.count():
        answer = server.http.get(f"/api/v1/codes/0{guesses:05}", headers=guesser)
        if answer.status_code != 404:
            break
    assert SHIPPED.wrong_codes_per_minute <= guesses < 2 * SHIPPED.wrong_codes_per_minute
    assert (answer.json()["error"]["key"], answer.status_code) == ("limit.wrong_codes", 429)
    assert int(answer.headers["retry-after"]) >= 1
    assert call(server, f"/codes/{code}")


def test_a_patient_guesser_is_stopped_by_the_days_limit_which_right_codes_do_not_use():
    throttle, scope = Throttle(Limits(wrong_codes_per_minute=1000)), {"client": ("198.51.100.2", 1)}
    for _ in range(SHIPPED.wrong_codes_per_day):
        with throttle.trying_code(scope):
            pass
        with pytest.raises(Busy), throttle.trying_code(scope):
            raise Busy(Text("table.busy"))
        with pytest.raises(Missing), throttle.trying_code(scope):
            raise Missing(Text("table.wrong_code", code="123456"))
    with pytest.raises(Limited, match="today"), throttle.trying_code(scope):
        pass


def test_a_guesser_past_the_limit_learns_nothing_from_a_right_code(server):
    code = open_table(server).look()["table"]["code"]
    # An IPv6 household can change its address at will.
    households = (behind(f"2001:db8::{number:x}") for number in itertools.count(1))

    def right_code_is_refused():
        server.http.get("/api/v1/codes/000000", headers=next(households))
        return server.http.get(f"/api/v1/codes/{code}", headers=next(households)).status_code == 429

    wait_until(right_code_is_refused)


@pytest.mark.parametrize(
    ("path", "body", "key", "address"),
    [
        ("/server", None, "limit.requests", "198.51.100.3"),
        ("/tables", {}, "limit.new_tables", "198.51.100.4"),
    ],
)
def test_a_flood_of_requests_is_refused_with_the_reason(tight, path, body, key, address):
    with refused(key, 429):
        for _ in range(2000):
            call(tight, path, body, **behind(address))
    assert call(tight, path, body)


def test_sockets_are_limited_but_watchers_cannot_crowd_out_a_player(tight):
    host = open_table(tight, "Mei", "Bo", start=True)
    devices = [host.watcher().connect(), host.watcher().connect()]
    one_more = host.watcher().dial()
    one_more.send({"type": "hello"})
    assert one_more.farewell() == (4429, "limit.table_sockets")
    devices.append(host.connect())
    assert host.watcher().dial().farewell() == (4429, "limit.address_sockets")
    for device in devices:
        device.disconnect()
    wait_until(lambda: tight.metric("architects_sockets") == 0)


def test_a_socket_that_says_no_hello_is_closed(tight):
    assert open_table(tight).dial().farewell() == (4400, "request.no_hello")


def test_requests_for_a_seat_are_limited_and_lapse(server, tight):
    crowded = open_table(server, "Mei")
    with refused("limit.waiting_requests", 429):
        for _ in range(11):
            crowded.watcher().claim("s1")

    host = open_table(tight, "Mei", "Bo", start=True).connect()
    host.watcher().claim("s1")
    host.until(lambda state: state["table"]["claims"])
    host.until(lambda state: not state["table"]["claims"])
    host.disconnect()


def test_idle_tables_leave_memory_and_unstarted_ones_expire(tight, sql):
    lobby = open_table(tight, "Mei")
    paused = open_table(tight, "Mei", "Bo", start=True)
    open_table(tight, {"bot": "easy"}, {"bot": "easy"}, start=True, pace="slow")
    before = paused.look()["game"]
    assert tight.metric("architects_tables_in_memory") >= 1

    wait_until(lambda: tight.metric("architects_tables_in_memory") == 0)
    wait_until(lambda: not sql(tight, "SELECT id FROM tables WHERE code IS NOT NULL"))
    with pytest.raises(Refused, match=r"table\.unknown"):
        lobby.look()
    assert (paused.look()["game"], paused.look()["table"]["code"]) == (before, None)
    assert call(tight, f"/codes/{paused.connect().state['table']['code']}") == {"table": paused.table}
    paused.disconnect()
