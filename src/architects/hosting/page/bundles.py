"""Joins the page's modules, stylesheets and translations into one response each, by following imports.

A browser fetches six files at a time over plain HTTP, so a hundred small modules would take seconds. Each
module becomes a function whose exports are kept in the global `architects`; `kit/loader.js` asks for the
bundles. Only the forms of `import` and `export` below are supported, and a test checks for others.
"""

import posixpath
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

_IMPORT = re.compile(
    r'^import (?:(?:\* as (?P<all>\w+)|(?P<some>\{[^}]*\})) from )?"(?P<path>[^"]+)";$', re.M
)
_LAZY_IMPORT = re.compile(r'\bimport\("(?P<path>[^"]+)"\)')
_EXPORT = re.compile(r"^export (?=(?:const|class|(?:async )?function\*?) ([\w$]+))", re.M)
# Matches JSDoc anywhere, and other comments that begin a line. Stripping them shrinks the compressed page by
# a fifth.
_COMMENT = re.compile(r"^ *(?://[^\n]*|/\*.*?\*/)\n?|/\*\*.*?\*/", re.M | re.S)
_INDENTATION = re.compile(r"^\s+", re.M)
# What formatted CSS can do without: the space after a property's name, and padding at a line's end.
_CSS_PADDING = re.compile(r"^([\w-]+:) | (?=\{$)|;\n(?=\})|(?<=[{};,])\n", re.M)
_RELATIVE_URL = re.compile(r'(?<=url\(")(?!data:|[/#])[^"]+')
# Matches a quoted translation key ("board.title"), or the fixed prefix of one (`card.` in `card.${name}`).
KEY_START = re.compile(r"""["'`]([a-z_]+\.[\w.-]*)""")


@dataclass(frozen=True)
class Source:
    """A module or a stylesheet, transformed for a bundle."""

    text: str
    imports: tuple[str, ...] = ()
    key_starts: frozenset[str] = frozenset()


def minified(code: str) -> str:
    return _INDENTATION.sub("", _COMMENT.sub("", code))


def read_module(name: str, code: str) -> Source:
    code = minified(code)
    imports = []

    def link(found: re.Match[str]) -> str:
        imports.append(_resolve(name, found["path"]))
        names = found["all"] or (found["some"] or "").replace(" as ", ": ")
        return f'const {names} = architects["{imports[-1]}"];' if names else ""

    def load(found: re.Match[str]) -> str:
        return f'architects["kit/loader.js"].load("{_resolve(name, found["path"])}")'

    body = _EXPORT.sub("", _LAZY_IMPORT.sub(load, _IMPORT.sub(link, code)))
    exports = ", ".join(_EXPORT.findall(code))
    text = f'architects["{name}"] ??= (() => {{\n{body}\nreturn {{ {exports} }};\n}})();\n'
    return Source(text, tuple(imports), frozenset(f"{key.split('.')[0]}." for key in KEY_START.findall(code)))


def read_stylesheet(name: str, code: str) -> Source:
    code = _CSS_PADDING.sub(r"\1", minified(code))
    return Source(_RELATIVE_URL.sub(lambda found: _resolve(name, found[0]), code))


def reached_from(entries: Iterable[str], sources: Mapping[str, Source]) -> list[str]:
    """The entries and all that they import, in the order in which a browser would run them."""
    seen: set[str] = set()
    order = []

    def visit(name: str) -> None:
        if name not in seen:
            seen.add(name)
            for imported in sources[name].imports:
                visit(imported)
            order.append(name)

    for entry in entries:
        visit(entry)
    return order


def script(names: Iterable[str], sources: Mapping[str, Source]) -> str:
    modules = (sources[name].text for name in names if name.endswith(".js"))
    return "".join(["globalThis.architects ??= {};\n", *modules])


def stylesheet(names: Iterable[str], sources: Mapping[str, Source]) -> str:
    return "".join(sources[name].text for name in names if name.endswith(".css"))


def _resolve(importer: str, path: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), path))
