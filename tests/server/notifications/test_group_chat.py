"""The owner's group chat, as a JSON webhook on loopback."""

import json
import logging

import pytest

from architects.hosting.notifications.group_chat import GroupChat
from architects.notifications.live.service import CHAT_TURN_SECONDS
from architects.server.limits import DAY
from architects.server.site import Site
from tests.server.notifications.notifying_site import NotifyingSite, command, finish, take_turn
from tests.support.push_service import PushService
from tests.support.server import Server
from tests.support.waiting import wait_until

SECRET = "s3cr3t-k3y"


@pytest.fixture
def hook():
    with PushService() as service:
        service.chat_url = f"{service.url.replace('http', 'json')}/{SECRET}"
        yield service


def posts(hook):
    return [json.loads(request.body)["message"] for request in hook.received if request.status == 201]


def test_the_group_hears_of_slow_games_once_and_names_stay_text(tmp_path, hook):
    with NotifyingSite(tmp_path / "site.db", chat=GroupChat(hook.chat_url, "en")) as site:
        mei, bo = site.player("Mei"), site.player("<@all> *a.cn*")
        site.table_of(mei, bo)
        table = site.table_of(mei, bo, days=2)
        site.wait(CHAT_TURN_SECONDS - 1)
        take_turn(mei, table)
        site.wait(CHAT_TURN_SECONDS)
        site.skip(DAY)
        game = finish(table, mei, bo)
        command(mei, table, "vote", game=game["id"], rematch=True)
        lobby, (person,) = site.table_of(mei, start=False, days=1), mei.call("/me/people")["people"]
        mei.call(f"/tables/{lobby}/invitations", {"person": person["id"]})
    turn, reminder, result, rematch, invitation = posts(hook)
    name = "＜＠all＞ ＊a．cn＊"
    assert turn == f"[Architects] {name}, it is your turn. You have 2 days to move."
    assert reminder == f"[Architects] {name}, move within 24 hours, or a bot plays this turn for you."
    assert f"Mei {game['view']['players'][0]['score']['total']}" in result
    assert rematch.startswith("[Architects] Play again with Mei?")
    assert invitation == f"[Architects] Mei invites {name} to a slow game."


def test_an_invitation_does_not_offer_its_seat_to_the_whole_group(tmp_path, hook, monkeypatch):
    monkeypatch.setattr(Site, "share_address", "https://play.example.org")
    with NotifyingSite(tmp_path / "site.db", chat=GroupChat(hook.chat_url, "en")) as site:
        mei, bo = site.player("Mei"), site.player("Bo")
        finish(site.table_of(mei, bo), mei, bo)
        lobby, (person,) = site.table_of(mei, start=False, days=1), mei.call("/me/people")["people"]
        mei.call(f"/tables/{lobby}/invitations", {"person": person["id"]})
    assert posts(hook) == ["[Architects] Mei invites Bo to a slow game.\nhttps://play.example.org/"]


def test_a_chat_that_fails_is_tried_again_and_its_secret_is_not_logged(tmp_path, hook, caplog):
    caplog.set_level(logging.DEBUG)
    hook.answers.append(500)
    with NotifyingSite(tmp_path / "site.db", chat=GroupChat(hook.chat_url, "zh")) as site:
        site.table_of(site.player("小梅"), site.player("Bo"), days=3)
        site.wait(CHAT_TURN_SECONDS + 10)
    assert posts(hook) == ["【建筑师】小梅，轮到你了，还有3天可以行动。"]
    assert "notification not sent" in caplog.text
    assert SECRET not in caplog.text


def test_what_waits_for_a_chat_that_the_owner_has_removed_is_swept(tmp_path, hook):
    with NotifyingSite(path := tmp_path / "site.db", chat=GroupChat(hook.chat_url, "en")) as site:
        site.table_of(site.player("Mei"), site.player("Bo"), days=3)
    with NotifyingSite(path) as site:
        site.wait(CHAT_TURN_SECONDS + 10)
        assert len(site.rows()) == 1
        site.sweep()
        assert (site.rows(), hook.connections) == ([], 0)


def test_a_server_posts_with_a_link_to_the_table(hook, sql):
    options = [
        "--chat",
        hook.chat_url,
        "--chat-all-tables",
        "--chat-language",
        "中文",
        "--log-level",
        "debug",
    ]
    with Server(*options, "--public-url", "https://play.example.org/games", outbox_seconds=2) as server:
        wanted = {"seats": [{"name": "Mei"}], "settings": {"days": 2, "start_with": 2}}
        table = server.http.post("/api/v1/tables", json=wanted).json()["table"]
        server.http.post(f"/api/v1/tables/{table}/seats", json={"name": "Bo"})
        sql(server, "UPDATE outbox SET due_at = 0")
        post = wait_until(lambda: posts(hook))[0]
        assert post == f"【建筑师】Mei，轮到你了，还有2天可以行动。\nhttps://play.example.org/games/t/{table}"
        assert SECRET not in server.output


def test_a_wrong_option_is_refused_at_the_start_without_showing_the_secret(architects, hook):
    for options, cause in (
        (["--chat", hook.chat_url], "Add --private"),
        (["--chat", f"nonsense://{SECRET}", "--private"], "cannot be read"),
        (["--chat", SECRET, "--chat-all-tables"], "cannot be read"),
        (["--chat", hook.chat_url, "--private", "--chat-language", "tlh"], "not a language"),
        (["--push-service", "127.0.0.1"], "scheme and host"),
    ):
        status, output, errors = architects("serve", "--no-browser", *options)
        assert (status, cause in errors, SECRET in output + errors) == (1, True, False), errors
    assert hook.connections == 0
