"""Evenings of 4 to 200 people, paired round after round with random results."""

from collections import Counter
from itertools import combinations
from random import Random
from statistics import mean, pstdev

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from architects.clubs.model import evening_commands, roster
from architects.clubs.model.apply import open_evening
from architects.clubs.model.caller import Caller
from architects.clubs.model.rounds import pairing_input
from architects.clubs.pairing import pair_round, table_sizes
from architects.clubs.pairing.advantage import WONDERS
from architects.clubs.pairing.history import histories
from architects.game import names
from architects.job_steps import run_steps


def evening(people, table_size, seed, present=lambda number, people: people, count=3):
    dice, rounds = Random(seed), []
    points = {f"p{number}": 0.0 for number in range(people)}
    for number in range(count):
        here = {person: points[person] for person in present(number, list(points))}
        rounds.append(run_steps(pair_round(here, table_size, rounds, dice, count - number - 1)))
        for table in rounds[-1]:
            for place, seat in enumerate(dice.sample(table, len(table))):
                points[seat.person] += place / (len(table) - 1)
    return rounds


def repeats(things):
    return sum(count - 1 for count in Counter(things).values())


def meetings(rounds):
    tables = [table for tables in rounds for table in tables]
    return [frozenset((a.person, b.person)) for table in tables for a, b in combinations(table, 2)]


@settings(max_examples=25)
@given(st.integers(4, 30) | st.integers(4, 200), st.integers(2, 7), st.integers(0, 1000))
@example(9, 3, 0)  # Everybody must go first exactly once.
@example(16, 4, 0)  # The third round is a Latin square.
@example(49, 7, 0)
@example(200, 4, 0)
def test_three_rounds_repeat_nothing_that_can_be_avoided(people, table_size, seed):
    rounds = evening(people, table_size, seed)
    for tables in rounds:
        assert Counter(seat.person for table in tables for seat in table) == {
            f"p{n}": 1 for n in range(people)
        }
        sizes = [len(table) for table in tables]
        assert 2 <= min(sizes) <= max(sizes) <= min(min(sizes) + 1, max(table_size, 3))
        assert all(len({seat.wonder for seat in table}) == len(table) for table in tables)
    played = [table for tables in rounds for table in tables]
    assert repeats(seat for table in played for seat in table) == 0
    assert repeats(table[0].person for table in played) == max(0, len(played) - people)
    if len(sizes) >= max(sizes):  # Otherwise one table's people cannot all be parted.
        assert repeats(meetings(rounds)) == 0


def test_nine_people_each_go_first_once_whatever_the_results():
    for seed in range(20):
        rounds = evening(9, 3, seed)
        assert repeats(table[0].person for tables in rounds for table in tables) == 0
        assert repeats(meetings(rounds)) == 0


def test_where_some_must_meet_again_as_few_as_possible_do():
    # Each table of four is split two and two, which leaves two pairs at each new table.
    assert repeats(meetings(evening(8, 4, 1)[:2])) == 4


def test_a_late_arrival_and_a_leaver_cause_no_repeats():
    rounds = evening(19, 4, 1, lambda number, people: people[:18] if number == 0 else people[number - 1 :])
    assert [sum(map(len, tables)) for tables in rounds] == [18, 19, 18]
    assert repeats(meetings(rounds)) == 0
    assert repeats(table[0].person for tables in rounds for table in tables) == 0


def test_people_with_the_same_results_meet():
    first = run_steps(pair_round({f"p{n}": 0 for n in range(16)}, 4, [], Random(1)))
    points = {
        seat.person: (place + number) % 4
        for number, table in enumerate(first)
        for place, seat in enumerate(table)
    }
    second = run_steps(pair_round(points, 4, [first], Random(1)))
    assert [{points[seat.person] for seat in table} for table in second] == [{3}, {2}, {1}, {0}]


def test_small_tables_go_round():
    rounds = evening(31, 4, 2)
    assert (
        repeats(seat.person for tables in rounds for table in tables if len(table) == 3 for seat in table)
        == 0
    )


def test_of_eleven_people_nobody_has_the_small_table_in_all_three_rounds():
    for seed in range(10):
        past = histories([f"p{n}" for n in range(11)], evening(11, 4, seed))
        assert max(each.small_tables for each in past.values()) == 2


@pytest.mark.parametrize(("people", "table_size", "count"), [(16, 4, 4), (16, 4, 5), (12, 3, 4), (8, 2, 7)])
def test_early_rounds_leave_the_later_ones_new_opponents(people, table_size, count):
    for seed in range(3):
        assert repeats(meetings(evening(people, table_size, seed, count=count))) == 0


def test_good_seats_and_wonders_even_out_better_than_by_lot():
    def spread(rounds):
        return pstdev(each.advantage for each in histories([f"p{n}" for n in range(20)], rounds).values())

    def by_lot(table, dice):
        seats = zip(dice.sample(table, len(table)), dice.sample(WONDERS, len(table)), strict=True)
        return [seat._replace(wonder=wonder) for seat, wonder in seats]

    dice, evenings = Random(1), [evening(20, 4, seed) for seed in range(5)]
    drawn = [[[by_lot(table, dice) for table in tables] for tables in rounds] for rounds in evenings]
    assert mean(map(spread, evenings)) < mean(map(spread, drawn)) / 2


@pytest.mark.parametrize(
    ("people", "table_size", "sizes"),
    [(18, 4, [4, 4, 4, 3, 3]), (5, 2, [3, 2]), (5, 4, [3, 2]), (2, 7, [2]), (8, 7, [4, 4])],
)
def test_table_sizes(people, table_size, sizes):
    assert table_sizes(people, table_size) == sizes


def test_every_wonder_has_a_measured_advantage():
    assert sorted(WONDERS) == sorted(names.WONDERS)


@pytest.mark.parametrize(
    ("options", "later"),
    [({"rounds": 4}, 3), ({"rounds": 4, "final_table": True}, 2), ({"rounds": 1, "final_table": True}, 0)],
)
def test_an_evening_plans_for_its_rounds_but_not_for_a_final(options, later):
    club = roster.new_club("club", "Club", "organiser", 0)
    opened = open_evening(club, "evening", evening_commands.NewEvening(people=list("ABCD"), **options), 0)
    assert (
        pairing_input(Caller(club, opened, "organiser", 0), evening_commands.Pair(type="pair")).later_rounds
        == later
    )
