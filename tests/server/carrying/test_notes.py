"""A player's notes: on two devices, as games with the box, within limits, and when players merge or leave."""

import pytest

from architects.profiles.model.notes import ROOM
from architects.profiles.sql import study_schema
from tests.server.carrying.players import answer, box_game, entered, entered_whole, notes, sample, save
from tests.support.client import refused


def study(*steps):
    """Each step is its id and the id before it."""
    rest = {"seat": 0, "move": "take left", "text": {}, "outcomes": [], "events": [], "position": "p"}
    tried = [{"id": id_, "after": after, **rest} for id_, after in steps]
    return {"start": "p", "wonders": ["giza", "rhodes"], "savedAt": 1, "steps": tried}


def entries(player):
    return sorted(game["entries"] for game in notes(player, "entered").values())


def results(player):
    return [(game["kind"], game["score"]) for game in player.call("/me")["games"]]


def test_one_devices_latest_change_stands_in_whatever_order_its_tabs_send(home):
    phone = home.player()
    save(phone, "entered", "g", entered("a", "b"), stamp=1)
    assert (
        save(phone, "entered", "g", entered("a"), base=None, stamp=3) == "saved"
    )  # Undo, after a lost answer.
    save(phone, "entered", "g", entered("a", "b", "c"), base=1, stamp=2)
    assert entries(phone) == [["a"]]


def test_no_entry_is_lost_when_two_devices_change_a_game_apart(either):
    phone = either.player("Mei")
    tablet = phone.sign_in("Mei", phone.key)
    save(phone, "entered", "g", entered("a"), stamp=10)
    assert save(tablet, "entered", "g", entered("x", "b"), base=10, stamp=11) == "saved"
    assert save(phone, "entered", "g", entered("x"), base=10, stamp=12) == "joined"
    assert save(phone, "entered", "g", entered("x", "b", "c"), base=10, stamp=13) == "joined"
    assert entries(tablet) == [["x", "b", "c"]]
    for later in (["x", "y"], ["x", "y"], ["x", "y", "z"]):
        assert save(tablet, "entered", "g", entered(*later), base=11, stamp=20 + len(later)) == "copied"
    assert entries(phone) == [["x", "b", "c"], ["x", "y", "z"]]

    save(phone, "study", "p", study((1, 0), (2, 1)))
    assert save(tablet, "study", "p", study((1, 0), (3, 1))) == "joined"
    assert [step["id"] for step in notes(phone, "study")["p"]["steps"]] == [1, 2, 3]


def test_a_finished_game_is_one_result_through_every_correction(either):
    mei, scores = either.player(), box_game().scores
    save(mei, "entered", "g", entered_whole())
    assert results(mei) == []
    save(mei, "entered", "g", entered_whole(seat=1))
    (first,) = mei.call("/me")["games"]
    assert (first["score"], first["finished"]) == (scores[1], 1777636800)  # The day that it was played.
    mei.call("/me/lessons", {"game": first["game"], "seat": 1})

    save(mei, "entered", "g", entered("card wood", seat=1))
    assert results(mei) == []
    save(mei, "entered", "g", entered_whole(seat=1, names=["Al", "Mei"]))
    save(mei, "entered", "g", entered_whole(seed=3, seat=0))
    (corrected,) = mei.call("/me")["games"]
    assert corrected["score"] == box_game(3).scores[0]
    file = mei.call("/me/export")
    assert ({each["game"] for each in file["puzzles"]}, file["lessons"]) == ({corrected["game"]}, [])

    # The link between the entries and the result travels in the file.
    other = either.player()
    other.call("/me/import", file)
    save(other, "entered", "g", entered_whole(seat=1), base=file["notes"][0]["stamp"])
    assert results(other) == [("box", scores[1])]
    save(mei, "entered", "g", None)
    assert (results(mei), entries(mei)) == ([], [])


def test_a_new_game_pushes_out_the_oldest_finished_one_and_never_an_unfinished_one(home, monkeypatch):
    monkeypatch.setitem(ROOM, "entered", ROOM["entered"]._replace(notes=3))
    mei = home.player()
    for key, game in [
        ("a", entered()),
        ("b", entered_whole(seat=0)),
        ("c", entered(turn=None)),
        ("d", entered()),
    ]:
        save(mei, "entered", key, game)
    assert (list(notes(mei, "entered")), len(results(mei))) == (["a", "c", "d"], 1)
    save(mei, "entered", "e", entered())
    with refused("notes.too_many", 409):
        save(mei, "entered", "f", entered())
    assert list(notes(mei, "entered")) == ["a", "d", "e"]


@pytest.mark.parametrize(
    ("kind", "value"),
    [
        ("entered", entered(wonders=["giza", "atlantis"])),
        ("entered", entered(date=5)),
        ("study", study((1, 2), (2, 1))),
        ("plan", {"seats": [], "rules": {}}),
        ("guide", []),
    ],
)
def test_a_note_that_would_break_its_screen_is_refused(home, kind, value):
    mei = home.player()
    with pytest.raises(Exception, match=r"^request\.(malformed|not_json)$"):
        save(mei, kind, "key", value)
    assert notes(mei, kind) == {}


def test_nobody_reads_or_changes_what_is_anothers(home):
    mei, bo = home.player(), home.player()
    mei.call("/me/import", sample())
    before = mei.call("/me/export")
    for note in before["notes"]:
        assert notes(bo, note["kind"]) == {}
        save(bo, note["kind"], note["key"], None)
    for puzzle in before["puzzles"]:
        drill = {"position": puzzle["puzzle"]["position"]}
        bo.call("/me/puzzles/answers", drill | {"id": "a", "right": False})
        bo.call("/me/puzzles/forget", drill)
    assert not any(part for part in bo.call("/me/export").values() if isinstance(part, list))
    assert (bo.call("/me/puzzles")["results"], bo.call("/me/puzzles/next")["drills"]["due"]) == ({}, 0)
    assert mei.call("/me/export") == before
    for path in ("/me/export", "/me/export/link", "/me/puzzles", "/me/puzzles/next", "/me/notes/entered"):
        for token in (None, mei.player):
            with refused("player.bad_token", 401):
                home.browser(token=token).call(path)


def test_merged_players_keep_the_facts_of_both_and_a_deleted_one_leaves_none(either):
    mei, nameless = either.player("Mei"), either.player()
    nameless.call("/me/import", sample())
    save(mei, "entered", "g", entered("a"))
    save(nameless, "entered", "g", entered("b"))
    save(mei, "guide", "guide", {"lesson": "later"}, stamp=2**45)
    answer(nameless, "gold/1", False)
    either.clock.offset += 600
    answer(mei, "gold/1", True)
    theirs = nameless.call("/me/export")
    mei.call("/me/merge", {"token": nameless.token})
    both = mei.call("/me/export")
    assert (both["lessons"], len(both["puzzles"])) == (theirs["lessons"], len(theirs["puzzles"]))
    assert [each for each in entries(mei) if len(each) == 1] == [["a"], ["b"]]
    assert (len(both["notes"]), notes(mei, "guide")) == (
        len(theirs["notes"]) + 1,
        {"guide": {"lesson": "later"}},
    )
    assert mei.call("/me/puzzles")["results"]["gold/1"] is False
    assert answer(mei, "gold/1", True) is None  # Mei's right answer has already put the other's miss off.
    mei.call("/me/delete", {"player": mei.player})
    assert [
        either.rows(table) for table in (study_schema.lessons, study_schema.puzzles, study_schema.notes)
    ] == [[]] * 3
