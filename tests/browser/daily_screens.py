"""The tour of today's deal and the challenges."""

from datetime import date, timedelta

from architects.profiles.model import file_reading
from tests.browser.devices import visit
from tests.browser.joining import tap
from tests.browser.my_page import signed_in
from tests.browser.playing import click_move
from tests.support.client import play_out
from tests.support.player_device import PlayerDevice


def finish_deal(player):
    """Plays today's deal over the protocol. Returns the day."""
    device = player.at(player.call("/deal/tries", {"pace": "instant"})["table"]).connect()
    occasion = play_out(device)["table"]["occasion"]
    device.disconnect()
    return occasion.removeprefix("deal/")


def regular(server, days, name="Mei"):
    """A player who has played the deal on so many earlier days, missing one in five."""
    player = PlayerDevice.new(server, name)
    today = date.fromisoformat(player.call("/deal")["today"])
    deals = [
        {"day": str(today - timedelta(age)), "game": f"g{age}", "started": 0, "finished": 0, "counts": True}
        | {"own": 30 + age * 7 % 19, "rival": 37, "won": age * 7 % 19 > 7}
        for age in range(1, days + 1)
        if age % 5
    ]
    player.call(
        "/me/import", {"format": file_reading.FORMAT, "version": file_reading.VERSION, "deals": deals}
    )
    return player


def daily(devices, **device):
    mei = regular(devices.server, 30)
    page = signed_in(devices, "/deal", mei, **device)
    page.wait_for_selector(".deal-week")
    yield "deal", page
    finish_deal(PlayerDevice.new(devices.server, "Bartholomew-Augustus"))
    visit(page, f"/deal/{finish_deal(mei)}")
    page.wait_for_selector("[data-key=level-10]")
    yield "deal-results", page
    tap(page, "deal.share")
    page.wait_for_selector(".deal-message")
    yield "deal-share", page
    visit(page, "/challenges/babylon-1")
    page.wait_for_selector(".challenge-briefing")
    yield "challenge", page
    tap(page, "challenge.play")
    page.wait_for_selector(".challenge-chips")
    yield "challenge-board", page
    for move in ("take left", "token engineering"):
        click_move(page, move)
    page.wait_for_selector(".challenge-verdict")
    yield "challenge-verdict", page
    tap(page, "challenge.all")
    page.wait_for_selector(".challenge-wonders")
    yield "challenges", page
