"""Has the coach look through players' latest games in the background, for their accuracy and weaknesses.

The whole server studies one game at a time, at the lowest priority, and the waiting players take turns.
"""

import asyncio
import contextvars
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Annotated

from architects.profiles.live.lessons import Lessons
from architects.profiles.sql import lessons, table_games
from architects.server.database.database import Database
from architects.server.dependencies import from_app_state
from architects.server.errors import logging_errors
from architects.tables.model.finished_games import FinishedGame
from architects.tables.sql.saving import AfterCommit

if TYPE_CHECKING:
    from sqlalchemy import Connection


class BackgroundStudy:
    def __init__(self, database: Database, coach: Lessons) -> None:
        self._database, self._coach = database, coach
        self.is_wanted: Callable[[str, Connection], bool] = lambda *_: True  # Takes a player.
        # The waiting players in turn, each with the games that have been tried since they began to wait.
        self._waiting: dict[str, set[str]] = {}
        self._worker: asyncio.Task[None] | None = None

    def catch_up(self, player: str) -> None:
        self._waiting.setdefault(player, set())
        if self._worker is None or self._worker.done():
            # In an empty context, so that no request's sender pays for it with their quota or their turn.
            self._worker = asyncio.create_task(self._work(), context=contextvars.Context())

    def add_games(self, finished: Sequence[FinishedGame], connection: "Connection") -> AfterCommit:
        """Stores the players' results of games that have ended, and studies them once that is committed."""
        players = table_games.add(finished, connection)

        def after_commit() -> None:
            for player in players:
                self.catch_up(player)

        return after_commit

    def is_waiting(self, player: str) -> bool:
        return player in self._waiting

    def close(self) -> None:
        if self._worker:
            self._worker.cancel()

    async def _work(self) -> None:
        while self._waiting:
            player, has_more = next(iter(self._waiting)), False
            with logging_errors("task failed"):
                has_more = await self._study_one(player, self._waiting[player])
            tried = self._waiting.pop(player)
            if has_more:
                self._waiting[player] = tried

    async def _study_one(self, player: str, tried: set[str]) -> bool:
        """False if there was nothing left to study. A game that fails is tried again at the next catch-up."""
        if not await self._database.read(partial(self.is_wanted, player)):
            return False
        for game, seat in await self._database.read(partial(lessons.unstudied, player)):
            if game not in tried:
                tried.add(game)
                with logging_errors("task failed"):
                    await self._coach.study(player, game, seat)
                return True
        return False


BackgroundStudyDep = Annotated[BackgroundStudy, from_app_state("background_study")]
