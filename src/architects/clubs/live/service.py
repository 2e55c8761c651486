"""The service behind a club's routes: create, change or delete a club, open an evening, read the ladder."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Annotated

from architects.clubs.live.changes import ClubChanges
from architects.clubs.live.evening_pages import EveningPages
from architects.clubs.live.evenings import EveningService
from architects.clubs.live.game_reviews import GameReviews
from architects.clubs.live.ladder_cache import LadderCache
from architects.clubs.model import beginners, club_page, commands, evening_commands, messages, roster
from architects.clubs.model.apply import command_club, open_evening
from architects.clubs.model.caller import require_organiser
from architects.clubs.model.club import Club
from architects.clubs.model.evening import Evening
from architects.clubs.model.players_games import EveningGames
from architects.clubs.sql import club_sweep, evening_lists, loading, name_requests, players_clubs, saving
from architects.clubs.sql.handing_over import HandingOver
from architects.locales import Text
from architects.players.live.service import Belongings, PlayerService, RequestKind
from architects.server import keys
from architects.server.context import Context
from architects.server.dependencies import from_app_state
from architects.server.errors import Missing
from architects.study.shared_reviews import SharedReviews
from architects.tables.live.service import TableService
from architects.tables.model.arranged import ArrangedResult
from architects.tables.sql.saving import AfterCommit

if TYPE_CHECKING:
    from sqlalchemy import Connection


class ClubService:
    """Every method may raise a `Problem`."""

    def __init__(
        self, context: Context, players: PlayerService, tables: TableService, reviews: SharedReviews
    ) -> None:
        self._database = context.database
        self._limits = context.limits
        self._access, self._changes = tables.access, ClubChanges(tables)
        self._ladders = LadderCache(context)
        self._reviews = GameReviews(context.database, self._ladders, reviews)
        self.evening_pages = EveningPages(context)
        self.evenings = EveningService(context, tables, self._changes, self.evening_pages)
        handing_over = HandingOver(self._changes.subscribers)
        tables.of_players.adopters.append(handing_over.adopt)
        players.belongings.append(Belongings(handing_over.merge, handing_over.erase))
        players.request_kinds["name"] = RequestKind(name_requests.listed, self.evenings.answer_as_owner)
        tables.on_finished(self._record_games)
        context.sweeps.append(club_sweep.erase_deleted)
        if context.site.is_public:  # A server at home never deletes a club for being unused.
            context.sweeps.append(club_sweep.delete_unused)

    def close(self) -> None:
        self._reviews.close()

    def on_players_games(self, subscriber: Callable[[Sequence[EveningGames], "Connection"], None]) -> None:
        """Call `subscriber`, in the saving transaction, whenever a player's games at an evening change."""
        self._changes.subscribers.append(subscriber)

    async def found(self, wanted: commands.NewClub, player: str | None = None) -> messages.Organised:
        club_id, now = keys.new_id(), time.time()
        access_token = keys.new_access_token(club_id)
        club = roster.new_club(club_id, wanted.name, player or keys.holder_of(access_token), now)
        await self._database.run(partial(saving.create, club, now))
        return {"club": club_id, "token": None if player else access_token}

    async def recover(self, club_id: str, player: str | None = None) -> messages.Organised:
        """Adds an organiser, to regain access to a club. The route must check the caller owns the server."""
        access_token = keys.new_access_token(club_id)
        add = partial(
            roster.add_organiser, holder=player or keys.holder_of(access_token), name=None, now=time.time()
        )
        await self._change_even_if_deleted(club_id, add)
        return {"club": club_id, "token": None if player else access_token}

    async def set_deleted(self, club_id: str, deleted: bool) -> None:
        """Deletes or restores any club. The route must check that the caller owns the site."""
        await self._change_even_if_deleted(club_id, partial(_mark_deleted, deleted))

    async def latest(self, deleted: bool) -> list[messages.ListedClub]:
        return await self._database.read(partial(loading.latest_clubs, deleted))

    async def of_player(self, player: str) -> messages.ClubLists:
        return await self._database.read(partial(players_clubs.listed, player))

    async def command(
        self, club_id: str, access_token: str | None, command: commands.ClubCommand
    ) -> messages.Stored:
        holder = await self._access.holder(access_token, club_id)
        if isinstance(command, commands.DeleteClub):
            edit = partial(_set_deleted, holder, command.deleted)
            return {"version": await self._change_even_if_deleted(club_id, edit), "disputed": False}
        _, version = await self._changes.make(
            club_id, partial(command_club, holder=holder, command=command, now=time.time())
        )
        if isinstance(command, commands.MergePeople):  # A merge changes the ratings, so recompute them now.
            self._reviews.catch_up(club_id)
        return {"version": version, "disputed": False}

    async def open_evening(
        self, club_id: str, access_token: str | None, wanted: evening_commands.NewEvening
    ) -> str:
        evening_id, now = keys.new_id(wanted.key and f"{access_token}{wanted.key}"), time.time()
        holder = await self._access.holder(access_token, club_id)

        def make(club: Club, newest: Evening | None) -> Evening:
            require_organiser(club, newest, holder)
            return open_evening(club, evening_id, wanted, now)

        await self._database.run(
            partial(saving.add_evening, club_id, evening_id, now, self._limits.code_seconds, make)
        )
        self._reviews.catch_up(club_id)
        return evening_id

    async def page(
        self, club_id: str, access_token: str | None, season: int | None, owns_server: bool = False
    ) -> messages.ClubPage:
        """A deleted club is shown only to its organisers and the server's owner, who can restore it."""
        holder = await self._access.holder(access_token, club_id)
        club = await self._database.read(partial(loading.load_even_if_deleted, club_id))
        if club.deleted_at is not None and (owns_server or club.is_organiser(holder)):
            erased_at = club.deleted_at + self._limits.deleted_club_seconds
            return club_page.deleted_club_page(club, holder, erased_at)
        club, totals = await self._ladders.read(club_id)
        season = club.find_season(season)
        accuracies = await self._reviews.accuracies(totals.phone_games(season, club.people))
        evenings = await self._database.read(partial(evening_lists.for_page, club_id, season))
        newest = await self._database.read(partial(loading.newest_evening, club)) if holder else None
        is_new = beginners.is_beginner_tonight(newest, holder, time.time())
        return club_page.club_page(club, season, totals, accuracies, evenings, holder, is_beginner=is_new)

    async def person_page(self, club_id: str, access_token: str | None, person: str) -> messages.PersonPage:
        """Ids are easy to guess, so non-organisers see only people who have played or are here tonight."""
        club, totals = await self._ladders.read(club_id)
        person, holder = club.find(person), await self._access.holder(access_token, club_id)
        newest = await self._database.read(partial(loading.newest_evening, club))
        is_known = person in totals.careers or (newest is not None and person in newest.people)
        if not (is_known or club.is_organiser(holder) or club.person_of_player(holder) == person):
            raise Missing(Text("club.no_games"))
        accuracies = await self._reviews.accuracies(totals.phone_games(club.season, [person]))
        is_new = beginners.is_beginner_tonight(newest, holder, time.time())
        return club_page.person_page(club, totals, person, accuracies, holder, is_new)

    def _record_games(self, finished: Sequence[ArrangedResult], connection: "Connection") -> AfterCommit:
        club_ids = saving.record_games(finished, self._changes.subscribers, connection)

        def after_commit() -> None:
            for club_id in club_ids:
                self._reviews.catch_up(club_id)

        return after_commit

    async def _change_even_if_deleted(self, club_id: str, edit: Callable[[Club], None]) -> int:
        return await self._database.run(partial(saving.change_even_if_deleted, club_id, time.time(), edit))


def _set_deleted(holder: str | None, deleted: bool, club: Club) -> None:
    require_organiser(club, None, holder)
    _mark_deleted(deleted, club)


def _mark_deleted(deleted: bool, club: Club) -> None:
    club.deleted_at = (club.deleted_at or time.time()) if deleted else None


ClubsDep = Annotated[ClubService, from_app_state("clubs")]
