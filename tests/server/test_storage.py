"""The schema, damaged saves, group commit, and work that does not grow with the archive."""

import asyncio
import importlib
import pkgutil
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import Engine, event

from architects import Game, storage
from architects.locales import Problem
from architects.storage import housekeeping
from architects.storage.database import Database
from architects.storage.schema import metadata
from architects.tables.limits import Limits
from architects.tables.live.bot_runner import shipped_bots
from architects.tables.live.service import TableService
from architects.tables.model import keys
from architects.tables.model.commands import COMMAND, NewSeat, NewTable
from tests.support.archive import multiply_games
from tests.support.client import Device, call, open_table, play_out, refused

TWO_PEOPLE = NewTable(seats=[NewSeat(), NewSeat()], start=True)


def in_hall(path, work):
    """Run `work(hall)` on a hall of this process."""

    async def visit():
        async with TableService(database, shipped_bots(), Limits()) as hall:
            return await work(hall)

    with closing(Database(str(path))) as database:
        return asyncio.run(visit())


async def move(hall, opened):
    room = await hall.room(opened.table)
    fields = {"game": room.table.game_id, "step": room.table.step, "move": str(room.game.legal_moves()[0])}
    await hall.command(
        room, keys.holder_of(opened.token), COMMAND.validate_python({"type": "move", **fields})
    )
    return room.table.status


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_the_migrations_make_the_schema_that_the_code_expects(kind, request, tmp_path):
    for module in pkgutil.iter_modules(storage.__path__):
        importlib.import_module(f"{storage.__name__}.{module.name}")
    target = tmp_path / "new.db" if kind == "sqlite" else request.getfixturevalue("postgres").new_database()
    with closing(Database(str(target))) as database, database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_sqlite_waits_for_the_disk_at_every_commit(tmp_path):
    with closing(Database(str(tmp_path / "new.db"))) as database, database.engine.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2  # FULL


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE tables SET document = 'rubbish' WHERE id = :table",
        "UPDATE tables SET document = json_set(document, '$.members', json('{}')) WHERE id = :table",
        "UPDATE tables SET document = json_set(document, '$.to_move', 9) WHERE id = :table",
        "UPDATE games SET record = '[]' WHERE table_id = :table",
        "DELETE FROM games WHERE table_id = :table",
        'UPDATE moves SET events = \'[{"type": "take"}]\' WHERE game_id = :game',
        "UPDATE moves SET events = '[{\"type' WHERE game_id = :game",
        "DELETE FROM moves WHERE game_id = :game AND step = 1",
    ],
)
def test_one_corrupt_save_harms_only_its_own_table(server, damage):
    async def begin(hall):
        opened = await hall.open(TWO_PEOPLE)
        await move(hall, opened)
        await move(hall, opened)
        return opened, (await hall.room(opened.table)).table.game_id

    opened, game = in_hall(server.db, begin)  # So that the server has no copy in memory.
    with closing(sqlite3.connect(server.db, timeout=30)) as connection, connection:
        assert connection.execute(damage, {"table": opened.table, "game": game}).rowcount

    unlucky, lucky = Device(server, opened.table, opened.token), open_table(server, "Mei", "Bo", start=True)
    with refused("table.damaged", 500):
        unlucky.look()
    unlucky.dial().send({"type": "hello", "token": unlucky.token})
    assert unlucky.farewell() == (4404, "table.damaged")
    lists = call(server, "/mine", {"tokens": [unlucky.token, lucky.token]})
    assert lucky.table in [table["id"] for table in lists["tables"]]
    lucky.connect().move()


def test_two_servers_on_one_sqlite_file_share_its_tables(server):
    mei = open_table(server, "Mei", "Bo", start=True).connect()
    in_hall(server.db, lambda hall: move(hall, mei))
    mei.until(lambda state: state["game"]["step"] == 1)
    play_out(mei)


def test_moves_made_together_share_a_commit_and_one_that_fails_spoils_no_other(tmp_path):
    async def work(hall):
        tables = [await hall.open(TWO_PEOPLE) for _ in range(40)]
        rooms = [await hall.room(opened.table) for opened in tables]
        commits = []
        event.listen(hall.database.engine, "commit", commits.append)
        await asyncio.gather(*(room.change(lambda draft: setattr(draft.table, "round", 2)) for room in rooms))
        assert len(commits) < 5

        gone = f"DELETE FROM tables WHERE id = '{tables[7].table}'"
        await hall.database.run(lambda connection: connection.exec_driver_sql(gone).close())
        changes = (room.change(lambda draft: setattr(draft.table, "round", 3)) for room in rooms)
        results = await asyncio.gather(*changes, return_exceptions=True)
        assert [index for index, result in enumerate(results) if result] == [7]
        assert sum(room.table.round == 3 for room in rooms) == 39

    in_hall(tmp_path / "new.db", work)


def test_a_table_starts_from_the_beginning_of_a_record(tmp_path):
    game = Game(players=2, rules="club", seed=3)
    for _ in range(20):
        game.play(game.legal_moves()[0])

    async def work(hall):
        with pytest.raises(Problem, match="needs 2 seats"):
            await hall.open(NewTable(seats=[NewSeat()] * 3), record=game.record())
        return await hall.open(TWO_PEOPLE, record=game.record())

    opened = in_hall(tmp_path / "new.db", work)
    state = in_hall(tmp_path / "new.db", lambda hall: hall.state(opened.table, opened.token))
    assert state["game"]["view"] == game.view(game.to_move).to_dict()
    assert (state["table"]["practice"], state["table"]["settings"].rules) == (True, game.rules)


def test_start_up_and_the_home_page_do_no_more_work_with_100000_games_than_with_10(tmp_path):
    """Work is counted in SQLite's own instructions, which a busy machine does not change."""

    async def finish_a_game(hall):
        opened = await hall.open(TWO_PEOPLE)
        while await move(hall, opened) != "finished":
            pass
        return opened

    def instructions(path, count):
        opened, steps = in_hall(path, finish_a_game), []
        multiply_games(path, count, record="'{}'")

        async def home_page(hall):
            assert len((await hall.mine([opened.token]))["games"]) == 1
            await hall.table_with_code(opened.code)
            await hall.open(TWO_PEOPLE)
            await hall.database.run(lambda connection: housekeeping.sweep(0, Limits(), connection))

        def count_steps(connection, _):
            connection.set_progress_handler(lambda: steps.append(1), 1)

        event.listen(Engine, "connect", count_steps)
        try:
            in_hall(path, home_page)
        finally:
            event.remove(Engine, "connect", count_steps)
            path.unlink()
        return len(steps)

    assert 0 < instructions(tmp_path / "many.db", 100_000) < 2 * instructions(tmp_path / "few.db", 10)
