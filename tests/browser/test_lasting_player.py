"""What a player has done comes back at another address, on another device, and from a backup."""

import re
from contextlib import closing
from functools import partial

import pytest
from playwright.sync_api import expect
from sqlalchemy import create_engine

from architects import make_bot
from architects.coach.puzzles.shipped import puzzle_sets
from architects.tables.sql.loading import load
from tests.browser.devices import HOST_NAME, PHONE, visit, wait_for
from tests.browser.home_menus import from_menu
from tests.browser.joining import STILL, sit, tap
from tests.browser.my_page import signed_in
from tests.browser.playing import board, click_move, next_offer, play_by_clicking
from tests.support.player_device import PlayerDevice
from tests.support.server import Server

MOST_TRIES = 10  # Luck can win the Duckling a game.

Site = partial(Server, "--allow-host", HOST_NAME)


def game_at(page, server):
    with closing(create_engine(f"sqlite:///{server.db}").connect()) as connection:
        return load(page.url.rpartition("/")[2], connection)[1]


def beat_the_duckling(page, server):
    """Clicks the moves that a good bot would make. Asking for hints would make it a win with help."""
    adviser = make_bot("hard", seed=1)
    for _ in range(MOST_TRIES):
        visit(page, "/opponents")
        tap(page, "level-1")
        while offer := next_offer(page):
            move = str(adviser.choose(game_at(page, server).view(0)))
            is_covered = page.locator(f'[data-move="{move}"][inert]').count()  # By the choice of a payment.
            click_move(page, offer["move"] if is_covered else move)
        if list(game_at(page, server).winners) == [0]:
            return
    pytest.fail("the Duckling won every game")


def miss_a_puzzle(page):
    visit(page, "/puzzles/battles/2")
    next_offer(page)
    click_move(page, puzzle_sets()["battles"][1].slip)
    expect(page.locator(".puzzle-onward")).to_contain_text("in 10 minutes")


def position(page):
    next_offer(page)
    return board(page).evaluate("(board) => [board.position.log, board.position.view]")


def leave_a_game_half_played(page):
    visit(page, "/")
    tap(page, "home.play_bot")
    play_by_clicking(page, moves=4)
    return position(page)


def note_the_key(page, name):
    visit(page, "/account")
    tap(page, "account.key")
    sit(page, name, "who.name.submit")
    return page.locator("[data-part=key]").inner_text()


def expect_all_three(page, half_played):
    tap(page, "resume")
    assert position(page) == half_played
    visit(page, "/opponents")
    expect(page.locator(".opponent-row:has([data-beaten=won]) b")).to_have_text(["Duckling"])
    visit(page, "/puzzles")
    expect(page.locator("[data-key=set-battles]")).to_contain_text("0 solved, 1 of")
    # The Duckling's game may have added puzzles of its own, so the page's count does not show this one.
    file = page.evaluate("architects['kit/server/players.js'].requestAsPlayer('/me/export')")
    drills = {each["puzzle"]["position"]: each["answers"] for each in file["puzzles"]}
    assert [answer["right"] for answer in drills[puzzle_sets()["battles"][1].position]] == [False]
    expect(page.locator("[data-part=mine]")).to_contain_text(re.compile("The next comes back|waiting"))


def come_back(devices, server, key, half_played):
    laptop = devices.open(server=server, **STILL)
    tap(laptop, "thats-me")
    laptop.locator("[data-player]", has_text="小梅").click()
    expect_all_three(laptop, half_played)

    phone = devices.open(server=server, size=PHONE, secure=False, **STILL)
    tap(phone, "thats-me")
    phone.locator("[name=name]").fill("小梅")
    expect(phone.locator("[data-player]")).to_have_count(0)
    phone.locator("[name=key]").fill(key)
    tap(phone, "sign_in.submit")
    expect_all_three(phone, half_played)


def test_a_crown_a_missed_puzzle_and_a_game_come_back_on_another_port_and_from_a_backup(devices, tmp_path):
    database, backup = tmp_path / "architects.db", tmp_path / "kept.db"
    with Site(db=database) as first, Site() as elsewhere:
        page = devices.open(server=first, **STILL)
        beat_the_duckling(page, first)
        miss_a_puzzle(page)
        half_played = leave_a_game_half_played(page)
        key = note_the_key(page, "小梅")
        visit(page, "/")
        from_menu(page, "computer")
        tap(page, "backups.make")
        with page.expect_download() as download:
            page.locator("[data-kind=manual] a").click()
        download.value.save_as(backup)
        page.context.close()
        first.stop()

        with Site(db=database) as moved:
            assert moved.port != first.port
            come_back(devices, moved, key, half_played)

        devices.expect_error("ERR_CONNECTION|WebSocket")  # The server restarts to restore.
        owner = devices.open("/computer", server=elsewhere, **STILL)
        owner.locator(".backups-file input").set_input_files(backup)
        tap(owner, "backups.restore", within="dialog")
        expect(owner.locator("[data-kind=restore]")).to_be_visible()
        come_back(devices, elsewhere, key, half_played)


def test_two_people_who_share_a_tablet_keep_their_own_progress(devices):
    page = devices.open(size=(768, 1024), secure=False, **STILL)

    def expect_home_of(name, lead, puzzle):
        expect(page.locator(".player-chip")).to_have_text(name)
        expect(page.locator(".home-lead")).to_have_attribute("data-lead", lead)
        expect(page.locator("[data-card=puzzle] small")).to_have_text(puzzle)

    def add(name):
        tap(page, "who")
        tap(page, "who.add")
        sit(page, name, "who.add.submit")
        expect_home_of(name, "first", "Find the best move")

    def switch_to(name):
        tap(page, "who")
        page.locator("[data-player]", has_text=name).click()

    add("Ann")
    tap(page, "play")
    play_by_clicking(page, moves=1)
    anns_table = page.url
    visit(page, "/")

    add("Ben")
    page.locator("[data-card=puzzle]").click()
    tap(page, "puzzles.give_up")
    wait_for(page, "() => document.querySelector('.puzzle-onward small:not(:empty)')")
    page.go_back()
    expect_home_of("Ben", "first", "A new one tomorrow")

    switch_to("Ann")
    expect_home_of("Ann", "table", "Find the best move")
    switch_to("Ben")
    expect_home_of("Ben", "first", "A new one tomorrow")
    page.goto(anns_table)
    expect(board(page)).to_have_attribute("data-watching", "")


def test_a_sheet_that_redraws_while_the_player_changes_leaves_the_history_alone(devices):
    """A history entry made during the reload can cancel it, or send the new page back to the old one."""
    ann, ben = (PlayerDevice.new(devices.server, name) for name in ("Ann", "Ben"))
    page = signed_in(devices, "/", ann, ben, secure=False)
    tap(page, "who")
    page.wait_for_selector("[data-player]")
    page.evaluate(
        """() => {
          navigation.addEventListener("navigate", ({ navigationType }) => {
            sessionStorage.navigations = `${sessionStorage.navigations ?? ""} ${navigationType}`;
            if (navigationType === "reload") architects["kit/drawing/draw.js"].redraw();
          });
        }"""
    )
    page.locator("[data-player]", has_text="Ben").click()
    expect(page.locator(".player-chip")).to_have_text("Ben")
    assert page.evaluate("sessionStorage.navigations").split() == ["replace", "reload"]
