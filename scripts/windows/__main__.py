"""Builds the Windows zip into dist/. Downloads and compiled code are kept in build/windows for next time."""

import argparse
import shutil
import sys

from architects.hosting.site import read_pocket_url
from architects.locales import Problem
from scripts.windows import build, trial
from scripts.windows.wine import Wine

# Each program, and what brings it.
_NEEDED = {
    "micromamba": "micromamba",
    "wine": "Debian's wine and wine64",
    "x86_64-w64-mingw32-ld": "Debian's binutils-mingw-w64-x86-64",
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bundle", description=__doc__)
    parser.add_argument("--test", action="store_true", help="then unpack it and play it, under Wine")
    parser.add_argument("--pocket-url", metavar="URL", help="where the pocket edition is, to offer to guests")
    options = parser.parse_args()
    try:
        pocket_url = read_pocket_url(options.pocket_url) if options.pocket_url else ""
    except Problem as problem:
        sys.exit(str(problem))
    if missing := [source for program, source in _NEEDED.items() if not shutil.which(program)]:
        sys.exit(f"Install these first: {'; '.join(missing)}.")
    with Wine() as wine:
        archive = build.build(wine, pocket_url)
        if options.test:
            trial.try_out(archive, wine)


if __name__ == "__main__":
    main()
