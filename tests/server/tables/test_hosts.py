"""What a stand-in host may do, requests that a host makes, and a club's game that is called off."""

from functools import partial

import pytest

from architects.locales import Problem
from architects.server import keys
from architects.tables.model import arranged, commands
from tests.server.local_tables import LocalDevice
from tests.support.client import call, open_table, refused, seat_field
from tests.support.club import ClubDevice


def stand_in(local, *others):
    """Returns the absent host, the guest who stands in, and the other guests."""
    mei, *guests = local.started_group("Mei", "Bo", *others)
    mei.disconnect()
    local.wait(61)
    assert (guests[0].state["you"]["host"], guests[0].state["table"]["stand_in"]) == (True, True)
    return mei, *guests


def ask(device, seat_id):
    wanted = commands.AskForSeat(seat_id=seat_id)
    return device.tables.run(device.tables.service.ask_for_seat(device.table, device.token, wanted))[1]


def test_a_stand_in_can_neither_close_the_table_nor_take_the_host_out_of_the_game(local):
    mei, bo = stand_in(local)
    with pytest.raises(Problem, match="cannot close"):
        bo.command("close")
    with pytest.raises(Problem, match="cannot remove"):
        bo.command("remove", seat_id="s1")
    assert mei.connect().pushed["you"] == {"seats": [0], "host": True, "shared": False, "claim": None}
    mei.command("close")


@pytest.mark.parametrize("seat_id", ["s2", "s3"])
def test_a_stand_in_can_only_lend_the_role_on(local, seat_id):
    mei, bo, _ = stand_in(local, "Li")
    bo.command("host", seat_id=seat_id)
    assert bo.state["table"]["seats"][int(seat_id[1]) - 1]["host"]
    assert mei.connect().pushed["you"]["host"]


def test_the_others_can_go_on_without_the_host_who_still_gets_the_table_back(local):
    mei, bo, _ = stand_in(local, "Li")
    bo.finish_game()
    bo.command("rematch", without=["s1"])
    assert (bo.state["table"]["status"], seat_field(bo.state, "name")) == ("playing", ["Bo", "Li"])
    assert mei.connect().pushed["you"]["host"]


def test_a_stand_in_who_takes_the_hosts_seat_does_not_get_the_table(local):
    mei, bo = stand_in(local)
    bo.command("answer", number=ask(bo, "s1"), allow=True)
    assert bo.state["you"]["seats"] == [0, 1]
    assert mei.connect().pushed["you"]["host"]


def test_cover_for_one_turn_plays_that_turn_and_no_other(local):
    _, bo = stand_in(local)
    bo.command("cover", seat_id="s1", on=True, one_turn=True)
    assert (bo.state["game"]["view"]["to_move"], seat_field(bo.state, "covered")) == (1, [False, False])
    while bo.state["game"]["view"]["moves"]:
        bo.move()
    step = bo.step
    local.wait(30)
    assert (bo.step, bo.state["game"]["view"]["to_move"]) == (step, 0)


def test_whoever_asked_for_a_seat_can_withdraw_and_keeps_what_they_had(local):
    mei, bo = local.started_group("Mei", "Bo")
    late = mei.guest("Late", wait=True)
    for device, seat_id in ((mei, "s2"), (bo, "s1"), (late, "s1")):
        before = device.state
        device.command("answer", number=ask(device, seat_id), allow=False)
        assert device.state | {"version": before["version"]} == before


def test_a_host_without_a_seat_who_gives_the_role_away_is_told_so(local):
    host = local.open().connect()
    host.guest("Bo")
    host.command("host", seat_id="s1")
    assert host.pushed == "table.host_passed"


def test_the_servers_own_computer_answers_a_request_and_nobody_else_can(server):
    lost = open_table(server, "Alone", {"bot": "easy"}, start=True)
    stranger, returning = lost.watcher(), lost.watcher()
    numbers = [device.claim("s1") for device in (stranger, returning)]
    listed = [each for each in call(server, "/computer/requests")["requests"] if each["place"] == lost.table]
    assert [(each["number"], each["about"]["params"]["name"]) for each in listed] == [
        (n, "Alone") for n in numbers
    ]

    path = "/api/v1/computer/requests"
    granted = {"kind": "seat", "place": lost.table, "number": numbers[1], "allow": True}
    elsewhere = {"X-Forwarded-For": "198.51.100.7"}
    assert server.http.get(path, headers=elsewhere).status_code == 403
    assert server.http.post(path, json=granted, headers=elsewhere).status_code == 403

    call(server, "/computer/requests", granted | {"number": numbers[0], "allow": False})
    with refused("table.bad_token"):
        stranger.look()
    call(server, "/computer/requests", granted)
    assert returning.look()["you"]["seats"] == [0]
    with refused("player.unknown_request"):
        call(server, "/computer/requests", granted)


def test_a_clubs_game_has_no_code_to_guess(server, sql):
    organiser = ClubDevice.found(server).open_evening(["Mei"])
    member = organiser.member("Bo")
    organiser.command("pair")
    organiser.command("start")
    seat = member.sit()
    assert (seat.look()["table"]["code"], seat.call("/invite")["code"]) == (None, None)
    [(code,)] = sql(server, "SELECT code FROM tables WHERE id = ?", seat.table)
    with refused("table.wrong_code", 404):
        call(server, f"/codes/{code}")


def test_a_game_that_is_called_off_stands_still_until_it_is_called_on_again(local):
    table_id, seats = keys.new_id(), [commands.NewSeat(name=name) for name in ("Mei", "Bo")]
    local.run(local.service.call_off(table_id))  # Nobody has opened it yet.
    room = local.run(local.service.arrange(table_id, "a match", seats, rules={}))
    mei = LocalDevice(local, table_id, keys.new_access_token(table_id))
    local.run(room.change(partial(arranged.hand_seat, seat_index=0, holder=mei.holder)))
    mei.connect().command("settings", settings={"clock": 30})

    local.run(local.service.call_off(table_id))
    assert (mei.pushed["table"]["called_off"], mei.pushed["clock"]) == (True, None)
    with pytest.raises(Problem, match="does not count"):
        mei.move()
    local.wait(60)
    assert mei.step == 0

    local.run(local.service.call_off(table_id, on=False))
    assert mei.pushed["clock"]["left"] == 30
    mei.move()
