"""What the routes of a club call: found one, change its roster, open an evening, and read its ladder."""

import asyncio
import time
from collections.abc import Callable
from functools import partial

from architects.club.live.evenings import EveningService
from architects.club.live.ledgers import Ledgers
from architects.club.live.watching import Watchers
from architects.club.model import club_page, commands, messages, roster, spreadsheets
from architects.club.model.apply import apply_to_club, open_evening
from architects.club.model.change import require_organiser
from architects.club.model.club import Club
from architects.club.model.evening import Evening
from architects.storage import clubs
from architects.tables.live.service import TableService
from architects.tables.model import keys


class ClubService:
    """Every method may raise a `Problem`."""

    def __init__(self, tables: TableService) -> None:
        self._database = tables.database
        self._code_seconds = tables.limits.code_seconds
        self._watchers = Watchers(tables.database)
        self._ledgers = Ledgers(tables)
        self.evenings = EveningService(tables, self._watchers)

    def close(self) -> None:
        self._watchers.close()
        self._ledgers.close()

    async def found(self, wanted: commands.NewClub) -> messages.Organised:
        club_id, now = keys.new_id(), time.time()
        access_token = keys.new_access_token(club_id)
        club = roster.new_club(club_id, wanted.name, keys.holder_of(access_token), now)
        await self._database.run(partial(clubs.create, club, now))
        return {"club": club_id, "token": access_token}

    async def recover(self, club_id: str) -> messages.Organised:
        """A new organiser's token. The caller must know that the asker owns the server."""
        access_token = keys.new_access_token(club_id)
        await self._change(
            club_id,
            lambda club, _: roster.add_organiser(club, keys.holder_of(access_token), None, time.time()),
        )
        return {"club": club_id, "token": access_token}

    async def latest(self) -> list[messages.ListedClub]:
        return await self._database.read(clubs.latest_clubs)

    async def command(
        self, club_id: str, access_token: str | None, command: commands.ClubCommand
    ) -> messages.Stored:
        holder = access_token and keys.holder_of(access_token)
        if isinstance(command, commands.MergePeople):
            club, ledger = await self._ledgers.read(club_id, person=command.person)
            roster.require_strangers(club, ledger, club.find(command.person), club.find(command.into))
        version = await self._change(
            club_id, partial(apply_to_club, holder=holder, command=command, now=time.time())
        )
        if isinstance(command, commands.MergePeople):
            self._ledgers.settle(club_id)
        return {"version": version, "disputed": False}

    async def open_evening(self, club_id: str, access_token: str | None, wanted: commands.NewEvening) -> str:
        evening_id, now = keys.new_id(wanted.key and f"{access_token}{wanted.key}"), time.time()

        def make(club: Club, newest: Evening | None) -> Evening:
            require_organiser(club, newest, access_token and keys.holder_of(access_token))
            return open_evening(club, evening_id, wanted, now)

        await self._database.run(
            partial(clubs.add_evening, club_id, evening_id, now, self._code_seconds, make)
        )
        self._ledgers.settle(club_id)
        return evening_id

    async def page(self, club_id: str, access_token: str | None, season: int | None) -> messages.ClubPage:
        club, ledger = await self._ledgers.read(club_id, season)
        season = club.find_season(season)
        ladder = club_page.ladder(
            club, ledger, season, await self._ledgers.accuracies(ledger, season, club.people)
        )
        evenings, newest = await self._database.read(
            lambda db: (clubs.latest_evenings(club_id, season, db), clubs.newest_evening(club, db))
        )
        return club_page.club_page(
            club, season, ladder, evenings, newest, access_token and keys.holder_of(access_token)
        )

    async def person_page(self, club_id: str, person: str) -> messages.PersonPage:
        club, ledger = await self._ledgers.read(club_id, person=person)
        person = club.find(person)
        return club_page.person_page(
            club, ledger, person, await self._ledgers.accuracies(ledger, club.season, [person])
        )

    async def results_csv(self, club_id: str, season: int | None, language: str) -> bytes:
        club, rows = await self._database.read(partial(clubs.load_season, club_id, season))
        return await asyncio.to_thread(
            spreadsheets.results_csv, club, clubs.read_evenings(club, rows), language
        )

    async def _change(self, club_id: str, edit: Callable[[Club, Evening | None], None]) -> int:
        version = await self._database.run(partial(clubs.change_club, club_id, time.time(), edit))
        self._watchers.wake(club_id, version)
        return version
