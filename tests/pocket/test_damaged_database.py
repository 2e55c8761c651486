"""A damaged database: the player is told, keeps what can be read, and can load their file."""

from playwright.sync_api import expect

from tests.pocket.api import move, play_out, shown_log, sit_down, start_game
from tests.pocket.phones import tap
from tests.pocket.stored import change_records, is_sound, stored_database


def test_a_lost_page_is_found_during_use_and_the_repair_keeps_the_game(phones):
    phones.expect_error("database failed")
    page = phones.open("#/rules")
    table = start_game(page, "easy")
    move(page)
    shown = shown_log(page)
    page.goto("./edition.json")
    with stored_database(page) as stored:
        query = "SELECT rootpage - 1 FROM sqlite_master WHERE type = 'index' AND tbl_name = 'devices'"
        indexes = [number for (number,) in stored.execute(query)]
    change_records(page, "(store, numbers) => numbers.forEach((number) => store.delete(number))", indexes)

    page.goto(f"./#/t/{table}")
    expect(page.locator(".pocket-dialog")).to_contain_text("Your stored games are damaged")
    expect(page.locator("main")).to_contain_text("Connecting")  # The dialog outlasts this change of screen.
    tap(page, "pocket.repair")

    expect(page.locator("[data-sheet=repaired]")).to_contain_text("has been kept")
    assert sit_down(page, table) == shown
    assert move(page)["type"] == "ack"
    assert is_sound(page)


def test_an_unreadable_database_is_set_aside_and_the_players_file_brings_the_games_back(phones):
    page = phones.open("#/rules", language="zh")
    start_game(page, "easy")
    play_out(page)
    page.goto("./#/file")
    with page.expect_download() as saved:
        tap(page, "file.download")
    page.goto("./edition.json")
    with stored_database(page) as stored:
        damaged = b"\7" * 4096 + stored.serialize()[4096:]
    change_records(page, "(store) => void store.put(new Uint8Array(4096).fill(7), 0)")

    page.goto("./")
    expect(page.locator(".pocket-dialog")).to_contain_text("存档损坏了")
    tap(page, "pocket.repair")
    expect(page.locator("[data-sheet=repaired]")).to_contain_text("重新开始")
    page.locator("[data-sheet=repaired] [data-key='pocket.file']").click()
    page.set_input_files("[data-key='file.load']", saved.value.path())
    expect(page.locator("main")).to_contain_text("已导入：1局")

    page.goto("./")
    expect(page.locator(".pocket-panel")).to_contain_text("日留下了一份损坏的存档")
    with page.expect_download() as copy:
        page.click("[data-key='pocket.copy.download']")
    assert copy.value.path().read_bytes() == damaged
    page.click("[data-key='pocket.copy.delete']")
    page.locator("[data-sheet=confirm] .primary").click()
    expect(page.locator("[data-key='pocket.copy.download']")).to_have_count(0)
    assert is_sound(page)
