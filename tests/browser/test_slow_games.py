"""Friends in three cities play over days, and one of them keeps up with many games."""

import json
import re
import sqlite3
import time
from contextlib import closing

from playwright.sync_api import expect

from tests.browser import checks
from tests.browser.devices import BLANK, HOST_NAME, PHONE, leave, reload, visit, wait_for
from tests.browser.home_menus import from_menu
from tests.browser.joining import STILL, finish_game, sit, tap
from tests.browser.playing import board, click_move, next_offer, settled_view
from tests.browser.slow_games import old_friends, seated_together, take_turn
from tests.support.client import Device
from tests.support.server import Server
from tests.support.waiting import wait_until

ON_PHONE = {"size": PHONE, **STILL}
RECAP = "[data-sheet=recap]"

# Headless Chromium has no icon to put a badge on. This notes what the page asks for, across reloads.
NOTE_BADGE = "navigator.setAppBadge = async (count) => sessionStorage.setItem('badge', count)"

LOCK = """(value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""

# The length of the log at each position that the board rests at, from now on.
NOTE_POSITIONS = """() => {
  const board = document.querySelector("architects-board");
  window.positions = [];
  board.addEventListener("settled", () => positions.push([board.scene.log.length, board.scene.moves.length]));
}"""


def play_turn(page):
    """Clicks until the turn has passed on."""
    next_offer(page)
    while board(page).get_attribute("data-state") == "choosing":
        asked = board(page).evaluate("(board) => board.question")
        click_move(page, next_offer(page)["move"])
        moved = "(asked) => !['', asked].includes(document.querySelector('architects-board').question)"
        wait_for(page, moved, asked)


def restart_with(server, table, **changes):
    """Restarts the server with these changes to the table, as if days had passed."""
    server.kill()
    with closing(sqlite3.connect(server.db)) as database, database:
        (document,) = database.execute("SELECT document FROM tables WHERE id = ?", [table]).fetchone()
        changed = json.dumps(json.loads(document) | changes)
        database.execute("UPDATE tables SET document = ?, wake_at = 0 WHERE id = ?", [changed, table])
    server.start()


def test_three_friends_play_over_days_with_a_missed_turn_and_a_rematch(devices):
    limits = {"slow_grace_seconds": 1, "requests_per_minute": 100_000}
    with Server("--allow-host", HOST_NAME, studies_on_demand=True, **limits) as server:
        mei, bo = old_friends(server, "Mei", "Bo")
        host = devices.open("/", player=mei, server=server, secure=False, **ON_PHONE)
        from_menu(host, "slow")
        expect(host.locator("[data-part=not-public]")).to_contain_text("no public address")
        host.locator(".people-buttons button", has_text="Bo").click()
        for key in ("days-3", "start_with-3", "over_days.open"):
            tap(host, key)
        expect(host.locator(".invited-list")).to_have_text("Bo is invited")
        expect(host.locator(".lobby-plan")).to_contain_text(re.compile("2 more players.*3 days.*close this"))
        expect(host.locator(".lobby-heading")).to_contain_text("1 of 3")
        table = host.url.rsplit("/", 1)[1]

        # A guest comes by the link, and is helped to keep the player that sitting down has made.
        guest = devices.open(f"/t/{table}", server=server, **ON_PHONE)
        sit(guest, "Li")
        tap(guest, "over_days.show_key")
        key = guest.locator("[data-part=key]").inner_text()
        tap(guest, "key.noted")
        expect(guest.locator("[data-part=keep-key]")).to_have_count(0)
        guest.close()
        li = Device(
            server,
            table,
            server.http.post("/api/v1/players/sign-in", json={"name": "Li", "key": key}).json()["token"],
        )

        friend = devices.open("/", player=bo, server=server, language="zh", **ON_PHONE)
        expect(friend.locator("[data-part=invitation]")).to_contain_text(re.compile("Mei邀请你下慢棋.*3天"))
        tap(friend, "invited.accept")
        expect(friend.locator(".slow-bar")).to_contain_text(re.compile("还剩(3天|2天23小时)"))
        leave(friend)

        # The last seat has started the game. Nobody is called offline, and Mei is offered her other turn.
        other, _ = seated_together(mei, bo, days=1)
        expect(host).to_have_title("(2) Your turn · Architects")
        play_turn(host)
        expect(host.locator("[data-sheet=over_days] [data-part=keep-key]")).to_be_visible()
        expect(host.locator("[data-sheet=over_days] [data-part=notify-offer]")).to_be_visible()
        tap(host, "over_days.recap.done")
        expect(host).to_have_title(re.compile(r"^\(1\) "))
        expect(host.locator(".absence-badge, .table-banner, .turn-clock")).to_have_count(0)
        assert checks.scrolling(host) + checks.spilling(host) == []
        tap(host, "next-table")
        host.wait_for_url(f"**/t/{other.table}")
        play_turn(host)
        expect(host.locator(".slow-bar")).to_contain_text("You can close this page")
        expect(host).not_to_have_title(re.compile(r"^\("))
        leave(host)

        # Li moves from a new phone, and Bo never comes.
        take_turn(li)
        restart_with(server, table, deadline=time.time(), turn_stage="reminded")
        wait_until(lambda: mei.at(table).look()["game"]["view"]["moves"], "a bot to play for Bo")
        host.goto("/")
        expect(host.locator(".home-lead")).to_contain_text(re.compile(r"left.*Your turn.*You\s\d+ · Li\s\d+"))
        tap(host, "resume")
        expect(host.locator(f"{RECAP} .log li")).to_have_text(
            [re.compile("^Li took"), re.compile("^Time ran out: a bot played for Bo.*Bo took")]
        )
        host.evaluate(NOTE_POSITIONS)
        tap(host, "over_days.recap.watch")
        *past, present = wait_for(host, "() => positions.at(-1)?.[1] > 0 && positions")
        game = mei.at(table).look()["game"]
        assert (past[0][0], present[0]) == (game["since"], len(game["events"]))
        assert len(past) >= 2
        assert not any(moves for _, moves in past)

        reload(host)
        next_offer(host)
        expect(host.locator(RECAP)).to_have_count(0)
        for key in ("over_days.recap.again", "over_days.recap.watch", "over_days.recap.skip", "last-move"):
            tap(host, key)
        expect(host.locator("[data-sheet=log] [data-event=missed]")).to_have_count(1)
        assert next_offer(host)

        # Mei has a bot play for Bo, whose home page says so.
        tap(host, "close", "[data-sheet=log]")
        for key in ("menu", "players", "s3", "cover.start", "cover.until_back"):
            tap(host, key)
        friend.goto("/")
        from_menu(friend, "tables")
        expect(friend.locator(f".table-row[href$='{table}']")).to_contain_text("电脑在替你打")
        bo.at(table).post("cover", seat_id="s3", on=False)
        leave(host)

        finish_game(mei.at(table), li, bo.at(table))
        friend.goto(f"/t/{table}")
        host.goto("/")
        expect(host.locator("[data-key=resume]")).to_have_text("Final scores")
        tap(host, "resume")
        for page in (host, friend):
            page.wait_for_selector("[data-sheet=finale]")
            settled_view(page)
            if page.locator(RECAP).count():  # Whoever made the last move has missed nothing.
                tap(page, "recap-done")
        expect(host.locator("[data-part=missed]")).to_have_text("A bot played turn 1 for Bo.")
        tap(host, "over_days.rematch.yes")
        answers = friend.locator("[data-part=rematch] li")
        expect(answers).to_have_text(["Mei同意", "Li还没回复", "Bo还没回复"])
        li.post("vote", game=game["id"], rematch=False)
        expect(answers).to_have_text(["Mei同意", "Li不玩了", "Bo还没回复"])

        # Li thinks again, and is never heard from.
        li.post("vote", game=game["id"], rematch=None)
        tap(friend, "over_days.rematch.yes")
        expect(host.locator("[data-part=rematch]")).to_contain_text("you can start without the rest")
        for page in (host, friend):
            leave(page)
        restart_with(server, table, rematch_offer={"made_at": time.time() - 3 * 86_400})
        host.goto("/")
        expect(host.locator(".home-lead h2")).to_have_text("Start the rematch?")
        for key in ("resume", "over_days.rematch.go_on"):
            tap(host, key)
        expect(host.locator("[data-sheet=finale]")).to_have_count(0)
        expect(board(host)).to_have_attribute("data-seats", "2")


def test_many_games_are_listed_by_urgency_and_counted_on_every_screen_for_their_player_alone(devices):
    mei, bo = old_friends(devices.server, "Mei", "Bo")
    hers = {days: seated_together(mei, bo, days=days)[0] for days in (5, 1, 14)}
    his = seated_together(bo, mei, days=2)[0]
    page = devices.open(BLANK, player=mei, first_visit=True, **ON_PHONE)
    page.add_init_script(NOTE_BADGE)

    def expect_count(count):
        expect(page).to_have_title(re.compile(rf"^\({count}\) " if count else r"^[^(]"))
        wait_for(page, "(count) => sessionStorage.badge === count", str(count))

    page.goto("/")
    expect_count(3)
    expect(page.locator("[data-key='home.more']")).to_have_text("2 more turns")
    tap(page, "home.more")
    rows = page.locator(".table-row")
    wanted = [("Your turn", "1 day|23 h"), ("Your turn", "[45] days"), ("Your turn", "1[34] days")]
    expect(rows).to_have_text(
        [
            re.compile(rf"^{whose}({time}).*left.*You\s0 · Bo\s0$")
            for whose, time in [*wanted, ("Bo's turn", "[12] day")]
        ]
    )
    take_turn(his)
    expect(rows.nth(1)).to_have_attribute("href", f"/t/{his.table}")
    expect_count(4)

    page.goto("/rules")
    take_turn(hers[1])
    expect_count(3)

    # One tap on My page invites a rival. Mei withdraws that and asks again, and he wants no more of it.
    visit(page, "/me")
    page.locator(".people-buttons button", has_text="Bo").click()
    expect(page.locator(".invited-list")).to_have_text("Bo is invited")
    friend = devices.open("/", player=bo, **ON_PHONE)
    expect(friend.locator("[data-part=invitation]")).to_be_visible()
    page.locator(".invited-list button").click()
    expect(friend.locator("[data-part=invitation]")).to_have_count(0)
    page.locator(".people-buttons button", has_text="Bo").click()
    tap(friend, "invited.decline")
    tap(friend, "invited.decline.always")
    expect(friend.locator("[data-part=invitation]")).to_have_count(0)
    expect(page.locator(".invited-list")).to_have_text("Bo cannot join")
    assert mei.call("/me/people")["people"] == []

    # The host thinks again, and makes it a game for now.
    page.locator("[name=days]").select_option("0")
    expect(page.locator("[name=clock]")).to_be_visible()
    expect(page.locator(".lobby-plan")).to_be_hidden()

    # A live game goes on over days, and what happens while the phone is locked is told on unlocking it.
    live = seated_together(bo, mei)[0]
    visit(page, f"/t/{live.table}")
    expect(page.locator(".absence-badge")).to_have_count(1)
    live.post("settings", settings={"days": 7})
    expect(page.locator(".toast")).to_contain_text("7 days a turn")
    expect(page.locator(".slow-bar")).to_be_visible()
    expect(page.locator(".absence-badge")).to_have_count(0)
    page.evaluate(LOCK, True)
    take_turn(live)
    expect_count(4)
    page.evaluate(LOCK, False)
    expect(page.locator(f"{RECAP} .log")).to_contain_text("Bo took")

    # Bo has lost his phone and his key. The seat that he is given names his new player.
    leave(friend)
    # At a LAN address, since the server's own computer would be offered the seat at once.
    friend = devices.open(f"/t/{his.table}", size=PHONE, secure=False, reduced_motion="reduce")
    for key in ("reclaim.start", "s1"):
        tap(friend, key)
    expect(friend.locator("[data-sheet=claim]")).to_contain_text("send another player this number")
    his.post("answer", number=his.look()["table"]["claims"][0]["number"], allow=True)
    wait_for(friend, "() => JSON.parse(localStorage['architects.players'])[0].name === 'Bo'")

    visit(page, "/")
    tap(page, "who")
    tap(page, "who.add")
    sit(page, "Jo", "who.add.submit")
    expect(page.locator(".player-chip")).to_have_text("Jo")
    expect_count(0)
