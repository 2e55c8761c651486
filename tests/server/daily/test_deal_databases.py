"""A deal keeps its cards in a second process and after a restore, and its SQL works on PostgreSQL."""

from architects.hosting.database.backups import restoring, writing
from tests.server.daily.local_site import LocalSite


def test_a_try_goes_from_sqlite_through_a_backup_to_two_processes_on_postgresql(site, postgres, tmp_path):
    mei, bo, al = (site.player(name) for name in ("Mei", "Bo", "Al"))
    whole = mei.play_deal()["events"]
    done = mei.play(mei.begin("/challenges/babylon-1"), ["take left", "token engineering"])["id"]
    table = bo.begin()
    bo.play(table, moves=5)
    writing.back_up(str(site.path), tmp_path / "backup.db")
    restoring.restore(tmp_path / "backup.db", url := postgres.new_database())
    with LocalSite(url, site.clock.read()) as one, LocalSite(url, site.clock.read()) as other:
        assert mei.on(one).deal == mei.deal
        bo.on(one).play(table, moves=5)
        assert bo.on(other).play(table)["events"] == whole
        al = al.on(one)
        assert al.play(al.begin(), moves=5)["events"][:20] == whole[:20]
        al.call("/me/import", mei.call("/me/export"))
        al.take_in(mei)
        assert [each["counts"] for each in al.deal["tries"]] == [True, False]
        assert al.deal["comparison"]["people"] == 2
        assert [each["game"] for each in al.call("/challenges")["challenges"] if each["game"]] == [done]
