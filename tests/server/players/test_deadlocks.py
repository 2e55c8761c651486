"""Two processes on PostgreSQL may lock a player and a table in opposite orders."""

import asyncio
import threading
from contextlib import closing

from architects.hosting.database.server_database import ServerDatabase
from architects.players.sql import players
from tests.server.players.home_server import HomeServer
from tests.support.waiting import PATIENCE


def test_the_transaction_that_a_deadlock_ends_is_run_again(postgres):
    def locking(first, second):
        waits = [both_have_one.wait]

        def work(connection):
            players.touch(first, connection)
            if waits:
                waits.pop()()
            return players.touch(second, connection)

        return work

    async def cross():
        return await asyncio.gather(here.database.run(locking(*ids)), there.run(locking(*reversed(ids))))

    url, both_have_one = postgres.new_database(), threading.Barrier(2, timeout=PATIENCE)
    with HomeServer(url) as here, closing(ServerDatabase(url)) as there:
        ids = [here.player().player for _ in range(2)]
        assert here.runner.run(cross()) == [True, True]
        assert [row.version for row in here.rows(players.players)] == [3, 3]
