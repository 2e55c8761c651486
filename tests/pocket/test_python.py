"""The edition's Python: nothing that the application needs was left out, and it gives the native bits."""

import ast
import zipfile
from pathlib import Path

import pytest

import architects
from scripts.pocket_edition.runtime.contents import is_compiled, is_shipped
from scripts.pocket_edition.runtime.sources import libraries_folder, pyodide_folder
from tests.pocket import in_pyodide, seeded_games
from tests.pocket.pyodide_runner import pyodide_runner

SOURCES = Path(architects.__file__).parents[1]
MODULES = [in_pyodide.__name__, seeded_games.__name__, "tests.server.application_alone", "tests.support.asgi"]


@pytest.fixture(scope="module")
def call(edition, browser, tmp_path_factory):
    with pyodide_runner(browser, tmp_path_factory.mktemp("runner"), MODULES) as call:
        yield call


def module_name(path):
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def left_out_modules():
    paths = [path.relative_to(libraries_folder()).as_posix() for path in libraries_folder().rglob("*.py")]
    with zipfile.ZipFile(pyodide_folder() / "python_stdlib.zip") as standard:
        paths += standard.namelist()
    return {module_name(path) for path in paths if not is_shipped(path)}


def import_statements(node):
    """Every one that can run, also inside functions."""
    if isinstance(node, ast.Import | ast.ImportFrom):
        yield ast.unparse(node)
    elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
        for child in ast.iter_child_nodes(node):
            yield from import_statements(child)


def test_every_route_works_and_misses_no_module(call):
    seen = call(in_pyodide.walk_every_route)

    assert seen["unused_routes"] == []
    assert seen["bot_failures"] == 0
    assert seen["hinted"] == seen["reviewed"] != []
    assert left_out_modules() & set(seen["missing"]) <= {"pydantic.v1"}  # FastAPI only asks if it is there.


def test_every_import_in_our_shipped_modules_works(call):
    statements = {"import sqlalchemy.orm"}  # To show that a missing module is noticed.
    for file in SOURCES.glob("architects/**/*.py"):
        if is_shipped(path := file.relative_to(SOURCES).as_posix()):
            statements |= set(import_statements(ast.parse(file.read_bytes())))
            if is_compiled(path):
                statements.add(f"import {module_name(path)}")

    failed = call(in_pyodide.failing_imports, sorted(statements))

    for_other_screens = ("architects.game.terminal_board", "architects.notebook")
    needed = [statement for statement in failed if statement.split()[1] not in for_other_screens]
    assert needed == ["import sqlalchemy.orm"], failed


@pytest.mark.parametrize("seats", range(2, 8))
def test_moves_previews_hints_and_reviews_are_the_native_ones_bit_for_bit(call, seats):
    assert call(seeded_games.hashes, seats, seats) == seeded_games.hashes(seats, seats)
