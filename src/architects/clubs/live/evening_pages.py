"""Loads an evening for GET requests and WebSocket feeds. A short cache lets many phones share one read."""

import asyncio
import time
from functools import partial
from weakref import WeakValueDictionary

from architects.clubs.model import evening_messages, evening_page
from architects.clubs.model.evening_page import LoadedEvening
from architects.clubs.sql import loading
from architects.clubs.sql.schema import club_topic
from architects.players.live.access import Access
from architects.server.context import Context
from architects.server.push.feed import Feed, Reading
from architects.server.push.messages import Hello
from architects.server.push.session import Session
from architects.tables.sql.schema import table_topic

_CACHE_SECONDS = 2
_SCORES_PAUSE_SECONDS = 1  # Throttles score updates, because a busy evening has a constant stream of moves.


class EveningPages:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._database = context.database
        self._access = Access(context)
        self._cache: dict[tuple[str, int], asyncio.Task[LoadedEvening]] = {}
        self._feeds: WeakValueDictionary[object, Feed] = WeakValueDictionary()

    async def load(self, evening_id: str) -> LoadedEvening:
        _, version = await self._database.read(partial(loading.version_of, evening_id))
        key, is_public = (evening_id, version), self._context.site.is_public
        if key not in self._cache:
            self._cache[key] = asyncio.create_task(
                self._database.read(
                    lambda db: LoadedEvening(*loading.load_evening(evening_id, db), is_public)
                )
            )
            asyncio.get_running_loop().call_later(_CACHE_SECONDS, self._cache.pop, key)
        return await asyncio.shield(self._cache[key])

    async def page(self, evening_id: str, access_token: str | None) -> evening_messages.EveningPage:
        loaded = await self.load(evening_id)
        return loaded.page_for(await self._access.holder(access_token, loaded.club.id), time.time())

    async def follow_page(self, evening_id: str, session: Session, hello: Hello) -> None:
        club_id, _ = await self._database.read(partial(loading.version_of, evening_id))
        feed = Feed(self._context.channels, partial(self._read_page, evening_id))
        feed = self._feeds.setdefault(("page", evening_id), feed)
        async with self._access.watch(session, hello.token, club_id) as watch:
            await feed.follow(session, watch.holder)

    def scores_feed(self, evening_id: str) -> Feed:
        """The scores of the games that are being played on phones."""
        feed = Feed(self._context.channels, partial(self._read_scores, evening_id), _SCORES_PAUSE_SECONDS)
        return self._feeds.setdefault(("scores", evening_id), feed)

    async def _read_page(self, evening_id: str) -> Reading:
        loaded = await self.load(evening_id)
        return Reading({club_topic(loaded.club.id)}, lambda holder: loaded.page_for(holder, time.time()))

    async def _read_scores(self, evening_id: str) -> Reading:
        loaded = await self.load(evening_id)
        ids = [
            table.game_table for _, _, table in loaded.evening.tables() if table.game_table and table.is_open
        ]
        scores = evening_page.live_scores(
            loaded.evening, await self._database.read(partial(loading.game_tables, ids))
        )
        return Reading({club_topic(loaded.club.id), *map(table_topic, ids)}, lambda _: scores)
