"""How strong the bots are: python -m benchmarks.strength [expert:normal:4 hard:normal:2:club ...]

A match is HERO:RIVAL:SEATS[:RULES], one hero among rivals. `expert@500` gives a bot that many nodes.
"""

import argparse
from pathlib import Path

from architects.bots.network.weight_files import read_weights
from benchmarks.matchups import Matchup, heading, play, row

MATCHES = (
    *("normal:random:2", "normal:easy:2", "easy:random:2", "flat:normal:2"),
    *("hard:normal:2", "hard:normal:2:club", "hard:flat:2", "hard:normal:4", "hard:normal:7"),
    *("expert:flat:2", "expert:normal:2", "expert:hard:2", "expert:normal:4", "expert:normal:7"),
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("matches", nargs="*", default=MATCHES)
    parser.add_argument("--games", type=int, help="for each match; by default 2,800, or 560 with a slow bot")
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--weights", type=Path, help="the hero's, from `architects train`")
    options = parser.parse_args()
    weights = options.weights and read_weights(options.weights, "train.bad_start")
    print(heading("Bot"))
    for text in options.matches:
        hero, rival, seats, *rules = text.split(":")
        match = Matchup(hero, rival, int(seats), *rules)
        slow = any(bot.startswith(("expert", "level-10", "flat")) for bot in (hero, rival))
        games = options.games or (560 if slow else 2800)
        print(row(match, play(match, games, options.seed, options.threads, weights)), flush=True)


if __name__ == "__main__":
    main()
