"""`architects serve` as a process of its own, which a test can kill and restart."""

import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

import httpx

from tests.support.forking import Fork
from tests.support.waiting import PATIENCE, wait_until

COLD_START_SECONDS = 400  # With nothing compiled yet, on a loaded machine.
COMMAND = [sys.executable, "-m", "architects"]


def _study_on_demand():
    from architects.profiles.live.background_study import BackgroundStudy

    add_games = BackgroundStudy.add_games

    def only_add(*arguments):
        add_games(*arguments)
        return lambda: None

    BackgroundStudy.add_games = only_add


class Server:
    """`with Server("--lan") as server:` serves on `server.url`, with a scratch database unless given one.

    A restart keeps the port and the database. `limits` become `--limit` options. Under pytest it is a
    fork, unless `env` or `browser` asks for a start from nothing.

    The coach studies each finished game of a player's, which takes seconds. With `studies_on_demand` a fork
    does that only once a page needs it.
    """

    def __init__(self, *options, db=None, port=0, env=None, browser=None, studies_on_demand=False, **limits):
        self.folder = Path(tempfile.mkdtemp(prefix="architects-"))
        self.db = str(db or self.folder / "architects.db")
        self.port = port
        self.options = [*options, *(f"--limit={name}={value}" for name, value in limits.items())]
        self.env = {**os.environ, "ARCHITECTS_LANG": "en", "PYTHONUTF8": "1", **(env or {})}
        if browser:
            self.env["BROWSER"] = str(browser)
        else:
            self.options.append("--no-browser")
        self._forks = "PYTEST_VERSION" in os.environ and sys.platform == "linux" and not (env or browser)
        if self._forks and not db:
            from tests.support.migrated import created_if_missing  # Benchmarks may serve another checkout.

            created_if_missing(self.db)
        self._prepare = _study_on_demand if studies_on_demand else None
        self.process = None
        self.clients = ExitStack()  # Closed before the server is.
        self.http = httpx.Client(timeout=60, trust_env=False, verify=False)
        self._output = self.folder / "output.txt"
        self._output_before = 0

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.close()
            raise

    def __exit__(self, *_):
        self.close()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def output(self):
        """All that it has printed and logged, over every start."""
        return self._output.read_text(encoding="utf-8", errors="replace")

    def launch(self):
        """Start, without waiting until it is ready."""
        port = [] if self.port is None else ["--port", str(self.port)]
        arguments = ["serve", "--db", self.db, *port, *self.options]
        with self._output.open("ab") as output:
            self._output_before = len(self.output)
            if self._forks:
                self.process = Fork(arguments, self._output, self.env, self.folder, prepare=self._prepare)
            else:
                self.process = subprocess.Popen(
                    [*COMMAND, *arguments], stdout=output, stderr=output, env=self.env, cwd=self.folder
                )

    def is_ready(self):
        if self.process.poll() is not None:
            raise RuntimeError(f"the server ended with status {self.process.returncode}:\n{self.output}")
        found = re.search(r"(?:ready at |已就绪：)http://\S+:(\d+)\n", self.output[self._output_before :])
        if found:
            self.port = int(found[1])
            self.http.base_url = self.url
        return bool(found)

    def start(self):
        self.launch()
        wait_until(self.is_ready, "the server to be ready", COLD_START_SECONDS)
        return self

    def kill(self):
        self.process.kill()
        self.process.wait(timeout=PATIENCE)

    def stop(self, how=signal.SIGTERM):
        """Ask it to shut down, and return its exit status."""
        self.process.send_signal(how)
        return self.process.wait(timeout=60)

    def restart(self):
        """As after a crash."""
        self.kill()
        return self.start()

    def close(self):
        self.clients.close()
        if self.process:
            self.kill()
        self.http.close()
        shutil.rmtree(self.folder, ignore_errors=True)

    def metric(self, name):
        """The sum of a metric's samples; `name` may include labels."""
        samples = re.findall(rf"^{re.escape(name)}(?:{{.*}})? (\S+)$", self.http.get("/metrics").text, re.M)
        return sum(map(float, samples))
