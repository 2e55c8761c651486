"""The deal's days and terms, and the ranking of a day's results."""

from datetime import UTC, date, datetime, timedelta
from itertools import pairwise

from architects.game import names
from architects.profiles.model import deal
from architects.profiles.model.deal import Score
from architects.profiles.model.deal_page import Entrant, Try, compare

MONDAY = date(2027, 1, 4)


def test_the_day_turns_at_seven_in_china_and_at_midnight_in_central_europe():
    turn = datetime.fromisoformat("2027-01-05T07:00+08:00")
    assert (
        turn
        == datetime.fromisoformat("2027-01-05T00:00+01:00")
        == datetime.fromtimestamp(deal.end_of(MONDAY), UTC)
    )
    assert [deal.day_at(turn.timestamp() + second).day for second in (-1, 0)] == [4, 5]


def test_each_week_gives_every_wonder_once_against_rising_levels():
    for week in range(20):
        terms = [deal.terms_of(MONDAY + timedelta(7 * week + day)) for day in range(7)]
        assert sorted(each.wonders[0] for each in terms) == sorted(names.WONDERS)
        assert all(len(set(each.wonders)) == 2 for each in terms)
        assert [each.bot for each in terms] == sorted(each.bot for each in terms)


def test_a_win_ranks_above_a_level_score_and_then_the_margin_decides():
    scores = [
        Score(30, 20, True),
        Score(60, 55, True),
        Score(40, 40, True),
        Score(50, 50, False),
        Score(50, 51, False),
    ]
    assert all(better.merit > worse.merit for better, worse in pairwise(scores))


def test_a_crowd_is_shown_by_its_leaders_and_the_players_neighbours():
    crowd = [Entrant(f"p{n}", f"P{n}", None, f"g{n}", Score(1000 - n, 0, True)) for n in range(1, 1000)]
    own = Try(MONDAY, "g500", None, crowd[499].score, counts=True, imported=False)
    shown = compare("p500", own, crowd, None)
    assert [row["place"] for row in shown["rows"]] == [*range(1, 6), *range(497, 504)]
    assert ([row["name"] for row in shown["rows"] if row["you"]], shown["people"]) == (["P500"], 999)
