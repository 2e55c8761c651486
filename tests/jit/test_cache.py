"""The cache of compiled code: what it is keyed on, and that nothing wrong with it stops a game."""

import errno
import os
import resource
import shutil
import subprocess
import sys
import time
from pathlib import Path
from types import ModuleType

import numba
import numpy as np
import pytest

from architects import Game
from architects.jit.cache import KEEP_SECONDS, cache_folder
from architects.jit.compiling import compiled, compiled_with, on_compiling
from architects.jit.events import after_compiling
from architects.jit.fingerprint import fingerprint
from tests.games import finished

SOURCE = """
from enum import IntEnum
import numpy as np
from architects.jit.compiling import compiled

STEP, TABLE, UNUSED = 1, np.array([5, 6]), 7

class Side(IntEnum):
    LEFT = 0

@compiled
def inner(number):
    "A docstring."
    return number + STEP + TABLE[Side.LEFT.value]

@compiled
def outer(number):
    return 2 * inner(number)
"""
PLAY = """
import random
from architects import Game
game, rng = Game(4, rules="club", seed=3), random.Random(0)
while not game.is_over:
    game.play(rng.choice(game.legal_moves()))
print(game.record())
"""
DAMAGE = {
    "empty": lambda content: b"",
    "cut": lambda content: content[: len(content) // 2],
    "overwritten": lambda content: b"\xff" * len(content),
    "zeroed in the middle": lambda content: content[:900] + bytes(512) + content[1412:],
}


def imported(source=SOURCE, place="here/tiny.py"):
    """The module as a new process would import it: nothing is compiled or loaded yet."""
    module = sys.modules["tiny"] = ModuleType("tiny")
    exec(compile(source, place, "exec"), vars(module))
    return module


def compiles(**where):
    """Whether a call has to compile. It must give the right answer either way."""
    announced = []
    with on_compiling(lambda: announced.append(True)):
        assert imported(**where).outer(1) == 14
    return bool(announced)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("ARCHITECTS_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def game_in_a_new_process(**environment):
    command = [sys.executable, "-W", "error::RuntimeWarning", "-c", PLAY]
    done = subprocess.run(command, env=os.environ | environment, capture_output=True, text=True, check=True)
    return done.stdout.strip()


def game_here():
    return str(finished(Game(4, rules="club", seed=3)).record())


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_compiled_again_and_mended(folder, damage):
    assert compiles()
    for file in folder.iterdir():
        file.write_bytes(DAMAGE[damage](file.read_bytes()))
    assert compiles()
    assert not compiles()


def test_a_callee_is_compiled_once_for_all_integers_and_callers_and_never_to_machine_code(folder):
    source = SOURCE + "@compiled\ndef other(numbers):\n    return inner(numbers[0]) + inner(3)"
    compiles(source=source)
    tiny, compiled_now = imported(source), []
    with after_compiling(compiled_now.append):
        assert tiny.other(np.array([127], np.int8)) == 133 + 9
    assert (compiled_now, tiny.inner.signatures) == (["tiny.other"], [])
    assert tiny.inner(1) == 7  # Python can call it all the same.
    assert numba.njit(lambda: tiny.outer(1) + tiny.inner(1))() == 21  # So can code compiled by plain Numba.


def test_code_that_holds_a_pointer_is_not_cached_nor_are_its_callers(folder):
    huge = SOURCE.replace("np.array([5, 6])", "np.full(10**6, 5)")  # Numba does not copy so large an array.
    assert compiles(source=huge)
    assert list(folder.glob("*")) == []


def test_one_sound_file_cannot_pass_for_another(folder):
    compiles()
    inner, outer = sorted(folder.iterdir())
    shutil.copy(inner, outer)
    assert compiles()


def test_a_game_is_played_on_a_damaged_cache(tmp_path):
    expected = game_here()
    for file in cache_folder().glob("*.jit"):
        shutil.copy(file, tmp_path)
    damaged = {}
    for function, damage in zip(
        ("lay_out", "_list_odds", "_deck_taken", "_fill"), DAMAGE.values(), strict=True
    ):
        for file in tmp_path.glob(f"{function}-*"):
            damaged[file] = damage(file.read_bytes())
            file.write_bytes(damaged[file])
    assert game_in_a_new_process(ARCHITECTS_CACHE=str(tmp_path)) == expected
    assert sum(file.read_bytes() != content for file, content in damaged.items()) >= len(DAMAGE)


def test_loading_from_the_cache_does_not_import_the_compiler(folder):
    source = SOURCE.replace("2 * inner(number)", "2 * inner(number) + (0 in TABLE)")
    compiles(source=source)
    (folder / "tiny.py").write_text(source)
    load = "import sys, tiny; print(tiny.outer(1), 'numba.np.arraymath' in sys.modules)"
    done = subprocess.run([sys.executable, "-c", load], cwd=folder, capture_output=True, text=True)
    assert done.stdout.split() == ["14", "False"]


def test_a_full_disk_leaves_no_half_written_file(folder):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, limits[1]))
    try:
        assert compiles()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert list(folder.iterdir()) == []


def test_a_read_only_cache_is_used_and_what_it_lacks_is_compiled(folder, monkeypatch):
    def refuse(*_, **__):
        raise OSError(errno.EROFS, "Read-only file system")

    compiles()
    for write in ("utime", "mkdir", "replace", "unlink"):  # File modes would not stop root.
        monkeypatch.setattr(os, write, refuse)
    monkeypatch.setattr(Path, "write_bytes", refuse)
    assert not compiles()
    assert compiles(source=SOURCE.replace("2 * inner(number)", "inner(number) * 2"))


def test_a_folder_that_cannot_be_made_is_done_without(folder):
    folder.touch()
    assert compiles()


def test_a_cache_serves_wherever_it_and_the_package_lie_and_whatever_their_age(folder, monkeypatch):
    compiles()
    moved = folder.rename(folder.with_name("搬家"))
    for file in moved.iterdir():
        os.utime(file, (0, 0))
    monkeypatch.setenv("ARCHITECTS_CACHE", str(moved))
    assert not compiles(source=SOURCE.replace("\n", "\r\n"), place="elsewhere/tiny.py")
    assert next(moved.glob("outer-*")).stat().st_mtime > time.time() - KEEP_SECONDS  # Its use is noted.


def test_compiling_removes_our_files_that_have_long_been_unused(folder):
    old = ["a.jit", "b.jit-part"]
    for name in [*old, "diary.txt", "recent.jit"]:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).touch()
        age = KEEP_SECONDS * (0.9 if name == "recent.jit" else 1.1)
        os.utime(folder / name, (time.time() - age,) * 2)
    compiles()
    assert {file.name.split("-")[0] for file in folder.iterdir()} == {
        "diary.txt",
        "recent.jit",
        "inner",
        "outer",
    }


@pytest.mark.parametrize(
    ("old", "new", "matters"),
    [
        ("number + STEP", "number - STEP", True),
        ("2 * inner", "3 * inner", True),
        ("= 1, np", "= 2, np", True),
        ("[5, 6]", "[4, 6]", True),
        ("LEFT = 0", "LEFT = 1", True),
        ("import compiled", "import inlined as compiled", True),
        ("), 7", "), 8", False),
        ("A docstring", "Other words", False),
        ("@compiled", "# A comment.\n@compiled", False),
    ],
)
def test_the_key_follows_all_that_a_function_reaches_and_nothing_else(old, new, matters):
    assert old in SOURCE
    assert (fingerprint(imported(SOURCE.replace(old, new)).outer) != fingerprint(imported().outer)) == matters


def test_a_function_does_not_take_the_options_of_the_caller_that_compiles_it(tmp_path, monkeypatch):
    monkeypatch.setenv("ARCHITECTS_CACHE", str(tmp_path))
    inner = compiled(lambda one, other: one + other)
    outer = compiled_with(forceinline=True, fastmath=True)(lambda number: inner(number, number))
    assert outer(1.5) == 3
    (callee,) = inner._callee.overloads.values()
    code = str(callee.library._get_module_for_linking())
    assert "fadd double" in code  # Not "fadd fast double", which may round differently.
    assert "alwaysinline" not in code


def test_the_game_is_the_same_with_the_compiler_off():
    assert game_in_a_new_process(NUMBA_DISABLE_JIT="1") == game_here()
