"""Builds what the worker runs: Pyodide, and archives of the libraries and of our package as bytecode."""

import json
import lzma
import tempfile
import zipfile
from collections.abc import Callable
from pathlib import Path

from sqlalchemy import NullPool, create_engine

import architects
from architects.server.database.migrate import upgrade
from scripts.pocket_edition.engine import build_engine
from scripts.pocket_edition.runtime.archives import Files, archive_of, bytecode_of
from scripts.pocket_edition.runtime.contents import is_compiled, is_shipped
from scripts.pocket_edition.runtime.sources import cached, libraries_folder, pyodide_folder, xz_folder

_PACKAGE = Path(architects.__file__).parent
_PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
_PYTHON_PATH = "/python"  # The worker puts it on `sys.path`.
_EMPTY_DATABASE = "/data/architects.db"  # The worker opens this, unless a database is stored.
# How the compressor expects bytes to be aligned: not at all, or in fours.
_FOR_CODE = {"lc": 3, "lp": 0, "pb": 0}
_FOR_FLOATS = {"lc": 0, "lp": 2, "pb": 2}


def build_runtime() -> list[Path]:
    """The files that the worker needs, in the cache. An update fetches only those that changed."""
    pyodide, package = pyodide_folder(), _shipped_in(_PACKAGE.parent, "architects/**/*")
    networks = {path: package.pop(path) for path in list(package) if path.endswith(".npz")}
    return [
        _xz_reader(),
        *(_compressed(name, {name: (pyodide / name).read_bytes()}, _only_file) for name in _PYODIDE_FILES),
        _compressed("pyodide-lock.json", {"": _lock_file()}, _only_file),
        _compressed("libraries.archive", _libraries(), _compiled_archive),
        _compressed("networks.archive", _on_path(networks), archive_of, _FOR_FLOATS),
        _compressed("architects.archive", _package(package), _compiled_archive),
    ]


def shipped_distributions() -> list[Path]:
    """Each library's `.dist-info` folder, which has its licence."""
    return sorted(libraries_folder().glob("*.dist-info"))


def _xz_reader() -> Path:
    """It is a CommonJS script, which is wrapped here so that a browser can import it."""
    script = (xz_folder() / "dist/package/xz-decompress.min.js").read_bytes()
    wrapped = b"const module = {}, exports = {}, require = () => {};\n%s\nexport default module.exports;"
    name, module = "xz-decompress.mjs", wrapped % script
    return cached(name, [module], lambda folder: (folder / name).write_bytes(module)) / name


def _lock_file() -> bytes:
    """Pyodide checks its version against this. Its list of packages to download is left out."""
    lock = json.loads((pyodide_folder() / "pyodide-lock.json").read_bytes())
    return json.dumps(lock | {"packages": {}}).encode()


def _libraries() -> Files:
    with zipfile.ZipFile(pyodide_folder() / "python_stdlib.zip") as zipped:
        names = [name for name in zipped.namelist() if is_shipped(name) and not name.endswith("/")]
        standard = {name: zipped.read(name) for name in names}
    return _on_path(standard | _shipped_in(libraries_folder()))


def _package(sources: Files) -> Files:
    engine = build_engine()
    files = _on_path({**sources, engine.name: engine.read_bytes()})
    return files | {_EMPTY_DATABASE: _empty_database()}


def _empty_database() -> bytes:
    """It spares a first start the import of Alembic, and every migration."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "empty.db")
        with create_engine(f"sqlite:///{path}", poolclass=NullPool).begin() as connection:
            upgrade(connection)
        return path.read_bytes()


def _shipped_in(folder: Path, pattern: str = "**/*") -> dict[str, bytes]:
    paths = {path.relative_to(folder).as_posix(): path for path in folder.glob(pattern)}
    return {name: path.read_bytes() for name, path in paths.items() if is_shipped(name) and path.is_file()}


def _on_path(files: Files) -> dict[str, bytes]:
    return {f"{_PYTHON_PATH}/{path}": body for path, body in files.items()}


def _compiled_archive(files: Files) -> bytes:
    sources = {path: files[path] for path in files if is_compiled(path.removeprefix(f"{_PYTHON_PATH}/"))}
    others = {path: files[path] for path in files.keys() - sources.keys()}
    return archive_of(others | bytecode_of(sources))


def _only_file(files: Files) -> bytes:
    (body,) = files.values()
    return body


def _compressed(
    name: str, files: Files, pack: Callable[[Files], bytes], tuning: dict[str, int] = _FOR_CODE
) -> Path:
    """We compress the files ourselves, since a static host may not."""

    def fill(folder: Path) -> None:
        filters = [{"id": lzma.FILTER_LZMA2, "preset": 6 | lzma.PRESET_EXTREME, **tuning}]
        (folder / f"{name}.xz").write_bytes(
            lzma.compress(pack(files), check=lzma.CHECK_CRC32, filters=filters)
        )

    recipe = [path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.*"))]
    inputs = [*recipe, json.dumps(sorted(files)).encode(), *(files[path] for path in sorted(files))]
    return cached(name, inputs, fill) / f"{name}.xz"
