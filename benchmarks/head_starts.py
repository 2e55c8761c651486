"""What each head start is worth: python -m benchmarks.head_starts [--write]

Level 3 has the head start, against its equals and against stronger levels. `--write` stores the worths
that the set-up screen shows: do that whenever the levels are tuned.
"""

import argparse
import json

import numpy as np

from architects.game.head_starts import HEAD_STARTS, WORTHS_FILE
from architects.lab.simulation.estimates import Z
from benchmarks.matchups import Matchup, Mean, log_odds, share

HERO, RIVALS = 3, (3, 5, 7, 9)
RESAMPLES = 2000


def levels_made_up(shares: list[Mean]) -> tuple[float, float]:
    """The gap in levels at which a line through the results crosses an even game, and its 95% margin."""
    means, margins = np.array(shares).T
    resampled = np.random.default_rng(0).normal(means, margins / Z, (RESAMPLES, len(shares)))
    slope, at_equals = np.polyfit(np.subtract(RIVALS, HERO), log_odds(resampled.clip(0.001, 0.999)).T, 1)
    gaps = -at_equals / slope
    return float(np.median(gaps)), float(Z * gaps.std())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--write", action="store_true", help="store the worths")
    parser.add_argument("--games", type=int, default=1000, help="against each level")
    parser.add_argument("--seed", type=int, default=2026)
    options = parser.parse_args()
    seed, hero, games, worths = options.seed, f"level-{HERO}", options.games, {}
    against = " | ".join(f"Against level {rival}" for rival in RIVALS)
    print(f"| Head start | {against} | Worth, in levels | Among three of level {HERO} |")
    print("|---" * (len(RIVALS) + 3) + "|")
    for name in HEAD_STARTS:
        shares = [share(Matchup(hero, f"level-{rival}", head_start=name), games, seed) for rival in RIVALS]
        four = share(Matchup(hero, hero, 4, head_start=name), games // 2, seed)
        levels, margin = levels_made_up(shares)
        print(f"| `{name}`", *shares, f"{levels:.1f} ± {margin:.1f}", f"{four} |", sep=" | ", flush=True)
        wins = {"2": round(shares[0].value, 2), "4": round(four.value, 2)}
        worths[name] = {"wins": wins, "levels": round(levels, 1)}
    if options.write:
        smallest_first = sorted(worths, key=lambda name: worths[name]["levels"])
        lines = ",\n".join(f'  "{name}": {json.dumps(worths[name])}' for name in smallest_first)
        WORTHS_FILE.write_text(f"{{\n{lines}\n}}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
