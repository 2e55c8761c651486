"""The stored database: through kills, refused writes, a second tab that hears nothing, and an upgrade."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from playwright.sync_api import expect

from architects.server.database.migrate import revisions
from tests.browser.devices import wait_for
from tests.pocket.api import call, move, shown_log, sit_down, start_game
from tests.pocket.host import BASE_PATH, BLANK
from tests.pocket.kills import play_with_kills
from tests.pocket.phones import new_tab
from tests.pocket.stored import is_sound, store_database, stored_database

FIRST_RELEASE = Path(__file__).parents[1] / "server/databases/1.0.sql"

# In the worker: counts the records that it stores, and aborts its transactions while `refusing` is set.
WATCH_WRITES = """() => {
  const put = IDBObjectStore.prototype.put;
  self.written = 0;
  IDBObjectStore.prototype.put = function (value, key) {
    const request = put.call(this, value, key);
    written += typeof key === "number";
    if (self.refusing && key === "head") request.onsuccess = () => this.transaction.abort();
    return request;
  };
}"""
# In the worker: fails the look at the owner that follows another tab's broadcast, but no write.
DO_NOT_CHECK_THE_OWNER = """() => {
  const get = IDBObjectStore.prototype.get;
  IDBObjectStore.prototype.get = function (key) {
    if (this.transaction.mode === "readonly") throw new Error("frozen");
    return get.call(this, key);
  };
}"""


def state_of(page):
    return page.evaluate("architects['pocket/runtime-state.js'].runtime.state")


def test_no_move_that_was_shown_is_lost_when_the_browser_is_killed(browser, host, snapshot, tmp_path):
    # The first kill comes before the browser has written the new player's token from localStorage.
    assert play_with_kills(browser.browser_type, host.url, tmp_path, kills=3, snapshot=snapshot()) > 0


def test_a_move_that_cannot_be_stored_is_never_shown_and_a_tab_that_lost_the_database_cannot_write(phones):
    page = phones.open("#/rules", secure=False)  # Plain HTTP has no Web Locks.
    table = start_game(page, "easy")
    before = shown_log(page)
    (worker,) = page.workers
    worker.evaluate(WATCH_WRITES)

    worker.evaluate("self.refusing = true")
    assert move(page)["error"]["key"] == "saving.storage_refused"
    assert state_of(page) == "storage-refused"
    assert shown_log(page) == before == call(page, f"/tables/{table}")["game"]["events"]
    worker.evaluate("self.refusing = false")
    assert move(page)["type"] == "ack"
    assert state_of(page) == "ready"
    shown = shown_log(page)
    assert len(shown) > len(before)

    # The first tab does not hear of the second, as when it is frozen.
    worker.evaluate(DO_NOT_CHECK_THE_OWNER)
    other = new_tab(page, "#/rules")
    assert sit_down(other, table) == shown
    assert state_of(page) == "ready"
    page.evaluate("void seat.move()")
    wait_for(page, "() => architects['pocket/runtime-state.js'].runtime.state === 'other-tab'")
    assert page.evaluate("seat.log") == shown

    assert move(other)["type"] == "ack"
    shown = shown_log(other)
    page.evaluate("architects['pocket/runtime-state.js'].runtime.takeBack()")
    assert sit_down(page, table) == shown
    assert is_sound(page)


def test_a_large_database_of_the_first_release_is_migrated_and_a_move_stores_only_its_own_pages(phones):
    held = json.loads(FIRST_RELEASE.with_suffix(".json").read_text("utf-8"))["finished"]
    page = phones.open("edition.json")
    with closing(sqlite3.connect(":memory:")) as old:
        old.executescript(FIRST_RELEASE.read_text("utf-8"))
        old.executescript("CREATE TABLE padding AS SELECT zeroblob(2000000)")
        store_database(page, old)

    page.goto("./#/rules")
    start_game(page, "easy")

    assert call(page, f"/games/{held['game']}/record")["names"] == ["小梅", None]
    with stored_database(page) as stored:
        assert stored.execute("SELECT * FROM alembic_version").fetchall() == [(revisions()[-1],)]
    assert is_sound(page)
    shown_log(page)
    page.workers[0].evaluate(WATCH_WRITES)
    before = page.evaluate("seat.state.game.step")
    move(page)
    shown_log(page)
    assert 0 < page.workers[0].evaluate("written") <= 12 * (page.evaluate("seat.state.game.step") - before)


def test_two_editions_on_one_host_keep_their_own_databases(phones, host, tmp_path):
    one = phones.open(BLANK, first_start=True)
    for name in ("one", "two"):
        (tmp_path / name).symlink_to(host.folder)
        phones.load_snapshot(one, f"{BASE_PATH}/{name}")
    host.folder = tmp_path
    one.goto("./one/#/rules")
    table = start_game(one, "easy")

    two = new_tab(one, f"two/#/t/{table}")

    expect(two.locator("main")).to_contain_text("no such table")
    assert move(one)["type"] == "ack"
