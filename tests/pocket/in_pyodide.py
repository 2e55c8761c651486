"""The parts of `test_python.py` that run inside the edition's Python."""

import importlib
import sys
from contextlib import contextmanager

from architects.pocket.event_loop import WorkerLoop
from architects.server.database.database import Database
from tests.server.application_alone import use_every_route


@contextmanager
def _noting_missing_modules():
    """Notes each module that nothing could find, even if the error is then caught."""
    missing = set()

    class LastFinder:
        @staticmethod
        def find_spec(name, *_):
            missing.add(name)

    sys.meta_path.append(LastFinder)
    yield missing
    sys.meta_path.remove(LastFinder)


def walk_every_route():
    """On a new file, so that every migration runs too."""
    Database.is_exclusive = True  # As in the worker: WAL mode needs shared memory.
    loop = WorkerLoop()
    with _noting_missing_modules() as missing:
        walking = loop.create_task(use_every_route("/tmp/walk.db"))
        while not walking.done():
            loop.take_turn()
    return walking.result() | {"missing": sorted(missing)}


def failing_imports(statements):
    """Runs import statements, and returns the error of each that fails."""
    importlib.invalidate_caches()
    failed = {}
    for statement in statements:
        try:
            exec(statement, {})
        except ImportError as error:
            failed[statement] = str(error)
    return failed
