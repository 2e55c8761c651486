"""`architects rank`, and the ratings behind it."""

import json
import math
from pathlib import Path

import numpy as np
import pytest

from architects.lab.ranking.elo import Match, ratings

FIRST = "class MyBot:\n    def choose(self, view):\n        return view.legal_moves()[0]\n"
FAILURES = {
    "raises": (FIRST.replace("view.legal_moves()[0]", "1 / 0"), "ZeroDivisionError"),
    "cheats": (FIRST.replace("view.legal_moves()[0]", "'win'"), "not a legal move"),
    "tires": (
        FIRST + "    made = []\n    def __init__(self): self.made.append(1 / (25 - len(self.made)))\n",
        "cannot be created",
    ),
}


@pytest.fixture
def rank(architects, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def call(bots, *options):
        status, out, err = architects("rank", "--bots", bots, "--seed=1", "--workers=1", "--json", *options)
        return status, json.loads(out), err

    return call


@pytest.mark.parametrize(("players", "games"), [(2, 400), (3, 408), (4, 400)])
def test_bots_come_best_first_with_intervals_that_tell_them_apart(rank, players, games):
    status, result, progress = rank("easy,normal,random", "--players", players, "--games", 200)
    best, middle, worst = result["bots"]
    assert [(bot["name"], bot["games"]) for bot in result["bots"]] == [
        (name, games) for name in ("normal", "easy", "random")
    ]
    assert best["ci95"][0] > middle["ci95"][1] > middle["elo"] > middle["ci95"][0] > worst["ci95"][1]
    assert (status, result["failed"]) == (0, [])
    assert [line.split(":")[0] for line in progress.splitlines()] == [
        "[1/3] easy against normal",
        "[2/3] easy against random",
        "[3/3] normal against random",
    ]


def test_two_bots_differ_by_elos_formula_on_the_games_that_simulate_plays(rank, architects):
    simulated = architects("simulate", "--bots=normal,easy", "--games=1000", "--seed=1", "--json")[1]
    rate = json.loads(simulated)["bots"][0]["win_rate"]
    first, second = rank("normal,easy", "--workers=2")[1]["bots"]
    assert first["win_rate"] == pytest.approx(rate)
    assert first["elo"] - second["elo"] == pytest.approx(400 * math.log10(rate / (1 - rate)), abs=2)
    assert first["elo"] + second["elo"] == pytest.approx(3000)


@pytest.mark.parametrize(("source", "cause"), FAILURES.values(), ids=FAILURES)
def test_a_bot_that_fails_is_named_and_the_others_are_ranked_as_if_it_had_not_come(rank, source, cause):
    Path("good.py").write_text(FIRST + "print('loading')")
    Path("bad.py").write_text(source)
    status, result, told = rank("easy,good.py,bad.py,normal", "--games=20")
    (failed,) = result["failed"]
    assert (status, failed["name"], cause in failed["error"], cause in told) == (1, "MyBot 3", True, True)
    assert told.endswith("MyBot 3 failed and is not ranked. None of its games count.\n")
    without = rank("easy,good.py,normal", "--games=20")[1]
    assert [bot["ci95"] for bot in result["bots"]] == [pytest.approx(bot["ci95"]) for bot in without["bots"]]


def test_ctrl_c_ranks_the_games_that_are_over(rank):
    Path("slow.py").write_text(FIRST.replace("return view.legal_moves()[0]", "raise KeyboardInterrupt"))
    status, result, told = rank("easy,normal,slow.py", "--games=20")
    assert (status, [bot["name"] for bot in result["bots"]]) == (130, ["normal", "easy"])
    assert "easy, MyBot" in told.splitlines()[-1]


def test_the_table_is_in_the_users_language(architects):
    _, out, _ = architects("rank", "--bots=random，normal", "--games=２０", "--seed=1", "--lang=zh")
    assert out.startswith("2人桌循环赛")
    assert len(out.splitlines()) == 3 + 2


@pytest.mark.parametrize(
    ("option", "cause"),
    [("--bots=easy", "from 2 to 24"), ("--bots=easy,x", "“x”"), ("--players=8", "8"), ("--games=0", "games")],
)
def test_bad_options_are_named(architects, option, cause):
    status, out, err = architects("rank", option)
    assert (status, out, cause in err) == (1, "", True)


@pytest.mark.parametrize(("deals", "seats"), [(5, (1, 1)), (100, (1, 1)), (100, (2, 1))])
def test_intervals_hold_the_truth_19_times_in_20_though_a_deals_games_share_their_luck(deals, seats):
    dice, true = np.random.default_rng(1), np.array([1350, 1500, 1650])
    strength, held = 10 ** (true / 400), []
    for _ in range(300):
        shared, matches = dice.random((deals, 1)), []
        for bots in ((0, 1), (0, 2), (1, 2)):
            weights = strength[list(bots)] * seats
            luck = np.where(dice.random((deals, 2)) < 0.6, shared, dice.random((deals, 2)))
            wins = (luck < weights[0] / weights.sum()).sum(axis=1)
            matches.append(Match(bots, seats, np.full(deals, 2.0), wins))
        held.append([low < true[bot] < high for bot, (_, low, high) in ratings(matches).items()])
    assert 0.92 < np.mean(held) < 0.98


def test_a_clean_sweep_is_finite_and_wide():
    winner = ratings([Match((0, 1), (1, 1), np.full(50, 2.0), np.full(50, 2.0))])[0]
    assert 1500 < winner.low < winner.elo - 200 < winner.high < 2500
