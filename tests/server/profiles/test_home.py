"""The home page's one request."""

from sqlalchemy import update

from architects.clubs.sql.schema import clubs
from architects.server.limits import DAY, HOUR
from tests.server.profiles.local_site import open_table, play_a_bot, play_out

PLAN = '{"seats":[{"bot":null,"name":"","wonder":null},{"bot":"easy","name":"","wonder":null}],"rules":{}}'


def test_it_tells_a_player_what_waits_for_them_and_nobody_else(either_site):
    mei, bo = either_site.player("Mei"), either_site.player("Bo")
    blank = bo.call("/me/home")
    play_a_bot(mei)
    table = open_table(mei, {}, {"bot": "easy"})
    club = mei.call("/clubs", {"name": "Friday"})["club"]
    mei.call("/me/notes", {"kind": "plan", "key": "plan", "stamp": 1, "base": None, "value": PLAN})

    home = mei.call("/me/home")
    assert [(f"/tables/{each['id']}", each["your_turn"]) for each in home["tables"]] == [(table, True)]
    assert (home["games"], home["last_bots"], home["plan"]) == (1, [None, "easy"], PLAN)
    assert home["clubs"] == [{"id": club, "name": "Friday"}]
    assert bo.call("/me/home") == blank | {"now": home["now"]}
    assert (blank["games"], blank["tables"], blank["clubs"], blank["plan"]) == (0, [], [], "null")


def test_the_deal_is_a_new_one_from_the_moment_that_it_names(site):
    mei = site.player()
    table = mei.call("/deal/tries", {})["table"]
    today = mei.call("/me/home")
    assert today["deal"]["table"] == table
    site.wait(today["deal_ends"] - site.clock.now() - 1)
    assert mei.call("/me/home")["deal"]["day"] == today["deal"]["day"]
    site.wait(2)
    tomorrow = mei.call("/me/home")["deal"]
    assert (tomorrow["day"] > today["deal"]["day"], tomorrow["table"]) == (True, None)


def test_a_host_who_had_no_seat_keeps_the_finished_table_since_the_game_is_in_no_list_of_theirs(site):
    host, bo = site.player(), site.player()
    watched, shown = (open_table(host, *[{"bot": "easy"}] * 2, start=start) for start in (True, False))
    bo.call(f"{shown}/seats", {"name": "Bo"})
    host.call(f"{shown}/commands", {"type": "start"})
    play_out(shown, bo)
    site.clock.offset += 7 * DAY
    listed = {f"/tables/{each['id']}": each["status"] for each in host.call("/me/tables")["tables"]}
    assert (listed, bo.call("/me/tables")["tables"]) == ({watched: "finished", shown: "finished"}, [])


def test_it_names_an_evening_from_the_check_in_until_it_is_finished_or_long_quiet(either_site):
    organiser, mei = either_site.player(), either_site.player("Mei")
    club = organiser.call("/clubs", {"name": "Friday"})["club"]
    evening = organiser.call(f"/clubs/{club}/evenings", {})["evening"]
    mei.call(f"/evenings/{evening}/checkins", {"name": "Mei"})
    assert mei.call("/me/home")["evening"] == {"id": evening, "club": "Friday"}
    assert organiser.call("/me/home")["evening"] is None
    ageing = update(clubs).values(updated_at=clubs.c.updated_at - 5 * HOUR)
    either_site.write(lambda connection: connection.execute(ageing))
    assert mei.call("/me/home")["evening"] is None
    either_site.player().call(f"/evenings/{evening}/checkins", {"name": "Bo"})
    assert mei.call("/me/home")["evening"]["id"] == evening
    organiser.call(f"/evenings/{evening}/commands", {"type": "finish"})
    assert mei.call("/me/home")["evening"] is None
