"""One build of the pocket edition for the whole run, a file server for it, and Chromium."""

from contextlib import closing
from functools import partial

import pytest

from tests.browser.conftest import browser as browser
from tests.pocket.building import build, made_once
from tests.pocket.host import Host
from tests.pocket.phones import Phones
from tests.pocket.quick_start import save_snapshot


@pytest.fixture(scope="session")
def edition(tmp_path_factory):
    """The built folder, which no test may change."""
    return made_once(tmp_path_factory, "pocket-edition", build)


@pytest.fixture
def snapshot(browser, edition, tmp_path_factory):
    """`snapshot()` gives the folder of what a first start keeps, and runs one if no test has yet."""

    def start(folder):
        with Host(edition) as host, closing(Phones(browser, host, None)) as phones:
            save_snapshot(phones.open("#/rules", first_start=True), folder)

    return partial(made_once, tmp_path_factory, "pocket-snapshot", start)


@pytest.fixture
def host(edition):
    with Host(edition) as running:
        yield running


@pytest.fixture
def phones(browser, host, snapshot):
    """A test fails if any of their pages logs an error."""
    opened = Phones(browser, host, snapshot)
    yield opened
    opened.close()
    assert opened.errors == []
