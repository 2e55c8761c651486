"""A start with code missing from the cache. tests/browser/test_first_start.py shows it on the page."""

import asyncio
import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import psutil
import pytest

from architects import Game
from architects.hosting.first_start import preparation
from architects.hosting.job_threads import ThreadedJobs
from architects.jit.compiling import compiled
from architects.server.errors import Busy
from architects.server.limits import Limits
from architects.tables.live.bot_runner import BotRunner, SeatBot
from tests.support.waiting import wait_until


def is_running(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


def test_the_compilers_end_when_their_parent_is_killed(tmp_path):
    command = [sys.executable, "-m", "architects.tables.live.precompile"]
    with subprocess.Popen(command, env=os.environ | {"ARCHITECTS_CACHE": str(tmp_path)}) as parent:
        try:
            wait_until(lambda: any(tmp_path.glob("*.jit")), "compiling to begin")
            children = psutil.Process(parent.pid).children()
        finally:
            parent.kill()
    assert children
    wait_until(lambda: not any(map(is_running, children)), "the compilers to end")
    assert not any(tmp_path.glob("play_on-*"))  # They did not just finish what they were doing.


def test_with_no_cache_it_compiles_by_itself_while_quick_code_runs_and_other_code_waits(
    tmp_path, monkeypatch
):
    (tmp_path / "file").touch()
    monkeypatch.setenv("ARCHITECTS_CACHE", str(tmp_path / "file" / "cache"))
    first, later, go_on = compiled(lambda: 1), compiled(lambda: 2), threading.Event()

    @compiled
    def quick():
        return 3

    monkeypatch.setattr(preparation, "is_quick", lambda function: function is quick)
    monkeypatch.setattr(preparation, "WARM_UPS", [first, lambda: go_on.wait(60), quick, later])

    with closing(preparation.Preparation()) as preparing, ThreadPoolExecutor() as threads:
        preparing.start()
        wait_until(lambda: first.signatures)
        waiting = threads.submit(later)
        assert (first(), quick(), threads.submit(quick).result(60), quick.signatures) == (1, 3, 3, [])
        with pytest.raises(Busy, match="getting the game ready"):
            later()
        assert not waiting.done()
        go_on.set()
        assert waiting.result(60) == 2
        assert (preparing.wait(), preparing.percent) == (True, 100)
        assert quick.signatures


def test_a_bot_that_waits_for_its_code_is_not_too_slow():
    compiled_now = threading.Event()

    class Waiting:
        def choose(self, view):
            compiled_now.wait(60)
            return view.legal_moves()[0]

    async def ask():
        jobs = ThreadedJobs(Limits(bot_seconds=0.01), is_compiling=lambda: not compiled_now.is_set())
        runner = BotRunner({"waiting": Waiting}, jobs)
        bot = SeatBot("waiting")
        choosing = asyncio.create_task(runner.choose(bot, Game(seed=0)))
        await asyncio.wait([choosing], timeout=0.2)
        assert (choosing.done(), bot.failed) == (False, False)
        compiled_now.set()
        await choosing

    asyncio.run(ask())
