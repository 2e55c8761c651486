"""The players' service, and the dependencies by which any route learns who is asking."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Annotated, NamedTuple

from fastapi import Depends, Header

from architects.locales import Text
from architects.players.sql import players
from architects.players.sql.players import SignedIn
from architects.server.context import Context
from architects.server.dependencies import AccessToken, from_app_state
from architects.server.errors import BadAccessToken

if TYPE_CHECKING:
    from sqlalchemy import Connection


class Belongings(NamedTuple):
    """How a feature hands over or erases what it stores for a player, inside the caller's transaction."""

    merge: Callable[[str, str, "Connection"], None]  # Takes the player who goes, and the one who stays.
    erase: Callable[[str, "Connection"], None]


class PlayerService:
    def __init__(self, context: Context) -> None:
        self._database = context.database
        self.belongings: list[Belongings] = []  # Each feature adds its own.

    async def with_token(self, token: str) -> SignedIn:
        return await self._database.read(partial(players.with_token, token))


PlayersDep = Annotated[PlayerService, from_app_state("players")]


async def _me(service: PlayersDep, token: AccessToken) -> SignedIn:
    if token is None:
        raise BadAccessToken(Text("player.bad_token"))
    return await service.with_token(token)


async def _also_me(
    service: PlayersDep, token: Annotated[str | None, Header(alias="Architects-Player")] = None
) -> SignedIn | None:
    return await service.with_token(token) if token else None


Me = Annotated[SignedIn, Depends(_me)]
# For routes whose Authorization header holds a table's or a club's token. The player's has its own header.
MaybeMe = Annotated[SignedIn | None, Depends(_also_me)]
