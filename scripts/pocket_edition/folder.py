"""The edition's folder: replaced whole by a new build, and never if it holds anybody else's files."""

import json
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

LISTING = "edition.json"  # The page reads its version from it too.
_LEFT_BY_FILE_MANAGERS = {".DS_Store", "Thumbs.db", "desktop.ini"}


class BuildError(Exception):
    """Its message is all that the user needs to see."""


def write_edition(folder: Path, version: str, files: Mapping[str, bytes]) -> None:
    listing = json.dumps({"version": version, "files": sorted(files)}, indent=0)
    for name, body in {**files, LISTING: listing.encode()}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(body)


@contextmanager
def replacing(folder: Path) -> Iterator[Path]:
    """Gives an empty folder to build in, which takes the place of `folder` if the build succeeds."""
    folder = folder.resolve()
    _check_is_ours(folder)
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent, prefix=f".{folder.name}-") as beside:
        fresh = Path(beside, "new")
        fresh.mkdir()
        yield fresh
        _check_is_ours(folder)
        if folder.exists():
            folder.rename(Path(beside, "old"))
        fresh.rename(folder)


def _check_is_ours(folder: Path) -> None:
    if folder.is_file():
        raise BuildError(f"{folder} is a file. Name a new or empty folder.")
    ours = _listed(folder)
    for path in folder.rglob("*"):
        name = path.relative_to(folder).as_posix()
        if not (path.is_dir() or name in ours or path.name in _LEFT_BY_FILE_MANAGERS):
            raise BuildError(
                f"{folder} holds {name}, which no build put there, and building would delete it. "
                "Name a new or empty folder."
            )


def _listed(folder: Path) -> set[str]:
    try:
        return {LISTING, *json.loads((folder / LISTING).read_bytes())["files"]}
    except (OSError, ValueError, KeyError, TypeError):
        return set()
