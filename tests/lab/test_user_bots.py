"""Users' own bots: how they are named, and what is said when one goes wrong."""

import json
from pathlib import Path

import pytest

from architects import Game
from architects.lab.bot_specs import read_entrants
from architects.lab.user_bots import BotFailure
from architects.locales import Problem

FIRST = "class MyBot:\n    def choose(self, view):\n        return view.legal_moves()[0]\n"


@pytest.fixture(autouse=True)
def _in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def bot_from(source, typed="my_bot.py:MyBot", seed=None):
    Path("my_bot.py").write_bytes(source.encode())
    (entrant,) = read_entrants(typed)
    return entrant.make(seed)


def mid_game():
    game = Game(players=3, seed=4)
    for _ in range(30):
        game.play(game.legal_moves()[-1])
    return game.view(game.to_move)


@pytest.mark.parametrize("typed", ["my_bot.py:MyBot", " my_bot.py ： mybot ,", "my_bot.py", "./my_bot.py:"])
def test_a_bot_is_found_however_it_is_typed(typed):
    view = mid_game()
    assert bot_from(FIRST, typed).choose(view) == view.legal_moves()[0]


def test_a_file_saved_on_windows_is_the_same_bot():
    view = mid_game()
    assert bot_from("\ufeff# 我的\r\n" + FIRST.replace("\n", "\r\n")).choose(view) == view.legal_moves()[0]


def test_a_bot_may_take_a_seed_import_its_neighbours_and_answer_in_text():
    Path("sides_beside.py").write_text("SIDES = ['Left', 'Right']")
    source = (
        "from dataclasses import dataclass\nfrom sides_beside import SIDES\n"
        "@dataclass\nclass MyBot:\n    seed: int\n"
        "    def choose(self, view): return 'take ' + SIDES[self.seed]\n"
    )
    assert str(bot_from(source, seed=1).choose(Game(seed=1).view(0))) == "take right"


@pytest.mark.parametrize(
    ("source", "typed", "expected"),
    [
        (FIRST, "gone.py:MyBot", "The bot MyBot cannot be loaded: there is no file gone.py."),
        (FIRST, "my_bot.py:Other", "no bot called “Other” in my_bot.py. It has: MyBot."),
        (FIRST + "class Two(MyBot): pass", "my_bot.py", "several bots: MyBot, Two"),
        ("class MyBot: pass", "my_bot.py:MyBot", r"MyBot in my_bot.py needs a choose\(view\)"),
        ("", "my_bot.py:MyBot", "MyBot cannot be loaded: my_bot.py has no class"),
        ("def (", "my_bot.py:MyBot", r"(?s)MyBot cannot be loaded.*line 1.*SyntaxError"),
        ("exit()", "my_bot.py:MyBot", r"(?s)MyBot cannot be loaded.*SystemExit"),
        (FIRST + "    def __init__(self, depth): pass", "my_bot.py", r"(?s)MyBot cannot be created.*depth"),
        (FIRST, ".:MyBot", "cannot be read"),
    ],
)
def test_a_bot_that_cannot_start_is_named_with_the_cause(source, typed, expected):
    with pytest.raises(Problem, match=expected) as caught:
        bot_from(source, typed)
    assert "user_bots.py" not in str(caught.value)


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("1 / 0", 'my_bot.py", line 3, in choose\n    return 1 / 0'),
        ("None", "answered “None”, which is not a legal move. The legal moves were: take left"),
        ("'token stack'", "answered “token stack”"),
        ("'\\x1b[2J'", "answered “\ufffd[2J”"),
    ],
)
def test_a_failing_bot_leaves_a_record_of_its_position(answer, expected):
    bot, view = bot_from(FIRST.replace("view.legal_moves()[0]", answer)), mid_game()
    Path("MyBot-failure-1.json").write_text("earlier")
    with pytest.raises(BotFailure) as caught:
        bot.choose(view)
    message = str(caught.value)
    assert message.startswith("The bot MyBot")
    assert expected in message
    assert "user_bots.py" not in message
    assert "MyBot-failure-2.json" in message
    assert Path("MyBot-failure-1.json").read_text() == "earlier"
    again = Game.from_record(json.loads(Path("MyBot-failure-2.json").read_text()))
    assert again.view(again.to_move) == view
