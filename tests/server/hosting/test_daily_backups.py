"""The copies that a server makes by itself: when they are made, and which of them stay."""

import shutil
import time
from contextlib import closing
from datetime import date, datetime
from pathlib import Path
from types import SimpleNamespace

import pytest

from architects.hosting.database import damage_record
from architects.hosting.database.backups import backup_folder, daily, uploads
from architects.hosting.database.default_path import default_database
from architects.hosting.database.salvage.report import report
from architects.hosting.database.server_database import ServerDatabase
from architects.server.limits import DAY
from tests.support.damage import ADD_A_TABLE, root_page, zero_page
from tests.support.databases import FIRST_RELEASE, dump, execute


class Laptop:
    """The default database, on a computer whose date the test sets."""

    def __init__(self, monkeypatch):
        self.path = Path(default_database())
        self.path.parent.mkdir()
        execute(self.path, FIRST_RELEASE.read_text(encoding="utf-8"))
        self.now = datetime(2026, 3, 1, 18).timestamp()
        monkeypatch.setattr(backup_folder, "time", SimpleNamespace(time=lambda: self.now))
        monkeypatch.setattr(daily, "date", SimpleNamespace(today=lambda: date.fromtimestamp(self.now)))

    def open(self):
        return closing(ServerDatabase(str(self.path)))

    def play(self):
        self.now += 600
        execute(self.path, "UPDATE tables SET version = version + 1")

    def run_on(self, *days):
        """Days are counted from the 1st of March."""
        for day in days:
            self.now = datetime(2026, 3, 1, 18).timestamp() + (day - 1) * DAY
            with self.open() as database:
                database.daily_backup.update()

    @property
    def dailies(self):
        return [copy.path for copy in reversed(backup_folder.listed(str(self.path))) if copy.kind == "daily"]

    @property
    def days(self):
        return [path.name[16:21] for path in self.dailies]


@pytest.fixture
def laptop(architects, monkeypatch):
    return Laptop(monkeypatch)


def march(*days):
    return [f"03-{day:02}" for day in days]


def test_the_days_copy_follows_the_evening_and_its_first_is_kept_until_the_next_day(laptop):
    with laptop.open() as database:
        before = dump(laptop.path)
        assert [database.daily_backup.update() for _ in range(2)] == [True, False]
        laptop.play()
        assert database.daily_backup.update()
        assert list(map(dump, laptop.dailies)) == [before, dump(laptop.path)]
        laptop.play()
    after = dump(laptop.path)
    assert list(map(dump, laptop.dailies)) == [before, after]
    laptop.run_on(8)
    assert (laptop.days, dump(laptop.dailies[0])) == (march(1, 8), after)


def test_seven_days_are_kept_and_a_copy_that_is_put_back_stays(laptop, tmp_path):
    laptop.run_on(1)
    downloaded = Path(shutil.copy2(laptop.dailies[0], tmp_path))
    laptop.run_on(*range(2, 10))
    assert laptop.days == march(*range(3, 10))
    shutil.copy2(downloaded, backup_folder.folder(str(laptop.path)))
    laptop.run_on(10, 11)
    assert laptop.days == march(1, *range(5, 12))


def test_a_file_that_is_picked_stays_though_a_daily_copy_is_just_like_it(laptop, tmp_path):
    laptop.run_on(1)
    picked = Path(shutil.copy(laptop.dailies[0], tmp_path))
    content, added = picked.read_bytes(), uploads.add(str(laptop.path), picked, picked.name, laptop.now)
    laptop.run_on(*range(2, 9))
    assert (backup_folder.folder(str(laptop.path)) / added).read_bytes() == content


def test_an_earlier_releases_copies_go_on_rotating(laptop):
    laptop.run_on(*range(2, 9))
    Path(f"{laptop.path}.rotated-backups").unlink()
    shutil.copy(laptop.dailies[0], laptop.dailies[0].with_name("architects-2026-03-01-120000-daily.db"))
    laptop.run_on(9)
    assert laptop.days == march(1, *range(3, 10))


@pytest.mark.parametrize("wrong_day", [47, -40])
def test_a_wrong_date_takes_one_place_and_leaves_in_its_turn(laptop, wrong_day):
    laptop.run_on(*range(1, 8), wrong_day)
    assert set(laptop.days) > set(march(*range(2, 8)))
    laptop.run_on(*range(8, 15))
    assert laptop.days == march(*range(8, 15))


def garble(path):
    execute(path, "UPDATE games SET record = substr(record, 1, 100)")


@pytest.mark.parametrize(
    "spoil",
    [
        garble,
        lambda path: zero_page(path, root_page(path, "games")),
        lambda path: zero_page(path, 1),
        Path.unlink,
    ],
    ids=["a row", "a table", "the first page", "the file"],
)
def test_a_damaged_database_pushes_no_good_copy_out(laptop, spoil):
    laptop.run_on(*range(1, 8))
    good = {path: path.read_bytes() for path in laptop.dailies}
    spoil(laptop.path)
    with laptop.open():
        execute(laptop.path, ADD_A_TABLE)
    laptop.run_on(*range(8, 17))
    assert report(laptop.path)["last_good"] == max(good).name
    damage_record.accept(laptop.path)
    laptop.run_on(17)
    assert laptop.days == march(*range(1, 8), *range(11, 18))
    assert {path: path.read_bytes() for path in good} == good


def test_damage_under_a_running_server_is_found_before_the_next_copy(laptop):
    with laptop.open() as database:
        database.daily_backup.update()
        laptop.play()
        database.daily_backup.update()
        good = laptop.dailies
        laptop.play()
        garble(laptop.path)
        database.daily_backup.update()
    assert laptop.dailies[:2] == good
    assert (report(laptop.path)["games"], report(laptop.path)["last_good"]) == (2, good[1].name)


def test_a_failed_copy_is_known_until_one_succeeds(laptop, monkeypatch):
    with laptop.open() as database:
        with monkeypatch.context() as full:
            full.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1000))
            database.daily_backup.update()
        assert database.daily_backup.problem.render("en").endswith("the disk is full.")
        database.daily_backup.update()
        assert (database.daily_backup.problem, laptop.days) == (None, march(1))


def test_a_backup_is_listed_under_any_name_but_not_another_databases(laptop):
    laptop.run_on(1)
    (made,) = laptop.dailies
    laptop.path.with_name("other.db").touch()
    names = [
        f"{made.stem} (1).db",
        f"{made.stem} - 副本.db",
        "俱乐部.DB",
        "architects-2026-13-45-000000-daily.db",
    ]
    for name in (*names, made.name.replace("architects", "other"), "notes.txt"):
        shutil.copyfile(made, made.with_name(name))
    listed = {
        copy.path.name: copy for copy in backup_folder.listed(str(laptop.path)) if copy.kind != "upgrade"
    }
    assert listed.keys() == {made.name, *names}
    assert [listed[name].kind for name in names] == ["daily", "daily", "added", "added"]
    assert listed[names[0]].made_at == laptop.now
    assert listed[names[2]].made_at == pytest.approx(time.time(), abs=DAY)


def test_the_folder_is_shown_where_it_really_is(architects, tmp_path):
    """The Microsoft Store's Python redirects the data folder, which only resolving the path reveals."""
    (tmp_path / "private").mkdir()
    (tmp_path / "data").symlink_to(tmp_path / "private")
    assert backup_folder.folder(default_database()) == tmp_path / "private" / "backups"
