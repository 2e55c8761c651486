"""Builds the pocket edition into a folder of static files, to put on any static host at any path."""

import argparse
import sys
from pathlib import Path

from scripts.pocket_edition.build import build
from scripts.pocket_edition.folder import BuildError, replacing


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/pocket", description=__doc__)
    parser.add_argument("folder", type=Path, help="a new or empty folder, or an earlier build to replace")
    folder = parser.parse_args().folder
    try:
        with replacing(folder) as fresh:
            version = build(fresh)
    except (BuildError, OSError) as error:
        sys.exit(f"Nothing was built. {error}")
    megabytes = sum(path.stat().st_size for path in folder.rglob("*") if path.is_file()) / 1e6
    print(f"Built {version} into {folder} ({megabytes:.1f} MB). To try it:")
    print(f'  python3 -m http.server --bind 127.0.0.1 --directory "{folder}"')


if __name__ == "__main__":
    main()
