"""A whole round: the tables' sizes, and a pairing that leaves the next rounds room to avoid repeats."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from random import Random

from architects.club.pairing.grouping import group
from architects.club.pairing.history import Placing, Round, histories
from architects.club.pairing.seating import seat_table

_FEWEST_AT_A_TABLE = 2
_ROUNDS_WITHOUT_REPEATS = 3
_ROOMY = 30  # Among fewer people, one round can leave the next no way out, so the next ones are tried too.
_ATTEMPTS = 12  # Fewer people than `_ROOMY` get more in proportion: theirs are quick, and fail more often.


def table_sizes(people: int, table_size: int) -> list[int]:
    """As few tables as seat everybody, largest first. An odd one out among pairs makes a table of three."""
    tables = min(-(-people // table_size), people // _FEWEST_AT_A_TABLE)
    return [(people + tables - 1 - table) // tables for table in range(tables)]


def pair_round(points: Mapping[str, float], table_size: int, earlier: Sequence[Round], dice: Random) -> Round:
    """Seats everybody in `points`, which has those present and their points so far. It takes two or more.

    It can take a second for 200 people, so call it off the event loop.
    """
    sizes = table_sizes(len(points), table_size)
    is_tight = len(points) < _ROOMY and len(earlier) < _ROUNDS_WITHOUT_REPEATS
    attempts, most = [], max(_ATTEMPTS, _ATTEMPTS * _ROOMY // len(points))
    for attempt in range(most if len(earlier) < _ROUNDS_WITHOUT_REPEATS else 1):
        # The fairest first seats may be what leaves the next round no way out, so a retry draws them.
        rounds = [*earlier, _pair(points, sizes, earlier, dice, first_by_lot=attempt > 0)]
        while is_tight and len(sizes) >= sizes[0] and len(rounds) < _ROUNDS_WITHOUT_REPEATS:
            rounds.append(_pair(dict.fromkeys(points, 0), sizes, rounds, dice))
        attempts.append((_avoidable_repeats(list(points), sizes, rounds, len(earlier)), rounds[len(earlier)]))
        if not any(attempts[-1][0]):
            break
    return min(attempts, key=lambda each: each[0])[1]


def seat_one_table(people: Sequence[str], earlier: Sequence[Round], dice: Random) -> list[Placing]:
    """For people who chose each other: only their seats and wonders are shared out."""
    return seat_table(people, histories(people, earlier), dice)


def _pair(
    points: Mapping[str, float],
    sizes: list[int],
    earlier: Sequence[Round],
    dice: Random,
    first_by_lot: bool = False,
) -> Round:
    past = histories(list(points), earlier)
    return [seat_table(table, past, dice, first_by_lot) for table in group(points, sizes, past, dice)]


def _avoidable_repeats(people: list[str], sizes: list[int], rounds: list[Round], start: int) -> list[int]:
    """Opponents, first seats and wonders that people get again in the rounds from `start` on."""
    opponents = firsts = wonders = 0
    for number in range(start, len(rounds)):
        past = histories(people, rounds[:number])
        firsts -= sum(sorted(history.first_seats for history in past.values())[: len(sizes)])
        for table in rounds[number]:
            firsts += past[table[0].person].first_seats
            wonders += sum(past[person].wonders[wonder] for person, wonder in table)
            opponents += sum(past[a.person].opponents[b.person] for a, b in combinations(table, 2))
    # With fewer tables than seats at one, some must meet again.
    return [opponents if len(sizes) >= sizes[0] else 0, firsts, wonders]
