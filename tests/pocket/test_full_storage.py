"""On a full device the player is told so, can still save their file, and plays on once there is room."""

import json

from playwright.sync_api import expect

from tests.browser.playing import click_move, next_offer, play_by_clicking
from tests.pocket.phones import shown_view, tap

# Counts the page's requests for lasting storage, and grants them.
GRANT = """{
  window.askedToKeep = 0;
  if (navigator.storage) navigator.storage.persist = async () => ++askedToKeep > 0;
}"""

# Chromium's own setting for a smaller quota is slow to take effect.
FILL = """() => {
  const { put } = IDBObjectStore.prototype;
  self.isFull = true;
  IDBObjectStore.prototype.put = function (...record) {
    if (isFull) throw new DOMException("Full", "QuotaExceededError");
    return put.apply(this, record);
  };
}"""


def test_a_full_device(phones):
    page = phones.open(script=GRANT)
    expect(page.locator(".pocket-panel")).to_contain_text("may clear them")
    tap(page, "play")
    play_by_clicking(page, moves=2)
    assert page.evaluate("askedToKeep") == 1
    before = shown_view(page)

    (worker,) = page.workers
    worker.evaluate(FILL)
    click_move(page, next_offer(page)["move"])
    expect(page.locator(".pocket-strip")).to_contain_text("This device is full")
    assert shown_view(page) == before

    tap(page, "pocket.file")
    with page.expect_download() as saved:
        tap(page, "file.download")
    assert "architects-player" in json.loads(saved.value.path().read_bytes()).values()

    worker.evaluate("isFull = false")
    page.go_back()
    play_by_clicking(page, moves=1)
    expect(page.locator(".pocket-strip")).to_have_count(0)
    assert shown_view(page) != before
