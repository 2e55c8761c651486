"""Which levels a player's results have beaten, and whom they suggest next."""

import pytest

from architects.profiles.model.result import Finisher, bare_result
from architects.profiles.model.totals import fold
from tests.profiles.results import in_order, level, placed


def won(bot, **more):
    return placed(1, bot, **more)


def lost(bot):
    return placed(2, bot)


def tied(own_place, their_place):
    seats = [Finisher(score=40, place=own_place), Finisher(bot="level-5", score=40, place=their_place)]
    return won(5).model_copy(update={"seats": seats})


# The games, the level that is suggested after them, and the levels that are beaten.
CASES = {
    "nothing played": ([], 3, []),
    "a win": ([won(4)], 5, [4]),
    "the top": ([won(10)], 10, [10]),
    "a win further down": ([won(6), won(2)], 7, [2, 6]),
    "two losses": ([won(4), lost(5), lost(5)], 5, [4]),
    "three losses": ([won(4), *[lost(5)] * 3], 4, [4]),
    "a broken run": ([won(4), lost(5), lost(5), won(1), lost(5)], 5, [1, 4]),
    "the bottom": ([lost(1)] * 3, 1, []),
    "losses far above": ([won(2), *[lost(10)] * 3], 3, [2]),
    "losses far below": ([won(7), *[lost(2)] * 3], 7, [7]),
    "a first try far above": ([lost(10)], 3, []),
    "a first try below": ([lost(1)], 1, []),
    "a win after a try far above": ([lost(10), won(3)], 4, [3]),
    "an old name": ([won("expert")], 10, [10]),
    "a large table": ([placed(1, 2, 5, "MyBot")], 6, [2, 5]),
    "its upper half": ([won(4), *[placed(2, 5, 5, 5)] * 3], 5, [4]),
    "its lower half": ([won(4), *[placed(3, 5, 5, 5)] * 3], 4, [4]),
    "a shared win": ([tied(1, 1)] * 3, 3, []),
    "a win on stages": ([tied(1, 2)], 6, [5]),
    "losses on stages": ([won(4), *[tied(2, 1)] * 3], 4, [4]),
    "a hint": ([won(5, helped=True)], 3, []),
    "a position": ([won(9, mark="practice")], 3, []),
    "a family table": ([won(9, mark="family")], 3, []),
    "today's deal": ([won(9, occasion="deal/2027-01-04")], 3, []),
    "an entered game": ([won(9, kind="box")], 3, []),
    "another person": ([placed(1, 9, "@Bo")], 3, []),
    "a host's own bot": ([won("MyBot")], 3, []),
    "a browser's note": ([bare_result("g", 0, ["level-6"], "won")], 7, [6]),
}


@pytest.mark.parametrize(("games", "suggested", "beaten"), CASES.values(), ids=CASES)
def test_results_suggest_the_next_opponent(games, suggested, beaten):
    ladder = fold(in_order(*games)).ladder.opponents()
    assert ladder["next"] == level(suggested)
    assert [name for name, record in ladder["levels"].items() if record["crown"] == "won"] == [
        *map(level, beaten)
    ]
    assert ladder["crowns"] == len(beaten)


def test_a_levels_record_counts_a_win_with_help_apart_and_a_game_with_twins_once():
    games = in_order(placed(1, 4, 4), won(4, helped=True), lost(4), won(5, helped=True))
    levels = fold(games).ladder.opponents()["levels"]
    assert levels["level-4"] == {"games": 3, "won": 1, "helped": 1, "crown": "won"}
    assert levels["level-5"] == {"games": 1, "won": 0, "helped": 1, "crown": "helped"}


@pytest.mark.parametrize("note", [bare_result("g", helped=True), bare_result("g", 0, ["level-5"], "helped")])
def test_a_browsers_note_of_help_stays_with_the_game_whichever_comes_first(note):
    for joined in (note.joined_with(won(5)), won(5).joined_with(note)):
        assert (joined.kind, joined.bout.outcome) == ("bots", "helped")
