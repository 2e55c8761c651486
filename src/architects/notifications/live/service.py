"""The notifications' service: puts them in the outbox as tables are saved, and keeps the subscriptions."""

from collections.abc import Awaitable, Callable, Collection, Iterator
from functools import partial
from typing import TYPE_CHECKING, Annotated

from architects.locales import Problem, Text
from architects.notifications.model import occasions
from architects.notifications.model.occasions import Occasion
from architects.notifications.model.push_services import service_of
from architects.notifications.sql import outbox, subscriptions
from architects.notifications.sql.outbox import CHAT, Notification
from architects.notifications.sql.subscriptions import Address, KeyPair, Subscription
from architects.players.live.service import PlayerService
from architects.players.sql.players import SignedIn
from architects.server import keys
from architects.server.context import Context
from architects.server.dependencies import from_app_state
from architects.server.errors import Conflict, Missing
from architects.tables.live.service import TableService
from architects.tables.model.draft import Accompanied, Draft
from architects.tables.model.table import Table

if TYPE_CHECKING:
    from sqlalchemy import Connection

# A turn reaches the group this much later, so that two who are taking turns quickly do not flood it.
CHAT_TURN_SECONDS = 60
_TEST = "test"
_TEST_SECONDS = 60


class NotificationService:
    def __init__(self, context: Context, players: PlayerService, tables: TableService) -> None:
        self.context, self._players = context, players
        # A server that can send sets these. See `hosting/notifications/`.
        self.named_services: Collection[str] = ()
        self.has_chat = False
        self.make_key_pair: Callable[[], Awaitable[KeyPair]] | None = None
        self.on_added: Callable[[], None] = lambda: None
        tables.on_saving(self._accompany)
        players.device_erasers.append(subscriptions.forget_device)
        context.sweeps.append(outbox.sweep)

    async def public_key(self) -> str:
        """The key is made when it is first asked for, so that a new database stays empty."""
        if key_pair := await self.context.database.read(subscriptions.key_pair):
            return key_pair.public_key
        if self.make_key_pair is None:
            raise Missing(Text("request.unknown_route"))
        store = partial(subscriptions.keep_first_key_pair, await self.make_key_pair())
        return (await self.context.database.run(store)).public_key

    async def subscribe(self, me: SignedIn, address: Address, language: str) -> None:
        """A page repeats this on every visit, which writes nothing unless something has changed."""
        self._require_known(address)
        stored = await self.context.database.read(partial(subscriptions.of_browser, me))
        if [each[:5] for each in stored] != [(me.device, *address, language)]:
            await self._players.change(me, partial(subscriptions.subscribe, me, address, language))

    async def renew(self, old: Address, new: Address) -> None:
        self._require_known(new)
        if await self.context.database.read(partial(subscriptions.exists, old)):
            await self.context.database.run(partial(subscriptions.renew, old, new))

    async def unsubscribe(self, me: SignedIn) -> None:
        await self._players.change(me, partial(subscriptions.unsubscribe, me))

    async def send_test(self, me: SignedIn) -> None:
        now = self.context.clock.now()

        def add(connection: "Connection") -> None:
            if not (found := subscriptions.of_browser(me, connection)):
                raise Conflict(Text("notify.not_on"))
            for row in self._for_devices(found[:1], Occasion("test", me.id, now, now + _TEST_SECONDS), _TEST):
                outbox.add(row, connection)

        await self.context.database.run(add)
        self.on_added()

    async def status(self, me: SignedIn) -> dict[str, bool]:
        def read(connection: "Connection") -> dict[str, bool]:
            found = subscriptions.of_browser(me, connection)
            return {
                "is_on": bool(found),
                "is_failing": any(each.is_failing for each in found),
                "is_testing": any(outbox.is_untried(each.device_id, _TEST, connection) for each in found),
                "has_chat": self.has_chat,
            }

        return await self.context.database.read(read)

    def _require_known(self, address: Address) -> None:
        if service_of(address.endpoint, self.named_services) is None:
            raise Problem(Text("notify.unknown_service"))

    def _accompany(self, draft: Draft) -> Callable[[], None] | None:
        if not (found := occasions.take_occasions(draft)):
            return None
        added: list[Notification] = []

        def write(table: Table, connection: "Connection") -> None:
            added[:] = self._rows(found, table, connection)
            for row in added:
                outbox.add(row, connection)

        draft.facts.append(Accompanied(write))
        return lambda: self.on_added() if added else None

    def _rows(self, found: list[Occasion], table: Table, connection: "Connection") -> Iterator[Notification]:
        moment = occasions.moment_of(table)
        for occasion in found:
            # A device shows only the latest news of a table, but a rematch must not hide the result.
            tag = f"{table.id}/rematch" if occasion.kind == "rematch" else table.id
            if player := keys.player_of(occasion.holder):
                devices = subscriptions.of_player(player, connection)
                yield from self._for_devices(devices, occasion, tag, table.id, moment)
            if self.has_chat and table.is_slow:
                yield _for_chat(occasion, table.id, moment)

    def _for_devices(
        self, devices: list[Subscription], occasion: Occasion, tag: str, table_id: str = "", moment: str = ""
    ) -> Iterator[Notification]:
        about = {"table_id": table_id, "moment": moment, **occasion._asdict()}
        for device in devices:
            if service := service_of(device.endpoint, self.named_services):
                yield Notification(device.device_id, tag, keys.new_id(), service, **about)


def _for_chat(occasion: Occasion, table_id: str, moment: str) -> Notification:
    """The group hears of each invitation, but of a table's result once, however many people were away."""
    about = {"invitation": occasion.holder, "reminder": "turn"}.get(occasion.kind, occasion.kind)
    if occasion.kind == "turn":
        occasion = occasion._replace(due_at=occasion.due_at + CHAT_TURN_SECONDS)
    tag = f"{table_id}/{about}"
    return Notification(
        CHAT, tag, keys.new_id(), CHAT, table_id=table_id, moment=moment, **occasion._asdict()
    )


NotificationsDep = Annotated[NotificationService, from_app_state("notifications")]
