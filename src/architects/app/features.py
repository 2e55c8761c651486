"""Puts the features together, and starts and stops them."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, closing

from architects.classrooms.live.service import ClassroomService
from architects.clubs.live.service import ClubService
from architects.notifications.live.service import NotificationService
from architects.players.live import sign_in_requests
from architects.players.live.service import Belongings, PlayerService
from architects.profiles.live.background_study import BackgroundStudy
from architects.profiles.live.deals import Deals
from architects.profiles.live.lessons import Lessons
from architects.profiles.live.player_files import PlayerFiles
from architects.profiles.sql import challenges, club_games, lessons, notes, puzzles, result_lists, results
from architects.server.context import Context
from architects.server.sweeper import keep_sweeping
from architects.study.shared_reviews import SharedReviews
from architects.tables.live.bot_runner import BotFactory, shipped_bots
from architects.tables.live.service import TableService


class Features:
    def __init__(self, context: Context, bots: Mapping[str, BotFactory] | None = None) -> None:
        self.context = context
        self.players = PlayerService(context)
        self.reviews = SharedReviews(context)
        self.lessons = Lessons(context, self.reviews)
        self.background_study = BackgroundStudy(context.database, self.lessons)
        self.player_files = PlayerFiles(context, self.players)
        self.tables = TableService(context, self.players, bots or shipped_bots())
        self.tables.on_players_games(self.background_study.add_games)
        self.notifications = NotificationService(context, self.players, self.tables)
        self.clubs = ClubService(context, self.players, self.tables, self.reviews)
        self.clubs.on_players_games(club_games.follow)
        self.classrooms = ClassroomService(context)
        self.deals = Deals(context, self.players, self.tables)
        self.tables.on_players_games(challenges.finish)
        self.players.belongings.append(Belongings(challenges.merge, challenges.erase))
        context.sweeps += [results.sweep_uploads, results.sweep_totals]
        context.sweeps.append(sign_in_requests.delete_expired)
        self.players.count_games = result_lists.counts
        self.players.belongings.append(Belongings(results.merge, results.erase))
        self.players.belongings += [Belongings(kept.merge, kept.erase) for kept in (lessons, puzzles, notes)]

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        context = self.context
        sweeping = asyncio.create_task(
            keep_sweeping(context.sweeps, context.database, context.clock, context.limits)
        )
        checking = asyncio.create_task(context.channels.keep_checking(context.limits.check_seconds))
        try:
            with context.database.listening(context.channels.process):
                async with self.tables:
                    with closing(self.clubs), closing(self.deals), closing(self.background_study):
                        yield
        finally:
            sweeping.cancel()
            checking.cancel()
