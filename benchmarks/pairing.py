"""How long pairing a round takes, at its worst over the rounds of an evening."""

import argparse
import time
from random import Random

from architects.club.pairing import Round, pair_round


def slowest_round(people: int, table_size: int, round_count: int) -> float:
    dice = Random(people)
    points = {str(number): 0.0 for number in range(people)}
    rounds: list[Round] = []
    slowest = 0.0
    for _ in range(round_count):
        started = time.perf_counter()
        rounds.append(pair_round(points, table_size, rounds, dice))
        slowest = max(slowest, time.perf_counter() - started)
        for table in rounds[-1]:
            for place, seat in enumerate(dice.sample(table, len(table))):
                points[seat.person] += place / (len(table) - 1)
    return slowest


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=6)
    round_count = parser.parse_args().rounds
    print("| People | Slowest round in seconds, at tables of 2 | 4 | 7 |\n|---|---|---|---|")
    for people in (18, 60, 200):
        seconds = [f"{slowest_round(people, size, round_count):.2f}" for size in (2, 4, 7)]
        print(f"| {people} | {' | '.join(seconds)} |")
