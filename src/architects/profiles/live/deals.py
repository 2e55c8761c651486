"""The daily deal's service: opens a player's try, and has the ten levels play the same cards."""

import asyncio
import contextlib
from datetime import date
from functools import partial
from typing import Annotated

from architects.bots import NUMBERED_LEVELS
from architects.game.game import Game
from architects.locales import Text
from architects.players.live.service import Belongings, PlayerService
from architects.players.sql.players import SignedIn
from architects.profiles.model import deal
from architects.profiles.sql import deal_days, deal_pages, deal_tries
from architects.server.context import Context
from architects.server.dependencies import from_app_state
from architects.server.errors import Busy, logging_errors
from architects.server.job_runner import Priority
from architects.study.sql.games import store_upload
from architects.tables.live.service import TableService
from architects.tables.model.draft import Accompanied
from architects.tables.model.solo import SoloGame
from architects.tables.model.table import Pace
from architects.tables.sql.writing import Outdated


class Deals:
    def __init__(self, context: Context, players: PlayerService, tables: TableService) -> None:
        self._database, self._jobs, self._clock = context.database, context.jobs, context.clock
        self._tables = tables
        self._playing: dict[date, asyncio.Task[None]] = {}
        context.record_guards.append(partial(deal_pages.guard_record, context.clock))
        tables.on_players_games(deal_tries.finish)
        players.belongings.append(Belongings(deal_tries.merge, deal_tries.erase))

    def close(self) -> None:
        for task in self._playing.values():
            task.cancel()

    async def begin(self, me: SignedIn, pace: Pace) -> str:
        """The table of the player's try of today's deal: the unfinished one, or else a new one."""
        day = deal.day_at(self._clock.now())
        find = partial(self._database.read, partial(deal_tries.open_table, me.id, day))
        if table := await find():
            return table
        key = await self._database.run(partial(deal_days.key_of, day))
        game = await self._jobs.run(partial(deal.start, day, key))
        wanted = SoloGame(me.id, me.name, game, [deal.terms_of(day).bot], f"{deal.OCCASION}{day}", pace, key)
        with contextlib.suppress(Outdated):  # A second tap or another device was quicker.
            await self._tables.open_solo(wanted, Accompanied(partial(deal_tries.begin, me.id, day)))
        self._start_levels(day)
        if table := await find():
            return table
        raise Busy(Text("table.busy"))

    async def await_levels(self, day: date) -> None:
        await asyncio.shield(self._start_levels(day))

    async def store_game_of(self, level: str, day: date) -> str:
        """Have a level play the day's deal again, and store the game so that it can be replayed."""
        game = await self._play(level, day, await self._database.run(partial(deal_days.key_of, day)))
        seats = {
            "names": [None, None],
            "bots": [level, deal.terms_of(day).bot],
            "date": str(day),
            "deal": str(day),
        }
        return await self._database.run(partial(store_upload, game.record() | seats, self._clock.now()))

    def _start_levels(self, day: date) -> asyncio.Task[None]:
        if day not in self._playing:
            self._playing[day] = asyncio.create_task(self._play_levels(day))
            self._playing[day].add_done_callback(lambda _: self._playing.pop(day))
        return self._playing[day]

    async def _play_levels(self, day: date) -> None:
        with logging_errors("the levels failed to play the deal"):
            if await self._database.read(partial(deal_days.levels, day)) is None:
                key = await self._database.run(partial(deal_days.key_of, day))
                games = [await self._play(level, day, key) for level in NUMBERED_LEVELS]
                scores = [deal.score_in(game.scores, game.winners) for game in games]
                await self._database.run(partial(deal_days.store_levels, day, scores))

    async def _play(self, level: str, day: date, key: str) -> Game:
        return await self._jobs.run(deal.play_as(level, day, key), Priority.SEARCH)


DealsDep = Annotated[Deals, from_app_state("deals")]
