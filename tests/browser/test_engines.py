"""WebKit and Firefox play a game, join a lobby and show every screen of the tour."""

import os

import pytest

from tests.browser import checks
from tests.browser.devices import PHONE
from tests.browser.engines import ENGINES, EngineDevices
from tests.browser.joining import sit
from tests.browser.playing import play_by_clicking
from tests.browser.screens import TOUR, choices
from tests.support.client import is_over, open_table, seat_field
from tests.support.waiting import wait_until


@pytest.fixture(params=ENGINES)
def devices(request, server, tmp_path):
    engine = ENGINES[request.param]
    if not engine.is_installed():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{engine.__name__} is not installed")
    with engine(tmp_path) as browser:
        yield EngineDevices(browser, server, painted=False)


# One test, since starting a browser costs more than most of what it then does.
def test_a_guest_joins_and_plays_to_the_end_and_every_screen_fits(devices):
    join_and_play(devices)
    faults = {}
    for part in (part for part in TOUR if part is not choices):  # The game has shown those.
        for name, page in part(devices, size=PHONE, language="zh"):
            faults[name] = checks.too_wide(page) + checks.spilling(page) + checks.small_targets(page)
        devices.close()
    assert faults
    assert {name: found for name, found in faults.items() if found} == {}

    assert devices.errors == []


def join_and_play(devices):
    host = open_table(devices.server, "Mei")
    page = devices.open("/join", size=PHONE)
    page.locator("[name=code]").fill(host.look()["table"]["code"])
    sit(page, "Bo")
    wait_until(lambda: seat_field(host.look(), "name") == ["Mei", "Bo"], "the guest to sit down")
    host.post("start")
    host.post("cover", seat_id=host.look()["table"]["seats"][0]["id"], on=True)
    assert play_by_clicking(page) > 5
    page.wait_for_selector("[data-sheet=finale]")
    assert is_over(host.look())
    page.evaluate("""console.error("proof that errors are heard")""")
    devices.close()
    assert devices.errors == ["proof that errors are heard"]
    devices.expect_error("proof")
