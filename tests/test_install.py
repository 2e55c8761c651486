"""The package works away from the checkout."""

import os
import subprocess
import sys
from pathlib import Path

import architects
from tests.support.client import open_table, play_out
from tests.support.server import Server

ROOT, PACKAGE = Path(__file__).parents[1], Path(architects.__file__).parent


def files_in(package):
    return {path.relative_to(package) for path in package.rglob("*.*") if "__pycache__" not in path.parts}


def test_installed_from_a_wheel_it_serves_a_playable_game(tmp_path):
    install = ["install", "--quiet", "--no-deps", "--no-build-isolation", "--target", tmp_path, ROOT]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True, capture_output=True)
    assert files_in(tmp_path / "architects") == files_in(PACKAGE)

    elsewhere = {"PYTHONPATH": str(tmp_path)}
    where = [sys.executable, "-c", "import architects; print(architects.__file__)"]
    assert subprocess.check_output(where, env=os.environ | elsewhere, text=True).startswith(str(tmp_path))
    with Server(env=elsewhere) as server:
        assert "main.js" in server.http.get("/").text
        person = open_table(server, "Mei", {"bot": "hard"}, start=True).connect()
        assert play_out(person)["game"]["view"]["winners"]
