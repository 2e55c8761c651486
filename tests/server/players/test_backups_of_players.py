"""Players go through backups on either database, and their loss is reported."""

import pytest

from architects.app.schema import metadata
from architects.hosting.database.backups import restoring, writing
from architects.hosting.database.salvage.report import report
from architects.hosting.database.server_database import ServerDatabase
from tests.server.carrying.players import sample
from tests.server.players.home_server import HomeServer
from tests.support.damage import root_page, zero_page


def every_row(server):
    return {table.name: set(server.rows(table)) for table in metadata.sorted_tables}


def test_all_that_a_player_has_survives_postgresql_and_sqlite(postgres, tmp_path):
    with HomeServer(postgres.new_database()) as first:
        mei = first.player("小梅")
        first.browser().sign_in("小梅", mei.key)
        mei.call("/me/import", sample())
        mei.call("/clubs", {"name": "Club"})
        mei.call(f"/me/tables/{mei.call('/tables', {})['table']}", {})
        first.browser().ask("小梅")
        before, rows = mei.account, every_row(first)
    unused = {"deal_levels", "deal_secret", "evenings", "moves", "processes", "reviews"}
    unused |= {"outbox", "push_keys", "push_subscriptions"}  # tests/server/notifications backs these up.
    assert {name for name in rows if not rows[name]} <= unused
    source = first.target
    for step, target in enumerate((str(tmp_path / "restored.db"), postgres.new_database())):
        writing.back_up(source, tmp_path / f"backup-{step}.db")
        restoring.restore(tmp_path / f"backup-{step}.db", source := target)
    with HomeServer(source) as last:
        assert every_row(last) == rows
        assert last.browser(token=mei.token).account == before
        assert last.browser().sign_in("小梅", mei.key).player == mei.player


@pytest.mark.parametrize(("table", "lost"), [("players", (2, 0)), ("devices", (0, 2))])
def test_the_owner_is_told_of_lost_players_and_devices(tmp_path, table, lost):
    with HomeServer(path := tmp_path / "players.db") as server:
        for name in ("Mei", "Bo"):
            server.player(name)
    zero_page(path, root_page(path, table))
    ServerDatabase(str(path)).close()
    assert (report(path)["players"], report(path)["devices"]) == lost
