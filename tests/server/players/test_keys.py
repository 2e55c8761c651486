"""Making a player, and signing in by name and key: what is forgiven, what is stored, and guessing."""

import re

import pytest

from architects.app.schema import metadata
from architects.players.model import sign_in_keys
from architects.players.model.faces import FACES
from architects.players.sql.schema import players, wrong_keys
from architects.server.limits import HOUR, Limits
from tests.server.players.home_server import HomeServer
from tests.support.client import Refused, refused

WRONG = "00000-00000"


def guesses_allowed(browser, names):
    for count, name in enumerate(names):
        with pytest.raises(Refused) as refusal:
            browser.sign_in(name, WRONG)
        if refusal.value.status == 429:
            return count
    return len(names)


def test_the_public_routes_answer_as_documented(either):
    made = either.browser().call("/players", {"name": " Mei "})
    assert made.keys() == {"player", "token", "key"}
    assert re.fullmatch(r"\w{5}-\w{5}", made["key"])
    signed = either.browser().call("/players/sign-in", {"name": "Mei", "key": made["key"]})
    assert signed.keys() == {"player", "token"}
    assert signed["token"] != made["token"]
    assert either.browser(token=signed["token"]).call("/me")["player"] == made["player"]


@pytest.mark.parametrize(
    "typed",
    ["01258-VACDY", "01258vacdy", " ０１２５８－ＶＡＣＤＹ ", "ol zs b u a c d y", "〇I258—VACDY\u200b。"],
)
def test_a_key_means_the_same_however_it_is_typed(typed):
    assert sign_in_keys.key_hash("id", typed) == sign_in_keys.key_hash("id", "01258-VACDY")


def test_no_two_letters_of_a_key_are_taken_for_each_other_and_all_are_used():
    assert len({sign_in_keys.key_hash("id", letter) for letter in sign_in_keys.LETTERS}) == 29
    drawn = [sign_in_keys.new_key(f"seed {number}").replace("-", "") for number in range(1000)]
    assert [set(column) for column in zip(*drawn, strict=True)] == [set(sign_in_keys.LETTERS)] * 10


def test_namesakes_are_told_apart_by_their_keys_and_a_name_is_forgiven_its_case(home):
    for each in [home.player("Li Na") for _ in range(3)]:
        assert home.browser().sign_in(" ＬＩ  na", each.key.lower()).player == each.player


def test_a_wrong_name_and_a_wrong_key_answer_alike(home):
    mei, nameless = home.player("Mei"), home.player()
    tries = [("Mei", WRONG), ("Mei", ""), ("Bo", mei.key), ("B" * 50, mei.key), ("Guest", nameless.key)]
    answers = home.at_once("/players/sign-in", [{"name": name, "key": key} for name, key in tries])
    assert answers == [(401, {"error": {"key": "player.wrong_key", "params": {}}})] * len(tries)


def test_no_key_token_or_link_is_stored_or_shown_to_anybody(home):
    mei, bo = home.player("Mei"), home.player("Bo")
    secret = mei.call("/me/link", {})["link"].partition("#")[2]
    shown = [mei.account, bo.account, mei.call("/me"), home.browser("127.0.0.1").call("/computer/players")]
    everything = str([home.rows(table) for table in metadata.sorted_tables] + shown)
    assert mei.player in everything
    assert [
        each for each in (mei.key, mei.key.replace("-", ""), mei.token, secret) if each in everything
    ] == []


def test_a_new_key_replaces_the_old_and_only_its_device_knows_it(home):
    laptop = home.player("Mei")
    phone = home.browser().sign_in("Mei", laptop.key)
    key = phone.call("/me/key", {})["key"]
    knowing = [device["id"] for device in laptop.account["devices"] if device["knows_key"]]
    assert knowing == [phone.account["device"]]
    assert not laptop.account["has_seen_key"]
    assert [laptop.call("/me/key/check", {"key": each})["is_right"] for each in (laptop.key, key)] == [
        False,
        True,
    ]
    assert home.player("Mei").call("/me/key/check", {"key": key}) == {"is_right": False}
    with refused("player.wrong_key", 401):
        home.browser().sign_in("Mei", laptop.key)
    laptop.call("/me/account", {"name": "梅"})
    assert home.browser().sign_in("梅", key).player == laptop.player


def test_a_stranger_is_stopped_and_the_owner_still_gets_in(either):
    mei, stranger = either.player("Mei"), either.browser("198.51.100.1")
    assert guesses_allowed(stranger, ["Mei", "MEI"] * 20) == Limits.wrong_keys_per_name
    with refused("limit.wrong_keys", 429):
        stranger.sign_in("Mei", mei.key)  # Or a refusal would still tell right from wrong.
    assert [guesses_allowed(either.browser(f"198.51.100.{n}"), ["Mei"] * 9) for n in (2, 3, 4)] == [3] * 3
    owner = either.browser()
    assert guesses_allowed(owner, ["Mei"] * 2) == 2
    assert [owner.sign_in("Mei", mei.key).player for _ in range(3)] == [mei.player] * 3
    assert stranger.sign_in("Bo", either.player("Bo").key)  # Somebody else behind the stranger's router.


def test_one_address_cannot_try_many_names_and_a_restart_forgets_nothing(home):
    mei = home.player("Mei")
    assert guesses_allowed(home.browser(), [f"Name {n}" for n in range(99)]) == Limits.wrong_keys_per_address
    with HomeServer(home.target) as restarted, refused("limit.wrong_keys", 429):
        restarted.browser().sign_in("Mei", mei.key)
    home.clock.offset += HOUR + 1
    assert home.browser().sign_in("Mei", mei.key)
    home.clock.offset += HOUR + 1
    home.sweep()
    assert home.rows(wrong_keys) == []


def test_guesses_sent_at_the_same_moment_are_all_counted(either):
    answers = either.at_once("/players/sign-in", [{"name": "Mei", "key": WRONG}] * 30)
    assert sorted(status for status, _ in answers) == [401] * 10 + [429] * 20


def test_a_repeated_request_makes_one_player_and_undoes_no_drop(either):
    body = {"name": "Mei", "request_key": "k" * 32}
    (status, made), *others = either.at_once("/players", [body] * 5)
    assert others == [(201, made)] * 4
    assert (status, len(either.rows(players))) == (201, 1)
    first, second = either.browser(token=made["token"]), either.browser().sign_in("Mei", made["key"])
    assert len(first.account["devices"]) == 2
    second.call(f"/me/devices/{first.account['device']}/drop", {})
    with refused("player.bad_token", 409):
        either.browser().call("/players", body)


def test_repeating_the_request_that_made_a_player_who_has_been_merged_is_refused(either):
    body = {"request_key": "k" * 32}
    either.player().call("/me/merge", {"token": either.browser().call("/players", body)["token"]})
    with refused("player.bad_token", 409):
        either.browser().call("/players", body)


def test_new_players_are_limited_and_get_faces_that_differ(home):
    assert {home.player().account["face"] for _ in FACES} == set(FACES)
    assert 429 in {status for status, _ in home.at_once("/players", [{}] * 200)}
    assert home.browser("198.51.100.1").call("/players", {})
