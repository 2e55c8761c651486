"""Asking to be let in as a player, and who may say yes."""

import contextlib

import pytest

from architects.locales import Problem
from architects.players.live.sign_in_requests import MOST_WRONG_NUMBERS
from architects.players.model import requests
from architects.server.limits import Limits
from tests.server.players.home_server import LAPTOP
from tests.support.client import Refused, refused


def outcome(asker):
    return asker.listen("/players/requests/socket")()["document"]["outcome"]


def waiting(approver):
    return approver.call("/computer/requests")["requests"]


def test_a_holder_has_one_request_and_no_two_have_one_number():
    def add(holder):
        return requests.add(
            listed, lambda number: requests.Request(number=number, holder=holder), holder, 300
        )

    listed = []
    numbers = [add(str(holder)).number for holder in range(300)]
    again = add("0")
    assert len({*numbers, again.number}) == len(listed) + 1 == 301
    assert requests.find(listed, " ".join(chr(ord(digit) + 0xFEE0) for digit in again.number)) is again
    for refused_call in (lambda: add("another"), lambda: requests.find(listed, numbers[0])):
        with pytest.raises(Problem):
            refused_call()


def test_a_players_device_is_prompted_and_lets_in_by_typing_the_number(either):
    mei, bo = either.player("Mei"), either.player("Bo")
    tablet = either.browser().sign_in("Mei", mei.key)
    prompts = mei.listen("/me/account/socket")
    prompts()
    asker = either.browser().ask("mei")
    news = asker.listen("/players/requests/socket")
    assert news()["document"] == {"outcome": "waiting"}
    assert "requests" in prompts()["patch"]
    assert ([each.keys() for each in mei.account["requests"]], bo.account["requests"]) == (
        [{"id", "label"}],
        [],
    )
    with refused("player.bad_token", 401):
        asker.call("/me")
    with refused("player.unknown_request", 404):
        bo.call("/me/requests", {"number": asker.number})

    mei.call("/me/requests", {"number": asker.number})
    assert news()["patch"] == {"outcome": "allowed"}
    assert asker.account["player"] == mei.player
    assert [each["way_in"] for each in tablet.account["arrivals"]] == ["device"]
    with refused("player.unknown_request", 404):
        tablet.call("/me/requests", {"number": asker.number})


def test_a_request_ends_by_a_no_by_guessing_by_withdrawal_and_by_age(either):
    mei = either.player("Mei")

    def guess(_):
        for _ in range(MOST_WRONG_NUMBERS):
            with refused("player.unknown_request", 404):
                mei.call("/me/requests", {"number": "0000"})

    def wait(_):
        either.clock.offset += Limits.claim_seconds + 1
        either.sweep()

    def withdraw(asker):
        asker.call("/players/requests/withdraw", {"token": asker.token})

    for end in (lambda _: mei.call("/me/requests", {"number": None}), guess, withdraw, wait):
        asker = either.browser().ask("Mei")
        news = asker.listen("/players/requests/socket")
        news()
        end(asker)
        assert news()["patch"] == {"outcome": "declined"}
        with refused("player.unknown_request", 404):
            mei.call("/me/requests", {"number": asker.number})
    assert len(mei.account["devices"]) == 1


@pytest.mark.parametrize("numbers", [[None], ["0000"] * MOST_WRONG_NUMBERS])
def test_a_namesake_cannot_end_anothers_request(either, numbers):
    mei, namesake, laptop = either.player("Mei"), either.player("Mei"), either.browser(LAPTOP)
    asker = either.browser().ask("Mei")
    for number in numbers:
        with contextlib.suppress(Refused):
            namesake.call("/me/requests", {"number": number})
    with refused("player.unknown_request", 404):
        namesake.call("/me/requests", {"number": asker.number})
    # After too many wrong numbers no number is taken from anybody, since accounts cost a guesser nothing.
    assert (namesake.account["requests"], len(mei.account["requests"])) == ([], numbers == [None])
    (listed,) = waiting(laptop)
    laptop.call("/computer/requests", listed | {"allow": True, "player": mei.player})
    assert asker.account["player"] == mei.player


def test_asking_does_not_tell_whether_a_name_is_taken_and_is_limited(home):
    assert outcome(home.browser().ask("Nobody")) == "waiting"
    assert 429 in {status for status, _ in home.at_once("/players/requests", [{"name": "Mei"}] * 20)}
    assert outcome(home.browser("198.51.100.1").ask("Mei")) == "waiting"


def test_the_computer_hears_of_a_request_and_may_pick_a_nameless_player(either):
    laptop, silent, namesake = either.browser(LAPTOP), either.player(), either.player("Mei")
    silent.call("/tables", {"seats": [{}, {"bot": "easy"}]})
    changes = laptop.listen("/computer/requests/socket")
    changes()
    asker = either.browser().ask("Mei")
    assert changes()["patch"].keys() == {"version"}
    (listed,) = waiting(laptop)
    assert listed["number"] == asker.number
    offered = laptop.call(f"/computer/requests/{listed['place']}/players")
    assert [each["player"] for each in offered["players"]] == [namesake.player, silent.player]
    for either.site.is_public, player in ((True, silent.player), (False, "a" * 16)):
        with refused("player.unknown", 404):
            laptop.call("/computer/requests", listed | {"allow": True, "player": player})
    assert (
        laptop.call("/computer/requests", listed | {"allow": True, "player": silent.player})["requests"] == []
    )
    assert (asker.account["player"], asker.account["name"]) == (silent.player, "Mei")


def test_a_host_and_an_organiser_cannot_let_anybody_in_as_their_guest(home):
    host, mei = home.player("Host"), home.player("Mei")
    table = host.call("/tables", {"seats": [{"name": "Host"}]})["table"]
    seat = mei.call(f"/tables/{table}/seats", {"name": "Mei"})["seat_id"]
    club = host.call("/clubs", {"name": "Friday"})["club"]
    evening = host.call(f"/clubs/{club}/evenings", {})["evening"]
    mei.call(f"/evenings/{evening}/checkins", {"name": "Mei"})

    accomplice = home.player("Eve")
    number = accomplice.call(f"/tables/{table}/claims", {"seat_id": seat})["number"]
    host.call(f"/tables/{table}/commands", {"type": "answer", "number": number, "allow": True})
    assert accomplice.call(f"/tables/{table}")["you"]["seats"] == [1]
    asker = home.browser().ask("Mei")
    (listed,) = waiting(home.browser(LAPTOP))
    for route in (
        ("/computer/requests", None),
        ("/computer/requests", listed | {"allow": True, "player": mei.player}),
    ):
        with refused("request.own_computer_only", 403):
            host.call(*route)
    with refused("player.unknown_request", 404):
        host.call("/me/requests", {"number": asker.number})
    assert (accomplice.account["name"], len(mei.account["devices"])) == ("Eve", 1)


def test_a_helper_lets_players_in_until_the_trust_is_taken_back_and_never_on_a_public_site(home):
    laptop, organiser, mei = home.browser(LAPTOP), home.player("Bo"), home.player("Mei")
    trust = f"/computer/players/{organiser.player}/trust"
    laptop.call(trust, {"is_helper": True})
    asker = home.browser().ask("Mei")
    organiser.call("/computer/requests", waiting(organiser)[0] | {"allow": True, "player": mei.player})
    assert outcome(asker) == "allowed"
    assert [each["way_in"] for each in mei.account["arrivals"]] == ["helper"]
    with refused("request.own_computer_only", 403):
        organiser.call(f"/computer/players/{mei.player}/trust", {"is_helper": True})
    home.site.is_public = True
    with refused("request.own_computer_only", 403):
        waiting(organiser)
    home.site.is_public = False
    laptop.call(trust, {"is_helper": False})
    with refused("request.own_computer_only", 403):
        waiting(organiser)
