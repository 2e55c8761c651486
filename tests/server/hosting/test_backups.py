"""`architects backup` and `architects restore`, and the copy before an upgrade."""

import os
import shutil
import signal
import sqlite3
import subprocess
import sys
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path

import psycopg
import pytest

from architects.hosting.database.backups import backup_folder, restoring, writing
from architects.hosting.database.default_path import default_database
from architects.hosting.database.server_database import ServerDatabase
from architects.locales import Problem
from architects.server.database import migrate
from tests.server.local_tables import LocalDevice, LocalTables
from tests.support.client import open_table
from tests.support.damage import ADD_A_TABLE
from tests.support.databases import FIRST_RELEASE, dump, execute
from tests.support.waiting import wait_until

KILLED = """
import os
from architects.cli import main
from architects.hosting.database.backups import checksum

checksum.add = lambda path: os.kill(os.getpid(), {how})
main()
"""
LATER_MIGRATION = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "9000", "{latest}"

def upgrade():
    op.create_table("teams", sa.Column("id", sa.Integer, primary_key=True), sa.Column("open", sa.Boolean))
    op.create_table("captains", sa.Column("team", sa.Integer, sa.ForeignKey("teams.id")))
"""


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    """A backup of a finished game and a live one."""
    folder = tmp_path_factory.mktemp("sample")
    ServerDatabase(str(execute(folder / "source.db", FIRST_RELEASE.read_text(encoding="utf-8")))).close()
    writing.back_up(str(folder / "source.db"), folder / "sample.db")
    return folder / "sample.db"


@pytest.fixture
def db(architects, sample):
    """The default database, which holds one table more than the sample."""
    restoring.restore(sample, default_database())
    return Path(execute(default_database(), f"PRAGMA journal_mode = WAL; {ADD_A_TABLE}"))


@pytest.fixture
def later_schema(tmp_path, monkeypatch):
    """A release with two more tables."""
    folder = shutil.copytree(migrate.MIGRATIONS, tmp_path / "migrations")
    (folder / "versions" / "9000_teams.py").write_text(LATER_MIGRATION.format(latest=migrate.revisions()[-1]))
    monkeypatch.setattr(migrate, "MIGRATIONS", folder)


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_a_backup_taken_during_live_games_restores_whole(kind, request, architects, tmp_path):
    fixture, file, done = request.getfixturevalue, tmp_path / "备份 #1 100%.db", threading.Event()
    server = fixture("spare_server") if kind == "sqlite" else fixture("pair")[0]
    target = tmp_path / "new folder" / "new.db" if kind == "sqlite" else fixture("postgres").new_database()
    players = [open_table(server, "小美", "Bo", start=True).connect() for _ in range(3)]

    def play(player):
        while not done.is_set() and player.wait_for_turn():
            player.move()

    with ThreadPoolExecutor() as threads:
        playing = threads.map(play, players)
        try:
            wait_until(lambda: all(player.state["game"]["step"] > 2 for player in players))
            acknowledged = [player.state["game"]["step"] for player in players]
            assert architects("backup", file, "--db", server.db)[::2] == (0, "")
        finally:
            done.set()
        list(playing)

    status, _, complaint = architects("restore", file, "--db", server.db)
    assert (status, "has the database open" in complaint) == (1, True)
    assert architects("restore", file, "--db", target)[::2] == (0, "")
    with LocalTables(target) as restored:
        for player, step in zip(players, acknowledged, strict=True):
            back = LocalDevice(restored, player.table, player.token)
            game = back.state["game"]
            assert game["step"] >= step
            assert game["events"] == player.log[: len(game["events"])]
            player.disconnect()
        assert back.finish_game()["game"]["view"]["winners"]


def test_what_a_restore_replaces_is_kept_and_can_be_brought_back(architects, db, sample):
    before = dump(db)
    _, said, _ = architects("restore", sample)
    (kept,) = backup_folder.listed(str(db))
    assert said == f"Restored from {sample}: 2 tables, 2 games.\nWhat it replaced is kept as {kept.path}\n"
    assert dump(db) == dump(sample) != before
    assert architects("restore", kept.path)[0] == 0
    assert dump(db) == before


def test_tables_of_a_later_schema_go_through_postgresql_and_back(
    architects, db, later_schema, postgres, tmp_path
):
    ServerDatabase(str(db)).close()
    execute(db, "INSERT INTO teams VALUES (7, 1); INSERT INTO captains VALUES (7)")
    url, there, back = postgres.new_database(), tmp_path / "there.db", tmp_path / "back.db"
    assert architects("backup", back, "--db", url)[0] == 1  # It is still empty.
    assert architects("backup", there)[0] == 0
    for _ in range(2):
        assert architects("restore", there, "--db", url)[::2] == (0, "")
    assert architects("backup", back, "--db", url)[0] == 0
    (kept,) = backup_folder.listed(url)
    assert dump(back) == dump(kept.path) == dump(db)
    with psycopg.connect(url) as connection:
        assert connection.execute("INSERT INTO teams (open) VALUES (false) RETURNING id").fetchone()[0] > 7

    execute(there, "UPDATE tables SET id = 'longer than PostgreSQL allows' WHERE id = 'another'")
    assert architects("restore", there, "--db", url)[0] == 1
    with psycopg.connect(url) as connection:
        assert connection.execute("SELECT count(*) FROM teams").fetchone() == (2,)


def rewritten(change):
    return lambda path: path.write_bytes(change(path.read_bytes()))


def anew(script):
    return lambda path: (path.unlink(), execute(path, script))


BAD_FILES = {
    "missing": (Path.unlink, "no such file"),
    "a folder": (lambda path: (path.unlink(), path.mkdir()), "a folder"),
    "no bytes": (rewritten(lambda _: b""), "is empty"),
    "no rows": (lambda path: (path.unlink(), ServerDatabase(str(path)).close()), "is empty"),
    "cut in the header": (rewritten(lambda data: data[:10]), "cut short"),
    "cut at a page": (rewritten(lambda data: data[:-4096]), "cut short"),
    "cut by a byte": (rewritten(lambda data: data[:-1]), "cut short"),
    "a record": (rewritten(lambda _: b'{"format": 1}'), "not a backup"),
    "another program's": (
        anew("CREATE TABLE alembic_version AS SELECT '0001' AS version_num"),
        "not a backup",
    ),
    "newer": (lambda path: execute(path, "UPDATE alembic_version SET version_num = '9999'"), "later release"),
    "one letter changed": (rewritten(lambda data: data.replace(b'"wood"', b'"gold"', 1)), "damaged"),
    "a page lost": (rewritten(lambda data: data[:24] + b"1234" + data[28:-4096] + bytes(4096)), "damaged"),
    "a row garbled": (lambda path: execute(path, "UPDATE games SET record = '{'"), "damaged"),
    "a table dropped": (lambda path: execute(path, "DROP TABLE moves"), "damaged"),
}


@pytest.mark.parametrize(("spoil", "reason"), BAD_FILES.values(), ids=BAD_FILES)
def test_a_bad_file_is_refused_and_changes_nothing(architects, db, sample, tmp_path, spoil, reason):
    spoil(file := shutil.copyfile(sample, tmp_path / "file.db"))
    before = files_in(tmp_path)
    status, _, complaint = architects("restore", file)
    assert (status, reason in complaint.partition("nothing has changed")[2]) == (1, True), complaint
    assert files_in(tmp_path) == before


SPOILT_DATABASES = ["cut at a page", "a record", "newer", "a page lost"]


@pytest.mark.parametrize("how", SPOILT_DATABASES)
def test_a_database_that_no_longer_opens_is_restored_and_kept(architects, db, sample, how):
    BAD_FILES[how][0](db)
    spoilt = db.read_bytes()
    assert architects("restore", sample)[::2] == (0, "")
    assert dump(db) == dump(sample)
    assert backup_folder.listed(str(db))[0].path.read_bytes()[100:] == spoilt[100:]


def test_another_programs_database_is_neither_replaced_nor_backed_up(architects, sample, tmp_path):
    other = execute(tmp_path / "notes.db", "CREATE TABLE notes AS SELECT 'milk' AS text")
    before = files_in(tmp_path)
    for command in (["restore", sample], ["backup", tmp_path / "copy.db"]):
        assert "another program" in architects(*command, "--db", other)[2]
    assert files_in(tmp_path) == before


def test_a_copy_made_by_hand_of_an_old_release_is_restored_with_its_log(architects, tmp_path):
    old = execute(tmp_path / "old.db", FIRST_RELEASE.read_text(encoding="utf-8"))
    with closing(sqlite3.connect(old)) as connection:
        connection.executescript("PRAGMA journal_mode = WAL; DELETE FROM tables WHERE rowid = 1")
        for suffix in ("", "-wal"):
            shutil.copyfile(f"{old}{suffix}", tmp_path / f"copy.db{suffix}")
    assert "1 table, 2 games" in architects("restore", tmp_path / "copy.db")[1]


@pytest.mark.parametrize(
    "how", ["missing", "no bytes", "no rows", "a record", "a page lost", "a row garbled"]
)
def test_a_missing_empty_or_damaged_database_gives_no_backup(architects, db, tmp_path, how):
    BAD_FILES[how][0](db)
    (older := tmp_path / "older.db").write_text("the last good backup")
    before = files_in(tmp_path)
    assert architects("backup", older, "--force")[0] == 1
    assert files_in(tmp_path) == before


def test_a_backup_overwrites_only_when_told_to_and_never_the_database(architects, db, tmp_path):
    (file := tmp_path / "games.db").write_text("something")
    os.link(db, tmp_path / "link.db")
    before = files_in(tmp_path)
    assert "--force" in architects("backup", file)[2]
    assert "folder does not exist" in architects("backup", tmp_path / "absent" / "games.db")[2]
    assert "a folder" in architects("backup", tmp_path, "--force")[2]
    assert "--db takes" in architects("restore", db, "--db", ":memory:")[2]
    for itself in (db, f"{db}-wal", tmp_path / "link.db", db.parent / ".." / "data" / db.name):
        assert "the database itself" in architects("backup", itself, "--force")[2]
        assert "the database itself" in architects("restore", itself)[2]
    assert files_in(tmp_path) == before
    assert architects("backup", file, "--force")[1] == f"Backed up to {file}: 3 tables, 2 games.\n"
    assert dump(file) == dump(db)


def test_a_disk_that_fills_up_loses_nothing(architects, db, sample, tmp_path):
    resource = pytest.importorskip("resource")
    execute(db, "UPDATE tables SET document = printf('%200000d', 1) WHERE id = 'another'")
    before, usual = files_in(tmp_path), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (sample.stat().st_size + 50_000, usual[1]))
    try:
        statuses = [architects("backup", tmp_path / "new.db")[0], architects("restore", sample)[0]]
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert statuses == [1, 1]
    assert files_in(tmp_path) == before


def test_the_default_database_is_copied_before_an_upgrade_or_not_upgraded(db, later_schema):
    before = dump(db)
    backup_folder.folder(str(db)).write_text("in the way")
    with pytest.raises(Problem, match="before it is upgraded"):
        ServerDatabase(str(db))
    backup_folder.folder(str(db)).unlink()
    for _ in range(2):
        ServerDatabase(str(db)).close()
    (copy,) = backup_folder.listed(str(db))
    assert (copy.kind, dump(copy.path)) == ("upgrade", before)
    assert dump(db) != before


def test_a_scratch_copy_that_cannot_be_deleted_fails_nothing(architects, db, sample, tmp_path, monkeypatch):
    def held_by_a_virus_scanner(*_, **__):
        raise PermissionError

    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.setattr(os, "rmdir", held_by_a_virus_scanner)
    assert architects("backup", tmp_path / "games.db")[::2] == (0, "")
    assert architects("restore", sample)[::2] == (0, "")
    assert dump(db) == dump(sample)


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGTERM])
@pytest.mark.parametrize("command", ["backup", "restore"])
def test_a_killed_command_leaves_no_copy_beyond_the_next(
    architects, db, sample, tmp_path, monkeypatch, command, how
):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    arguments = [command, sample if command == "restore" else tmp_path / "games.db", "--db", db]
    environment = os.environ | {"TMPDIR": str(tmp_path)}
    killed = subprocess.run([sys.executable, "-c", KILLED.format(how=int(how)), *arguments], env=environment)
    assert killed.returncode == (130 if how == signal.SIGTERM else -how)
    assert any(tmp_path.rglob("unfinished-*")) == (how == signal.SIGKILL)
    assert architects(*arguments)[0] == 0
    assert list(tmp_path.rglob("unfinished-*")) == []


def test_a_backup_is_written_in_a_folder_that_inherits_its_permissions(tmp_path):
    """On Windows, mode 700 gives a folder an ACL of its own, which a file keeps when it is moved out."""
    (ordinary := tmp_path / "ordinary").mkdir()
    with writing.atomic_backup_file(tmp_path / "games.db") as unfinished:
        assert unfinished.parent.stat().st_mode == ordinary.stat().st_mode
        unfinished.write_bytes(bytes(100))


@contextmanager
def without_privileges():
    """Root may write anywhere."""
    user = os.geteuid()
    os.seteuid(user or 65534)
    try:
        yield
    finally:
        os.seteuid(user)


@pytest.mark.parametrize("has_log", [False, True])
def test_a_database_in_a_read_only_folder_is_backed_up(db, has_log):
    with tempfile.TemporaryDirectory() as name, closing(sqlite3.connect(db)) as connection:
        data, file = Path(name, "data"), Path(name, "games.db")
        data.mkdir()
        if has_log:
            connection.executescript("DELETE FROM tables WHERE id = 'another'")
            shutil.copyfile(f"{db}-wal", data / "club.db-wal")
        source = shutil.copyfile(db, data / "club.db")
        expected = dump(db)
        Path(name).chmod(0o777)
        data.chmod(0o555)
        with without_privileges():
            writing.back_up(str(source), file)
        assert dump(file) == expected

        source.chmod(0)
        with without_privileges(), pytest.raises(Problem, match=r"club\.db cannot be read"):
            writing.back_up(str(source), file, replace=True)
