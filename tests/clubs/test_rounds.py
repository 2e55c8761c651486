"""An evening's rounds: pairing, moving people, the final table, and tables that form by themselves."""

from random import Random

import pytest

from architects.clubs.model import evening_commands, rounds
from architects.clubs.model.caller import Caller
from architects.server.errors import Conflict, Forbidden
from tests.clubs.memory_club import turned_down
from tests.support.club import (
    names_at,
    phones_at_one_table,
)

NAMES = [f"玩家{number}" for number in range(18)]


def test_three_rounds_with_a_late_arrival_a_leaver_and_a_correction(organiser):
    dice, games = Random(1), []
    organiser.open_evening(NAMES[:17], name="第一晚", rounds=3, table_size=4)
    leaver = organiser.member(NAMES[0])
    for round_ in range(3):
        scores = {name: dice.randint(30, 36) for name in NAMES}
        games += [{name: scores[name] for name in names} for names in organiser.play_round(scores.get)]
        if round_ == 0:
            organiser.member(NAMES[17])
        elif round_ == 1:
            leaver.command("present", present=False)
    first_scores = list(games[0].values())
    games[0] = {name: 60 - seat for seat, name in enumerate(games[0])}
    organiser.command("result", round=0, table=0, scores=list(games[0].values()))
    with turned_down("club.all_rounds_paired", Conflict):
        organiser.command("pair")

    def points(name, game):
        beaten = sum((game[name] > score) + (game[name] == score) / 2 for score in game.values()) - 0.5
        return 12 * beaten / (len(game) - 1)

    def merit(name):
        own = [game for game in games if name in game]
        wins = sum(game[name] == max(game.values()) for game in own)
        return sum(points(name, game) for game in own), wins, sum(game[name] for game in own)

    evening = organiser.stranger().at_evening()
    assert {row["name"]: (row["points"], row["rank"]) for row in evening["standings"]} == {
        name: (merit(name)[0], 1 + sum(merit(other) > merit(name) for other in NAMES)) for name in NAMES
    }
    assert [row["rank"] for row in evening["standings"]] == sorted(
        row["rank"] for row in evening["standings"]
    )
    assert [sum(name in game for game in games) for name in NAMES] == [2, *[3] * 16, 2]
    (earlier,) = evening["rounds"][0]["tables"][0]["result"]["earlier"]
    assert earlier["scores"] == first_scores


def test_people_are_swapped_and_placed_until_their_table_begins(organiser):
    phone = organiser.open_evening("ABCDEF", table_size=3, minutes=30).member("A")
    organiser.command("pair")
    one, other = (table["seats"] for table in organiser.tables())
    with turned_down("club.round_not_started", Conflict):
        phone.sit()
    organiser.command("swap", people=[one[0]["person"], other[2]["person"]])
    assert organiser.tables()[0]["seats"][0] == other[2] | {"wonder": one[0]["wonder"]}

    organiser.command("start")
    evening = organiser.at_evening()
    assert evening["rounds"][0]["ends_at"] - evening["now"] == pytest.approx(1800, abs=60)
    late = organiser.member("G")
    organiser.command("place", person=late.you["person"], table=1)
    assert late.you["seat"] == {"round": 0, "table": 1, "seat": 3}
    assert len({seat["wonder"] for seat in organiser.tables()[1]["seats"]}) == 4
    late.sit()
    with turned_down("club.table_begun", Conflict):
        organiser.command("swap", people=[one[1]["person"], other[1]["person"]])
    with turned_down("club.round_begun", Conflict):
        organiser.command("unpair", round=0)


def test_whoever_leaves_before_their_game_gives_up_their_seat(organiser):
    leaver, *others = phones_at_one_table(organiser, "ABC")
    leaver.command("present", present=False)
    assert [phone.you["seat"] and phone.you["seat"]["seat"] for phone in (leaver, *others)] == [None, 0, 1]


def test_the_final_table_seats_the_leaders_and_decides_the_top_places(organiser):
    organiser.open_evening("ABCDEFGH", rounds=3, final_table=True)
    for _ in range(2):
        organiser.play_round(lambda name: 100 - ord(name))
    leaders = [row["name"] for row in organiser.at_evening()["standings"][:4]]
    final, _ = organiser.play_round(lambda name: leaders.index(name) if name in leaders else 0)
    assert sorted(final) == sorted(leaders)
    assert [row["name"] for row in organiser.at_evening()["standings"][:4]] == leaders[::-1]


def test_boxes_go_to_those_without_phones(organiser):
    organiser.open_evening("ABCDEF", table_size=2, boxes=1)
    for name in "ABCDE":
        organiser.member(name)
    organiser.command("pair")
    assert [table["mode"] == "box" for table in organiser.tables()] == [
        "F" in names_at(table) for table in organiser.tables()
    ]


def test_without_rounds_any_table_that_forms_counts(organiser):
    phone = organiser.open_evening("ABC", rounds=0).member("A")
    a, b, c = map(organiser.person, "ABC")
    with turned_down("club.not_your_table", Forbidden):
        phone.command("form", people=[b, c])
    for _ in range(2):
        phone.command("form", people=[b, a], mode="box", wonders=["giza", "Rhodes"])
    with turned_down("club.still_playing", Conflict):
        phone.command("form", people=[a, c])
    phone.command("report", round=0, table=0, scores=[40, 40], stages=[4, 5])
    phone.command("form", people=[a, c])
    assert (phone.you["seat"]["table"], len(phone.tables())) == (1, 2)
    assert [(row["name"], row["points"]) for row in phone.at_evening()["standings"]] == [
        ("A", 12),
        ("B", 0),
        ("C", 0),
    ]


def test_a_drawn_round_is_dropped_if_somebody_leaves_meanwhile_but_not_if_somebody_arrives(organiser):
    def given():
        store = organiser.server
        caller = Caller(store.club(), store.evening(organiser.evening), organiser.holder, 0)
        return rounds.pairing_input(caller, evening_commands.Pair(type="pair"))

    leaver = organiser.open_evening("ABC").member("A")
    drawn_from = given()
    organiser.member("Late")
    assert drawn_from.is_still_valid(given())
    leaver.command("present", present=False)
    assert not drawn_from.is_still_valid(given())
