"""The members' service: who is one, and whether a member is behind a table or a club."""

from collections.abc import Collection, Iterable
from functools import partial
from typing import TYPE_CHECKING, Annotated

from architects.clubs.sql import loading
from architects.locales import Text
from architects.members.model import roles
from architects.members.model.roles import Role
from architects.members.sql import invitations, members
from architects.players.live.service import Belongings, PlayerService
from architects.players.sql import players
from architects.profiles.live.background_study import BackgroundStudy
from architects.server import keys
from architects.server.context import Context
from architects.server.dependencies import from_app_state
from architects.server.errors import Conflict, Forbidden, Missing
from architects.tables.live.service import TableService
from architects.tables.model.table import Table
from architects.tables.sql.saving import StartRefused

if TYPE_CHECKING:
    from sqlalchemy import Connection


class MemberService:
    """An ordinary site has one too, so that the roles are right if it is made private again."""

    def __init__(
        self, context: Context, players: PlayerService, tables: TableService, study: BackgroundStudy
    ) -> None:
        self.context, self._tables = context, tables
        # First, so that the last owner is refused before anything of theirs is erased.
        players.belongings.insert(0, Belongings(members.merge, self._erase))
        context.sweeps.append(invitations.delete_expired)
        if context.site.is_private:
            players.is_helper = lambda player, connection: members.role_of(player, connection) == "owner"
            study.is_wanted = lambda player, connection: members.any_member([player], connection)
            tables.before_each_game(self.require_sponsor)

    async def role_of(self, token: str | None, place: str | None = None) -> Role | None:
        """A table's or a club's token stands for its player only at that `place`."""
        if not (place or keys.is_players_token(token)):
            return None
        player = keys.player_of(await self._tables.access.holder(token, place))
        return await self.context.database.read(partial(members.role_of, player)) if player else None

    async def require_sponsor(self, table: Table) -> None:
        """A game starts only if a member hosts it or is there to play it. A club answers for its own."""
        if table.arrangement is None:
            present = [
                seat.holder for seat in table.seats if table.is_slow or table.is_connected(seat.holder)
            ]
            if not await self._has_member([table.host, *present]):
                raise StartRefused(Text("private.game_needs_member"))

    async def require_live_table(self, table_id: str) -> None:
        """A game in play may be finished by whoever sits there. Any other table needs a member."""
        if (await self._tables.room(table_id)).table.status != "playing":
            await self.require_members_table(table_id)

    async def require_members_table(self, table_id: str) -> None:
        """Only such a table's link makes new guests, since a game can be left unfinished for ever."""
        table = (await self._tables.room(table_id)).table
        if table.arrangement:
            await self.require_live_club(await self.club_of(table.arrangement.reference))
        elif not await self._has_member(table.members):
            raise Forbidden(Text("private.table_needs_member"))

    async def evening_taught_at(self, table_id: str) -> str | None:
        """The evening's id, if this is one of its teaching tables."""
        arrangement = (await self._tables.room(table_id)).table.arrangement
        return arrangement.reference if arrangement and arrangement.terms.teaching else None

    async def require_live_club(self, club_id: str) -> None:
        club = await self.context.database.read(partial(loading.load_even_if_deleted, club_id))
        if not await self._has_member(organiser.holder for organiser in club.organisers):
            raise Forbidden(Text("private.club_needs_member"))

    async def club_of(self, evening_id: str) -> str:
        return (await self.context.database.read(partial(loading.version_of, evening_id)))[0]

    def change_roles(self, by: str, chosen: Collection[str], role: Role, connection: "Connection") -> None:
        owners = members.require_owner(by, connection)
        if role != "owner" and owners <= set(chosen):
            raise Conflict(Text("private.last_owner"))
        for player in sorted(chosen):
            if not (keys.is_id(player) and players.touch(player, connection)):
                raise Missing(Text("player.unknown"))
            members.set_role(player, role, self.context.clock.now(), connection)

    def accept(self, player: str, secret: str, connection: "Connection") -> None:
        """One who has the role already leaves the invitation unspent, as when the owner tries their own."""
        now, role = self.context.clock.now(), members.role_of(player, connection)
        invitation = invitations.with_secret(secret, now, connection)
        if role != roles.higher(role, invitation.role):
            invitations.spend(invitation, connection)
            members.set_role(player, invitation.role, now, connection, invitation.note)

    async def _has_member(self, holders: Iterable[str | None]) -> bool:
        return await self.context.database.read(partial(members.any_member, list(holders)))

    def _erase(self, player: str, connection: "Connection") -> None:
        is_needed = self.context.site.is_private and members.role_of(player, connection) == "owner"
        if is_needed and members.lock_owners(connection) == {player}:
            raise Conflict(Text("private.last_owner"))
        members.erase(player, connection)


MembersDep = Annotated[MemberService, from_app_state("members")]
