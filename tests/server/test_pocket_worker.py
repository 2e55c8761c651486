"""The pocket edition's worker, run natively: the test plays the browser, and decides what happens when."""

import asyncio
import json
import time
from itertools import count
from types import SimpleNamespace

import pytest

from architects import Game
from architects.pocket.worker import Worker
from architects.server.job_runner import Job


class Browser:
    def __init__(self, path):
        self.heard, self.is_saving, self._ids = [], False, count(1)
        self.worker = Worker(str(path), self._start_saving, self._hear, lambda: pytest.fail("damaged"))

    def _start_saving(self):
        self.is_saving = True
        return True

    def _hear(self, event, body):
        self.heard.append(json.loads(event) | {"body": body})

    def send(self, body=b"", **event):
        self.worker.receive(json.dumps(event), SimpleNamespace(to_bytes=lambda: body))

    def ask(self, route, body=None, token=None):
        """Starts a request, and returns its id."""
        headers = [["authorization", f"Bearer {token}"]] if token else []
        scope = {"method": "POST" if body else "GET", "path": f"/api/v1{route}", "query_string": ""}
        self.send(
            json.dumps(body).encode(), id=(id_ := next(self._ids)), type="http", headers=headers, **scope
        )
        return id_

    def turn(self):
        """A turn with no message waiting, after a save under way has been stored."""
        if self.is_saving:
            self.is_saving = False
            self.worker.end_saving("")
            return self.worker.take_turn(is_idle=False)
        return self.worker.take_turn(is_idle=True)

    def lines(self, id_):
        return [json.loads(event["body"]) for event in self.heard if event["id"] == id_ and event["body"]]

    def has_ended(self, id_):
        return {"id": id_, "type": "end", "body": None} in self.heard

    def until(self, is_done):
        deadline = time.monotonic() + 60
        while not is_done():
            assert time.monotonic() < deadline
            self.turn()

    def call(self, *request):
        id_ = self.ask(*request)
        self.until(lambda: self.has_ended(id_))
        return self.lines(id_)[-1]


@pytest.fixture
def browser(tmp_path, monkeypatch):
    monkeypatch.setattr("architects.pocket.event_loop._TURN_SECONDS", 60)  # No turn is cut short.
    browser = Browser(tmp_path / "pocket.db")
    yield browser
    loop = browser.worker._loop
    stopping = loop.create_task(browser.worker._running.__aexit__(None, None, None))
    browser.until(stopping.done)
    for task in asyncio.all_tasks(loop):
        task.cancel()
    browser.until(lambda: not asyncio.all_tasks(loop))
    loop.close()


@pytest.fixture
def slices(monkeypatch):
    """Each job's slices so far. A slice is one step here, so that no test depends on the machine's speed."""
    ran, run_slice = [], Job.run_slice
    monkeypatch.setattr("architects.server.job_runner.SLICE_SECONDS", 0)
    monkeypatch.setattr(Job, "run_slice", lambda job: (ran.append(job.priority.name), run_slice(job)))
    return ran


def start_review(browser, slices):
    game = Game(players=3, seed=0)
    while not game.is_over:
        game.play(game.legal_moves()[0])
    review = browser.ask(f"/games/{browser.call('/replays', game.record())['id']}/review")
    browser.until(lambda: "SEARCH" in slices)
    return review


def open_table(browser, *seats):
    """Returns the table's route, and a function that asks for a move."""
    opened = browser.call("/tables", {"seats": seats, "settings": {"pace": "instant"}, "start": True})
    table, token = f"/tables/{opened['table']}", opened["token"]

    def move():
        game = browser.call(table, None, token)["game"]
        command = {"type": "move", "game": game["id"], "step": game["step"], "move": game["view"]["moves"][0]}
        return browser.ask(f"{table}/commands", command, token)

    return table, move


def test_a_review_runs_no_slice_between_a_move_and_its_answer(browser, slices):
    _, move = open_table(browser, {"name": "Mei"}, {"name": "Bo"})
    review = start_review(browser, slices)

    moving = move()
    slices.clear()
    browser.worker.take_turn(is_idle=False)
    assert browser.is_saving
    assert browser.worker.take_turn(is_idle=True) != 0  # It sleeps while the browser stores the move.
    browser.until(lambda: browser.has_ended(moving))

    assert slices == []
    assert "version" in browser.lines(moving)[0]
    browser.until(lambda: browser.has_ended(review))
    assert "review" in browser.lines(review)[-1]


def test_a_hint_goes_before_a_review(browser, slices):
    opened = browser.call("/tables", {"seats": [{"name": "Mei"}, {"bot": "easy"}], "start": True})
    start_review(browser, slices)

    hint = browser.ask(f"/tables/{opened['table']}/hint", None, opened["token"])
    slices.clear()
    browser.worker.take_turn(is_idle=False)
    browser.until(lambda: browser.has_ended(hint))

    assert set(slices) == {"HINT"}


def test_a_cancelled_review_stops(browser, slices):
    review = start_review(browser, slices)

    browser.send(id=review, type="http.disconnect")
    while not browser.has_ended(review):
        browser.worker.take_turn(is_idle=False)
    slices.clear()
    browser.until(lambda: browser.turn() != 0)

    assert len(slices) <= 1


def test_nobody_hears_of_a_change_before_it_is_stored(browser):
    table, move = open_table(browser, {"name": "Mei"}, {"name": "Bo"})
    move()
    browser.worker.take_turn(is_idle=False)
    browser.heard.clear()

    reading = browser.ask(table)
    for _ in range(5):
        browser.worker.take_turn(is_idle=True)

    assert browser.heard == []
    browser.until(lambda: browser.has_ended(reading))
    assert browser.lines(reading)[0]["game"]["step"] == 1
