"""Gathers the licence of every part of the edition into one text. A part without one fails the build."""

import json
import re
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distribution
from pathlib import Path

from scripts.pocket_edition.folder import BuildError
from scripts.pocket_edition.linked_parts import CHECKED_FOR_PYODIDE, LINKED_PARTS, Part
from scripts.pocket_edition.runtime.sources import PYODIDE_VERSION, npm_package

_SEPARATOR = "\n\f\n"  # `page/pocket/licences.js` splits the text here.
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|copyright|notice|authors", re.IGNORECASE)
_SPDX_OPERATOR = re.compile(r"[()]|\bWITH \S+|\b(?:AND|OR)\b")
# Emscripten links in these C libraries. Zig, which links our engine, has the same ones with their licences.
_C_LIBRARIES = {"musl": "libc/musl/COPYRIGHT", "LLVM's libc++ and compiler-rt": "libcxx/LICENSE.TXT"}


def licences_text(dist_infos: Iterable[Path]) -> str:
    """`dist_infos` are the `.dist-info` folders of the libraries that are shipped."""
    if PYODIDE_VERSION != CHECKED_FOR_PYODIDE:
        raise BuildError(f"Check the licences in linked_parts.py for Pyodide {PYODIDE_VERSION}.")
    texts = {"Architects": _read(Path(__file__).parents[2] / "LICENSE")}
    texts |= {part.name: _notice_of(part) for part in LINKED_PARTS}
    for name, path in _C_LIBRARIES.items():
        texts[f"Emscripten: {name}"] = _read(
            Path(str(distribution("ziglang").locate_file(f"ziglang/lib/{path}")))
        )
    texts["Numba, which generated the engine's code"] = _licence_files(distribution("numba"))
    standard = {part.licence for part in LINKED_PARTS if part.licence}
    for library in map(Distribution.at, dist_infos):
        texts[f"{library.name} {library.version}"] = _licence_files(library)
        if crates := list(_crates_in(library)):
            texts[f"{library.name}: Rust crates"] = "\n\n".join(
                f"{each.name}\n{_notice_of(each)}" for each in crates
            )
            standard |= {name for each in crates for name in _SPDX_OPERATOR.sub("", each.licence).split()}
    names = ["Architects", *sorted(texts.keys() - {"Architects"}, key=str.lower)]
    texts |= {f"The text of {name}": _standard_text(name) for name in sorted(standard)}
    names += [name for name in texts if name not in names]
    return _SEPARATOR.join(f"{name}\n\n{texts[name]}" for name in names) + "\n"


def _notice_of(part: Part) -> str:
    terms = f"Licence: {part.licence}. See its text below." if part.licence else "In the public domain."
    return f"{part.notice}\n{terms}".strip()


def _licence_files(library: Distribution) -> str:
    """Its own licence first, and then those of what it includes, such as NumPy's random generators."""
    paths = [Path(str(file.locate())) for file in library.files or [] if _is_licence(file.name)]
    texts = dict.fromkeys(
        _read(path)
        for path in sorted(paths, key=lambda path: ("dist-info" not in str(path), len(path.parts), path))
    )
    if not any(texts):
        raise BuildError(f"{library.name} has no licence file.")
    return "\n\n-----\n\n".join(texts)


def _is_licence(name: str) -> bool:
    return bool(_LICENCE_FILE.search(name)) and not name.endswith((".py", ".pyc", ".pyi"))


def _crates_in(library: Distribution) -> Iterator[Part]:
    """What a wheel's bill of materials says is compiled into it."""
    for file in library.files or []:
        if file.name.endswith(".cyclonedx.json"):
            for crate in json.loads(file.read_text())["components"]:
                licence = " AND ".join(each["expression"] for each in crate.get("licenses", []))
                if not licence:
                    raise BuildError(f"{crate['name']}, which is in {library.name}, names no licence.")
                authors = re.sub(r" *<.*?>", "", crate.get("author") or f"the {crate['name']} authors")
                yield Part(f"{crate['name']} {crate['version']}", licence, f"By {authors}")


def _standard_text(identifier: str) -> str:
    path = npm_package("spdx-license-list", "6.12.0") / "licenses" / f"{identifier}.json"
    return str(json.loads(_read(path))["licenseText"]).strip()


def _read(path: Path) -> str:
    if not path.is_file():
        raise BuildError(f"A licence is missing: {path}")
    return path.read_text("utf-8").replace("\f", "").strip()
