"""Puts the zip together: a Windows Python, the wheels, their licences, the compiled engine and a launcher."""

import json
import shutil
import subprocess
import sys
import tomllib
import zipfile
from importlib import metadata
from pathlib import Path

from architects.locales import LANGUAGES, Text
from scripts.windows.wine import Wine, windows_path

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
WORK = ROOT / "build" / "windows"
LAUNCHER = "开始游戏 Start Architects.bat"
READ_ME = "使用说明 Read me.txt"
MOST_MEGABYTES = 150

_PYTHON = "3.11"  # 3.12 calls a function that Wine 8 lacks.
_UNUSED_IN_PYTHON = (
    *("site-packages", "__pycache__", "test", "ensurepip", "venv", "lib2to3", "pydoc_data"),
    *("idlelib", "tkinter", "turtledemo", "_tkinter.pyd", "tcl*.dll", "tk*.dll", "*_test*.pyd"),
    *("zlib1.dll", "vcamp*", "vccorlib*", "api-ms-*"),
)
_UNUSED_IN_WHEELS = (
    "bin",
    "numba/tests",
    "numba/cuda/tests",
    "numpy/**/tests",
    "numpy/_core/include",
    "**/*.pyi",
    "**/*.lib",
    "architects/page/**/*.ts",
)
_LICENCE_NAMES = ("licen", "copying", "notice")
_LICENSED_IN_METADATA = (
    "http_ece",
)  # Its release has no licence file. Its METADATA names the author and MIT.


def build(wine: Wine, pocket_url: str = "") -> Path:
    folder = WORK / "Architects"
    shutil.rmtree(folder, ignore_errors=True)
    python, licences = folder / "program" / "python", folder / "program" / "licences"
    print("Fetching Python and the wheels", flush=True)
    _add_python(python, licences)
    _add_wheels(python / "Lib" / "site-packages", licences)
    print("Compiling under Wine, which takes minutes the first time", flush=True)
    _add_compiled(folder / "program" / "compiled", python, wine)
    for name, source, encoding in (
        (LAUNCHER, "launcher.bat", "ascii"),
        (READ_ME, "read-me.txt", "utf-8-sig"),
    ):
        text = (HERE / source).read_text(encoding="utf-8").replace("{pocket_url}", pocket_url)
        (folder / name).write_text(text, encoding, newline="\r\n")
    return _zip(folder)


def _add_python(python: Path, licences: Path) -> None:
    """conda-forge's, which brings the C and C++ libraries that Numba needs and a bare Windows may lack."""
    fetched = WORK / f"python-{_PYTHON}"
    if not (fetched / "python.exe").exists():
        create = ["create", "--quiet", "--yes", "--platform", "win-64", "--channel", "conda-forge"]
        subprocess.run(["micromamba", *create, "--prefix", fetched, f"python={_PYTHON}"], check=True)
    unused = shutil.ignore_patterns(*_UNUSED_IN_PYTHON)
    for part in ("Lib", "DLLs"):
        shutil.copytree(fetched / part, python / part, ignore=unused)
    for file in (fetched / "python.exe", *fetched.glob("*.dll"), *fetched.glob("Library/bin/*.dll")):
        if not unused(file.parent, [file.name]):
            shutil.copy(file, python)
    # With this file, Python ignores the registry, PYTHONPATH and any other Python on the computer.
    (python / "python._pth").write_text("Lib\nDLLs\nLib\\site-packages\n", encoding="utf-8")
    for record in fetched.glob("conda-meta/*.json"):
        package = json.loads(record.read_text(encoding="utf-8"))
        shipped = any((python / file.removeprefix("Library/bin/")).is_file() for file in package["files"])
        if shipped and package["license"] != "blessing":  # SQLite's, which is in the public domain.
            texts = Path(package["extracted_package_dir"], "info", "licenses")
            shutil.copytree(texts, licences / f"{package['name']}-{package['version']}")


def _add_wheels(packages: Path, licences: Path) -> None:
    # Unlike pip, uv reads the dependencies' markers as Windows would.
    windows = ["--python-platform", "x86_64-pc-windows-msvc", "--python-version", _PYTHON]
    options = ["--quiet", "--link-mode", "copy", "--python", sys.executable, "--target", packages]
    fresh = ["--refresh-package", _project()["name"]]
    subprocess.run(["uv", "pip", "install", *windows, *options, *fresh, ROOT], check=True)
    for wheel in metadata.distributions(path=[str(packages)]):
        texts = [file for file in wheel.files or [] if _is_licence(file)]
        if not texts and wheel.name in _LICENSED_IN_METADATA:
            texts = [file for file in wheel.files or [] if file.name == "METADATA"]
        if not texts:
            sys.exit(f"The wheel of {wheel.name} has no licence to pass on.")
        for text in texts:
            name = "-".join(part for part in text.parts[1:] if part != "licenses")
            copy = licences / f"{wheel.name}-{wheel.version}" / name
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(text.locate(), copy)
    tags = [Text("language.tag").render(language).replace("-", "_") for language in LANGUAGES]
    spoken = {"root", *tags, *(tag.partition("_")[0] for tag in tags)}
    other_languages = [file for file in packages.glob("babel/locale-data/*.dat") if file.stem not in spoken]
    unused = [path for pattern in _UNUSED_IN_WHEELS for path in packages.glob(pattern)]
    builders_paths = packages.glob("*.dist-info/direct_url.json")
    for path in (*other_languages, *builders_paths, *unused):
        shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)


def _is_licence(file: metadata.PackagePath) -> bool:
    return file.parts[0].endswith(".dist-info") and file.parts[1].lower().startswith(_LICENCE_NAMES)


def _add_compiled(compiled: Path, python: Path, wine: Wine) -> None:
    cache = WORK / "compiled"
    variables = {"NUMBA_CPU_NAME": "generic", "ARCHITECTS_CACHE": windows_path(cache)}
    wine.run(python / "python.exe", "-m", "architects.tables.live.precompile", **variables)
    for folder in list(python.rglob("__pycache__")):
        shutil.rmtree(folder)
    wine.run(python / "python.exe", "-B", windows_path(HERE / "bytecode.py"), **variables)
    shutil.copytree(cache, compiled)


def _zip(folder: Path) -> Path:
    archive = ROOT / "dist" / f"Architects-{_project()['version']}-windows.zip"
    archive.parent.mkdir(exist_ok=True)
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as packed:
        for file in files:
            packed.write(file, file.relative_to(folder))
    megabytes = archive.stat().st_size / 1e6
    print(f"{archive}: {megabytes:.0f} MB, {len(files)} files", flush=True)
    if megabytes >= MOST_MEGABYTES:
        sys.exit(f"The zip must stay under {MOST_MEGABYTES} MB. Deleting {WORK} drops old compiled code.")
    return archive


def _project() -> dict[str, str]:
    return tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
