"""One build of the pocket edition for the whole run, a file server for it, and Chromium."""

import os
import subprocess
import sys

import pytest
from filelock import FileLock

from tests.browser.conftest import browser as browser
from tests.pocket.host import Host
from tests.pocket.phones import Phones


@pytest.fixture(scope="session")
def edition(tmp_path_factory, pytestconfig):
    """The built folder, which no test may change."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "pocket-edition"
    with FileLock(f"{folder}.lock"):
        if not folder.exists():
            command = [sys.executable, "-m", "scripts.pocket_edition", folder]
            subprocess.run(command, check=True, cwd=pytestconfig.rootpath)
    return folder


@pytest.fixture
def host(edition):
    with Host(edition) as running:
        yield running


@pytest.fixture
def phones(browser, host):
    """A test fails if any of their pages logs an error."""
    opened = Phones(browser, host)
    yield opened
    opened.close()
    assert opened.errors == []
