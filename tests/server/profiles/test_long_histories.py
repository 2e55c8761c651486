"""Importing, merging and deleting a long history: in short transactions, which can be interrupted."""

import pytest
from sqlalchemy import event

from architects.app.schema import metadata
from architects.profiles.model.totals import fold
from architects.profiles.sql import result_lists, results
from architects.server.limits import Limits
from tests.profiles.results import placed
from tests.server.carrying.players import sample
from tests.server.profiles.local_site import open_table
from tests.support.client import refused

GAMES, TABLES = 1200, 25


def long_file():
    file, ids = sample(), [f"g{number}" for number in range(GAMES)]
    games = [placed(1 + at % 2, 3, game=game, finished=at).model_dump() for at, game in enumerate(ids)]
    lessons = [file["lessons"][0] | {"game": game} for game in ids]
    return file | {"games": games, "lessons": lessons, "challenges": []}


def owned(player):
    return player.call("/me/export") | {"face": None}


def rows_written(site):
    """Returns a list that gains, at each commit, the number of rows that were written or deleted."""
    commits, rows = [], []
    event.listen(
        site.database.engine,
        "after_cursor_execute",
        lambda _, cursor, statement, *__: rows.append(statement[:6] != "SELECT" and max(cursor.rowcount, 1)),
    )
    event.listen(site.database.engine, "commit", lambda _: (commits.append(sum(rows)), rows.clear()))
    return commits


def test_no_transaction_grows_with_the_history_and_the_totals_are_right_all_along(either_site):
    def check(player, count):
        stored = site.write(result_lists.totals_of, player.player)
        assert stored == fold(site.write(result_lists.every, player.player))
        assert sum(stored.kinds.values()) == count

    site = either_site
    mei, twin, commits = site.player(), site.player(), rows_written(site)
    site.write(results.add, mei.player, [placed(1, 4, game="latest", finished=GAMES)])
    assert mei.call("/me/import", long_file())["added"]["games"] == GAMES
    check(mei, GAMES + 1)
    tables = [open_table(mei, "Mei", start=False) for _ in range(TABLES)]
    file = owned(mei)

    twin.call("/me/merge", {"token": mei.token})
    assert owned(twin) == file
    assert all(twin.call(table)["you"]["host"] for table in tables)
    site.write(results.remove, twin.player, ["g3"])
    assert site.write(result_lists.stored_totals, twin.player).is_behind
    check(twin, GAMES)
    site.sweep()
    assert not site.write(result_lists.stored_totals, twin.player).is_behind
    check(twin, GAMES)

    twin.call("/me/delete", {"player": twin.player})
    left = site.write(
        lambda connection: [connection.execute(t.select()).all() for t in metadata.sorted_tables]
    )
    assert mei.player not in str(left)
    assert twin.player not in str(left)
    assert max(commits) < GAMES / 2


def test_an_interrupted_merge_loses_nothing_and_is_finished_by_asking_again(site):
    def fail_the_second_time(*_):
        calls.append(1)
        assert len(calls) != 2

    mei, twin, calls = site.player(), site.player(), []
    mei.call("/me/import", long_file())
    file, belongings = owned(mei), site.features.players.belongings
    belongings.insert(0, belongings[0]._replace(merge=fail_the_second_time))
    with pytest.raises(AssertionError):
        twin.call("/me/merge", {"token": mei.token})
    counts = [len(each.call("/me/export")["games"]) for each in (mei, twin)]
    assert (all(counts), sum(counts)) == (True, GAMES)
    site.app.state.throttle.stored_bytes.of({"client": (twin.client.address, 1)}).spend(
        Limits.stored_bytes_per_day - 10_000
    )
    twin.call("/me/merge", {"token": mei.token})  # It stores nothing new, so no quota stops it half-way.
    assert owned(twin) == file


def test_a_device_that_is_dropped_while_its_file_is_checked_adds_nothing(site):
    def drop_first(*arguments):
        del jobs.run
        return drop_and_run(*arguments)

    async def drop_and_run(*arguments):
        await lost.client.request(f"/me/devices/{device}/drop", {}, mei.token)
        return await jobs.run(*arguments)

    mei, jobs = site.player("Mei"), site.features.context.jobs
    lost = mei.sign_in("Mei", mei.key)
    device, before = lost.account["device"], mei.call("/me/export")
    jobs.run = drop_first
    with refused("player.bad_token", 401):
        lost.call("/me/import", sample())
    assert mei.call("/me/export") == before
