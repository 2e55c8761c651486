"""`architects simulate`."""

import csv
import json
import signal
import subprocess
import tracemalloc
from collections import Counter

import numpy as np
import pytest

from architects import Game
from architects.game.replay import Replay
from architects.lab.simulation.estimates import Means
from tests.support.server import COMMAND
from tests.support.waiting import wait_until

FIRST = "class {name}:\n    def choose(self, view):\n        print('thinking')\n        return {answer}\n"


@pytest.fixture
def simulate(architects, tmp_path, monkeypatch):
    """Runs in a scratch folder, and returns the JSON result less its time."""
    monkeypatch.chdir(tmp_path)

    def run(bots, games, *options):
        status, output, errors = architects("simulate", "--bots", bots, "--games", games, "--json", *options)
        assert status == 0, errors
        result = json.loads(output)
        assert result.pop("seconds") > 0
        return result

    return run


def lines_of(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_the_figures_the_records_and_the_csv_tell_of_the_same_games(simulate, tmp_path):
    bots = ["normal", "easy", "hard"]
    result = simulate("Normal, EASY,hard", 20, "--rules", "Club", "--records", "r.jsonl", "--csv", "r.csv")
    records, rows = lines_of(tmp_path / "r.jsonl"), rows_of(tmp_path / "r.csv")
    replays, wins = [Replay(record) for record in records], Counter()
    assert result["games"] == len(records) == 20
    assert result["decisions"] == sum(len(list(replay.choices())) for replay in replays)
    for number, (record, replay) in enumerate(zip(records, replays, strict=True)):
        assert all(record["rules"].values())
        assert record["bots"] == [bots[(seat - number) % 3] for seat in range(3)]
        wins.update({record["bots"][seat]: 1 / len(replay.winners) for seat in replay.winners})
        own = rows[3 * number : 3 * number + 3]
        assert [(row["bot"], row["wonder"], int(row["score"])) for row in own] == list(
            zip(record["bots"], replay.wonders, replay.scores, strict=True)
        )
        assert int(own[0]["battles"]) == sum(event["type"] == "battle" for event in record["events"])
    assert [bot["name"] for bot in result["bots"]] == bots
    for bot in result["bots"]:
        assert bot["ci95"][0] <= bot["win_rate"] == pytest.approx(wins[bot["name"]] / 20)
        assert bot["win_rate"] <= bot["ci95"][1]


def test_a_deal_is_played_from_every_seat_with_the_same_wonders_and_cards(simulate, tmp_path):
    simulate("normal,random", 4, "--seed", 2, "--records", "r.jsonl")

    def deal(record):
        deck = next(wonder for wonder in record["wonders"] if wonder != "halicarnassus")
        shown = [e["card"] for e in record["events"] if e["type"] == "reveal" and e["deck"] == deck]
        return record["wonders"], shown[:6]

    first, second, third, fourth = map(deal, lines_of(tmp_path / "r.jsonl"))
    assert first == second != third == fourth


def test_a_seed_gives_the_same_games_with_any_number_of_workers(simulate):
    one, two, other = (
        simulate("easy,normal,random", 10_000, "--seed", seed, "--workers", workers)
        for seed, workers in ((1, 1), (1, 2), (2, 2))
    )
    assert one == two
    assert one["decisions"] != other["decisions"]


def test_a_users_bot_plays_the_same_games_in_worker_processes(simulate, tmp_path):
    (tmp_path / "mine.py").write_text(FIRST.format(name="First", answer="view.legal_moves()[0]"))
    for workers in (1, 2):
        simulate("mine.py:First,easy", 60, "--seed", 1, "--workers", workers, "--records", f"{workers}.jsonl")
    assert lines_of(tmp_path / "1.jsonl") == lines_of(tmp_path / "2.jsonl")


@pytest.mark.parametrize(
    ("answer", "cause"), [("1 / 0", "ZeroDivisionError"), ("'pass'", "not a legal move")]
)
def test_a_failing_bot_is_named_and_its_position_saved(architects, tmp_path, monkeypatch, answer, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.py").write_text(FIRST.format(name="Broken", answer=answer))
    status, _, errors = architects("simulate", "--bots", "easy,mine.py:Broken", "--games", 5)
    assert (status, "Broken" in errors, cause in errors) == (1, True, True)
    assert Game.from_record(lines_of(tmp_path / "Broken-failure-1.json")[0]).to_move == 1


def test_two_rule_sets_play_the_same_deals(simulate):
    both = simulate("normal,easy", 500, "--seed", 1, "--compare", "club")
    club = simulate("normal,easy", 500, "--seed", 1, "--rules", "club")
    assert both["compare"] | {"seed": 1} == club
    assert both["decisions"] != club["decisions"]


def test_names_stay_text_and_chinese_stays_whole(simulate, tmp_path):
    source = FIRST.format(name="小明", answer="view.legal_moves()[0]") + "globals()['=1+1<b>'] = 小明"
    (tmp_path / "mine.py").write_text(source, encoding="utf-8")
    simulate("mine.py:小明,mine.py:=1+1<b>", 4, "--csv", "r.csv", "--report", "r.html", "--lang", "zh")
    assert (tmp_path / "r.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    assert {row["bot_name"] for row in rows_of(tmp_path / "r.csv")} == {"小明", "'=1+1<b>"}
    page = (tmp_path / "r.html").read_text(encoding="utf-8")
    assert "=1+1&lt;b&gt;" in page
    assert "=1+1<b>" not in page
    assert "仅为相关性" in page


def test_a_report_of_a_single_game_admits_that_it_has_no_intervals(simulate, tmp_path):
    simulate("easy,easy", 1, "--report", "r.html", "--compare", "club")
    page = (tmp_path / "r.html").read_text(encoding="utf-8")
    assert "? to ?" in page
    assert "nan" not in page.replace("Halicarnassus", "")


def test_intervals_hold_the_truth_95_times_in_100_when_a_deals_games_go_together():
    random, held = np.random.default_rng(1), Counter()
    for _ in range(1000):
        means, deals = Means(2, 1), random.random(60).repeat(3)
        wins = random.random((2, 180)) < [deals, deals * 0.8]
        for part in (slice(0, 90), slice(90, 180)):
            means.add(wins[:, part, None], 1, 3)
        for name, estimate, truth in (("rate", means.rate(0), 0.5), ("change", means.change(0), -0.1)):
            held[name] += estimate.low < truth < estimate.high
    assert all(930 < count < 970 for count in held.values())


def test_memory_does_not_grow_with_the_games(simulate):
    peaks = []
    for games in (100, 25_000, 150_000):
        tracemalloc.start()
        simulate("random,random", games, "--workers", 1, "--report", "r.html")
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[2] < 1.1 * peaks[1]


def test_ctrl_c_reports_the_games_that_finished(tmp_path):
    csv_file = tmp_path / "r.csv"
    arguments = [
        "simulate",
        "--games",
        "100000000",
        "--json",
        "--csv",
        csv_file,
        "--report",
        tmp_path / "r.html",
    ]
    with subprocess.Popen(
        [*COMMAND, *arguments], stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as run:
        try:
            wait_until(lambda: csv_file.exists() and csv_file.stat().st_size > 1000, "some games", 400)
            run.send_signal(signal.SIGINT)
            output, errors = run.communicate(timeout=60)
        finally:
            run.kill()
    games = json.loads(output)["games"]
    assert (run.returncode, errors) == (130, f"Stopped after {games:,} of 100,000,000 games.\n")
    assert len(rows_of(csv_file)) == 2 * games > 0
    assert errors.strip() in (tmp_path / "r.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--bots", "normal,genius"], "genius"),
        (["--bots", "normal"], "2 to 7"),
        (["--bots", ",".join(["easy"] * 8)], "2 to 7"),
        (["--bots", "gone.py:Bot,easy"], "gone.py"),
        (["--games", "0"], "--games"),
        (["--workers", "0"], "--workers"),
        (["--compare", "house"], "house"),
        (["--report", "no/folder.html"], "folder.html"),
        (["--records", "kept.csv"], "twice"),
        (["--scheduler", "nonsense://"], "scheduler"),
    ],
)
def test_bad_input_gets_one_line_and_costs_no_file(architects, tmp_path, monkeypatch, options, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "kept.csv").write_text("earlier")
    status, output, errors = architects("simulate", "--csv", "kept.csv", *options)
    assert (status, output, errors.count("\n")) == (1, "", 1)
    assert cause in errors
    assert (tmp_path / "kept.csv").read_text() == "earlier"
