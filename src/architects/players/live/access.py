"""Tells tables and clubs whom a token stands for, and notices when that changes under an open socket."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Iterable
from functools import partial
from typing import Annotated

from fastapi import Depends

from architects.locales import Problem, Text
from architects.players.sql import access_tokens
from architects.players.sql.schema import player_topic
from architects.server import keys
from architects.server.context import Context
from architects.server.database.notices import Notice
from architects.server.dependencies import AccessToken, ContextDep
from architects.server.errors import BadAccessToken, Busy
from architects.server.push.session import Session


class Access:
    def __init__(self, context: Context) -> None:
        self.database, self.channels = context.database, context.channels

    async def holder(self, token: str | None, place: str | None = None) -> str | None:
        """Whom the token stands for. At a `place` (table or club), another's token is a stranger's."""
        if token is None:
            return None
        if place and not (keys.is_players_token(token) or keys.table_of(token) == place):
            return keys.holder_of(token)
        return await self.database.read(partial(access_tokens.holder_for, token))

    async def players_of(self, tokens: Iterable[str | None]) -> dict[str, str]:
        """Maps players' own tokens to their ids. Any other token, or an unknown one, is left out."""
        found = {}
        for token in filter(keys.is_players_token, tokens):
            with contextlib.suppress(BadAccessToken):
                found[token or ""] = await self.holder(token) or ""
        return found

    @contextlib.asynccontextmanager
    async def watch(
        self, session: Session, token: str | None, place: str | None = None, follows_holder: bool = False
    ) -> AsyncIterator["TokenWatch"]:
        """Close the socket as soon as the token's device is dropped, by whichever process.

        If the token comes to stand for another player, the client is told to connect again, unless the caller
        `follows_holder` by itself.
        """
        watch = TokenWatch(self, session, token, place, follows_holder)
        try:
            watch.follow(await self.holder(token, place))
            yield watch
        finally:
            watch.stop()


class TokenWatch:
    """Looks a socket's token up again whenever its player changes. A move therefore needs no look-up."""

    def __init__(
        self, access: Access, session: Session, token: str | None, place: str | None, follows_holder: bool
    ) -> None:
        self.holder: str | None = None
        self._look_up = partial(access.holder, token, place)
        self._channels, self._session, self._follows_holder = access.channels, session, follows_holder
        self._version: int | None = 0  # No row has version 0, so the first notice always causes a look-up.
        self._is_stale = False
        self._checking: asyncio.Task[None] | None = None

    def follow(self, holder: str | None) -> None:
        if player := keys.player_of(self.holder):
            self._channels.unsubscribe(player_topic(player), self._on_notice)
        self.holder = holder
        if player := keys.player_of(holder):
            self._channels.subscribe(player_topic(player), self._on_notice)

    def stop(self) -> None:
        if self._checking:
            self._checking.cancel()
        self.follow(None)

    def expect(self, holder: str | None) -> None:
        """The socket now acts for this holder. It is closed if its token turns out to be no player's."""
        self.follow(holder)
        self._check()

    def _check(self) -> None:
        self._is_stale = True
        if self._checking is None or self._checking.done():
            self._checking = asyncio.create_task(self._check_while_stale())

    def _on_notice(self, notice: Notice) -> None:
        if notice.version != self._version:
            self._version = notice.version
            self._check()

    async def _check_while_stale(self) -> None:
        while self._is_stale:
            self._is_stale = False
            try:
                self._adopt(await self._look_up())
            except Busy:
                self._version = 0  # The next poll in `Channels.keep_checking` retries.
            except Problem as problem:
                self._session.disconnect(problem)

    def _adopt(self, holder: str | None) -> None:
        if holder == self.holder:
            return
        if keys.player_of(holder) is None:
            self._session.disconnect(BadAccessToken(Text("table.bad_token")))
        elif self._follows_holder:
            self.follow(holder)
        else:
            self._session.disconnect(Busy(Text("table.busy")))


async def _maybe_player(context: ContextDep, token: AccessToken) -> str | None:
    return await Access(context).holder(token) if keys.is_players_token(token) else None


# The id of the player who asks, on routes that a guest may use too. Any other kind of token is ignored.
MaybePlayer = Annotated[str | None, Depends(_maybe_player)]
