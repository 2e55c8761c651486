"""A slow game's deadlines: the reminder, the bot's turn, outages, wrong clocks and abandoned tables."""

from functools import partial

import pytest

from architects.server.errors import Busy
from architects.server.limits import DAY, Limits
from architects.tables.model import lobby, play, slow_turns, turn_clock
from architects.tables.model.commands import NewTable
from architects.tables.model.draft import Draft
from architects.tables.model.pauses_and_timeouts import bot_due
from architects.tables.sql import waking
from tests.support.client import refused, seat_field


@pytest.mark.parametrize(("days", "warning"), [(1, 12), (14, 24)])
def test_one_reminder_comes_first_and_then_a_bot_plays_that_one_turn(site, days, warning):
    mei, bo = site.game("Mei", "Bo", days=days)
    assert bo.state["clock"] == {"seat": 0, "seconds": days * DAY, "left": days * DAY}
    site.let_pass(days, hours=-warning - 0.1)
    assert site.reminders == 0
    site.let_pass(hours=warning)
    assert (site.reminders, mei.listed["step"]) == (1, 0)
    site.let_pass(hours=0.1)
    assert (bo.listed["your_turn"], bo.hours_left) == (True, days * 24)
    assert (mei.seat["missed"], mei.seat["covered"]) == (True, False)
    bo.play_turn()
    mei.play_turn()
    assert (mei.seat["missed"], site.reminders) == (False, 1)


def test_the_time_is_for_the_whole_turn_and_the_bot_finishes_one_that_was_begun(site):
    friends = mei, _ = site.game("Mei", "Bo")
    while True:  # Until somebody has a second choice to make, as before they build.
        mover = friends[mei.listed["to_move"]]
        site.let_pass(hours=1)
        mover.move()
        if mover.listed["your_turn"]:
            break
    assert mover.hours_left == 47
    site.let_pass(hours=47)
    game = mover.state["game"]
    assert not game["view"]["moves"]
    assert [turn["start"] for turn in game["missed"]] == [game["since"]]


def test_a_player_who_moves_just_as_the_bot_takes_over_keeps_the_rest_of_the_turn():
    draft = Draft(table := lobby.empty_table("t", "host"), None, 0)
    lobby.set_up(draft, NewTable(seats=[{"name": "Mei"}, {"name": "Bo"}], settings={"days": 1}))
    play.start(draft)
    for _ in range(2):
        draft.now = slow_turns.due(table)
        slow_turns.run_out(Limits(), DAY, draft)
    assert bot_due(table) is not None
    turn_clock.allow_next_choice(draft)
    assert (bot_due(table), slow_turns.due(table)) == (None, DAY + turn_clock.SLOW_FOLLOW_UP_SECONDS)


def test_coming_and_going_changes_no_deadline_and_makes_nobody_host(site):
    mei, bo = site.game("Mei", "Bo")
    mei.connect().disconnect()
    site.let_pass(hours=5)
    phone = bo.connect()
    site.runner.wait(120)
    assert mei.hours_left == 43
    assert seat_field(phone.pushed, "host") == [True, False]


def test_after_an_outage_past_the_deadline_the_reminder_still_comes_first(site):
    mei, _ = site.game("Mei", "Bo")
    site.restart(hours_down=9 * 24)
    assert (site.reminders, mei.hours_left) == (1, 24)
    site.let_pass(hours=24)
    assert mei.listed["missed"]


def test_a_server_that_was_down_after_the_reminder_gives_more_time_but_not_for_ever(site):
    mei, _ = site.game("Mei", "Bo")
    site.let_pass(hours=25)
    site.restart(hours_down=22)
    site.let_pass(hours=1)
    assert mei.hours_left == 11  # It has been up for one hour of twelve.
    site.restart(hours_down=22)
    assert mei.hours_left == 1
    site.let_pass(hours=1)
    assert (mei.listed["missed"], site.reminders) == (True, 1)


def test_a_clock_that_jumps_a_year_ahead_and_back_costs_no_turn_and_stalls_no_game(site):
    mei, _ = site.game("Mei", "Bo")
    site.restart()
    for years in (1, -1):
        site.clock.offset += years * 365 * DAY
        site.run_due()
    site.clock.skip(DAY / 4)
    site.run_due()
    assert (mei.listed["step"], mei.hours_left) == (0, 48)


def test_a_clock_that_is_briefly_years_behind_moves_no_deadline(site):
    mei, _ = site.game("Mei", "Bo")
    site.restart(hours_down=-20_000)
    site.restart(hours_down=20_001)
    assert mei.hours_left == 47


def test_an_abandoned_game_pauses_until_somebody_returns(site):
    mei, bo = site.game("Mei", "Bo", days=1)
    site.let_pass(days=60)
    assert (site.reminders, mei.listed["paused"], mei.listed["deadline"]) == (4, True, None)
    assert site.sql("SELECT wake_at FROM tables") == [(None,)]
    bo.connect().disconnect()
    assert (mei.listed["paused"], mei.hours_left) == (False, 24)
    site.let_pass(days=1)
    assert bo.hours_left == 24


def test_others_may_have_a_bot_cover_only_a_player_who_has_missed_a_turn(site):
    mei, bo = site.game("Mei", "Bo")
    for asker, seat in ((mei, "s2"), (bo, "s1")):
        with refused("table.not_missed"):
            asker.command("cover", seat_id=seat, on=True)
    site.let_pass(days=2)
    bo.command("cover", seat_id="s1", on=True)
    assert (mei.listed["covered"], bo.listed["covered"]) == (True, False)
    while len(bo.state["game"]["missed"]) < 2:  # The log also names the turns that the cover plays.
        assert bo.move()
    mei.command("cover", seat_id="s1", on=False)
    with refused("table.not_missed"):
        bo.command("cover", seat_id="s1", on=True)


def test_the_seat_of_a_deleted_player_is_played_at_once_with_nobody_connected(site):
    mei, bo = site.game("Mei", "Bo", pace="slow")
    site.restart()
    mei.call("/me/delete", {"player": mei.player})
    site.let_pass(hours=0.01)
    assert (bo.listed["your_turn"], bo.listed["host"], site.rooms) == (True, True, 0)


def test_a_bots_move_that_was_owed_when_the_server_stopped_is_made(site):
    mei = site.player("Mei")
    mei.open("easy", start_with=2)
    phone = mei.connect()
    mei.command("settings", settings={"pace": "slow"})
    mei.play_turn()
    assert phone.pushed["game"]["view"]["to_move"] == 1
    site.restart(hours_down=1)
    assert (mei.listed["your_turn"], site.rooms) == (True, 0)


def test_a_damaged_table_holds_up_no_other(site):
    broken, _ = site.game("Mei", "Bo")
    site.let_pass(hours=0.5)
    al, _ = site.game("Al", "Di")
    site.restart()
    site.sql("UPDATE tables SET document = '{' WHERE id = :id", id=broken.table)
    site.let_pass(days=2)
    assert al.listed["missed"]
    assert broken.home["damaged"] == [broken.table]


def test_a_reminder_that_could_not_be_saved_comes_later_with_all_its_warning(site):
    mei, _ = site.game("Mei", "Bo")
    site.restart()
    site.sql("CREATE TRIGGER full BEFORE UPDATE ON tables BEGIN SELECT RAISE(ABORT, 'disk full'); END")
    site.clock.skip(3 * DAY)
    with pytest.raises(Busy):
        site.run_due()
    site.sql("DROP TRIGGER full")
    site.run_due()
    assert (site.reminders, mei.hours_left) == (1, 24)


def test_a_table_that_a_dead_process_had_taken_up_is_due_again(site):
    mei, _ = site.game("Mei", "Bo")
    site.clock.skip(DAY)
    taken = site.runner.run(site.runner.database.run(partial(waking.lease, site.clock.reading(), 30, 10)))
    site.restart()
    assert (taken, site.reminders) == ([mei.table], 0)
    site.let_pass(hours=0.01)
    assert site.reminders == 1
