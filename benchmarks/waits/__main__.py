"""Every feature's waits through every interface, from the longest: python -m benchmarks.waits [PATH]

With a PATH, another checkout gets the same inputs, in turns with this one. What it cannot do is left blank.
A story is a few waits of one interface. `--only page python.coach` runs those named with either word.
"""

import argparse
import random
import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable
from contextlib import ExitStack
from functools import cache
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from benchmarks.checkouts import THIS, Checkout, add_other_checkout
from benchmarks.waits import commands, page, pocket, python, report, routes
from benchmarks.waits.bench import Bench, Timings
from tests.browser.devices import launch

# The browser's come last, since `asyncio.run` cannot be called once Playwright has started.
_INTERFACES = {"python": python, "command": commands, "route": routes, "page": page, "pocket": pocket}
STORIES = {f"{name}.{each.__name__}": each for name, module in _INTERFACES.items() for each in module.STORIES}


def run_story(name: str, seed: int, benches: list[Bench], results: list[report.Results]) -> bool:
    """The checkouts take turns at each wait. Returns whether this checkout came to the story's end."""
    story: Callable[[Bench], Timings] = STORIES[name]
    for bench in benches:
        bench.dice = random.Random(f"{seed} {name}")
    running, is_whole = dict(enumerate(map(story, benches))), True
    while running:
        for place, timings in list(running.items()):
            try:
                timing = next(timings)
            except StopIteration:
                del running[place]
            except Exception as error:
                print(f"{name} stopped in {benches[place].checkout.root}: {error!r:.600}", file=sys.stderr)
                is_whole &= place > 0
                del running[place]
            else:
                results[place][timing.wait, name.partition(".")[0], timing.size].append(timing)
    return is_whole


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, epilog=f"The stories: {', '.join(STORIES)}", prog="python -m benchmarks.waits"
    )
    add_other_checkout(parser, required=False)
    parser.add_argument("--only", nargs="+", default=[""], metavar="WORD")
    parser.add_argument("--skip", nargs="+", default=[], metavar="WORD")
    parser.add_argument("--rounds", type=int, default=1, help="of each story, with new inputs")
    parser.add_argument("--seed", type=int, default=random.randrange(10**6), help="by default a new one")
    options = parser.parse_args()
    names = [
        name
        for name in STORIES
        if any(word in name for word in options.only) and not any(word in name for word in options.skip)
    ]
    if not names:
        parser.error(f"no story is left. They are {', '.join(STORIES)}")
    checkouts = [THIS, *([Checkout(options.other, options.cache)] if options.other else [])]
    results: list[report.Results] = [defaultdict(list) for _ in checkouts]
    failed = []
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder, ExitStack() as stack:

        @cache
        def browser() -> Browser:
            return launch(stack.enter_context(sync_playwright()))

        benches = [Bench(each, Path(tempfile.mkdtemp(dir=folder)), stack, browser) for each in checkouts]
        for name in names:
            print(name, file=sys.stderr, flush=True)
            seeds = range(options.seed, options.seed + options.rounds)
            if not all(run_story(name, seed, benches, results) for seed in seeds):
                failed.append(name)
    print(f"Seed {options.seed}.")
    report.print_all(results[0], results[1] if options.other else None)
    report.print_silent_taps(results[0])
    if names == list(STORIES):
        report.print_for_the_manual(results[0])
    if failed:
        sys.exit(f"These stories failed: {', '.join(failed)}")


if __name__ == "__main__":
    main()
