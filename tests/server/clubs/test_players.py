"""A club's person is a player: checking in, next week, false check-ins, and what reaches their history."""

import pytest

from tests.server.tables.test_players_seats import finish
from tests.support.client import call, refused
from tests.support.club import ClubDevice
from tests.support.player_device import PlayerDevice
from tests.support.server import Server

SCORES = {"Mei": 50, "Lin": 30, "Bo": 10}.get


@pytest.fixture(scope="module")
def laptop():
    """A server on a local network, where anybody may tap a name."""
    with Server(new_tables_per_minute=1000) as server:
        yield server


@pytest.fixture
def organiser(laptop):
    return ClubDevice.found(laptop)


def checked_in(organiser, name):
    player = PlayerDevice.new(organiser.server, name)
    player.at_club(organiser).check_in(name)
    return player


def results(player):
    return sorted((game["score"], game["place"]) for game in player.games)


def answer(organiser, allow):
    (asked,) = organiser.you["unconfirmed"]
    organiser.command("answer", number=asked["number"], allow=allow)


def test_a_history_has_past_games_and_follows_every_correction_and_undo(organiser):
    organiser.open_evening(["Mei", "Lin"]).play_round(SCORES)
    mei = checked_in(organiser.open_evening(["Lin"]), "Mei")
    assert results(mei) == [(50, 1)]
    (names,) = organiser.play_round({"Mei": 20, "Lin": 30}.get)
    both, at_table = [(20, 2), (50, 1)], {"round": 0, "table": 0}
    changes = [
        ("result", {**at_table, "scores": [44, 44]}, [(44, 1), (50, 1)]),
        ("person", {**at_table, "seat": names.index("Mei"), "name": "Bo"}, [(50, 1)]),
        ("counts", {**at_table, "counts": False}, [(50, 1)]),
        ("withdraw", at_table, [(50, 1)]),
        ("delete", {}, [(50, 1)]),
    ]
    for kind, fields, expected in changes:
        assert results(mei) == both
        organiser.command(kind, **fields)
        assert results(mei) == expected, kind
        organiser.command("undo")
    assert results(mei) == both


def test_merging_two_people_joins_their_games_in_the_players_history_until_it_is_undone(organiser):
    organiser.open_evening(["Bo", "Lin"]).play_round(SCORES)
    mei = checked_in(organiser.open_evening(["Lin"]), "Mei")
    organiser.play_round(SCORES)
    organiser.change_club("merge", person=organiser.person("Mei"), into=organiser.person("Bo"))
    assert results(mei) == [(10, 2), (50, 1)]
    organiser.change_club("undo")
    assert results(mei) == [(50, 1)]


def test_a_game_on_phones_is_in_the_history_once_and_carries_on_from_another_device(organiser):
    organiser.open_evening()
    mei, lin = checked_in(organiser, "Mei"), checked_in(organiser, "Lin")
    organiser.command("pair")
    organiser.command("start")
    table, _ = (each.at_club(organiser).sit().table for each in (mei, lin))
    seated = [each.another().at(table) for each in (mei, lin)]
    (host,) = [each for each in seated if each.look()["you"]["host"]]
    host.post("settings", settings={"pace": "instant"})
    game = finish(host)
    assert [[each["game"] for each in player.games] for player in (mei, lin)] == [[game], [game]]


def test_next_week_a_signed_in_device_is_known_even_on_a_public_server(server):
    founder = PlayerDevice.new(server, "Wang")
    club = founder.call("/clubs", {"name": "Club"})["club"]
    organiser = ClubDevice(server, club, founder.token).open_evening()
    mei = checked_in(organiser, "Mei")
    organiser = founder.another().at_club(organiser).open_evening()
    phone = mei.another().at_club(organiser)
    assert phone.you["known_as"]["name"] == "Mei"
    assert phone.check_in(person=phone.you["known_as"]["person"]).you["person"] == organiser.person("Mei")
    assert organiser.you["requests"] == organiser.you["unconfirmed"] == []
    elsewhere = {"X-Forwarded-For": "198.51.100.7"}
    for player, clubs in ((mei, [club]), (founder, [club]), (PlayerDevice.new(server), [])):
        listed = call(server, "/clubs", token=player.token, **elsewhere)["clubs"]
        assert [each["id"] for each in listed] == clubs


def test_a_false_check_in_gets_the_name_at_most_and_its_player_takes_that_back(organiser):
    mei = checked_in(organiser.open_evening(["Lin"]), "Mei")
    organiser.play_round(SCORES)
    private = mei.open_table({"name": "Mei"}).table
    thief = checked_in(organiser.open_evening(["Lin"]), "Mei")
    assert [each["name"] for each in mei.at_club(organiser).you["unconfirmed"]] == ["Mei"]
    answer(organiser, allow=True)
    assert thief.at_club(organiser).you["is_anothers"]
    assert (results(thief), thief.tables, thief.at(private).look()["you"]["seats"]) == ([], [], [])
    assert mei.at_club(organiser).check_in("Mei").you["person"] == organiser.person("Mei")
    assert (thief.at_club(organiser).you["lost"], results(mei)) == ("moved", [(50, 1)])


@pytest.mark.parametrize("how", ["release", "refusal", "unlinking", "disowning"])
def test_a_mistaken_check_in_is_undone_and_the_right_player_is_linked_next(organiser, how):
    organiser.open_evening(["Mei", "Lin"]).play_round(SCORES)
    wrong = checked_in(organiser.open_evening(["Mei"]), "Mei")
    phone, person = wrong.at_club(organiser), organiser.person("Mei")
    assert results(wrong) == [(50, 1)]
    with refused("club.organiser_only", 403):
        PlayerDevice.new(organiser.server).at_club(organiser).change_club("unlink", person=person)
    if how == "release":
        phone.command("release")
    elif how == "refusal":
        answer(organiser, allow=False)
    else:
        (organiser if how == "unlinking" else phone).change_club("unlink", person=person)
    right = checked_in(organiser.open_evening(), "Mei")
    assert (results(wrong), results(right)) == ([], [(50, 1)])


def test_signing_in_after_a_check_in_confirms_it(organiser):
    mei = checked_in(organiser.open_evening(), "Mei")
    silent = checked_in(organiser.open_evening(), "Mei")
    mei.another().take_in(silent)
    you = mei.at_club(organiser).you
    assert (you["person"], you["is_anothers"], organiser.you["unconfirmed"]) == (
        organiser.person("Mei"),
        False,
        [],
    )


def test_a_guests_token_brings_its_role_and_name_and_ends_with_its_device(organiser):
    organiser.open_evening(["Lin"]).check_in("Mei").play_round(SCORES)
    lost = PlayerDevice.adopting(organiser, name="Mei")
    kept, page = lost.another(), organiser.follow()
    assert PlayerDevice.new(organiser.server).adopt(organiser) == [0]
    assert (organiser.you["organiser"], results(kept)) == (True, [(50, 1)])
    kept.drop(lost)
    with refused("table.bad_token", 4401):
        page.until(lambda _: False)
    with refused("club.bad_token", 401):
        organiser.command("finish")
    kept.at_club(organiser).command("undo")
    assert results(kept) == []


def test_the_servers_own_computer_lists_and_answers_a_request_for_a_name(organiser, laptop):
    organiser.change_club("settings", approve_all=True)
    mei = checked_in(organiser.open_evening(), "Mei")
    (asked,) = call(laptop, "/computer/requests")["requests"]
    assert asked["about"]["params"]["name"] == "Mei"
    given = {key: asked[key] for key in ("kind", "place", "number")}
    assert call(laptop, "/computer/requests", given | {"allow": True}) == {"requests": []}
    assert mei.at_club(organiser).you["person"] == organiser.person("Mei")


def test_a_deleted_player_leaves_only_a_name_which_no_undo_brings_back(organiser, laptop, sql):
    mei = checked_in(organiser.open_evening(["Lin"]), "Mei")
    organiser.play_round(SCORES)
    organiser.command("add_organiser", person=organiser.person("Mei"))
    organiser.change_club("unlink", person=organiser.person("Mei"))
    mei.delete()
    organiser.change_club("undo")
    page = organiser.at_club()
    assert ([row["name"] for row in page["ladder"]], len(page["organisers"])) == (["Mei", "Lin"], 1)
    assert not any(row["has_player"] for row in page["roster"])
    assert mei.player not in str([sql(laptop, f"SELECT * FROM {name}") for name in ("clubs", "evenings")])
