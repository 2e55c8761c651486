"""A real Dask scheduler and two workers, each a process on loopback."""

import json
import subprocess
import sys
from contextlib import ExitStack

import pytest
from distributed import Client

from tests.support.server import COMMAND
from tests.support.waiting import wait_until

RUN = ["simulate", "--bots", "normal,easy", "--games", "60000", "--seed", "1", "--json"]


@pytest.fixture
def start(tmp_path):
    """Starts a process that ends with the test."""
    with ExitStack() as stack:

        def started(*command, output=subprocess.DEVNULL):
            process = subprocess.Popen(command, stdout=output, stderr=output, text=True, cwd=tmp_path)
            stack.enter_context(process)
            stack.callback(process.kill)
            return process

        yield started


def test_a_cluster_that_loses_a_worker_gives_the_same_results_as_one_core(architects, start, tmp_path):
    _, alone, _ = architects(*RUN, "--workers", 1, "--csv", tmp_path / "alone.csv")
    note, dask = tmp_path / "scheduler.json", (sys.executable, "-m", "dask")
    local = ("--no-dashboard", "--dashboard-address", "127.0.0.1:0")
    start(*dask, "scheduler", "--host", "127.0.0.1", "--port", "0", "--scheduler-file", note, *local)
    # The file is written once the scheduler serves. A client that connects sooner can wait for ever.
    wait_until(lambda: note.exists() and note.read_text().endswith("}"), "the scheduler")
    address = json.loads(note.read_text())["address"]
    workers = [
        start(*dask, "worker", address, "--host", "127.0.0.1", "--nthreads", "1", "--no-nanny", *local)
        for _ in range(2)
    ]
    with Client(address, timeout=120) as client:
        client.wait_for_workers(2, timeout=120)
        csv_file = tmp_path / "cluster.csv"
        run = start(*COMMAND, *RUN, "--scheduler", address, "--csv", csv_file, output=subprocess.PIPE)
        wait_until(lambda: csv_file.exists() and csv_file.stat().st_size > 500_000, "some games", 400)
        wait_until(lambda: all(client.processing().values()), "both workers to be playing")
        workers[0].kill()
        assert csv_file.stat().st_size < (tmp_path / "alone.csv").stat().st_size
        together, errors = run.communicate(timeout=300)
        assert len(client.nthreads()) == 1

    assert (run.returncode, errors) == (0, "")
    assert json.loads(together) | {"seconds": 0} == json.loads(alone) | {"seconds": 0}
    assert csv_file.read_bytes() == (tmp_path / "alone.csv").read_bytes()


@pytest.mark.parametrize(
    ("module", "program", "extra"),
    [
        ("distributed", "from architects.cli import run; run(['simulate', '--scheduler', 'x'])", "dask"),
        ("gymnasium", "import architects.lab.gymnasium", "gymnasium"),
        ("pettingzoo", "import architects.lab.pettingzoo", "pettingzoo"),
        ("pyspiel", "import architects.lab.openspiel", "openspiel"),
    ],
)
def test_a_missing_extra_says_what_to_install(module, program, extra):
    hidden = f"import sys; sys.modules[{module!r}] = None; {program}"
    errors = subprocess.run([sys.executable, "-c", hidden], capture_output=True, text=True).stderr
    assert f'pip install ".[{extra}]"' in errors.splitlines()[-1]
