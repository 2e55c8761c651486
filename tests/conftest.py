"""What every test shares."""

import gc
import os
from contextlib import nullcontext
from pathlib import Path

import pytest
from hypothesis import settings

from tests.support.watchdog import watching

# The same examples on every run, and no deadline, since a first call may have to compile.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")

gc.set_threshold(50_000)  # Importing and compiling make millions of objects, and few of them are garbage.

os.environ["ARCHITECTS_LANG"] = "en"

STDERR = pytest.StashKey[int]()
# These two compile everything again if the cache is empty: with bounds checks, and for the pocket edition.
FIRST = ("bots/test_extremes", "pocket/test_build")
FOLDERS = ("browser", "pocket", "server")
LONGEST = (
    *("test_screens", "test_engines", "test_multiplayer"),
    *("test_offline", "test_python", "test_nothing_is_lost", "test_update"),
    *("test_feeds", "test_damage", "test_body_bounds", "test_cluster"),
)


def pytest_collection_modifyitems(items):
    """Workers take whole files in this order. The costly ones go first, so that the workers end together."""

    def place(item):
        path = item.path.relative_to(Path(__file__).parent).with_suffix("")
        folder = [*FOLDERS, path.parts[0]].index(path.parts[0])
        return path.as_posix() not in FIRST, folder, path.name not in LONGEST

    items.sort(key=place)


def pytest_configure(config):
    config.stash[STDERR] = os.dup(2)  # Nothing is being captured now.


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    config = item.config
    seconds = config.getoption("timeout")
    seconds = float(config.getini("timeout")) if seconds is None else seconds
    with watching(item.nodeid, 1.1 * seconds, config.stash[STDERR]) if seconds else nullcontext():
        return (yield)


@pytest.fixture
def architects(capsys, monkeypatch, tmp_path):
    """Runs a command line in this process. Returns its exit status, its output and its errors."""
    from architects.cli import run

    monkeypatch.setenv("ARCHITECTS_LANG", "en")  # Undoes `--lang` afterwards.
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "data")

    def call(*arguments):
        status = run([str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return call
