"""The built-in puzzles over HTTP."""

import pytest

from architects.coach.puzzles.shipped import puzzle_sets
from tests.support.client import call, refused


@pytest.mark.parametrize("path", ["gold/0", "gold/9999", "cats/1"])
def test_a_puzzle_that_no_set_has_is_refused(server, path):
    with refused("puzzle.unknown", 404):
        call(server, f"/puzzles/{path}")


def test_the_sets_and_the_daily_puzzle_are_served(server):
    count = call(server, "/puzzles")["gold"]
    assert call(server, f"/puzzles/gold/{count}")["puzzle"]["position"] == puzzle_sets()["gold"][-1].position
    days = [call(server, f"/puzzles/daily/{day}") for day in ("2027-03-01", "2027-03-01", "0001-01-01")]
    assert days[0] == days[1] != days[2]
    with refused("request.malformed", 400):
        call(server, "/puzzles/daily/2027-02-30")
