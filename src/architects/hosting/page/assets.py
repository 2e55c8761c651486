"""The page's files and bundles, versioned by a hash of their sources for cache busting."""

import contextlib
import gzip
import hashlib
import html
import re
import threading
import time
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path, PurePosixPath

from architects import locales
from architects.bots.levels import STRENGTHS
from architects.game.game_data import game_data
from architects.hosting.page import bundles
from architects.locales import LANGUAGES, Text
from architects.server.json_text import encode

PACKAGE = Path(__file__).parents[2]
PAGE = PACKAGE / "page"
POCKET_PAGE = PAGE / "pocket"  # Only the pocket edition has these files.
MAIN = "main.js"
SERVICE_WORKER = "service-worker/main.js"
_CLASSIC_SCRIPT = "browser-check.js"
# These folders' words go to a terminal, a push service or a chat, or else to a screen that names them itself.
_NOT_FOR_EVERY_SCREEN = {"cli", "lab", "members", "notifications"}
# A first game's screens are sent no words of these areas, which therefore come with the first other module.
_FIRST_GAME = (MAIN, "screens/home/screen.js", "screens/table/screen.js")
_LATER_AREAS = (
    *("club.", "teaching.", "backup.", "restore.", "serve."),
    *("fault.", "file.", "pad.", "player_file.", "position.", "record."),
)
_SCREEN = re.compile(r'^"(/[^"]*)": ', re.M)

# Avoids `mimetypes`, which on Windows reads the registry and may map .js to text/plain.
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
    name: str
    body: bytes

    @property
    def media_type(self) -> str:
        return _MEDIA_TYPES[PurePosixPath(self.name).suffix]

    @cached_property
    def compressed(self) -> bytes:
        return gzip.compress(self.body, mtime=0)


class Assets:
    """A snapshot of the page's files on disk, with their bundles."""

    def __init__(self, others: Mapping[str, bytes] = {}) -> None:
        """`others` add to the files or replace them, as the pocket edition's do."""
        bodies = {path.relative_to(PAGE).as_posix(): path.read_bytes() for path in _page_files()}
        bodies |= {"kit/constants.js": constants_module().encode(), **others}
        self._catalogues = {f"words.{language}.json": locales.catalogue(language) for language in LANGUAGES}
        self.sources = {
            name: read(name, body.decode().replace("\r\n", "\n"))
            for suffix, read in ((".js", bundles.read_module), (".css", bundles.read_stylesheet))
            for name, body in bodies.items()
            if name.endswith(suffix) and name != _CLASSIC_SCRIPT
        }
        digest = hashlib.sha256(encode([self._catalogues, sorted(_keys_sent_by_server())]).encode())
        for name in sorted(bodies):
            digest.update(
                name.encode() + (self.sources[name].text.encode() if name in self.sources else bodies[name])
            )
        self.version = f"v-{digest.hexdigest()[:12]}"
        self.screens = {path.split("/")[1] for path in _SCREEN.findall(self.sources[MAIN].text)}
        bodies["index.html"] = _index(bodies["index.html"].decode(), self.version).encode()
        self.files = {name: Asset(name, body) for name, body in bodies.items() if name not in self.sources}
        self.bundle = lru_cache(maxsize=64)(self._bundle)

    def _bundle(self, name: str, wanted: tuple[str, ...], held: tuple[str, ...]) -> Asset:
        """Bundle the `wanted` modules, minus those the browser already has (`held`). May raise KeyError."""
        needed, brought = (bundles.reached_from(entries, self.sources) for entries in (wanted, held))
        if name in self._catalogues:
            new, old = self._key_starts(needed), self._key_starts(brought)
            entries = self._catalogues[name].items()
            words = {key: entry for key, entry in entries if key.startswith(new) and not key.startswith(old)}
            return Asset(name, encode(words).encode())
        join = {"bundle.js": bundles.script, "bundle.css": bundles.stylesheet}[name]
        return Asset(name, join((each for each in needed if each not in brought), self.sources).encode())

    def _key_starts(self, names: list[str]) -> tuple[str, ...]:
        starts = {start for name in names for start in self.sources[name].key_starts}
        later = {start for start in _keys_sent_by_server() if start.startswith(_LATER_AREAS)}
        if MAIN in names:
            starts |= _keys_sent_by_server() - later
        if not set(names) <= set(bundles.reached_from(_FIRST_GAME, self.sources)):
            starts |= later
        return tuple(starts)


class AssetWatcher:
    """Loads the page's files on first use, and again after an edit, so that a reload shows the change."""

    def __init__(self) -> None:
        self._assets: Assets | None = None
        self._stamps: dict[Path, int] = {}
        self._fresh_until = 0.0
        self._lock = threading.Lock()

    def current(self, check_disk: bool = False) -> Assets:
        with self._lock:
            if self._assets is None:
                self._stamps, self._assets = _stamps(), Assets()
            elif check_disk and time.monotonic() >= self._fresh_until:
                self._fresh_until = time.monotonic() + 1
                with contextlib.suppress(OSError, ValueError):  # A file is half written. Try again next time.
                    if (stamps := _stamps()) != self._stamps:
                        locales.catalogue.cache_clear()
                        self._assets, self._stamps = Assets(), stamps
            return self._assets


def _page_files() -> list[Path]:
    return [
        path for path in PAGE.rglob("*") if path.suffix in _MEDIA_TYPES and POCKET_PAGE not in path.parents
    ]


def _stamps() -> dict[Path, int]:
    return {path: path.stat().st_mtime_ns for path in (*_page_files(), *locales.FOLDER.glob("*/*.json"))}


def in_every_language(text: Text) -> str:
    return "".join(
        f'<p lang="{Text("language.tag").render(language)}">{html.escape(text.render(language))}</p>'
        for language in LANGUAGES
    )


def _index(template: str, version: str) -> str:
    """Fill in index.html. Its messages are in every language, as they show before the user's is known."""
    return template.format(
        static=f"./static/{version}",
        loading=in_every_language(Text("shell.loading")),
        too_old=in_every_language(Text("shell.too_old")),
        not_loaded=in_every_language(Text("shell.not_loaded")),
        needs_script=in_every_language(Text("language.needs_script")),
    )


def constants_module(is_pocket: bool = False) -> str:
    """Generate `kit/constants.js`, whose types are in `kit/constants.d.ts`."""
    languages = [
        {
            "code": code,
            "name": Text("language.name").render(code),
            "shortName": Text("language.short_name").render(code),
            "tag": Text("language.tag").render(code),
            "aliases": locales.aliases(code),
        }
        for code in LANGUAGES
    ]
    return module_of(IS_POCKET=is_pocket, GAME_DATA=game_data(), BOT_LEVELS=STRENGTHS, LANGUAGES=languages)


def module_of(**constants: object) -> str:
    return "".join(f"export const {name} = {encode(value)};\n" for name, value in constants.items())


@cache
def _keys_sent_by_server() -> frozenset[str]:
    """Prefixes of the translation keys in the server's code. The server may send these to any screen."""
    files = (
        path
        for path in PACKAGE.glob("*/**/*.py")
        if _NOT_FOR_EVERY_SCREEN.isdisjoint(path.relative_to(PACKAGE).parts)
    )
    return frozenset(start for path in files for start in bundles.KEY_START.findall(path.read_text("utf-8")))
