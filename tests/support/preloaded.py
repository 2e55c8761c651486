"""What the forks of forking.py inherit: a server's imports, its compiled code and the page's parsed files."""

import gc
from functools import cache

import psycopg  # noqa: F401

import architects.cli.serve
import architects.hosting.application
import architects.hosting.database.server_database
import architects.hosting.web_server  # noqa: F401
from architects.hosting.page import assets, bundles
from architects.tables.live.warm_up import warm_up

warm_up()

# Both depend on their arguments alone, so a fork still sees a file that has changed.
bundles.read_module, bundles.read_stylesheet = cache(bundles.read_module), cache(bundles.read_stylesheet)
assets.Assets()

gc.freeze()  # A collection in a fork would write to every page that it shares, and so copy it.
