"""Whole games on several devices: a laptop, three phones and a spectator."""

import re

from playwright.sync_api import expect

from architects.locales import Text
from tests.browser.devices import PHONE, reload, wait_for
from tests.browser.home_menus import from_menu
from tests.browser.joining import STILL, finish_game, sit, tap
from tests.browser.playing import MOST_MOVES, board, click_move, next_offer
from tests.support.client import Device, call

FULL_WIDTH = 0xFEE0  # From an ASCII character to the one that a Chinese keyboard types.
_STANDING = """(told) => {
  const { position } = document.querySelector("architects-board") ?? {};
  return position?.log.length > told && [position.game, position.log.length, position.view.to_move];
}"""
_CAUGHT_UP = """([game, told]) => {
  const { position } = document.querySelector("architects-board") ?? {};
  return position?.game === game && position.log.length === told;
}"""


def standing(page, after=-1):
    """The game, the number of its events and the seat to move, once there are more events than `after`."""
    return wait_for(page, _STANDING, after)


def play(pages, spectator, until=None):
    """`pages` is in seat order. Plays to the end, or until it is that page's turn."""
    told = -1
    for made in range(4 * MOST_MOVES):
        game, told, to_move = standing(spectator, after=told)
        if to_move is None:
            return
        page = pages[to_move]
        wait_for(page, _CAUGHT_UP, [game, told])
        offer = next_offer(page, made)
        if page is until:
            return
        click_move(page, offer["move"])
    raise AssertionError("the game does not end")


def table_of(devices, link):
    return call(devices.server, link.replace("/t/", "/tables/"))["table"]


def socket_of(devices, page):
    (player,) = page.evaluate("JSON.parse(localStorage['architects.players'])")
    return Device(devices.server, page.url.rpartition("/")[2], player["token"])


def gather(devices):
    """Returns the table's link, and a page for each seat: the laptop's, and then the phones'."""
    host = devices.open(**STILL)
    from_menu(host, "together")
    sit(host, "Mei")
    link, seats = host.url.removeprefix(devices.server.url), host.locator(".lobby-seats li")
    code = table_of(devices, link)["code"]
    expect(host.locator(".lobby-invite")).to_contain_text(re.compile(r"\s*".join(code)))

    typist = devices.open("/join", size=PHONE, language="zh", secure=False, **STILL)
    assert typist.evaluate("isSecureContext") is False
    typist.locator("[name=code]").fill(f"{(int(code) + 1) % 10**6:06}")
    expect(typist.locator(".problem")).not_to_be_empty()
    typist.locator("[name=code]").fill(" ".join(chr(ord(digit) + FULL_WIDTH) for digit in code))
    sit(typist, "小明")
    expect(seats).to_have_count(2)

    third, fourth = (devices.open(link, size=PHONE, **STILL) for _ in range(2))
    sit(third, " MEI ")
    taken = Text("table.name_taken", name="Mei").render("en")
    expect(third.locator(".lobby-welcome .problem")).to_have_text(taken)
    sit(third, "Bo")
    expect(seats).to_have_count(3)
    sit(fourth, "Li")
    expect(seats).to_have_count(4)
    return link, [host, typist, third, fourth]


def drop_off_the_wifi_mid_choice(phone, spectator):
    expect(phone).to_have_title("Your turn · Architects")
    phone.locator('[data-move="take left"]').tap()
    phone.context.set_offline(True)
    expect(phone.locator("[data-part=offline]")).to_be_visible()
    _, told, seat = standing(spectator)
    phone.locator("[data-part=confirm]").tap()
    phone.context.set_offline(False)
    standing(spectator, after=told)
    taken = board(spectator).evaluate(f"(board) => board.position.log[{told}]")
    assert (taken["type"], taken["seat"]) == ("take", seat)


def lose_storage_and_get_the_seat_back(phone, name, host):
    phone.evaluate("localStorage.removeItem('architects.players')")
    reload(phone)
    tap(phone, "reclaim.start")
    phone.locator("[data-sheet=reclaim]").get_by_text(name, exact=True).click()
    expect(host.locator(".let-in-number")).to_have_text(phone.locator(".let-in-number").inner_text())
    tap(host, "let_in.yes")
    expect(phone.locator("[data-sheet=claim]")).to_be_hidden()


def all_show_the_same_scores(pages, spectator):
    totals = ".finale td[data-category=total]"
    expect(spectator.locator(totals)).to_have_count(len(pages))
    for page in pages:
        expect(page.locator(totals)).to_have_text(spectator.locator(totals).all_inner_texts())


def test_a_host_and_three_phones_play_a_game_and_a_rematch(devices):
    devices.expect_error("WebSocket connection to .* failed")
    devices.expect_error("status of 40[49]")
    link, pages = gather(devices)
    host = pages[0]
    tap(host, "lobby.start")
    host.wait_for_selector(".tabletop")
    spectator = devices.open(link, size=PHONE, **STILL)
    expect(spectator.locator(".table-banner")).to_contain_text(Text("seat.watching").render("en"))

    play(pages, spectator, until=pages[2])
    drop_off_the_wifi_mid_choice(pages[2], spectator)
    lose_storage_and_get_the_seat_back(pages[3], "Li", host)
    play(pages, spectator)
    all_show_the_same_scores(pages, spectator)

    tap(host, "rematch.start")
    expect(spectator.locator("[data-sheet=finale]")).to_be_hidden()
    play([*pages[1:], host], spectator, until=host)
    play([*pages[1:], host], spectator, until=pages[1])
    finish_game(*(socket_of(devices, page) for page in pages))  # Every seat has clicked in its new place.
    all_show_the_same_scores(pages, spectator)
    assert [row["games"] for row in table_of(devices, link)["standings"]] == [2] * 4
