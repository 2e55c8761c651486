"""The players' service, and the dependencies by which any route learns who is asking."""

from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Annotated, NamedTuple, TypeVar

from fastapi import Depends
from starlette.requests import HTTPConnection

from architects.locales import Text
from architects.players.model.device_labels import WayIn
from architects.players.model.requests import Listed
from architects.players.sql import access_tokens, devices, players, wrong_keys
from architects.players.sql.devices import Arrival, Newcomer
from architects.players.sql.players import SignedIn
from architects.server import quota
from architects.server.clock import ClockReading
from architects.server.context import Context
from architects.server.dependencies import AccessToken, from_app_state
from architects.server.errors import BadAccessToken, Busy, Missing
from architects.server.limits import Limits

if TYPE_CHECKING:
    from sqlalchemy import Connection

T = TypeVar("T")
MOST_DEVICES = 50
_VISIT_SECONDS = 600  # How exact "last seen" is. Each update is a write.


class Belongings(NamedTuple):
    """How a feature hands over or erases what it stores for a player, inside the caller's transaction.

    Moves wait for that transaction. So a feature that may have much does a part, and returns True if more is
    left. It is then called again in a new transaction, and the features after it wait until it is done.
    """

    merge: Callable[[str, str, "Connection"], bool | None]  # Takes who goes, and who stays.
    erase: Callable[[str, "Connection"], bool | None]


class RequestKind(NamedTuple):
    """How the server's own computer lists and answers a feature's requests to be let in."""

    listed: Callable[[float, "Connection"], list[Listed]]  # Takes the time before which one has expired.
    answer: Callable[
        [str, str, bool], Awaitable[None]
    ]  # Takes a request's place and number, and a yes or no.


class PlayerService:
    def __init__(self, context: Context) -> None:
        self.context = context
        # The other features add their own entries to these.
        self.belongings: list[Belongings] = []
        self.device_erasers: list[Callable[[str, Connection], None]] = []  # Each takes a dropped device's id.
        self.request_kinds: dict[str, RequestKind] = {}
        self.count_games: Callable[[Collection[str], Connection], dict[str, int]] = lambda *_: {}
        self.is_helper: Callable[[str, Connection], bool] = self._is_trusted_by_computer
        context.sweeps += [self._delete_unused, wrong_keys.delete_old]

    async def with_token(self, token: str) -> SignedIn:
        return await self.context.database.read(partial(players.with_token, token))

    async def note_visit(self, me: SignedIn) -> None:
        if abs((now := self.context.clock.now()) - me.seen_at) > _VISIT_SECONDS:
            with suppress(Busy):  # The request itself may need no write.
                await self.context.database.run(partial(devices.note_visit, me, now))

    async def change(self, me: SignedIn, work: Callable[["Connection"], T]) -> T:
        """Run `work` with the player's row locked, unless the device has been dropped in the meantime."""

        def locked(connection: "Connection") -> T:
            lock(me, connection)
            return work(connection)

        return await self.context.database.run(locked)

    def admit(
        self,
        player_id: str,
        newcomer: Newcomer,
        way_in: WayIn,
        connection: "Connection",
        by: str | None = None,
    ) -> None:
        """Sign a device in, and tell the player's other devices, except the one that let it in (`by`)."""
        if not players.touch(player_id, connection):
            raise Missing(Text("player.unknown"))
        others, now = devices.of_player(player_id, connection), self.context.clock.now()
        new = devices.add(player_id, newcomer, way_in, now, connection)
        for other in others[: MOST_DEVICES - 1]:
            if other.id != by:
                devices.tell(other.id, Arrival(new.id, new.user_agent, way_in, now), connection)
        for stale in others[MOST_DEVICES - 1 :]:
            self.drop(stale.id, connection)

    def drop(self, device_id: str, connection: "Connection") -> None:
        for each in devices.remove(device_id, connection):
            for erase in (access_tokens.forget_device, *self.device_erasers):
                erase(each, connection)

    async def merge(self, goes: SignedIn, stays: SignedIn) -> None:
        """Make one player of two who are signed in on the same browser.

        Both exist until the last step. If it is interrupted, nothing is lost, and asking again completes it.
        """

        def step(connection: "Connection") -> bool:
            for each in sorted((goes, stays)):  # Two merges of the same players lock them in the same order.
                lock(each, connection)
            if any(belongings.merge(goes.id, stays.id, connection) for belongings in self.belongings):
                return True
            self._join_devices(goes, stays, connection)
            if goes.name and not stays.name:
                players.rename(stays.id, goes.name, connection)
            players.remove(goes.id, connection)
            return False

        with quota.waived():
            await self.context.database.run_in_steps(step)

    async def delete(self, me: SignedIn) -> None:
        """The player can sign in until the last step, and so can ask again if it is interrupted."""

        def step(connection: "Connection") -> bool:
            lock(me, connection)
            return self._erase_some(me.id, connection)

        await self.context.database.run_in_steps(step)

    def _is_trusted_by_computer(self, player_id: str, connection: "Connection") -> bool:
        return not self.context.site.is_public and players.with_id(player_id, connection).is_helper

    def _join_devices(self, goes: SignedIn, stays: SignedIn, connection: "Connection") -> None:
        # Each side's other devices now share a player with the other side's, and are told so.
        sides = [
            [device for device in devices.of_player(each.id, connection) if device.id != each.device]
            for each in (goes, stays)
        ]
        now = self.context.clock.now()
        for told, arriving in (sides, sides[::-1]):
            for device, new in ((device, new) for device in told for new in arriving):
                devices.tell(device.id, Arrival(new.id, new.user_agent, "merge", now), connection)
        devices.change_all(goes.id, connection, player_id=stays.id, knows_key=False, link_hash=None)
        devices.join(goes.device, stays.device, connection)

    def _erase_some(self, player_id: str, connection: "Connection") -> bool:
        """Returns True if more is left."""
        if any(belongings.erase(player_id, connection) for belongings in self.belongings):
            return True
        for device in devices.of_player(player_id, connection):
            self.drop(device.id, connection)
        players.remove(player_id, connection)
        return False

    def _delete_unused(self, clock: ClockReading, limits: Limits, connection: "Connection") -> bool:
        unused = players.unused_since(clock.cutoff(limits.unused_player_seconds), connection)
        for player_id in unused:
            self._erase_some(player_id, connection)
        return bool(unused)


def lock(me: SignedIn, connection: "Connection") -> None:
    """Lock the player's row for a change. Raises if the device has been dropped since the request began."""
    players.touch(me.id, connection)
    if all(device.id != me.device for device in devices.of_player(me.id, connection)):
        raise BadAccessToken(Text("player.bad_token"))


PlayersDep = Annotated[PlayerService, from_app_state("players")]


async def _me(connection: HTTPConnection, service: PlayersDep, token: AccessToken) -> SignedIn:
    if token is None:
        raise BadAccessToken(Text("player.bad_token"))
    me = await service.with_token(token)
    if connection.scope.get("method") == "POST":
        await service.note_visit(me)
    return me


Me = Annotated[SignedIn, Depends(_me)]
