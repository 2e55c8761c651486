"""Prepares Python in the worker. `page/pocket/worker/python.js` makes a snapshot of memory half way."""

import asyncio
import gc
import random
import sys
import time
from importlib import import_module
from pkgutil import walk_packages

from architects.pocket import compiling


def before_snapshot() -> str:
    """Runs only on a first start, so all that is slow belongs here. It must leave no file open.

    Returns the bytecode files that it has read, one to a line.
    """
    # Pyodide's zip file is empty here, and `importlib.metadata` would hold it open.
    sys.path[:] = [folder for folder in sys.path if not folder.endswith(".zip")]
    compiling.install()
    time.thread_time = time.perf_counter  # There is one thread, and no clock for its processor time.
    asyncio._set_running_loop(None)  # noqa: SLF001 - Pyodide's own loop claims to be running at all times.
    import_module("architects.pocket.worker")
    for bots in walk_packages(import_module("architects.bots").__path__, "architects.bots."):
        import_module(bots.name)
    import_module("numpy.random")
    gc.collect()
    gc.freeze()  # So that no later collection goes through all the modules again.
    files = (str(getattr(module, "__file__", "")) for module in list(sys.modules.values()))
    return "\n".join(file for file in files if file.endswith(".pyc"))


def after_snapshot() -> None:
    random.seed()  # Or else every start would draw the same numbers.


def newest_revision() -> str:
    revisions: list[str] = import_module("architects.server.database.migrate").revisions()
    return revisions[-1]
