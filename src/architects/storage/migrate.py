"""Brings a database to this release's schema."""

from pathlib import Path

from sqlalchemy import Connection, inspect, text

from architects.locales import Problem, Text
from architects.locales.user_text import quoted

MIGRATIONS = Path(__file__).parent / "migrations"
_UPGRADE_LOCK = 7_000_007


def revisions() -> list[str]:
    """Each file is named for its revision, so that a start with nothing to do need not load Alembic."""
    return sorted(path.name.partition("_")[0] for path in (MIGRATIONS / "versions").glob("[0-9]*.py"))


def upgrade(connection: Connection) -> None:
    """All or nothing, and one process at a time."""
    if connection.dialect.name == "postgresql":
        connection.execute(text("SET LOCAL statement_timeout = 0"))
        connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _UPGRADE_LOCK})
    present = inspect(connection).get_table_names()
    found = None
    if "alembic_version" in present:
        found = connection.scalar(text("SELECT version_num FROM alembic_version"))
    elif present and connection.dialect.name == "sqlite":
        raise Problem(Text("serve.db_foreign"))
    if found is not None and found not in revisions():
        raise Problem(Text("serve.db_newer", revision=quoted(found)))
    if found == revisions()[-1]:
        return

    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")
