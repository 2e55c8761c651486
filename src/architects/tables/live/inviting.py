"""The tables' service for invitations. The caller has checked that the two players know each other."""

import contextlib
from functools import partial

from architects.players.sql.players import SignedIn
from architects.server import quota
from architects.server.context import Context
from architects.server.errors import Missing
from architects.tables.live.room_cache import RoomCache
from architects.tables.model import auto_start, invitations, lobby
from architects.tables.model.commands import SitDown
from architects.tables.model.draft import Accompanied, Draft, Invited
from architects.tables.model.table import Invitation
from architects.tables.sql import inviters


class Inviting:
    def __init__(self, context: Context, rooms: RoomCache) -> None:
        self._database, self._clock = context.database, context.clock
        self._rooms = rooms

    async def invite(self, table_id: str, me: SignedIn, player: str, name: str | None) -> None:
        def edit(draft: Draft) -> None:
            by_name = draft.table.name_of(me.id) or me.name
            wanted = Invitation(player=player, name=name, by=me.id, by_name=by_name, made_at=draft.now)
            invitations.invite(draft, wanted)
            if any(isinstance(fact, Invited) for fact in draft.facts):
                quota.charge(quota.ROW_BYTES)
                draft.facts.append(
                    Accompanied(lambda _, connection: inviters.count(me.id, player, draft.now, connection))
                )

        await (await self._rooms.find(table_id)).room.change(edit)

    async def accept(self, table_id: str, me: SignedIn) -> None:
        def edit(draft: Draft) -> None:
            if not draft.table.seats_of(me.id):
                invitation = invitations.require_open(draft.table, me.id)
                lobby.sit(draft, me.id, SitDown(name=me.name or invitation.name or ""))
                auto_start.start_if_ready(draft)

        await (await self._rooms.find(table_id)).room.change(edit)

    async def decline(self, table_id: str, me: SignedIn, block: bool) -> None:
        with contextlib.suppress(Missing):  # The table has been closed.
            room = (await self._rooms.find(table_id)).room
            invitation = await room.change(lambda draft: invitations.decline(draft.table, me.id))
            if invitation and block:
                await self._database.run(partial(inviters.block, invitation.by, me.id, self._clock.now()))
