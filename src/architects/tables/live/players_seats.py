"""The tables' service for a player: their open tables, and turning access tokens into seats and back."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from architects.locales import Text
from architects.players.live.service import lock
from architects.players.sql import access_tokens
from architects.players.sql.players import SignedIn
from architects.players.sql.schema import player_topic
from architects.server import keys
from architects.server.context import Context
from architects.server.errors import Forbidden
from architects.server.push.feed import Feed, Reading
from architects.tables.model import messages
from architects.tables.model.table import Table
from architects.tables.sql import home_lists
from architects.tables.sql.handing_over import HandingOver
from architects.tables.sql.schema import table_topic

if TYPE_CHECKING:
    from sqlalchemy import Connection

# Takes a table's or club's id, a guest's holder and a player. Returns whether the guest had anything there.
Adopter = Callable[[str, str, str, "Connection"], bool]
_ADOPTED_AT_ONCE = 10  # In one transaction: other people's moves wait behind it.


class PlayersSeats:
    def __init__(self, context: Context, handing_over: HandingOver) -> None:
        self._database, self._channels, self._clock = context.database, context.channels, context.clock
        self.adopters: list[Adopter] = [handing_over.adopt]  # Clubs add theirs.

    async def adopt(self, me: SignedIn, tokens: Sequence[str]) -> list[int]:
        """Make what these tokens hold the player's. Returns the indexes of those that give them nothing."""

        def adopt_some(some: Sequence[str], connection: "Connection") -> list[bool]:
            found = [self._adopt(me, token.strip(), connection) for token in some]
            if any(found):
                lock(me, connection)  # No seat may go to a player who has been deleted meanwhile.
            return found

        adopted: list[bool] = []
        for start in range(0, len(tokens), _ADOPTED_AT_ONCE):
            adopted += await self._database.run(partial(adopt_some, tokens[start : start + _ADOPTED_AT_ONCE]))
        return [index for index, is_adopted in enumerate(adopted) if not is_adopted]

    async def access_token(self, table: Table, me: SignedIn, own_token: str | None) -> str:
        """A token for the player's seats at one table. A device that asks again gets the same one."""
        if me.id not in table.members:
            raise Forbidden(Text("table.not_your_seat"))
        token = keys.new_access_token(table.id, key=own_token)
        await self._database.run(partial(access_tokens.bind, token, me.device))
        return token

    async def open_tables(self, player: str) -> messages.OpenTables:
        return await self._database.read(partial(home_lists.open_tables, player, self._clock.now()))

    def feed(self, player: str) -> Feed:
        """Live updates on the player's open tables. Loads none into the cache, and marks nobody present."""

        async def read() -> Reading:
            found = await self.open_tables(player)
            ids = [each["id"] for each in found["tables"]] + [each["table"] for each in found["invitations"]]
            topics = {player_topic(player), *map(table_topic, ids)}
            return Reading(topics, lambda _: {**found, "now": int(self._clock.now())})

        return Feed(self._channels, read)

    def _adopt(self, me: SignedIn, token: str, connection: "Connection") -> bool:
        place = keys.table_of(token)
        if not keys.is_id(place):
            return False
        holder = access_tokens.holder_for(token, connection)
        if keys.player_of(holder):
            return holder == me.id
        if not any(adopt(place, holder, me.id, connection) for adopt in self.adopters):
            return False
        access_tokens.bind(token, me.device, connection)
        return True
