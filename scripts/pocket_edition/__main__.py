"""Builds the pocket edition into a folder of static files, to put on any static host at any path."""

import argparse
import re
import sys
from pathlib import Path

from scripts.pocket_edition.build import build
from scripts.pocket_edition.folder import BuildError, replacing


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/pocket", description=__doc__)
    parser.add_argument("folder", type=Path, help="a new or empty folder, or an earlier build to replace")
    parser.add_argument(
        "--project-url",
        type=_web_address,
        metavar="URL",
        help="where players get the whole program, for playing with friends",
    )
    options = parser.parse_args()
    folder = options.folder
    try:
        with replacing(folder) as fresh:
            version = build(fresh, options.project_url)
    except (BuildError, OSError) as error:
        sys.exit(f"Nothing was built. {error}")
    megabytes = sum(path.stat().st_size for path in folder.rglob("*") if path.is_file()) / 1e6
    print(f"Built {version} into {folder} ({megabytes:.1f} MB). To try it:")
    print(f'  python3 -m http.server --bind 127.0.0.1 --directory "{folder}"')


def _web_address(typed: str) -> str:
    if not re.fullmatch(r"https?://[^\s/]+\S*", typed.strip()):
        raise argparse.ArgumentTypeError(
            f"{typed!r} is not a web address, like https://example.org/architects"
        )
    return typed.strip()


if __name__ == "__main__":
    main()
