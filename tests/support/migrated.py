"""Empty databases with today's schema. They are copies, since migrating costs more than most tests do."""

import tempfile
from functools import cache
from pathlib import Path

from architects.server.database.database import Database


def migrate(target):
    Database(str(target)).close()


@cache
def _empty_file():
    with tempfile.TemporaryDirectory() as folder:
        migrate(path := Path(folder, "empty.db"))
        return path.read_bytes()


def created_if_missing(target):
    """Returns the path or URL as text. A URL, and a file that exists, are left as they are."""
    if "://" not in str(target) and not Path(target).exists():
        Path(target).write_bytes(_empty_file())
    return str(target)


@cache
def _template(postgres):
    migrate(url := postgres.new_database())
    return url.rpartition("/")[2]


def migrated_database(postgres):
    return postgres.new_database(template=_template(postgres))
