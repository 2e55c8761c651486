"""How many evenings the ladder needs to order bots of known strength: python -m benchmarks.season

Bots play real games, paired and rated as a club's people are. The weakest always makes `easy`'s move,
the strongest always `hard`'s, and those between make `hard`'s with evenly rising odds.

It also counts how often a rating's ± covers the truth: the rating that fits all the seasons' games at once.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from itertools import combinations, permutations
from math import log, sqrt
from random import Random
from statistics import fmean, stdev

from architects import Game, make_bot
from architects.clubs.model import evening_commands, roster, rounds
from architects.clubs.model.apply import open_evening
from architects.clubs.model.caller import Caller
from architects.clubs.model.evening import Evening, EveningTable, Report, Result
from architects.clubs.model.ratings import LUCK, START, Rating
from architects.clubs.model.standings import places
from architects.clubs.model.totals import Totals
from architects.job_steps import run_steps

ROUNDS = 3


def play(table: EveningTable, skills: list[float], dice: Random) -> Result:
    game = Game(wonders=table.wonders, seed=dice.getrandbits(32))
    easy, hard = (make_bot(name, seed=dice.getrandbits(32)) for name in ("easy", "hard"))
    while (seat := game.to_move) is not None:
        game.play((hard if dice.random() < skills[seat] else easy).choose(game.view(seat)))
    stages = [len(player.built) for player in game.view(None).players]
    return Result(report=Report(scores=game.scores, stages=stages, source="game", at=0))


def season(bots: int, table_size: int, evenings: int, dice: Random) -> Iterator[Evening]:
    """Its people are listed weakest first."""
    club = roster.new_club("club", "Bots", "organiser", 0)
    wanted = evening_commands.NewEvening(
        people=list(map(str, range(bots))), rounds=ROUNDS, table_size=table_size
    )
    for number in range(evenings):
        evening = open_evening(club, str(number), wanted, 0)
        for _ in range(ROUNDS):
            given = rounds.pairing_input(
                Caller(club, evening, "organiser", 0), evening_commands.Pair(type="pair")
            )
            assert given is not None
            rounds.add_round(evening, run_steps(rounds.draw(given, dice)))
            for table in evening.rounds[-1].tables:
                table.result = play(
                    table, [int(club.name_of(each)) / (bots - 1) for each in table.people], dice
                )
        yield evening


def in_order(ratings: list[Rating], apart: int) -> float:
    """The share of the pairs at least this far apart in strength whom the ladder has the right way round."""
    pairs = combinations(range(len(ratings)), 2)
    return fmean(
        ratings[weak].mean < ratings[strong].mean for weak, strong in pairs if strong - weak >= apart
    )


def covered(ratings: list[Rating], truths: list[float]) -> float:
    return fmean(
        abs(each.mean - truth) <= each.uncertainty for each, truth in zip(ratings, truths, strict=True)
    )


def true_ratings(evenings: list[Evening]) -> list[float]:
    """The Bradley-Terry strengths of greatest likelihood, by Zermelo's iteration."""
    people = list(evenings[0].people)
    ahead: Counter[tuple[str, str]] = Counter()  # In halves, so that a shared place counts for both.
    for table, result in (game for evening in evenings for game in evening.counted()):
        for (one, place), (other, others) in permutations(
            zip(table.people, places(result.report), strict=True), 2
        ):
            ahead[one, other] += (place < others) + (place <= others)
    strengths = dict.fromkeys(people, 1.0)
    for _ in range(200):
        for one in people:
            met = ((ahead[one, o] + ahead[o, one]) / (strengths[one] + strengths[o]) for o in people)
            strengths[one] = sum(ahead[one, other] for other in people) / sum(met)
    ratings = [sqrt(2) * LUCK * log(strength) for strength in strengths.values()]
    return [START + rating - fmean(ratings) for rating in ratings]


def ladders(evenings: list[Evening]) -> Iterator[list[Rating]]:
    totals = Totals()
    for evening in evenings:
        totals = totals.plus(evening)
        yield [totals.ratings[0, person] for person in evening.people]


def _percent(shares: list[float]) -> str:
    return f"{100 * fmean(shares):.1f}% ± {200 * stdev(shares) / len(shares) ** 0.5:.1f}"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bots", type=int, default=16)
    parser.add_argument("--table-size", type=int, default=4)
    parser.add_argument("--seasons", type=int, default=24)
    parser.add_argument("--evenings", type=int, default=16)
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    dice = Random(asked.seed)
    seasons = [list(season(asked.bots, asked.table_size, asked.evenings, dice)) for _ in range(asked.seasons)]
    truths = true_ratings([evening for evenings in seasons for evening in evenings])
    print(f"The true ratings run from {min(truths):.0f} to {max(truths):.0f}.\n")
    print("| Evenings | Games each | All pairs in order | Pairs half the given apart | Truth within the ± |")
    print("|---|---|---|---|---|")
    for count, after in enumerate(zip(*map(ladders, seasons), strict=True), 1):
        shares = [[in_order(ratings, apart) for ratings in after] for apart in (1, asked.bots // 2)]
        shares.append([covered(ratings, truths) for ratings in after])
        print(f"| {count} | {count * ROUNDS} | {' | '.join(map(_percent, shares))} |")
