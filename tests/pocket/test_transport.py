"""The way from the page to the worker: streamed and cancelled requests, downloads, and later starts."""

import json

from architects import Game
from tests.browser.devices import awaited
from tests.pocket.api import call, shown_log, start_game
from tests.pocket.phones import new_tab

# Reads a review's stream until it has judged something, makes a move, reads on a little, and then cancels it.
MOVE_DURING_REVIEW = """async (game) => {
  const leaving = new AbortController();
  const { send } = architects["kit/server/api.js"];
  const answer = await send(`/games/${game}/review`, { signal: leaving.signal });
  const reader = answer.body.pipeThrough(new TextDecoderStream()).getReader();
  const line = async () => JSON.parse((await reader.read()).value);
  while ((await line()).done === 0);
  const moved = await seat.move();
  const after = await line();
  leaving.abort();
  const ended = await (async () => { for (;;) await line(); })().catch((error) => error.name);
  return { moved: moved.type, isStillReviewing: after.done < after.total, ended };
}"""
# Sets or reads a mark beside the snapshot. A start that cannot use the snapshot clears both.
SNAPSHOT_MARK = """async (mark) => {
  const { Store } = architects["pocket/worker/indexed-db.js"];
  const store = new Store(`architects-quick-start:${architects["kit/base-path.js"].BASE_PATH}`);
  const marking = (records) => (mark && records.put(mark, "mark"), records.get("mark"));
  return (await store.transact("readwrite", marking)).result;
}"""


def test_a_move_overtakes_a_review_a_record_downloads_and_a_later_start_uses_the_snapshot(phones):
    finished = Game(players=7, seed=0)
    while not finished.is_over:
        finished.play(finished.legal_moves()[0])
    page = phones.open("#/rules", first_start=True)
    game = call(page, "/replays", finished.record())["id"]
    start_game(page, "easy", "easy", "easy")
    first_deal = shown_log(page)

    seen = awaited(page, MOVE_DURING_REVIEW, game)
    assert seen == {"moved": "ack", "isStillReviewing": True, "ended": "AbortError"}

    save = """(route) => architects["ui/download/download-and-print.js"].saveFile(
      architects["kit/server/api.js"].routeUrl(route))"""
    with page.expect_download() as saved:
        page.evaluate(save, f"/games/{game}/record")
    assert saved.value.suggested_filename.endswith(".json")
    assert Game.from_record(json.loads(saved.value.path().read_bytes())).scores == finished.scores

    awaited(page, SNAPSHOT_MARK, "kept")
    later = new_tab(page, "#/rules")
    start_game(later, "easy", "easy", "easy")
    assert awaited(later, SNAPSHOT_MARK) == "kept"
    assert shown_log(later) != first_deal  # Both began from one snapshot, but not with the same chance.
