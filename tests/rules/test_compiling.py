import os
import subprocess
import sys

from architects import Game
from architects.jit import compiling
from tests.games import finished

PLAY = """
import json
from architects import Game
from tests.games import finished
print(finished(Game(4, rules="club", seed=3)).record())
"""


def python(code, **environment):
    command = [sys.executable, "-W", "error::RuntimeWarning", "-c", code]
    return subprocess.run(
        command, env=os.environ | environment, capture_output=True, text=True, check=True
    ).stdout


def test_the_game_is_the_same_with_the_compiler_off():
    assert python(PLAY, NUMBA_DISABLE_JIT="1").strip() == str(
        finished(Game(4, rules="club", seed=3)).record()
    )


def test_a_cache_folder_that_cannot_be_made_does_not_stop_the_game(tmp_path):
    (tmp_path / "file").touch()
    code = "from architects.rules.scoring import win_share; print(win_share(0b11, 0))"
    assert python(code, ARCHITECTS_CACHE=str(tmp_path / "file" / "cache")) == "0.5\n"


def test_the_cache_key_notices_a_change_in_any_file_that_is_reached(tmp_path, monkeypatch):
    package = tmp_path / "architects"
    package.mkdir()
    monkeypatch.setattr(compiling, "_SOURCES", tmp_path)

    def key(**sources):
        for name, code in sources.items():
            (package / f"{name}.py").write_text(code)
        compiling._read.cache_clear()
        return compiling.fingerprint.__wrapped__(package / "top.py")

    first = key(top="from architects import middle", middle="from architects.low import X", low="X = 1")
    assert key(unrelated="Y = 1") == first
    assert key(low="X = 2") != first
