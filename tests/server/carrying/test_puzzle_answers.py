"""A player's answers, the drills that they make, and the lessons of their games."""

from datetime import datetime
from random import Random

import pytest

from architects import Game, review
from architects.coach.puzzles.shipped import named_puzzle
from architects.profiles.model.puzzle_history import MOST_ANSWERS, Answer, PuzzleHistory, StoredPuzzle
from architects.profiles.sql import puzzles
from tests.games import finished
from tests.server.carrying.players import answer
from tests.support.client import refused

HOUR, BEIJING = 3600, 8 * 3600
EVENING = int(datetime.fromisoformat("2027-03-03T21:00+08:00").timestamp())
GOLD = StoredPuzzle.of(named_puzzle("gold/1"))


def drills(player, utc_offset=0):
    return player.call(f"/me/puzzles?utc_offset={utc_offset}")["drills"]


def test_only_a_first_answer_is_scored_a_miss_makes_a_drill_and_an_early_repeat_proves_nothing(either):
    mei, now = either.player(), either.clock.now()
    assert answer(mei, "gold/1", True) is None
    assert answer(mei, "gold/2", False) == {"due": now + 600, "missed": True}
    assert answer(mei, "gold/2", True) is None
    assert mei.call("/me/puzzles")["results"] == {"gold/1": True, "gold/2": False}
    assert drills(mei) == {"due": 0, "next": {"due": now + 600, "missed": True}}
    either.clock.offset += 600
    drill = mei.call("/me/puzzles/next")["posed"]["puzzle"]
    assert drill["position"] == named_puzzle("gold/2").position
    known = mei.call("/me/puzzles/answers", {"id": "b", "position": drill["position"], "right": True})
    assert known["memory"] == {"due": now + 600 + 48 * HOUR, "missed": False}
    assert "posed" not in mei.call("/me/puzzles/next")


def test_an_answer_counts_once_and_from_when_it_was_given(home):
    mei, now = home.player(), home.clock.now()
    answer(mei, "gold/1", False, id="same", waited=100)
    before = mei.call("/me/export")
    home.clock.offset += HOUR
    answer(mei, "gold/1", False, id="same", waited=90)
    assert mei.call("/me/export") == before
    assert before["puzzles"][0]["answers"][0]["at"] == now - 100
    for name in ("gold/0", "gold/01", "daily/2027-02-30", "daily/20270101", "cats/1"):
        with refused("puzzle.unknown"):
            mei.call("/me/puzzles/answers", {"id": "a", "position": "", "name": name, "right": True})


@pytest.mark.parametrize(
    ("due", "hours_short", "missed", "is_offered"),
    [
        (EVENING, 22, False, False),
        (EVENING, 20, False, True),
        (EVENING + 4 * HOUR, 2, False, True),
        (EVENING + 4 * HOUR, 7, False, False),
        (EVENING, 1 / 6, True, False),
        (EVENING, 0, True, True),
    ],
)
def test_a_drill_is_offered_all_through_its_day_and_a_missed_one_to_the_minute(
    home, due, hours_short, missed, is_offered
):
    mei, home.clock.offset = home.player(), due - hours_short * HOUR
    memory = {"stability": 2, "difficulty": 5, "missed": missed, "answered": due - 48 * HOUR, "due": due}
    history = PuzzleHistory(puzzle=GOLD, added=0, inherited=memory)
    home.runner.run(home.database.run(lambda link: puzzles.add(mei.player, [puzzles.row_of(history)], link)))
    assert drills(mei, BEIJING)["due"] == is_offered
    assert (answer(mei, "gold/1", True, utc_offset=BEIJING) is not None) == is_offered


def test_histories_give_the_same_schedule_in_whatever_order_they_are_joined():
    for seed in range(30):
        dice = Random(seed)
        times = dice.sample(range(EVENING, EVENING + 1000 * HOUR), 8)
        answers = [Answer(id=f"a{at}", right=dice.random() < 0.6, at=at) for at in sorted(times)]
        whole = PuzzleHistory(puzzle=GOLD, added=0, answers=answers)
        one, other = (whole.model_copy(update={"answers": dice.sample(answers, 6)}) for _ in range(2))
        assert one.joined(other).schedule() == other.joined(one).joined(other).schedule()
        assert one.joined(whole) == whole


def test_a_long_history_keeps_its_first_and_its_latest_answers():
    def answered(times):
        return PuzzleHistory(
            puzzle=GOLD, added=0, answers=[Answer(id=f"a{at}", right=True, at=at) for at in times]
        )

    times = [each.at for each in answered(range(MOST_ANSWERS)).joined(answered([5000])).answers]
    assert (len(times), times[0], times[-1]) == (MOST_ANSWERS, 0, 5000)


def test_a_damaged_drill_is_named_and_once_forgotten_stays_away_until_it_is_missed_again(home):
    mei = home.player()
    damaged = PuzzleHistory(puzzle=GOLD.model_copy(update={"slip": "pass"}), added=0, is_set=True)
    home.runner.run(home.database.run(lambda link: puzzles.add(mei.player, [puzzles.row_of(damaged)], link)))
    assert mei.call("/me/puzzles/next")["damaged"] == GOLD.position
    mei.call("/me/puzzles/forget", {"position": GOLD.position})
    assert drills(mei) == {"due": 0, "next": None}
    assert home.player().call("/me/import", mei.call("/me/export"))["added"]["puzzles"] == 1
    home.clock.offset += 1
    assert answer(mei, "gold/1", False)["missed"]


def test_a_game_counts_once_for_the_seat_studied_last_and_its_costly_slips_become_drills(home, monkeypatch):
    record = finished(Game(seed=1)).record()
    mei, reviewed = home.player(), review(record)
    game = mei.call("/replays", record)["id"]
    mei.call("/me/lessons", {"game": game, "seat": 1})
    assert mei.call("/me/export")["lessons"][0]["themes"] == reviewed["seats"][1]["themes"] != {}
    slips = {each["position"]: each for each in reviewed["choices"] if each["seat"] == 1 and each["theme"]}
    count = drills(mei)["due"]
    assert 1 <= count <= 3
    for _ in range(count):
        posed = mei.call(f"/me/puzzles/next?game={game}&seat=1")["posed"]
        position, verdicts = posed["puzzle"]["position"], posed["verdicts"]
        slip = slips.pop(position)
        assert (verdicts[slip["best"]]["right"], verdicts[slip["played"]]["right"]) == (True, False)
        mei.call("/me/puzzles/answers", {"id": "a", "position": position, "right": True})
    assert mei.call(f"/me/puzzles/next?game={game}&seat=0")["gave_none"]

    monkeypatch.setattr(puzzles, "MOST_UNANSWERED", 1)
    mei.call("/me/lessons", {"game": game, "seat": 0})
    file = mei.call("/me/export")
    assert [lesson["seat"] for lesson in file["lessons"]] == [0]
    assert sorted(each["seat"] for each in file["puzzles"]) == [0, *[1] * count]
    for seat in (2, -1):
        with refused("puzzle.no_seat", 400):
            mei.call("/me/lessons", {"game": game, "seat": seat})


def test_a_live_game_gives_no_lessons(home):
    mei = home.player()
    table = mei.call("/tables", {"seats": [{"name": "Mei"}, {"name": "Bo"}], "start": True})["table"]
    with refused("table.game_live", 409):
        mei.call("/me/lessons", {"game": mei.call(f"/tables/{table}")["game"]["id"], "seat": 0})
