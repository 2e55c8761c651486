"""Beginners and teaching tables, and what a club writes for them: its notice and its tokens' names."""

import csv
import io
import json
from datetime import UTC

import pytest

from architects.clubs.model import beginners, spreadsheets
from architects.server.errors import Forbidden
from architects.server.limits import DAY
from tests.clubs.memory_club import found, turned_down
from tests.support.club import ladder, names_at, points, seating

REGULARS, NEW = list("ABCDE"), list("VWXYZ")
FIRST_TAUGHT = {"round": -1, "table": 0}


def evening_with_beginners(new=NEW, **options):
    organiser = found().open_evening([*REGULARS, *new], **options)
    for name in new:
        organiser.command("beginner", person=organiser.person(name), beginner=True)
    return organiser


def teach(organiser, names=NEW, teacher="A", **fields):
    people = list(map(organiser.person, names))
    organiser.command("teach", people=people, teacher=teacher and organiser.person(teacher), **fields)


def taught(organiser):
    return [names_at(table) for table in organiser.at_evening()["teaching"] if not table["cancelled"]]


def new_people(device):
    return {row["name"] for row in device.at_evening()["people"] if row["beginner"]}


def feats(phone):
    return [(feat["kind"], feat["count"]) for feat in phone.you["praise"]["feats"]]


def test_first_time_is_said_at_check_in_or_by_the_organiser_and_holds_for_one_evening():
    organiser = evening_with_beginners(["Listed"])
    phone = organiser.stranger().check_in("Asked", beginner=True)
    organiser.member("Listed")
    organiser.change_club("settings", approve_all=True)
    waiting = organiser.stranger().check_in("Waited", beginner=True)
    organiser.command("answer", number=waiting.you["request"]["number"], allow=True)
    assert new_people(organiser) == {"Asked", "Listed", "Waited"}
    waiting.command("beginner", beginner=False)
    with turned_down("club.organiser_only"):
        waiting.command("beginner", person=organiser.person("Asked"), beginner=False)
    assert new_people(organiser) == {"Asked", "Listed"}

    tonight = organiser.server.evening(organiser.evening)
    assert beginners.is_beginner_tonight(tonight, phone.holder, tonight.date + 60)
    assert not beginners.is_beginner_tonight(tonight, waiting.holder, tonight.date + 60)
    assert not beginners.is_beginner_tonight(tonight, phone.holder, tonight.date + DAY)
    assert new_people(organiser.open_evening(["Asked", "Listed"])) == set()


def test_a_pasted_lists_beginners_are_marked_in_the_step_that_adds_them():
    organiser = evening_with_beginners(["Marked"])
    organiser.command("add", names=["A", " Mei", "Bo", "Marked"], beginners=["a", "Mei", "Nobody"])
    assert new_people(organiser) == {"A", "Mei", "Marked"}
    organiser.command("undo")
    assert new_people(organiser) == {"Marked"}


@pytest.mark.parametrize(
    ("count", "plays", "sizes"),
    [(1, True, [2]), (6, True, [7]), (7, False, [7]), (7, True, [4, 4]), (11, False, [4, 4, 3])],
)
def test_learners_are_split_between_tables_only_if_one_is_too_small(count, plays, sizes):
    new = [f"New {number}" for number in range(count)]
    organiser = evening_with_beginners(new)
    for _ in range(2):  # The second tap changes nothing.
        teach(organiser, new, plays=plays)
    assert list(map(len, taught(organiser))) == sizes
    assert (taught(organiser)[0][0] == "A") == plays
    assert {table["teacher"]["name"] for table in organiser.at_evening()["teaching"]} == {"A"}


def test_a_beginner_who_tapped_the_wrong_name_leaves_it_as_it_was():
    organiser = evening_with_beginners(["V"])
    for name in "AV":
        organiser.stranger().check_in(name, beginner=True).command("release")
    assert new_people(organiser) == {"V"}


def test_a_beginner_cannot_be_taught_alone():
    with turned_down("club.teach_too_few"):
        teach(evening_with_beginners(), "V", plays=False)


@pytest.mark.parametrize("plays", [True, False])
def test_pairing_leaves_out_a_teaching_table_until_its_game_is_over(plays):
    organiser = evening_with_beginners(boxes=1, table_size=5)
    teach(organiser, mode="box", plays=plays)
    for _ in range(2):
        assert [sorted(names) for names in organiser.play_round(ord)] == [list("BCDE")]
    assert organiser.tables()[0]["mode"] == "phone"  # The only box is in use.
    organiser.command("taught", table=0)
    assert sorted(name for names in organiser.play_round(ord) for name in names) == REGULARS + NEW


def test_people_move_between_a_round_and_a_teaching_table_and_each_move_is_undone():
    organiser = evening_with_beginners(table_size=7, rounds=1)
    organiser.command("pair")
    person = organiser.person
    before = seating(organiser)
    teach(organiser, "VW")
    assert not {"A", "V", "W"} & {name for names in seating(organiser) for name in names}
    organiser.command("place", person=person("X"), table=0, teaching=True)
    organiser.command("swap", people=[person("V"), person("Y")])
    organiser.command("place", person=person("A"), table=None)
    organiser.command("teacher", table=0, person=person("W"))
    assert sorted(taught(organiser)[0]) == list("WXY")
    organiser.command("cancel", **FIRST_TAUGHT)
    assert taught(organiser) == []
    for _ in range(6):
        organiser.command("undo")
    assert (seating(organiser), organiser.at_evening()["teaching"]) == (before, [])


def test_nobody_plays_at_a_teaching_table_and_another_at_once():
    organiser = evening_with_beginners(rounds=0)
    teach(organiser, mode="box")
    two = {"people": [organiser.person("V"), organiser.person("B")]}
    with turned_down("club.at_teaching_table"):
        organiser.command("form", **two)
    organiser.command("taught", table=0)
    organiser.command("form", **two)
    with turned_down("club.at_teaching_table"):
        organiser.command("taught", table=0, ended=False)


def test_a_teaching_result_can_be_corrected_but_never_counts():
    organiser = evening_with_beginners()
    teach(organiser, "VW", mode="box")
    organiser.command("result", **FIRST_TAUGHT, scores=[30, 20, 10])
    organiser.command("result", **FIRST_TAUGHT, scores=[31, 20, 10])
    organiser.command("person", **FIRST_TAUGHT, seat=2, person=organiser.person("X"))
    with turned_down("club.teaching_never_counts"):
        organiser.command("counts", **FIRST_TAUGHT, counts=True)
    assert (ladder(organiser), organiser.server.totals().careers) == ({}, {})
    assert points(organiser) == dict.fromkeys("BCDE", 0)

    club, evening = organiser.server.club(), organiser.server.evening(organiser.evening)
    sheet = spreadsheets.results_csv(club, [evening], spreadsheets.Reader("en", UTC))
    _, *rows = csv.reader(io.StringIO(sheet.decode("utf-8-sig")))
    assert [row[7] for row in rows] == ["31", "20", "10"]
    assert {(row[2], *row[9:12], row[14]) for row in rows} == {("Teaching", "", "", "no", "no")}


def test_beginners_and_a_teacher_who_missed_a_round_are_listed_only_on_the_podium():
    organiser = evening_with_beginners(["V", "W"], table_size=7)
    teach(organiser, "VW", mode="box")
    organiser.play_round(ord)
    assert list(points(organiser)) == list("EDCB")
    organiser.command("taught", table=0)
    organiser.play_round({"V": 50, "E": 40, "D": 30, "C": 20, "B": 15, "A": 10, "W": 5}.get)
    rows = organiser.at_evening()["standings"]
    assert [(row["rank"], row["name"]) for row in rows] == list(enumerate("EDVCB", 1))
    assert ladder(organiser)["W"][1] == 1  # An ordinary game is rated for all who played it.


def test_a_teacher_who_missed_no_round_keeps_their_place():
    organiser = evening_with_beginners(["V"], table_size=7)
    teach(organiser, "V", mode="box")
    organiser.command("taught", table=0)
    organiser.play_round(ord)
    assert list(points(organiser)) == list("VEDCBA")


def test_help_is_set_by_the_teacher_or_an_organiser_and_by_players_for_themselves():
    organiser = evening_with_beginners()
    teacher, learner, regular = map(organiser.member, "AVB")
    teach(organiser, plays=False)
    own, other = organiser.person("V"), organiser.person("W")
    learner.command("help", person=own, simple=True)
    teacher.command("help", person=own, head_start="one-stage")
    for phone, wanted in (
        (learner, {"person": other}),
        (learner, {"person": own, "head_start": None}),
        (regular, {"person": own}),
    ):
        with turned_down("club.teacher_only", Forbidden):
            phone.command("help", hints=False, **wanted)
    with turned_down("club.help_only_teaching"):
        organiser.command("help", person=organiser.person("B"), hints=True)
    seats = {seat.name: (seat.simple, seat.hints, seat.head_start) for seat in learner.sit().seats}
    assert (seats["V"], seats["W"]) == ((True, True, "one-stage"), (False, True, None))

    game = learner.sit().game_table
    with turned_down("table.head_start_fixed"):
        teacher.command("help", person=own, head_start=None)
    teacher.command("help", person=own, head_start=None, restart=True)
    assert learner.sit().game_table != game


def test_a_beginner_is_told_something_true_from_whatever_is_known_of_their_game():
    organiser = evening_with_beginners()
    phone = organiser.member("V")
    assert (feats(phone), organiser.member("B").you["praise"]) == ([("came", 1)], None)
    teach(organiser, "V", mode="box")
    phone.command("taught", table=0)
    assert feats(phone) == [("sat_down", 1)]
    for fields, told in (
        ({"scores": [30, 0]}, [("played", 1)]),
        ({"scores": [30, 12]}, [("score", 12)]),
        ({"scores": [30, 31], "stages": [4, 5]}, [("won", 1), ("finished", 5), ("score", 31)]),
        (
            {"count": [{"blue_3": 5}, {"blue_3": 2, "victories": 1}]},
            [("blue", 6), ("military", 3), ("score", 9)],
        ),
    ):
        organiser.command("result", **FIRST_TAUGHT, **fields)
        assert feats(phone) == told
    organiser.play_round(lambda name: 20 if name == "V" else 30)  # A higher total, and nothing else known.
    assert feats(phone) == told


def test_steps_stored_before_there_were_beginners_are_still_undone():
    organiser = found().open_evening("AB")
    organiser.command("pair")
    organiser.command("result", round=0, table=0, scores=[2, 1])
    organiser.command("add", names=["C"])
    club = organiser.server.club()
    for step in club.history[1:]:
        older = step.difference.replace(
            ',"beginner":false,"help":null,"beginner_by_phone":false', ""
        ).replace(',"feats":[]', "")
        assert json.loads(older) != json.loads(step.difference)
        step.difference = older
    organiser.server.save(club)
    organiser.command("undo")
    organiser.command("undo")
    assert (points(organiser), organiser.tables()[0]["result"]) == ({"A": 0, "B": 0}, None)


def test_the_notice_and_the_tokens_names_are_cleaned_shown_at_evenings_and_undone():
    organiser = found().open_evening()

    def texts():
        return [organiser.stranger().at_evening()[key] for key in ("next_date", "notice", "token_names")]

    organiser.change_club("notice", next_date="2030-01-02", notice=" 7 pm\u202e \n\n Library ")
    organiser.change_club("token_names", names={"tactics": "战略", "strategy": " 战术 ", "decor": " "})
    assert texts() == ["2030-01-02", "7 pm\nLibrary", {"tactics": "战略", "strategy": "战术"}]
    organiser.change_club("token_names", names={})
    assert texts()[2] == {}
    for _ in range(3):
        organiser.change_club("undo")
    assert texts() == [None, "", {}]


@pytest.mark.parametrize(
    ("kind", "fields", "key"),
    [
        ("notice", {"next_date": "2030-02-30"}, "request.malformed"),
        ("notice", {"notice": "x" * 301}, "club.notice_long"),
        ("token_names", {"names": {"cat": "Puss"}}, "request.malformed"),
        ("token_names", {"names": {"decor": "x" * 17}}, "club.token_name_long"),
        ("token_names", {"names": {"decor": "战略"}}, "club.token_name_twice"),
        ("token_names", {"names": {"decor": "Art", "culture": "ART"}}, "club.token_name_twice"),
    ],
)
def test_a_bad_notice_or_name_is_refused(kind, fields, key):
    with turned_down(key):
        found().change_club(kind, **fields)
