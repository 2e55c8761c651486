"""How many evenings the ladder needs to order bots of known strength: python -m benchmarks.season

Sixteen bots play real games, paired and rated as a club's people are. The weakest always makes `easy`'s move,
the strongest always `hard`'s, and those between make `hard`'s with evenly rising odds.
"""

import argparse
from collections.abc import Iterator
from itertools import combinations
from random import Random
from statistics import fmean, stdev

from architects import Game, make_bot
from architects.club.model import commands, roster, rounds
from architects.club.model.apply import open_evening
from architects.club.model.change import Change
from architects.club.model.evening import Evening, Report, Result, Table
from architects.club.model.ledger import Ledger

BOTS, ROUNDS, TABLE_SIZE = 16, 3, 4
FAR_APART = BOTS // 2


def play(table: Table, skills: list[float], dice: Random) -> Result:
    game = Game(wonders=table.wonders, seed=dice.getrandbits(32))
    easy, hard = (make_bot(name, seed=dice.getrandbits(32)) for name in ("easy", "hard"))
    while (seat := game.to_move) is not None:
        game.play((hard if dice.random() < skills[seat] else easy).choose(game.view(seat)))
    stages = [len(player.built) for player in game.view(None).players]
    return Result(report=Report(scores=game.scores, stages=stages, source="game", at=0))


def season(evenings: int, dice: Random) -> Iterator[Evening]:
    """Its people are listed weakest first."""
    club = roster.new_club("club", "Bots", "organiser", 0)
    wanted = commands.NewEvening(people=list(map(str, range(BOTS))), rounds=ROUNDS, table_size=TABLE_SIZE)
    for number in range(evenings):
        evening = open_evening(club, str(number), wanted, 0)
        for _ in range(ROUNDS):
            field = rounds.field_to_pair(Change(club, evening, "organiser", 0), commands.Pair(type="pair"))
            assert field is not None
            rounds.add_round(evening, rounds.draw(field, dice))
            for table in evening.rounds[-1].tables:
                table.result = play(
                    table, [int(club.name_of(each)) / (BOTS - 1) for each in table.people], dice
                )
        yield evening


def in_order(ratings: list[float], apart: int) -> float:
    """The share of the pairs at least this far apart in strength whom the ladder has the right way round."""
    pairs = [
        (weaker, stronger) for weaker, stronger in combinations(range(BOTS), 2) if stronger - weaker >= apart
    ]
    return fmean(ratings[weaker] < ratings[stronger] for weaker, stronger in pairs)


def ladders(evenings: Iterator[Evening]) -> Iterator[list[float]]:
    ledger = Ledger()
    for evening in evenings:
        ledger.add_all([evening])
        yield [ledger.ratings[0, person].mean for person in evening.people]


def _percent(shares: list[float]) -> str:
    return f"{100 * fmean(shares):.1f}% ± {200 * stdev(shares) / len(shares) ** 0.5:.1f}"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seasons", type=int, default=24)
    parser.add_argument("--evenings", type=int, default=16)
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    dice = Random(asked.seed)
    seasons = [list(ladders(season(asked.evenings, dice))) for _ in range(asked.seasons)]
    print("| Evenings | Games each | All pairs in order | Pairs half the field apart |\n|---|---|---|---|")
    for count, after in enumerate(zip(*seasons, strict=True), 1):
        shares = [_percent([in_order(ratings, apart) for ratings in after]) for apart in (1, FAR_APART)]
        print(f"| {count} | {count * ROUNDS} | {' | '.join(shares)} |")
