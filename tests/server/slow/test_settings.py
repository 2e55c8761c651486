"""The settings of a slow table, starting by itself, claims, and how long it is kept and listed."""

import pytest
from pydantic import ValidationError

from architects.server.errors import Conflict
from architects.tables.model import arranged, commands, lobby, solo
from architects.tables.model.draft import Draft
from tests.server.slow.slow_site import finish
from tests.support.client import refused, seat_field


@pytest.mark.parametrize("name", ["days", "start_with"])
@pytest.mark.parametrize("value", [0, -1, 15, 2.0, "2", True, [2]])
def test_only_a_whole_number_in_range_is_taken(name, value):
    with pytest.raises(ValidationError):
        commands.NewSettings.model_validate({name: value})


def test_a_solo_or_arranged_game_cannot_be_made_slow():
    draft = Draft(lobby.empty_table("t", "host"), None, 0)
    arranged.set_up(draft, "evening", [commands.NewSeat(name=name) for name in "AB"], {})
    draft.table.is_solo = True
    command = commands.ChangeSettings(type="settings", settings=commands.NewSettings(days=1))
    for kind in (solo, arranged):
        with pytest.raises(Conflict):
            kind.require_allowed(draft.table, command)


def test_days_take_the_place_of_the_clock_and_can_change_in_play(site):
    mei, bo = site.game("Mei", "Bo", days=None, clock=600, cover_after=30)
    bo.connect()
    site.runner.wait(61)
    bo.command("settings", settings={"days": 7})  # As the stand-in for Mei, who is covered by now.
    table = mei.state["table"]
    assert (table["settings"]["clock"], table["settings"]["cover_after"], table["stand_in"]) == (
        None,
        None,
        False,
    )
    assert seat_field(mei.state, "covered") == [False, False]
    for settings in ({"clock": 60}, {"days": 3, "cover_after": 60}):
        with refused("table.slow_has_no_clock", 400):
            mei.command("settings", settings=settings)
    site.let_pass(days=3)
    mei.command("settings", settings={"days": 1})
    assert mei.hours_left == 24  # The turn that is under way starts afresh.
    mei.command("settings", settings={"days": None, "clock": 60})
    assert site.sql("SELECT wake_at FROM tables") == [(None,)]


def test_the_host_cannot_end_the_days_of_a_game_behind_a_players_back(site):
    mei, bo = site.game("Mei", "Bo")
    with refused("table.days_need_everybody"):
        mei.command("settings", settings={"days": None})
    bo.connect()
    mei.command("settings", settings={"days": None})
    assert mei.listed["days"] is None


def test_a_game_from_before_scores_were_stored_is_listed_with_them(site):
    mei, bo = site.game("Mei", "Bo", days=None)
    while not any(mei.listed["scores"]):
        mei.move() or bo.move()
    playing = mei.listed
    forget = "UPDATE tables SET document = json_remove(document, '$.scores', '$.winners')"
    site.sql(forget)
    assert mei.listed == playing
    finish(mei, bo)
    finished = mei.listed
    site.sql(forget)
    assert mei.listed == finished


def test_a_game_starts_by_itself_once_its_seats_are_taken_and_its_wonders_picked(site):
    mei, bo = site.player("Mei"), site.player("Bo")
    mei.open("easy", start_with=3, wonders="pick", days=None)
    bo.sit(mei.table)
    mei.command("wonder", seat_id="s1", wonder="giza")
    assert mei.listed["status"] == "lobby"
    bo.command("wonder", seat_id="s3", wonder="rhodes")
    assert mei.listed["status"] == "playing"
    finish(mei, bo)
    mei.command("rematch", lobby=True)
    assert mei.listed["status"] == "lobby"


def test_a_slow_lobby_and_its_code_last_a_month(site):
    mei = site.player("Mei")
    mei.open()
    code = mei.state["table"]["code"]
    site.let_pass(days=29)
    site.sweep()
    assert mei.call(f"/codes/{code}") == {"table": mei.table}
    site.let_pass(days=2)
    site.sweep()
    assert mei.listed is None


def test_no_slow_table_falls_off_a_long_list(site):
    mei, _ = site.game("Mei", "Bo")
    slow = mei.table
    site.clock.skip(1)
    for _ in range(51):
        mei.open(days=None)
    listed = mei.home["tables"]
    assert (len(listed), listed[-1]["id"], listed[-1]["your_turn"]) == (51, slow, True)


def ask_for(seat_id, table, site):
    asker = site.player("New phone")
    asker.table = table
    return asker, asker.call(f"/tables/{table}/claims", {"seat_id": seat_id})["number"]


def test_the_host_may_give_a_seat_away_only_after_its_player_has_had_time_to_answer(site):
    mei, bo = site.game("Mei", "Bo")
    asker, number = ask_for("s2", mei.table, site)
    assert (bo.listed["asked"], mei.listed["asked"]) == (True, False)
    with refused("table.holder_first"):
        mei.command("answer", number=number, allow=True)
    site.let_pass(hours=12)
    assert mei.listed["asked"]
    mei.command("answer", number=number, allow=True)
    assert (asker.listed["yours"], bo.listed) == ([1], None)


def test_a_host_who_has_lost_their_phone_gets_back_in_by_another_players_word(site):
    mei, bo = site.game("Mei", "Bo")
    asker, number = ask_for("s1", mei.table, site)
    own = bo.call(f"/tables/{mei.table}/claims", {"seat_id": "s1"})["number"]
    with refused("table.not_your_seat"):
        bo.command("answer", number=number, allow=True)
    site.let_pass(hours=12)
    with refused("table.not_your_seat"):
        bo.command("answer", number=own, allow=True)
    bo.command("answer", number=number, allow=True)
    assert (asker.listed["host"], asker.hours_left) == (True, 36)
