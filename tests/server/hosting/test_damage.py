"""A damaged save or page says that it is damaged and harms no other table, and /healthz tells the truth."""

import logging
import sqlite3
import time
from contextlib import closing

import pytest

from architects.hosting.database.backups import making
from architects.hosting.database.salvage.report import report
from architects.hosting.database.server_database import ServerDatabase
from architects.server.errors import Damaged
from tests.server.local_tables import LocalDevice, LocalTables
from tests.support.client import Device, open_table, refused
from tests.support.damage import PAGE, root_page
from tests.support.player_device import PlayerDevice


def begun(tables):
    device = tables.open("Mei", "Bo", start=True)
    device.move()
    device.move()
    return device


def spoil(device, statement):
    values = {"table": device.table, "game": device.state["game"]["id"]}
    with closing(sqlite3.connect(device.tables.path, timeout=30)) as connection, connection:
        assert connection.execute(statement, values).rowcount


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE tables SET document = 'rubbish' WHERE id = :table",
        "UPDATE tables SET document = CAST(document || x'ff' AS TEXT) WHERE id = :table",
        "UPDATE tables SET document = json_set(document, '$.members', json('{}')) WHERE id = :table",
        "UPDATE tables SET document = json_set(document, '$.to_move', 9) WHERE id = :table",
        "UPDATE games SET record = '[]' WHERE table_id = :table",
        "DELETE FROM games WHERE table_id = :table",
        """UPDATE moves SET events = '[{"type": "take"}]' WHERE game_id = :game""",
        """UPDATE moves SET events = '[{"type' WHERE game_id = :game""",
        "DELETE FROM moves WHERE game_id = :game AND step = 1",
    ],
)
def test_one_corrupt_save_harms_only_its_own_table(server, damage):
    with LocalTables(server.db, start=time.time()) as elsewhere:  # So that the server has no copy in memory.
        spoiled = begun(elsewhere)
        spoil(spoiled, damage)

    unlucky, lucky = Device(server, spoiled.table, spoiled.token), open_table(server, "Mei", "Bo", start=True)
    with refused("table.damaged", 500):
        unlucky.look()
    unlucky.dial().send({"type": "hello", "token": unlucky.token})
    assert unlucky.farewell() == (4404, "table.damaged")
    player = PlayerDevice.new(server)
    is_unread = player.adopt(unlucky, lucky) == [0]  # The browser then keeps that token.
    assert set(player.tables) == ({lucky.table} if is_unread else {lucky.table, unlucky.table})
    lucky.connect().move()


def test_a_players_list_names_a_damaged_table_and_shows_the_others(server, sql):
    player = PlayerDevice.new(server)
    unlucky, lucky = (player.open_table({"name": "Mei"}).table for _ in range(2))
    sql(server, "UPDATE tables SET document = 'rubbish' WHERE id = ?", unlucky)
    assert (player.tables, player.call("/me/tables")["damaged"]) == ([lucky], [unlucky])


def test_a_row_that_cannot_be_decoded_puts_no_card_in_the_log(local, caplog):
    device = begun(local)
    spoil(device, "UPDATE moves SET events = CAST(events || x'ff' AS TEXT) WHERE game_id = :game")
    with (
        LocalTables(local.path) as again,
        caplog.at_level(logging.DEBUG, "architects"),
        pytest.raises(Damaged),
    ):
        again.run(again.service.room(device.table))
    lost, damaged = caplog.records
    assert (lost.message, lost.rows, lost.unnamed) == ("data lost", 1, None)
    assert (damaged.message, damaged.reason) == ("damaged save", "ValueError")


@pytest.mark.parametrize("offset", [-6, 2], ids=["with its key", "from within its key"])
def test_a_move_that_is_zeroed_within_its_page_costs_one_game_and_the_owner_is_told(tmp_path, offset):
    with LocalTables(path := tmp_path / "tables.db") as tables:
        game = begun(tables).state["game"]["id"]
        begun(tables)
    backup = making.make(str(path), "manual").path.name
    content = bytearray(path.read_bytes())
    start = content.index(game.encode(), (root_page(path, "moves") - 1) * PAGE)
    content[start + offset : start + 40] = bytes(40 - offset)
    path.write_bytes(content)
    ServerDatabase(str(path)).close()
    told = report(path)
    assert (told["games"], told["tables"], told["last_good"], told["brings_back"]) == (1, 0, backup, "all")


def test_whichever_page_is_zeroed_only_its_own_tables_are_lost_and_they_say_so(tmp_path):
    with LocalTables(tmp_path / "sound.db") as tables:
        devices = [begun(tables) for _ in range(9)]
    whole, lost = tables.path.read_bytes(), {}

    for page in range(len(whole) // PAGE):
        path = tmp_path / f"{page}.db"
        path.write_bytes(whole[: page * PAGE] + bytes(PAGE) + whole[(page + 1) * PAGE :])
        with LocalTables(path) as tables:
            if (told := report(path)) and told["unnamed"] == "all":
                lost[page] = "all"
                continue
            lists = tables.mine(*devices)
            listed = {table["id"] for table in lists["tables"]}
            assert (len(listed) + len(lists["unknown"]), lists["damaged"]) == (len(devices), [])
            sound = [LocalDevice(tables, each.table, each.token) for each in devices if opens(tables, each)]
            assert {device.table for device in sound} <= listed
            for device in sound:
                device.holder = tables.run(tables.service.access.holder(device.token))
                device.connect().move()  # A row that grows is moved among the pages beside it.
            tables.open("Mei", "Bo", start=True)
            lost[page] = len(devices) - len(sound)
        assert bool(told) == bool(lost[page])
        if lost[page]:
            (kept,) = tmp_path.glob(f"{page}.db.damaged-*[0-9]")
            assert kept.read_bytes()[page * PAGE : (page + 1) * PAGE] == bytes(PAGE)
    counts = list(lost.values())
    assert all(page == 0 or b"CREATE " in whole[page * PAGE :][:PAGE] for page in lost if lost[page] == "all")
    assert counts.count(len(devices)) <= 3  # The roots of `tables`, `games` and `moves`.
    assert sum(count in range(1, 5) for count in counts) >= 3


def opens(tables, device):
    try:
        return tables.run(tables.service.enter(device.table, device.token))[0]
    except Damaged:
        return False


def test_the_health_check_fails_for_as_long_as_no_table_can_be_saved(spare_server, sql):
    sql(spare_server, "CREATE TRIGGER full BEFORE INSERT ON tables BEGIN SELECT RAISE(ABORT, 'full'); END")
    try:
        assert spare_server.http.get("/healthz").status_code == 503
    finally:
        sql(spare_server, "DROP TRIGGER full")
    before = sql(spare_server, "SELECT count(*) FROM tables")
    assert spare_server.http.get("/healthz").status_code == 200
    assert sql(spare_server, "SELECT count(*) FROM tables") == before
