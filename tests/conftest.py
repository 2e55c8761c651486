"""What every test shares."""

import os

import pytest
from hypothesis import settings

# The same examples on every run, and no deadline, since a first call may have to compile.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")

os.environ["ARCHITECTS_LANG"] = "en"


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
