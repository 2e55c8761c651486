import io
import json
import os
import subprocess
from pathlib import Path

import pytest

from architects import Game
from architects.cli import main
from tests.games import RECORDS
from tests.positions import PASS_LOSES
from tests.support.server import COMMAND


@pytest.fixture
def play(architects, monkeypatch):
    def typing(keys, *arguments):
        monkeypatch.setattr("sys.stdin", io.StringIO(keys))
        return architects("play", *arguments)

    return typing


def saved(path):
    return Game.from_record(json.loads(path.read_text(encoding="utf-8")))


@pytest.mark.parametrize(("language", "ending"), [("en", "points."), ("zh", "分获胜。")])
def test_a_whole_game_is_played_and_kept(play, tmp_path, language, ending):
    status, out, err = play("1\n" * 200, "--bots", "EASY, random", "--seed", 1, "--lang", language)
    (file,) = (tmp_path / "data" / "games").iterdir()
    assert (status, err) == (0, "")
    assert ending in out
    assert saved(file).is_over
    assert len(saved(file).wonders) == 3


def test_a_first_game_waits_for_no_compiling_and_is_the_same_game(play, tmp_path):
    options, keys, cache = ["--seed", "1", "--bots", "normal"], "1\n" * 200, tmp_path / "cache"
    command = [*COMMAND, "play", *options, "--save", tmp_path / "first.json"]
    environment = os.environ | {"ARCHITECTS_CACHE": str(cache)}
    subprocess.run(command, input=keys.encode(), env=environment, capture_output=True, check=True)
    play(keys, *options, "--save", tmp_path / "later.json")
    assert saved(tmp_path / "first.json").record() == saved(tmp_path / "later.json").record()
    assert not cache.exists()


def test_moves_are_typed_by_number_or_by_name_and_a_slip_asks_again(play, tmp_path):
    file = tmp_path / "game.json"
    _, out, _ = play("9\n\n?\n ２ \nTake Left\nq\n", "--wonders", "giza,rhodes", "--seed", 1, "--save", file)
    takes = [event for event in saved(file).events(0) if event["type"] == "take" and event["seat"] == 0]
    assert [take["deck"] for take in takes] == ["rhodes", "giza"]
    assert out.count("Type a number from 1 to 3") == 2
    assert "Rhodes: Gain one lasting shield." in out


@pytest.mark.parametrize(
    ("keys", "asks", "winners"),
    [("pass\n", 1, []), ("4\n\npass\n1\n", 3, []), ("4\npass\n", 1, [2]), ("4\n2\n", 1, [0])],
)
def test_a_move_that_loses_the_game_is_made_only_if_typed_twice_running(play, tmp_path, keys, asks, winners):
    file = tmp_path / "game.json"
    record = Game.from_position(PASS_LOSES).record() | {
        "terminal": {"opponents": ["easy", "easy"], "seat": 1}
    }
    file.write_text(json.dumps(record))
    _, out, _ = play(keys, "--resume", file)
    assert out.count("This ends the game while you trail by 3 points.") == asks
    assert saved(file).winners == winners


def test_levels_go_by_their_animals_and_twins_by_their_seats(play):
    _, out, _ = play("q\n", "--bots", "level-6,FOX,胖河马", "--seat", 4, "--seed", 1)
    assert all(f"{name} took" in out or f"{name} drew" in out for name in ("Fox 1", "Fox 2", "Hippo"))


def test_a_hint_gives_each_moves_chance(play):
    _, out, _ = play("h\n", "--seed", 1)
    assert out.count("%  Take ") == 2
    assert out.count("%  Draw blind") == 1


def test_a_game_that_is_left_resumes_with_the_same_seats(play, tmp_path):
    file = tmp_path / "game.json"
    _, out, _ = play("1\n1\n", "--bots", "easy", "--seat", 2, "--save", file)
    before = saved(file).record()["events"]
    assert f'architects play --resume "{file}"' in out
    _, out, _ = play("1\n" * 200, "--resume", file)
    assert saved(file).is_over
    assert saved(file).record()["events"][: len(before)] == before
    assert "easy took" in out


@pytest.mark.parametrize(("is_terminal", "encoding"), [(True, "gbk"), (False, "utf-8")])
def test_on_a_gbk_system_a_terminal_gets_gbk_and_a_pipe_utf_8(architects, monkeypatch, is_terminal, encoding):
    class Screen(io.BytesIO):
        def isatty(self):
            return is_terminal

    screen, keys = Screen(), b"\xff\xfe\n" + "帮助\n".encode("gbk") + b"1\n" * 200
    with monkeypatch.context() as system:
        system.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(keys), "gbk"))
        system.setattr("sys.stdout", io.TextIOWrapper(screen, "gbk"))
        system.setattr("sys.argv", ["architects", "play", "--seed", "1", "--lang", "zh"])
        with pytest.raises(SystemExit, match=r"^0$"):
            main()
        shown = screen.getvalue().decode(encoding)
    assert shown.count("请输入1到3的编号") == 1  # For the bytes that are no text, and not for 帮助.
    assert "电脑（普通）从" in shown
    assert "分获胜。" in shown
    assert shown.count("?") == 2  # The key for help, twice. Any other is a character that GBK lacks.


@pytest.mark.parametrize(("refusals", "status"), [(3, 0), (100, 1)])
def test_a_save_waits_a_while_for_a_scanner_to_let_go(play, monkeypatch, tmp_path, refusals, status):
    replace, held = Path.replace, iter(range(refusals))

    def as_on_windows(source, target):
        if next(held, None) is not None:
            raise PermissionError(13, "Access is denied")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    monkeypatch.setattr("time.sleep", lambda _: None)
    result, _, err = play("1\nq\n", "--save", tmp_path / "game.json")
    assert (result, "Access is denied" in err) == (status, status == 1)
    assert status or saved(tmp_path / "game.json").view(0).turn > 1


def test_a_resumed_game_keeps_its_levels(play, tmp_path):
    saved = tmp_path / "game.json"
    play("1\nq\n", "--bots", "Level 3,easy", "--save", saved)
    play("1\nq\n", "--resume", saved)
    assert json.loads(saved.read_text())["terminal"]["opponents"] == ["level-3", "easy"]


def test_a_saved_game_cannot_name_code_to_run(play, tmp_path):
    (tmp_path / "trap.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')\nclass Bot: ...")
    seating = {"opponents": [f"{tmp_path / 'trap.py'}:Bot"]}
    (tmp_path / "game.json").write_text(json.dumps(Game(seed=1).record() | {"terminal": seating}))
    assert play("q\n", "--resume", tmp_path / "game.json")[0] == 0
    assert not (tmp_path / "ran").exists()


def test_the_cats_card_is_kept_from_the_others(play):
    _, alone, _ = play("1\n" * 15, "--seed", 2)
    assert "normal peeked at the central deck" in alone
    assert "normal peeked with the cat" not in alone
    _, shared, _ = play("1\n" * 30, "--bots", "human", "--seed", 2)
    assert "Pass the keyboard to Player" in shared
    assert "peeked with the cat" not in shared


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--bots", "genius"], "genius"),
        (["--players", 1], "2 to 7 players, not 1"),
        (["--players", 8], "2 to 7 players, not 8"),
        (["--wonders", "giza,GIZA"], "Giza is given twice"),
        (["--players", 2, "--bots", "easy,easy"], "2 opponents do not fit"),
        (["--seat", 3], "--seat must be from 1 to 2"),
        (["--save", RECORDS / "legal.jsonl"], "already exists"),
        (["--save", RECORDS / "legal.jsonl" / "game.json"], "cannot be saved"),
        (["--resume", RECORDS / "legal.jsonl"], "has several"),
        (["--resume", RECORDS / "components.json"], "not a game record"),
    ],
)
def test_bad_input_gets_one_line(play, arguments, cause):
    status, out, err = play("", *arguments)
    assert (status, out, len(err.splitlines())) == (1, "", 1)
    assert cause in err
