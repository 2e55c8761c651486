"""Players go through backups on either database, and their loss is reported."""

from pathlib import Path

import pytest

from architects.app.schema import metadata
from architects.hosting.database.backups import restoring, writing
from architects.hosting.database.salvage.report import report
from architects.hosting.database.server_database import ServerDatabase
from tests.server.carrying.players import sample
from tests.server.players.home_server import HomeServer
from tests.server.test_releases import restored
from tests.support.damage import root_page, zero_page

SAMPLE = Path(__file__).parents[1] / "databases" / "friends" / "1.5.sql"
IN_THE_SAMPLE = {"classrooms", "inviters", "member_invitations", "members"}
IN_THE_SAMPLE |= {"outbox", "push_keys", "push_subscriptions"}


def every_row(server):
    return {table.name: set(server.rows(table)) for table in metadata.sorted_tables}


def through_both_databases(source, postgres, tmp_path):
    """Restores its backup to SQLite, and a backup of that to PostgreSQL. Returns the last."""
    for step, target in enumerate((str(tmp_path / "restored.db"), postgres.new_database())):
        writing.back_up(source, tmp_path / f"backup-{step}.db")
        restoring.restore(tmp_path / f"backup-{step}.db", source := target)
    return source


def test_all_that_a_player_has_survives_postgresql_and_sqlite(postgres, tmp_path):
    with HomeServer(postgres.new_database()) as first:
        mei = first.player("小梅")
        first.browser().sign_in("小梅", mei.key)
        mei.call("/me/import", sample())
        mei.call("/clubs", {"name": "Club"})
        mei.call(f"/me/tables/{mei.call('/tables', {})['table']}", {})
        first.browser().ask("小梅")
        before, rows = mei.account, every_row(first)
    unused = {"deal_levels", "deal_secret", "evenings", "moves", "processes", "reviews", *IN_THE_SAMPLE}
    assert {name for name in rows if not rows[name]} <= unused
    with HomeServer(through_both_databases(first.target, postgres, tmp_path)) as last:
        assert every_row(last) == rows
        assert last.browser(token=mei.token).account == before
        assert last.browser().sign_in("小梅", mei.key).player == mei.player


def test_members_invitations_and_notifications_survive_sqlite_and_postgresql(postgres, tmp_path):
    restored(SAMPLE, tmp_path / "site.db")
    with HomeServer(str(tmp_path / "site.db")) as first:
        rows = every_row(first)
    assert all(rows[name] for name in IN_THE_SAMPLE)
    with HomeServer(through_both_databases(first.target, postgres, tmp_path)) as last:
        assert every_row(last) == rows


@pytest.mark.parametrize(("table", "lost"), [("players", (2, 0)), ("devices", (0, 2))])
def test_the_owner_is_told_of_lost_players_and_devices(tmp_path, table, lost):
    with HomeServer(path := tmp_path / "players.db") as server:
        for name in ("Mei", "Bo"):
            server.player(name)
    zero_page(path, root_page(path, table))
    ServerDatabase(str(path)).close()
    assert (report(path)["players"], report(path)["devices"]) == lost
