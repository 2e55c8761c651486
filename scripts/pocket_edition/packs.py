"""The page's scripts, styles and words as static files, from the served page's bundler.

A server bundles each screen with what the browser still lacks. A file server cannot, so the lazily loaded
modules come in two packs, from which `page/pocket/loader.js` runs those that a screen needs.
"""

import json
import re
from collections.abc import Iterable, Mapping

from architects.hosting.page import bundles
from architects.hosting.page.assets import Assets
from architects.hosting.page.bundles import Source
from architects.locales import LANGUAGES
from architects.server.json_text import encode
from scripts.pocket_edition.folder import BuildError

ENTRY = "pocket/main.js"
# These need no Python, and come with the first script.
_FIRST_SCREENS = ("screens/home/screen.js", "screens/rules/screen.js")
_INSTEAD = "pocket.instead."
_LAZY_LOAD = re.compile(r'loader\.js"\]\.load\("(.*?)"\)')
# These need other devices. Their addresses show how to get them.
_LEFT_OUT = (
    "screens/join/",
    "screens/sign-in/",
    "screens/classroom/phones/",
    "screens/club/",
    "screens/evening/",
    "screens/hosting/",
    "screens/private/",
    "screens/table/tv/",
)


def static_bundles(assets: Assets) -> dict[str, bytes]:
    """The files by their names in `static/VERSION/`."""
    stand_ins = {name: "pocket/needs-server.js" for name in assets.sources if name.startswith(_LEFT_OUT)}
    stand_ins["kit/loader.js"] = "pocket/loader.js"
    sources = assets.sources | {
        name: Source(f'architects["{name}"] = architects["{other}"];\n', (other,))
        for name, other in stand_ins.items()
    }
    lazy = sorted({name for source in sources.values() for name in _LAZY_LOAD.findall(source.text)})
    at_once = bundles.reached_from([ENTRY], sources)
    first = [name for name in bundles.reached_from(_FIRST_SCREENS, sources) if name not in at_once]
    second = [name for name in bundles.reached_from(lazy, sources) if name not in at_once + first]
    texts = {
        "bundle.js": _pack(first, sources) + bundles.script(at_once, sources),
        "bundle.css": bundles.stylesheet(at_once, sources),
        "screens.js": _pack(second, sources),
    }
    shipped = (ENTRY, *(name for name in lazy if name not in stand_ins))
    for name in (f"words.{language}.json" for language in LANGUAGES):
        texts[name] = encode(_reworded(json.loads(assets.bundle(name, shipped, ()).body)))
    return {name: text.encode() for name, text in texts.items()}


def _reworded(words: dict[str, object]) -> dict[str, object]:
    """`pocket.instead.KEY` replaces `KEY`, for the few sentences that speak of a server."""
    others = {key.removeprefix(_INSTEAD): words.pop(key) for key in list(words) if key.startswith(_INSTEAD)}
    if unknown := others.keys() - words.keys():
        raise BuildError(f"The page has no words called {min(unknown)} for pocket.json to replace.")
    return words | others


def _pack(names: Iterable[str], sources: Mapping[str, Source]) -> str:
    def packed(name: str) -> str:
        text, imports = sources[name].text, sources[name].imports
        if name.endswith(".css"):
            return json.dumps(text, ensure_ascii=False)
        return f"{{ imports: {json.dumps(imports)}, run() {{\n{text}}} }}"

    entries = "".join(f'"{name}": {packed(name)},\n' for name in names)
    return f"Object.assign((globalThis.architectsPacked ??= {{}}), {{\n{entries}}});\n"
