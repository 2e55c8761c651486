"""A table never sticks, and no bot takes a seat before its time."""

import time

import pytest

from tests.support.client import Device, is_over, open_table, play_out, refused, seat_field, started_group
from tests.support.waiting import wait_until


@pytest.mark.parametrize("bot", ["Raises", "Cheats", "Hangs", "Exits"])
def test_a_failing_bot_falls_back_to_a_legal_move(server, bot):
    mei = open_table(server, {"bot": bot}, "Mei", start=True).connect()
    assert is_over(play_out(mei))
    wait_until(lambda: f'"bot": "{bot}"' in server.output)


def test_a_thinking_bot_holds_up_no_other_table(server):
    stuck = open_table(server, {"bot": "Hangs"}, "Mei", start=True)
    open_table(server, "Mei", "Bo", start=True).connect().move()
    assert stuck.look()["game"]["step"] == 0


def test_the_host_role_passes_to_a_person_and_returns(server):
    mei = open_table(server, "Mei", {"bot": "easy"}).connect()
    away, bo = mei.guest("Away"), mei.guest("Bo").connect()
    mei.disconnect()
    assert seat_field(bo.until(lambda state: state["you"]["host"]), "host") == [False, False, False, True]
    mei.connect().until(lambda state: state["you"]["host"])

    with refused("table.not_a_person"):
        mei.command("host", seat_id="s2")
    mei.post("leave")
    assert bo.look()["you"]["host"]
    bo.post("leave")
    assert away.look()["you"]["host"]


def test_no_bot_covers_an_absent_player_unless_the_table_says_so(server):
    mei, bo = started_group(server, "Mei", "Bo")
    mei.disconnect()
    bo.until(lambda state: state["you"]["host"])  # Which shows that the absence was noticed and timed.
    assert (seat_field(bo.state, "covered"), bo.state["game"]["step"]) == ([False, False], 0)
    bo.command("cover", seat_id="s1", on=True)
    bo.until(lambda state: state["game"]["step"] > 0)


def test_cover_starts_after_the_stated_absence_and_one_tap_ends_it(server):
    mei, bo = started_group(server, "Mei", "Bo", cover_after=2)
    left_at = time.monotonic()
    mei.disconnect()
    bo.until(lambda state: seat_field(state, "covered") == [True, False])
    assert time.monotonic() - left_at >= 2
    bo.wait_for_turn()

    mei.connect().command("cover", seat_id="s1", on=False)
    assert seat_field(mei.state, "covered") == [False, False]
    play_out(bo, stop=lambda state: state["game"]["view"]["to_move"] == 0)
    mei.until(lambda state: state["version"] >= bo.state["version"])
    mei.move()


def test_a_player_who_reconnects_in_time_is_never_covered(server):
    mei, bo = started_group(server, "Mei", "Bo", cover_after=4)
    mei.disconnect()
    bo.until(lambda state: seat_field(state, "connected") == [False, True])
    mei.connect()
    bo.expect("beat")
    bo.expect("beat")
    assert seat_field(bo.look(), "covered") == [False, False]


def test_cover_on_request_plays_the_game_out(server):
    mei, bo = started_group(server, "Mei", "Bo")
    with refused("table.holder_here"):
        mei.command("cover", seat_id="s2", on=True)
    mei.command("cover", seat_id="s1", on=True)
    assert is_over(play_out(bo))


def test_when_the_clock_runs_out_a_bot_makes_that_turn_and_no_more(server):
    started = time.monotonic()
    mei, _ = started_group(server, "Mei", "Bo", clock=2)
    assert (mei.state["clock"]["seat"], mei.state["clock"]["seconds"]) == (0, 2)
    late = mei.next_move()
    state = mei.until(lambda state: state["game"]["view"]["to_move"] == 1)
    assert time.monotonic() - started >= 2
    assert (seat_field(state, "covered"), state["clock"]["seat"]) == ([False, False], 1)
    with refused("table.stale_move"):
        mei.command("move", **late)


def test_time_with_the_server_down_counts_against_nobody(spare_server):
    mei, _ = started_group(spare_server, "Mei", "Bo", clock=3, cover_after=3)
    spare_server.kill()
    time.sleep(3)
    spare_server.start()
    back = Device(spare_server, mei.table, mei.token).connect().state
    assert (back["game"]["step"], seat_field(back, "covered")) == (0, [False, False])
    assert back["clock"]["left"] > 0
