"""A new version, with a migration, arrives whole over a game in progress, and only when the player asks."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

import architects
from architects.server.database.migrate import revisions
from tests.browser.devices import awaited, visit, wait_for
from tests.browser.playing import play_by_clicking
from tests.pocket.building import build
from tests.pocket.phones import new_tab, shown_view, tap, wait_until_stored

MIGRATION = """
from alembic import op

revision, down_revision = "9999", "{newest}"


def upgrade():
    op.execute("CREATE TABLE added_later (id INTEGER)")
"""

# Resolves with the state in which the install of the host's version ends.
INSTALL_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing;
  await new Promise((changed) => worker.addEventListener("statechange", changed));
  return worker.state;
}"""


@pytest.fixture
def later_edition(edition, tmp_path):
    """Built from a copy of the source, which has another name and one more migration."""
    package = shutil.copytree(Path(architects.__file__).parent, tmp_path / "src/architects")
    words = package / "locales/en/pocket.json"
    words.write_text(words.read_text("utf-8").replace("The pocket edition", "The later edition"), "utf-8")
    migration = package / "server/database/migrations/versions/9999_later.py"
    migration.write_text(MIGRATION.format(newest=revisions()[-1]))
    build(tmp_path / "later", PYTHONPATH=str(package.parent))
    return tmp_path / "later"


def test_an_update_over_a_game_in_progress(phones, host, edition, later_edition):
    phones.expect_error("ERR_EMPTY_RESPONSE|ERR_CONNECTION|Failed to fetch|fetching the script")
    page = phones.open()
    wait_until_stored(page)
    tap(page, "play")
    play_by_clicking(page, moves=2)
    table = page.evaluate("location.hash.slice(1)")

    # Half an update changes nothing.
    host.folder, host.served = later_edition, []
    host.lets_through = lambda path: not path.endswith("/1.bin")
    assert awaited(page, INSTALL_UPDATE) == "redundant"
    # A whole one waits, and has fetched only the file that changed, each piece of it once.
    host.lets_through = lambda path: True
    assert awaited(page, INSTALL_UPDATE) == "installed"
    old, new = (
        {f"/{path.relative_to(each)}" for path in each.glob("python/*/*")}
        for each in (edition, later_edition)
    )
    assert sorted(path for path in host.served if path.startswith("/python/")) == sorted(new - old)
    assert 1 < len(new - old) < len(new) / 4
    host.stop()

    play_by_clicking(page, moves=1)
    before = shown_view(page)
    expect(page.locator(".pocket-strip")).to_have_count(0)

    # Another tab takes the game over, and holds the update up while it is open.
    other = new_tab(page, f"#{table}")
    assert shown_view(other) == before
    expect(page.locator(".pocket-dialog")).to_contain_text("open in another tab")
    tap(page, "pocket.play_here")
    expect(other.locator(".pocket-dialog")).to_contain_text("open in another tab")
    expect(page.locator(".pocket-dialog")).to_have_count(0)
    visit(page, "/")
    expect(page.locator(".pocket-panel h2")).to_have_text("The pocket edition")
    tap(page, "pocket.update")
    expect(page.locator(".toast")).to_contain_text("other tabs")
    other.close()

    with page.expect_event("load"):
        tap(page, "pocket.update")
    expect(page.locator(".pocket-panel h2")).to_have_text("The later edition")
    visit(page, table)
    assert shown_view(page) == before
    play_by_clicking(page, moves=1)
    shown_view(page)
    assert len(page.evaluate("caches.keys()")) == 1

    # The database was migrated, so the earlier version no longer opens it.
    host.folder = edition
    host.start()
    awaited(page, "async () => (await navigator.serviceWorker.ready).unregister()")
    page.goto("about:blank")
    page.goto(f"./?earlier#{table}")
    wait_for(page, "() => document.querySelector('.pocket-dialog[data-state=newer-database]') !== null")
