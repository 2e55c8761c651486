"""What reaches a push service, and what the server makes of each answer (RFC 8030)."""

import json
import time
from base64 import urlsafe_b64decode
from email.utils import formatdate
from itertools import pairwise

import pytest
from py_vapid import Vapid

from architects.notifications.live.dispatcher import AT_ONCE, FIRST_RETRY_SECONDS
from architects.notifications.sql.schema import push_subscriptions
from architects.server.limits import DAY
from tests.server.notifications.notifying_site import NotifyingSite, take_turn
from tests.support.player_device import PlayerDevice
from tests.support.push_service import SILENCE, PushService
from tests.support.server import Server
from tests.support.waiting import wait_until


def start_game(site, *players):
    """Its first turn is sent within the call."""
    table = site.table_of(*players)
    site.wait(3)
    return table


def status(player):
    return player.call("/me/notifications")


def test_a_message_is_signed_and_encrypted_and_holds_no_secret(site, push, mei, bo):
    table = start_game(site, mei, bo)
    (request,) = push.received
    message, headers = mei.phone.decrypt(request), request.headers
    assert (message["title"], message["body"]) == (
        "Your turn, Mei",
        "Your game with 小波 is waiting for you.",
    )
    assert (headers["Content-Encoding"], headers["Urgency"], headers["TTL"]) == ("aes128gcm", "high", "897")
    assert len(headers["Topic"]) == 32

    token, key = headers["Authorization"].removeprefix("vapid t=").split(",k=")
    claims = json.loads(urlsafe_b64decode(token.split(".")[1] + "=="))
    assert Vapid.verify(headers["Authorization"])
    assert (key, claims["aud"]) == (mei.phone.server_key, push.url)
    assert time.time() < claims["exp"] < time.time() + DAY

    assert table not in str(request)
    for secret in (mei.token, mei.key, mei.call(f"/tables/{table}")["table"]["code"]):
        assert secret not in str(message)


@pytest.mark.parametrize("gone", [404, 410])
def test_a_subscription_that_has_ended_is_forgotten(site, push, mei, bo, gone):
    push.answers.append(gone)
    start_game(site, mei, bo)
    start_game(site, mei, bo)
    site.wait(60)
    assert [request.status for request in push.received] == [gone]
    assert (status(mei)["is_on"], status(bo)["is_on"], site.rows()) == (False, True, [])


@pytest.mark.parametrize("as_date", [False, True])
def test_after_a_429_nothing_is_sent_to_that_browser_until_its_retry_after(site, push, mei, bo, as_date):
    retry_after = formatdate(time.time() + 300, usegmt=True) if as_date else "300"
    push.answers.append((429, {"Retry-After": retry_after}))
    for players in ((mei, bo), (mei, bo), (bo, mei)):
        start_game(site, *players)
    site.wait(200)
    assert (len(mei.phone.requests), len(bo.phone.messages)) == (1, 1)
    site.wait(100)
    assert len(mei.phone.messages) == 2


def test_a_500_is_retried_less_and_less_often_as_the_same_message(site, push, mei, bo):
    push.answers.extend([500, (503, {"Retry-After": "soon"}), 500])
    start_game(site, mei, bo)
    assert status(mei)["is_failing"]
    times = [0]
    for second in range(1, 8 * FIRST_RETRY_SECONDS):
        site.wait(1)
        times += [second] * (len(push.received) - len(times))
    gaps = [later - earlier for earlier, later in pairwise(times)]
    assert len(gaps) == 3
    assert 3 < gaps[0] < gaps[1] < gaps[2]
    assert len({(mei.phone.decrypt(each)["id"], each.headers["Topic"]) for each in push.received}) == 1
    assert (mei.phone.titles, status(mei)["is_failing"], site.rows()) == (["Your turn, Mei"], False, [])


def test_retries_end_when_the_player_has_moved_or_the_message_has_expired(site, push, mei, bo):
    push.answers.extend([500] * 100)
    table = start_game(site, mei, bo)
    take_turn(mei, table)
    site.wait(60)
    assert len(mei.phone.requests) == 1
    site.skip(DAY)
    assert site.rows() == []
    assert 1 < len(bo.phone.requests) < 8


def test_a_refusal_is_not_retried_and_a_redirect_is_not_followed(site, push, mei, bo):
    with PushService() as elsewhere:
        push.answers.extend([(307, {"Location": f"{elsewhere.url}/"}), 403, 413])
        for _ in range(3):
            start_game(site, mei, bo)
        site.wait(60)
    assert (len(push.received), elsewhere.connections, site.rows()) == (3, 0, [])
    assert status(mei).items() >= {"is_on": True, "is_failing": True}.items()


def test_silence_and_a_closed_port_are_retried(tmp_path):
    with PushService() as closed:
        pass
    with PushService() as push, NotifyingSite(tmp_path / "db", push, closed, outbox_seconds=2) as site:
        mei = site.player("Mei")
        phone = push.subscribe(mei)
        push.answers.append(SILENCE)
        mei.call("/me/notifications/test", {})
        site.wait(40)
        assert [request.status for request in push.received][:2] == [SILENCE, 201]
        assert set(phone.titles) == {"Notifications work"}

        closed.subscribe(mei)
        mei.call("/me/notifications/test", {})
        site.wait(FIRST_RETRY_SECONDS + 1)
        assert [row.attempts for row in site.rows()] == [2]


def test_an_address_is_checked_again_at_sending(site, push, mei, bo):
    site.table_of(mei, bo)
    with PushService() as other:
        tampering = push_subscriptions.update().values(endpoint=f"{other.url}/x")
        site.write(lambda connection: connection.execute(tampering))
        site.wait(60)
    assert (other.connections, site.rows()) == (0, [])


def test_a_silent_service_delays_no_other_and_no_move_and_a_kill_loses_nothing(sql):
    with PushService() as silent, PushService() as quick:
        options = ("--push-service", silent.url, "--push-service", quick.url)
        with Server(*options, outbox_seconds=3600) as server:
            silent.answers.extend([SILENCE] * AT_ONCE)
            waiting = [PlayerDevice.new(server) for _ in range(AT_ONCE + 2)]
            phones = [silent.subscribe(player) for player in waiting]
            for player in waiting:
                player.call("/me/notifications/test", {})
            wait_until(lambda: len(silent.received) == AT_ONCE)

            mei, bo = PlayerDevice.new(server, "Mei"), PlayerDevice.new(server, "Bo")
            phone = quick.subscribe(bo)
            table = mei.open_table({"name": "Mei"}).table
            bo.call(f"/tables/{table}/seats", {"name": "Bo"})
            mei.call(f"/tables/{table}/commands", {"type": "start"})
            take_turn(mei, table)
            wait_until(lambda: phone.titles == ["Your turn, Bo"])
            assert len(silent.received) == AT_ONCE
            wait_until(lambda: server.metric("architects_notifications_total") == 1)

            server.kill()
            assert sql(server, "SELECT count(*) FROM outbox WHERE leased_until > 0 AND kind = 'test'") == [
                (AT_ONCE,)
            ]
            sql(
                server, "UPDATE outbox SET leased_until = leased_until - 3600, expires_at = expires_at + 3600"
            )
            server.start()
            wait_until(lambda: all(each.titles == ["Notifications work"] for each in phones))
            assert bo.call("/me/notifications/key", {})["key"] == phone.server_key
            assert "/push/" not in server.output
