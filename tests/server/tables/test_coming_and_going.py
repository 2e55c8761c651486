"""Leaving, closing, arriving late, and the way back to a table."""

import json

import pytest

from architects.locales import Problem
from tests.support.client import open_table, refused, seat_field, started_group

EASY = {"bot": "easy"}


@pytest.mark.parametrize(
    ("command", "farewell"), [("leave", (4401, "table.left")), ("close", (4404, "table.closed"))]
)
def test_the_way_out_is_acknowledged_before_the_socket_closes(server, command, farewell):
    mei, _ = started_group(server, "Mei", "Bo")
    mei.command(command)
    assert mei.farewell() == farewell
    assert [json.loads(message)["type"] for message in mei.heard[-2:]] == ["ack", "bye"]


def test_the_last_person_to_leave_is_acknowledged_too(server):
    alone = open_table(server, "Mei").connect()
    alone.command("leave")
    assert alone.farewell() == (4404, "table.closed")


def test_sitting_down_again_with_the_same_key_gives_the_same_seat_and_token(server):
    host = open_table(server, "Mei")
    phone, body = host.watcher(), {"name": "Bo", "key": "k" * 32}
    first = phone.call("/seats", body)
    with refused("table.name_taken"):
        phone.call("/seats", body | {"key": "x" * 32})
    with refused("request.malformed"):
        phone.call("/seats", body | {"key": "short"})
    host.post("start")
    assert phone.call("/seats", body) == first
    phone.token = first["token"]
    assert (seat_field(phone.look(), "name"), phone.look()["you"]["seats"]) == (["Mei", "Bo"], [1])
    elsewhere = open_table(server).watcher().call("/seats", body)["token"]
    assert elsewhere.partition(".")[2] != first["token"].partition(".")[2]


def test_a_late_arrival_is_shown_to_the_host_and_seated_for_the_rematch(local):
    mei, _ = local.started_group("Mei", "Bo")
    late = mei.guest("Late", wait=True).connect()
    assert mei.pushed["table"]["waiting"] == [{"id": "s3", "name": "Late", "connected": True, "yours": False}]
    assert (late.pushed["table"]["waiting"][0]["yours"], late.pushed["game"]["view"]["seat"]) == (True, None)
    assert [table["waiting"] for table in local.mine(late)["tables"]] == [True]
    with pytest.raises(Problem, match="Late is already"):
        mei.guest("late", wait=True)

    mei.finish_game()
    mei.command("rematch")
    assert (seat_field(late.pushed, "name"), late.pushed["table"]["waiting"]) == (["Bo", "Mei", "Late"], [])
    assert late.pushed["game"]["view"]["seat"] == 2


def test_late_arrivals_at_a_full_table_get_seats_in_turn_and_may_leave_or_be_removed(local):
    host = local.open(*[EASY] * 7, start=True)
    gone, pest, _, _ = (host.guest(name, wait=True).connect() for name in ("Gone", "Pest", "First", "Second"))
    gone.command("leave")
    host.command("remove", seat_id="s9")
    assert (gone.pushed, pest.pushed) == ("table.left", "table.removed")
    host.command("rematch", lobby=True)
    host.command("remove", seat_id="s1")
    waiting = host.state["table"]["waiting"]
    assert (seat_field(host.state, "name")[6:], [late["name"] for late in waiting]) == (["First"], ["Second"])


def test_whoever_left_a_game_can_wait_for_the_next_under_the_same_name(local):
    mei, bo = local.started_group("Mei", "Bo")
    bo.command("leave")
    back = mei.guest("Bo", wait=True)
    mei.finish_game()
    mei.command("rematch")
    row = next(row for row in back.state["table"]["standings"] if row["name"] == "Bo")
    assert (seat_field(back.state, "name"), row["seat_id"], row["games"]) == (["Mei", "Bo"], "s3", 1)


def test_a_rematch_can_leave_out_those_who_have_gone(local):
    mei, bo, li = local.started_group("Mei", "Bo", "Li")
    mei.finish_game()
    mei.command("rematch", without=["s2"])
    assert (seat_field(li.pushed, "name"), li.pushed["table"]["status"]) == (["Li", "Mei"], "playing")
    assert bo.pushed == "table.removed"


def test_the_home_page_leads_back_to_a_finished_table_even_for_a_host_who_did_not_play(local):
    host = local.open(EASY, EASY, start=True)
    lists = local.mine(host)
    assert [(table["id"], table["status"]) for table in lists["tables"]] == [(host.table, "finished")]
    assert [seat["bot_number"] for seat in lists["tables"][0]["seats"]] == [1, 2]
    assert (lists["games"], lists["unknown"]) == ([], [])
