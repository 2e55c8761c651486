import pytest

from architects.game.names import STAGES
from tests.positions import Position


def test_the_rule_books_example():
    table = Position("ephesus", "giza").give(0, "2-different", "2-same", "3-different", "cat", "strategy")
    table.give(0, "blue-3", "blue-cat", "blue-cat", *["victory"] * 4)
    assert table.player(0).score == {
        "stages": 10,
        "cat": 2,
        "blue": 7,
        "military": 12,
        "tokens": 4,
        "total": 35,
    }


@pytest.mark.parametrize(
    ("held", "points"),
    [
        (["decor"], 4),
        (["decor", *STAGES], 6),
        (["politics", "blue-cat", "blue-cat", "blue-3"], 2),
        (["strategy", "victory", "victory", "victory"], 3),
        (["education"], 2),
        (["education", "tactics", "economy"], 6),
        (["culture"], 4),
        (["culture", "culture"], 12),
        (["education", "culture", "culture"], 18),
        (["tactics", "urbanism", "engineering"], 0),
    ],
)
def test_progress_tokens_score(held, points):
    assert Position().give(1, *held).player(1).score["tokens"] == points


def winners(first, second):
    table = Position("ephesus", "olympia").deck("ephesus").deck("olympia").deck("central")
    return table.give(0, *first).give(1, *second).game.winners


def test_the_highest_total_wins():
    assert winners(["2-different"], ["blue-3", "blue-3"]) == [1]


def test_a_tie_goes_to_whoever_built_more_stages():
    assert winners(["blue-3"], ["2-different"]) == [1]


def test_a_tie_on_stages_too_is_shared():
    assert winners(["2-different"], ["2-different"]) == [0, 1]
