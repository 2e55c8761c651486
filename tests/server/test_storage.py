"""The schema, uploads, group commit, and work that does not grow with the archive."""

import asyncio
import sqlite3
from contextlib import closing
from functools import partial

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import Engine, event

from architects import Game
from architects.app.schema import metadata
from architects.hosting.database.server_database import ServerDatabase
from architects.locales import Problem
from architects.players.live.service import PlayerService
from architects.players.sql import players
from architects.profiles.sql.results import sweep_uploads
from architects.server import keys
from architects.server.clock import ClockReading
from architects.server.context import Context
from architects.server.limits import DAY, Limits
from architects.study.sql import reviews
from architects.tables.live.bot_runner import shipped_bots
from architects.tables.live.service import TableService
from architects.tables.model.commands import COMMAND, NewSeat, NewTable
from architects.tables.sql import maintenance
from architects.tables.sql.schema import players_tables
from tests.support.archive import multiply_games
from tests.support.client import open_table, play_out

TWO_PEOPLE = NewTable(seats=[NewSeat(), NewSeat()], start=True)


def with_service(path, work):
    """Run `work(service)` on a table service in this process."""

    async def visit():
        async with TableService(
            context := Context(database), PlayerService(context), shipped_bots()
        ) as service:
            return await work(service)

    with closing(ServerDatabase(str(path))) as database:
        return asyncio.run(visit())


async def move(service, opened):
    room = await service.room(opened.table)
    fields = {"game": room.table.game_id, "step": room.table.step, "move": str(room.game.legal_moves()[0])}
    await service.command(
        room, keys.holder_of(opened.token), COMMAND.validate_python({"type": "move", **fields})
    )
    return room.table.status


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_the_migrations_make_the_schema_that_the_code_expects(kind, request, tmp_path):
    target = tmp_path / "new.db" if kind == "sqlite" else request.getfixturevalue("postgres").new_database()
    with closing(ServerDatabase(str(target))) as database, database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_sqlite_waits_for_the_disk_at_every_commit(tmp_path):
    with (
        closing(ServerDatabase(str(tmp_path / "new.db"))) as database,
        database.engine.connect() as connection,
    ):
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2  # FULL


def test_a_postgresql_urls_own_options_are_added_to_the_time_outs(postgres):
    url = postgres.new_database() + "?options=-c%20work_mem%3D7MB%20-c%20statement_timeout%3D20s"
    with closing(ServerDatabase(url)) as database, database.engine.connect() as connection:
        names = ("work_mem", "statement_timeout", "idle_in_transaction_session_timeout")
        assert [connection.exec_driver_sql(f"SHOW {name}").scalar() for name in names] == [
            "7MB",
            "20s",
            "10s",
        ]


def test_old_uploads_are_deleted_with_their_reviews_and_played_games_are_kept(local):
    played = local.open({"bot": "easy"}, {"bot": "easy"}, start=True).state["game"]["id"]
    old = local.upload({"format": 1})
    local.run(local.database.run(partial(reviews.save, old, {})))
    local.clock.offset += 2 * DAY
    recent = local.upload({"format": 1, "names": ["Mei"]})
    local.run(
        local.database.run(partial(sweep_uploads, ClockReading(local.clock.now() + 29 * DAY, DAY), Limits()))
    )
    with closing(sqlite3.connect(local.path)) as connection:
        assert {id_ for (id_,) in connection.execute("SELECT id FROM games")} == {played, recent}
        assert connection.execute("SELECT * FROM reviews").fetchall() == []


def test_two_servers_on_one_sqlite_file_share_its_tables(server):
    mei = open_table(server, "Mei", "Bo", start=True).connect()
    with_service(server.db, lambda service: move(service, mei))
    mei.until(lambda state: state["game"]["step"] == 1)
    play_out(mei)


def test_moves_made_together_share_a_commit_and_one_that_fails_spoils_no_other(tmp_path):
    async def work(service):
        tables = [await service.open(TWO_PEOPLE) for _ in range(40)]
        rooms = [await service.room(opened.table) for opened in tables]
        commits = []
        event.listen(service.database.engine, "commit", commits.append)
        await asyncio.gather(*(room.change(lambda draft: setattr(draft.table, "round", 2)) for room in rooms))
        assert len(commits) < 5

        gone = f"DELETE FROM tables WHERE id = '{tables[7].table}'"
        await service.database.run(lambda connection: connection.exec_driver_sql(gone).close())
        changes = (room.change(lambda draft: setattr(draft.table, "round", 3)) for room in rooms)
        results = await asyncio.gather(*changes, return_exceptions=True)
        assert [index for index, result in enumerate(results) if result] == [7]
        assert sum(room.table.round == 3 for room in rooms) == 39

    with_service(tmp_path / "new.db", work)


def test_a_table_starts_from_the_beginning_of_a_record(tmp_path):
    game = Game(players=2, rules="club", seed=3)
    for _ in range(20):
        game.play(game.legal_moves()[0])

    async def work(service):
        with pytest.raises(Problem, match="needs 2 seats"):
            await service.open(NewTable(seats=[NewSeat()] * 3), record=game.record())
        return await service.open(TWO_PEOPLE, record=game.record())

    opened = with_service(tmp_path / "new.db", work)
    state = with_service(tmp_path / "new.db", lambda service: service.state(opened.table, opened.token))
    assert state["game"]["view"] == game.view(game.to_move).to_dict()
    assert (state["table"]["practice"], state["table"]["settings"].rules) == (True, game.rules)


def test_start_up_and_the_home_page_do_no_more_work_with_100000_games_than_with_10(tmp_path):
    """Work is counted in SQLite's own instructions, which a busy machine does not change."""

    async def finish_a_game(service):
        opened = await service.open(TWO_PEOPLE)
        while await move(service, opened) != "finished":
            pass
        return opened

    player = "p" * 16

    async def play_many(count, service):
        rows = [{"player_id": player, "table_id": str(each), "listed_until": 0} for each in range(count)]
        await service.database.run(partial(players.create, player, None, "key", 0))
        await service.database.run(lambda connection: connection.execute(players_tables.insert(), rows))

    def instructions(path, count):
        opened, steps = with_service(path, finish_a_game), []
        multiply_games(path, count, record="'{}'")
        with_service(path, partial(play_many, count))

        async def home_page(service):
            await service.open(TWO_PEOPLE, player=player)
            assert len((await service.of_players.open_tables(player))["tables"]) == 1
            await service.table_with_code(opened.code)
            await service.database.run(
                lambda connection: maintenance.sweep(ClockReading(0, DAY), Limits(), connection)
            )

        def count_steps(connection, _):
            connection.set_progress_handler(lambda: steps.append(1), 1)

        event.listen(Engine, "connect", count_steps)
        try:
            with_service(path, home_page)
        finally:
            event.remove(Engine, "connect", count_steps)
            path.unlink()
        return len(steps)

    assert 0 < instructions(tmp_path / "many.db", 100_000) < 2 * instructions(tmp_path / "few.db", 10)
