"""Slow games to look at: friends who have played each other, their turns, and a tour of the screens."""

from tests.browser.devices import visit
from tests.browser.home_menus import from_menu
from tests.browser.joining import finish_game, tap
from tests.support.player_device import PlayerDevice


def seated_together(host, *others, **settings):
    """Each player's device at a new table, whose game has begun."""
    settings = {"pace": "instant", "start_with": 1 + len(others), **settings}
    table = host.call("/tables", {"seats": [{"name": host.name}], "settings": settings})["table"]
    for other in others:
        other.at(table).call("/seats", {"name": other.name})
    return [player.at(table) for player in (host, *others)]


def old_friends(server, *names):
    """Players who have finished a game together, and so may invite each other."""
    players = [PlayerDevice.new(server, name) for name in names]
    seats = seated_together(*players)
    finish_game(*seats)
    for seat in seats:
        seat.post("leave")
    return players


def take_turn(device):
    """Makes the first legal move until the turn has passed on."""
    while (game := device.look()["game"])["view"]["moves"]:
        device.post("move", game=game["id"], step=game["step"], move=game["view"]["moves"][0])


def over_days(devices, **device):
    mei, bo, grandma = old_friends(devices.server, "Mei", "Bartholomew-Augustus", "王小明的奶奶")
    own, *others = seated_together(mei, bo, grandma, days=3)
    for seat in (own, *others):
        take_turn(seat)
    seated_together(bo, mei, days=14)
    lobby = bo.call("/tables", {"seats": [{"name": bo.name}], "settings": {"days": 2}})["table"]
    (person,) = (each for each in bo.call("/me/people")["people"] if each["name"] == mei.name)
    bo.at(lobby).call("/invitations", {"person": person["id"]})

    page = devices.open("/", player=mei, **device)
    page.wait_for_selector("[data-part=invitation]")
    from_menu(page, "tables")
    page.wait_for_selector(".table-row")
    yield "slow-list", page
    page.keyboard.press("Escape")
    from_menu(page, "slow")
    page.locator(".people-buttons button").first.click()
    yield "slow-setup", page
    tap(page, "start_with-3")
    tap(page, "over_days.open")
    page.wait_for_selector(".lobby:has([data-part=keep-key]):has(.invited-list):has(.people-buttons)")
    yield "slow-lobby", page
    visit(page, f"/t/{own.table}")
    page.wait_for_selector("[data-sheet=recap]")
    yield "slow-recap", page
