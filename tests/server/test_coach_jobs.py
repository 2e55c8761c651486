"""The coach's routes on a real server's job runner, which the tests hold back until the requests are in."""

import asyncio
import json
import threading
from contextlib import closing
from functools import partial

import pytest

from architects import Game
from architects.app.application import create_app
from architects.app.features import Features
from architects.coach.review import Review, searches
from architects.coach.review.judging import FinishedGame, judge
from architects.game.replay import Replay
from architects.hosting import job_threads
from architects.hosting.job_threads import ThreadedJobs
from architects.job_steps import run_steps
from architects.server.context import Context
from architects.server.database.database import Database
from architects.server.job_runner import Priority, caller
from architects.server.json_text import encode
from architects.server.limits import Limits
from architects.study.sql import reviews
from tests.games import finished
from tests.support.asgi import AsgiClient
from tests.support.waiting import PATIENCE

AT_POSITION = {"position": Game(seed=1).view(0).position()}


async def until(condition):
    while not condition():  # noqa: ASYNC110
        await asyncio.sleep(0.001)


class HeldJobs(ThreadedJobs):
    """A hint or a search does not begin its slice until its priority is released."""

    def __init__(self, limits):
        super().__init__(limits)
        self.released = {
            priority: asyncio.Event() for priority in (Priority.HINT, Priority.SEARCH, Priority.SPARE)
        }
        self.slices = []  # The priority and the caller's address of each that has run.

    async def _execute(self, job):
        if job.priority in self.released:
            await self.released[job.priority].wait()
            self.slices.append((job.priority, caller.get().address))
        await super()._execute(job)

    async def until(self, priority, unfinished):
        await until(lambda: self._unfinished[priority] == unfinished)


@pytest.fixture
def run(tmp_path):
    def run(scenario, **chosen):
        async def serve():
            features = Features(context)
            app = create_app(features)
            async with features.running(), asyncio.timeout(PATIENCE):
                await scenario(context, AsgiClient(app, "192.0.2.1"), AsgiClient(app, "192.0.2.2"))

        limits = Limits(**chosen)
        with closing(Database(str(tmp_path / "games.db"))) as database, closing(HeldJobs(limits)) as jobs:
            context = Context(database, limits, jobs=jobs)
            asyncio.run(serve())

    return run


def start(client, *request):
    return asyncio.create_task(client.request(*request))


async def hint_request(client):
    opened = await client.call("/tables", {"seats": [{"name": "Mei"}, {"bot": "easy"}], "start": True})
    return f"/tables/{opened['table']}/hint", None, opened["token"]


async def upload(client, seed=1):
    return (await client.call("/replays", finished(Game(seed=seed)).record()))["id"]


async def is_stored(context, game):
    return await context.database.read(partial(reviews.load, game)) is not None


async def assert_busy(client, *request):
    status, answer = await client.request(*request)
    assert (status, json.loads(answer)["error"]["key"]) == (429, "coach.busy")


@pytest.mark.parametrize("same_address", [False, True])
def test_a_flood_of_the_coach_delays_anothers_hint_by_one_job(run, same_address):
    async def scenario(context, flooder, other):
        jobs, finished_first = context.jobs, []
        other.address = flooder.address if same_address else other.address
        own_hint, others_hint = await hint_request(flooder), await hint_request(other)
        games = [await upload(flooder, seed) for seed in range(3)]
        hints = [start(flooder, *own_hint) for _ in range(10)]
        searches = [start(flooder, "/analysis/evaluation", AT_POSITION) for _ in range(10)]
        searches += [start(flooder, f"/games/{game}/review") for game in games]
        await jobs.until(Priority.HINT, 10)
        await jobs.until(Priority.SEARCH, 11)  # The other reviews wait for the first.
        await assert_busy(flooder, *own_hint)

        asked = start(other, *others_hint)
        await jobs.until(Priority.HINT, 11)
        for each in (*hints, asked):
            each.add_done_callback(finished_first.append)
        jobs.released[Priority.HINT].set()
        assert {status for status, _ in await asyncio.gather(*hints, asked)} == {200}
        assert finished_first.index(asked) == 1
        flooder.has_left.set()
        await asyncio.gather(*searches)

    run(scenario, hints_waiting=10)


def test_a_full_queue_of_analyses_refuses_more_and_holds_up_no_hint_or_move(run):
    async def scenario(context, client, _):
        context.jobs.released[Priority.HINT].set()
        waiting = [start(client, "/analysis/evaluation", AT_POSITION) for _ in range(2)]
        await context.jobs.until(Priority.SEARCH, 2)
        await assert_busy(client, "/analysis/evaluation", AT_POSITION)
        assert (await client.call(*await hint_request(client)))["moves"]
        assert await client.call("/analysis/position", AT_POSITION)
        context.jobs.released[Priority.SEARCH].set()
        await asyncio.gather(*waiting)
        assert await client.call("/analysis/evaluation", AT_POSITION)

    run(scenario, analyses_waiting=2)


def test_a_flood_of_reviews_does_not_shut_out_anothers(run):
    async def scenario(context, flooder, other):
        *games, too_many, others = [await upload(flooder, seed) for seed in range(5)]
        flood = [start(flooder, f"/games/{game}/review") for game in games]
        await until(lambda: len(flooder.app.state.reviews._by_game) == 3)
        await context.jobs.until(Priority.SEARCH, 1)
        await assert_busy(flooder, f"/games/{too_many}/review")
        asked = asyncio.create_task(other.call(f"/games/{others}/review"))
        await context.jobs.until(Priority.SEARCH, 2)
        context.jobs.released[Priority.SEARCH].set()
        assert "review" in await asked
        assert [address for _, address in context.jobs.slices[:4]] == [flooder.address, other.address] * 2
        flooder.has_left.set()
        await asyncio.gather(*flood)

    run(scenario, reviews_waiting=3)


@pytest.mark.parametrize("route", ["/games/{}/review", "/me/lessons", "/puzzles/tokens/1"])
@pytest.mark.parametrize("server_stops", [False, True])
def test_a_job_stops_when_its_asker_leaves_or_the_server_stops(run, route, server_stops):
    async def scenario(context, client, _):
        game = await upload(client)
        body = {"game": game, "seat": 0} if route == "/me/lessons" else None
        asked = start(client, route.format(game), body, (await client.call("/players", {}))["token"])
        await context.jobs.until(Priority.SEARCH, 1)
        if server_stops:
            asked.cancel()  # As Uvicorn does to the requests that are left.
        else:
            client.has_left.set()
        await asyncio.wait([asked])
        await context.jobs.until(Priority.SEARCH, 0)
        context.jobs.released[Priority.SEARCH].set()
        await context.jobs.run(dict, Priority.SEARCH)
        assert len(context.jobs.slices) == 2  # The one that was under way, and the line above.
        assert not await is_stored(context, game)

    run(scenario)


def test_a_review_goes_on_for_whoever_still_waits_and_is_stored(run):
    async def scenario(context, leaver, stayer):
        game = await upload(leaver)
        leaving = start(leaver, f"/games/{game}/review")
        await context.jobs.until(Priority.SEARCH, 1)
        staying = asyncio.create_task(stayer.call(f"/games/{game}/review"))
        await until(lambda: leaver.app.state.reviews._by_game[game].askers == 2)
        leaver.has_left.set()
        await leaving
        context.jobs.released[Priority.SEARCH].set()
        assert "review" in await staying
        assert {address for _, address in context.jobs.slices} == {leaver.address}
        assert await is_stored(context, game)

    run(scenario)


def test_spare_cores_help_an_awaited_review_give_way_to_a_hint_and_change_nothing(run, monkeypatch):
    searchers, rate_moves = [], searches.rate_moves

    def noting_the_thread(view):
        searchers.append(threading.current_thread().name)
        return rate_moves(view)

    monkeypatch.setattr(searches, "rate_moves", noting_the_thread)
    monkeypatch.setattr(job_threads, "usable_cores", lambda: 16)

    async def scenario(context, client, other):
        jobs, game = context.jobs, await upload(client)
        hint = start(other, *await hint_request(other))
        await jobs.until(Priority.HINT, 1)
        jobs.released[Priority.SPARE].set()
        token = (await client.call("/players", {}))["token"]
        in_background = start(other, "/me/lessons", {"game": game, "seat": 0}, token)
        await jobs.until(Priority.SEARCH, 1)
        await client.call("/analysis/position", AT_POSITION)
        await jobs.until(Priority.SPARE, 0)

        asked = asyncio.create_task(client.call(f"/games/{game}/review"))
        await jobs.until(Priority.SPARE, 2)
        await client.call("/analysis/position", AT_POSITION)
        assert searchers == []
        jobs.released[Priority.HINT].set()
        await hint
        await jobs.until(Priority.SPARE, 0)
        other.has_left.set()
        await in_background
        jobs.released[Priority.SEARCH].set()
        helped = (await asked)["review"]
        assert searchers == ["SPARE"] * (len(helped["choices"]) - 1) + ["SEARCH"]

        alone = FinishedGame(Replay(await client.call(f"/games/{game}/record")))
        assert helped == json.loads(encode(run_steps(Review(alone, judge(alone)).to_dict_in_steps())))

    run(scenario, review_threads=3)


def test_an_overlong_review_says_so(run):
    async def scenario(context, client, _):
        game = await upload(client)
        asked = asyncio.create_task(client.call(f"/games/{game}/review"))
        context.jobs._limits = Limits(job_seconds=1e-6)  # Only now, since the upload was a job too.
        context.jobs.released[Priority.SEARCH].set()
        assert (await asked)["error"]["key"] == "request.overlong"
        assert not await is_stored(context, game)

    run(scenario)
