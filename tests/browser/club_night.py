"""Phones at a club's evening, and the tour of the club's screens."""

from tests.browser.devices import PHONE, visit
from tests.browser.joining import STILL, tap
from tests.support.club import ClubDevice

MEMBERS = [
    *(
        "老王",
        "小梅",
        "欧阳娜娜和她的好朋友们",
        "Bartholomew-Augustus",
        "阿杰",
        "陈思远",
        "李奶奶",
        "Jo",
        "大刘",
    ),
    *("周雨桐", "<b>Sam</b>", "赵一鸣", "小鹿", "孙悦", "Kai", "吴老师", "郑好", "林晚"),
]


def holding(page, device, path):
    """Gives the page this device's token for its club, and goes to `path`."""
    page.wait_for_selector("main > *")
    kept = [{"id": device.club, "name": "", "token": device.token}]
    page.evaluate("(kept) => localStorage.setItem('architects.clubs', JSON.stringify(kept))", kept)
    page.goto(path)  # A page takes stored tokens over as it loads.
    return page


def device_behind(page, server):
    """A protocol client with the token of a page that shows an evening."""
    (kept,) = page.evaluate("JSON.parse(localStorage['architects.clubs'])")
    (player,) = page.evaluate("JSON.parse(localStorage['architects.players'])")
    return ClubDevice(server, kept["id"], player["token"], page.url.split("/")[4].partition("?")[0])


def phone_at(devices, path, **options):
    return devices.open(path, **{"size": PHONE, **STILL, **options})


def tap_name(page, name, within="main"):
    page.locator(f"{within} button").filter(has=page.get_by_text(name, exact=True)).first.click()


def club(devices, **device):
    organiser = ClubDevice.found(devices.server).open_evening(MEMBERS[:8], boxes=2, minutes=30)
    organiser.play_round(len)
    organiser.command("pair")
    organiser.command("start")
    evening = f"/evening/{organiser.evening}"
    page = devices.open(evening, **device)
    page.wait_for_selector(".name-buttons")
    yield "check-in", page
    holding(page, organiser.check_in(MEMBERS[0]), evening).wait_for_selector(".own-seat")
    yield "own-seat", page
    tap(page, "lookup.token")
    tap(page, "education")
    yield "token-lookup", page
    tap(page, "close")
    tap(page, "tab-console")
    page.wait_for_selector(".invite-code")
    yield "console", page
    tap(page, "console.settings")
    yield "evening-settings", page
    for name, path, part in (
        ("evening-pad", f"{evening}/score/1/0", ".box-scores"),
        ("evening-tv", f"{evening}/tv", ".invite-code"),
        ("ladder", f"/club/{organiser.club}", ".ladder"),
        ("person", f"/club/{organiser.club}/{organiser.person(MEMBERS[0])}", ".time-chart"),
    ):
        visit(page, path)
        page.wait_for_selector(part)
        yield name, page
    organiser.command("teach", people=list(map(organiser.person, MEMBERS[1:3])))
    visit(page, f"{evening}?tab=tables")
    tap(page, "table", ".table-cards + .table-cards")
    tap(page, "family.help")
    yield "teaching-help", page
