"""The page's files, under a version that is a hash of them all.

With the version in the path, a relative import stays within its version, and so no build step is needed.
"""

import contextlib
import gzip
import hashlib
import json
import time
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath

from architects import locales
from architects.game.figures import figures

PAGE = Path(__file__).parents[1] / "page"
_CATALOGUES = Path(locales.__file__).parent

# Not `mimetypes`: on Windows it believes the registry, which may call a script plain text.
_MEDIA_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".ico": "image/x-icon",
}


@dataclass
class Asset:
    body: bytes
    media_type: str

    @cached_property
    def compressed(self) -> bytes:
        return gzip.compress(self.body, mtime=0)


@dataclass(frozen=True)
class Edition:
    version: str
    files: dict[str, Asset]


class Assets:
    def __init__(self) -> None:
        self._stamps = _stamps()
        self._fresh_until = 0.0
        self.edition = _read_edition()

    def refresh(self) -> None:
        """Take up files that have changed on disk, so that an edit shows after a reload."""
        if time.monotonic() < self._fresh_until:
            return
        self._fresh_until = time.monotonic() + 1
        with contextlib.suppress(OSError, ValueError):  # A file is being written just now.
            if (stamps := _stamps()) != self._stamps:
                locales.catalogue.cache_clear()
                self.edition, self._stamps = _read_edition(), stamps


def _sources() -> list[Path]:
    return [path for path in PAGE.rglob("*") if path.suffix in _MEDIA_TYPES]


def _stamps() -> dict[Path, int]:
    return {path: path.stat().st_mtime_ns for path in (*_sources(), *_CATALOGUES.glob("*/*.json"))}


def _read_edition() -> Edition:
    bodies = {path.relative_to(PAGE).as_posix(): path.read_bytes() for path in _sources()}
    bodies["figures.json"] = _json(figures())
    for language in locales.LANGUAGES:
        bodies[f"catalogue/{language}.json"] = _json(locales.catalogue(language))
    digest = hashlib.sha256()
    for name in sorted(bodies):
        digest.update(f"{name} {len(bodies[name])} ".encode() + bodies[name])
    version = f"v-{digest.hexdigest()[:12]}"
    bodies["index.html"] = bodies["index.html"].replace(b'"/static/', f'"/static/{version}/'.encode())
    files = {name: Asset(body, _MEDIA_TYPES[PurePosixPath(name).suffix]) for name, body in bodies.items()}
    return Edition(version, files)


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()
