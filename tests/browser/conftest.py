"""A real server and a real Chromium. A test fails if any of its pages logs an error."""

import os
from collections import defaultdict

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.devices import HOST_NAME, TEST_OPTION, find_chromium, launch
from tests.browser.reuse import ReusedDevices
from tests.support.server import Server


@pytest.fixture(scope="package")
def server():
    limits = {"new_tables_per_minute": 1000, "requests_per_minute": 100_000}
    with Server("--allow-host", HOST_NAME, studies_on_demand=True, **limits) as running:
        yield running


# Playwright's event loop would get in the way of other folders' asyncio tests if it outlived this one.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        if find_chromium(playwright) is None:
            (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not installed")
        chromium = launch(playwright, TEST_OPTION)
        yield chromium
        chromium.close()


@pytest.fixture(scope="package")
def idle_devices(browser):
    return defaultdict(list)


@pytest.fixture
def devices(browser, server, idle_devices):
    """`devices.open(path, size=PHONE, language="zh", …)` gives a page with storage of its own."""
    opened = ReusedDevices(browser, server, idle_devices)
    yield opened
    opened.close()
    assert opened.errors == []
