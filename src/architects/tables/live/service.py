"""The tables' service, which the routes call to open, join, command and watch a table."""

import asyncio
import contextlib
import logging
import time
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any

from architects.game import internal
from architects.game.game import Game
from architects.game.seat_help import Help
from architects.game.view import View
from architects.locales import Text
from architects.players.live.access import Access
from architects.players.live.service import Belongings, PlayerService, RequestKind
from architects.server import keys, quota
from architects.server.context import Context
from architects.server.dependencies import from_app_state
from architects.server.errors import Busy, Conflict, Damaged, Forbidden, Limited, Missing
from architects.tables.live.bot_runner import BotFactory, BotRunner
from architects.tables.live.inviting import Inviting
from architects.tables.live.players_seats import PlayersSeats
from architects.tables.live.reactions import react
from architects.tables.live.room import Room
from architects.tables.live.room_cache import RoomCache
from architects.tables.live.slow_runner import SlowRunner
from architects.tables.live.viewer import Viewer
from architects.tables.model import (
    arranged,
    auto_start,
    claims,
    commands,
    lobby,
    members,
    messages,
    play,
    solo,
)
from architects.tables.model.apply import apply
from architects.tables.model.draft import Accompanied, Draft, Relisted
from architects.tables.model.table import Table, Terms
from architects.tables.sql import hints, inviters, lookups, maintenance, saving
from architects.tables.sql.handing_over import HandingOver
from architects.tables.sql.writing import Outdated

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class OpenedTable:
    table: str
    code: str | None
    token: str | None  # None if a player opened it: their own token holds their seats.


class TableService:
    """Use as an async context manager. Every method may raise a `Problem` (see server/errors.py)."""

    def __init__(self, context: Context, players: PlayerService, bots: Mapping[str, BotFactory]) -> None:
        self.database, self.limits, self.clock = context.database, context.limits, context.clock
        self.jobs, self.bots = context.jobs, bots
        self._context = context
        self.on_lobby: Callable[[Table], None] = lambda table: None
        bot_runner = BotRunner(bots, context.jobs)
        self._rooms = RoomCache(context, bot_runner)
        self._probe: asyncio.Task[None] | None = None
        self.access = Access(context)
        handing_over = HandingOver(self._rooms.saver, self.clock)
        self.of_players = PlayersSeats(context, handing_over)
        players.belongings.append(Belongings(handing_over.merge, handing_over.erase))
        players.belongings.append(Belongings(inviters.merge, inviters.erase))
        players.request_kinds["seat"] = RequestKind(lookups.open_claims, self.settle_claim)
        context.sweeps += [maintenance.sweep, inviters.sweep]
        self.inviting = Inviting(context, self._rooms)
        self.slow_runner = SlowRunner(context, self._rooms)

    async def __aenter__(self) -> "TableService":
        await self._rooms.start()
        self._rooms.spawn(self.slow_runner.keep_running())
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._rooms.stop()

    def on_finished(self, subscriber: saving.Subscriber) -> None:
        """Call `subscriber` whenever a game that was opened with `arrange` finishes."""
        self._rooms.saver.subscribers.append(subscriber)

    def on_players_games(self, subscriber: saving.PlayersSubscriber) -> None:
        """Call `subscriber` whenever a player's game finishes, or a finished game becomes a player's."""
        self._rooms.saver.players_subscribers.append(subscriber)

    def on_saving(self, hook: saving.SavingHook) -> None:
        self._rooms.saver.on_saving = hook

    def before_each_game(self, check: saving.StartCheck) -> None:
        self._rooms.saver.start_checks.append(check)

    async def open(
        self,
        wanted: commands.NewTable,
        record: Mapping[str, Any] | None = None,
        player: str | None = None,
        occasion: str | None = None,
    ) -> OpenedTable:
        """Open a table for a player or a guest. Play continues at once from an unfinished `record`."""
        self._rooms.require_space()
        game = None if record is None else await self.jobs.run(partial(Game.from_record, record))
        companions = await self.access.players_of(seat.player for seat in wanted.seats)
        table_id = keys.new_id()
        access_token = keys.new_access_token(table_id)
        table = lobby.empty_table(table_id, player or keys.holder_of(access_token))
        table.occasion = occasion
        draft = Draft(table, None, self.clock.now(), self.bots, [Relisted()])
        lobby.set_up(draft, wanted, companions)
        if game is not None:
            play.start_from(draft, game)
        elif wanted.start:
            play.start(draft)
        auto_start.start_if_ready(draft)
        quota.charge(quota.TABLE_BYTES)
        await self._rooms.saver.save(draft)
        self._rooms.hold(draft.table, draft.game)
        log.info("table opened", extra={"table": keys.for_log(table_id), "status": draft.table.status})
        if draft.table.status == "lobby":
            self.on_lobby(draft.table)
        return OpenedTable(table_id, draft.table.code, None if player else access_token)

    async def open_solo(self, wanted: solo.SoloGame, *also: Accompanied) -> str:
        """Open a table at which a player plays a game that another feature has set. Returns its id."""
        self._rooms.require_space()
        table = lobby.empty_table(keys.new_id(), wanted.player)
        draft = Draft(table, None, self.clock.now(), self.bots, [Relisted(), *also])
        solo.set_up(draft, wanted)
        quota.charge(quota.TABLE_BYTES)
        await self._rooms.saver.save(draft)
        self._rooms.hold(table, draft.game)
        return table.id

    async def arrange(
        self,
        table_id: str,
        reference: str,
        seats: Sequence[commands.NewSeat],
        rules: dict[str, bool],
        occasion: str | None = None,
    ) -> Room:
        """Open a hostless table for another feature, such as a club, and start its game. Idempotent."""
        self._rooms.require_space()
        nobody = keys.holder_of(keys.new_access_token(table_id))
        draft = Draft(lobby.empty_table(table_id, nobody), None, self.clock.now(), self.bots)
        draft.table.occasion = occasion
        arranged.set_up(draft, reference, seats, rules)
        quota.charge(quota.TABLE_BYTES)
        with contextlib.suppress(Outdated):
            await self._rooms.saver.save(draft)
        return await self.room(table_id)

    async def call_off(self, table_id: str, on: bool = True) -> None:
        """Pause a game that was opened with `arrange`, or resume it if `on` is false. Idempotent."""
        with contextlib.suppress(Missing, Damaged):  # The table was never opened, or is corrupt.
            await (await self.room(table_id)).change(partial(arranged.call_off, on=on))

    async def set_terms(self, table_id: str, terms: Terms, helps: Sequence[Help]) -> None:
        """Change the terms of a game that was opened with `arrange`, and each seat's help. Idempotent."""
        with contextlib.suppress(Missing, Damaged):
            await (await self.room(table_id)).change(partial(arranged.set_terms, terms=terms, helps=helps))

    async def table_with_code(self, typed: str) -> str:
        code = keys.read_digits(typed)
        table_id = await self.database.read(partial(lookups.table_with_code, code))
        with contextlib.suppress(Damaged):  # The table's page will report the damage.
            if (await self.room(table_id)).table.public_code is None:
                raise Missing(Text("table.wrong_code", code=code))
        return table_id

    async def room(self, table_id: str) -> Room:
        return (await self._rooms.find(table_id)).room

    async def enter(self, table_id: str, token: str | None) -> tuple[Room, str | None]:
        """The table's room, and the member that the token stands for. A player who is none only watches."""
        holder = await self.access.holder(token, table_id)
        room = await self.room(table_id)
        if holder is None or (keys.is_players_token(token) and holder not in room.table.members):
            solo.require_welcome(room.table)
            return room, None
        members.require_member(room.table, holder)
        return room, holder

    async def state(self, table_id: str, token: str | None) -> messages.TableState:
        room, holder = await self.enter(table_id, token)
        return room.snapshot().state(holder)

    async def sit(self, table_id: str, token: str | None, wanted: commands.SitDown) -> tuple[str, str]:
        """Sit down at a table. Returns the token and the seat's id."""
        player = (await self.access.players_of([wanted.player])).get(wanted.player or "")
        return await self._admit(
            table_id, token, partial(lobby.sit, wanted=wanted, player=player), wanted.key
        )

    async def ask_for_seat(
        self, table_id: str, token: str | None, wanted: commands.AskForSeat
    ) -> tuple[str, str]:
        """Ask to take over a seat. Returns the token and the request's confirmation number."""
        return await self._admit(table_id, token, partial(claims.ask, wanted=wanted))

    async def settle_claim(self, table_id: str, number: str, allow: bool) -> None:
        """Grant or decline a request to take over a seat. The server's owner may answer any request."""
        await (await self.room(table_id)).change(partial(claims.settle, number=number, allow=allow))

    async def _admit(
        self, table_id: str, token: str | None, edit: Callable[[Draft, str], str], key: str | None = None
    ) -> tuple[str, str]:
        room = await self.room(table_id)
        solo.require_welcome(room.table)
        admitted = token or keys.new_access_token(table_id, key)
        holder = await self.access.holder(admitted, table_id) or ""

        def checked(draft: Draft) -> str:
            if token and not keys.is_players_token(token):
                members.require_member(draft.table, holder)
            answer = edit(draft, holder)
            auto_start.start_if_ready(draft)
            return answer

        return admitted, await room.change(checked)

    async def command(self, room: Room, holder: str | None, command: commands.Command) -> int:
        """Apply and save a command, and return the table's new version."""
        if holder is None:
            raise Forbidden(Text("table.watching"))
        if isinstance(command, commands.React):
            await react(self._context, room, holder, command.reaction)
        else:
            await room.change(lambda draft: apply(draft, holder, command))
        return room.table.version

    @contextlib.asynccontextmanager
    async def visit(self, table_id: str, viewer: Viewer, token: str | None = None) -> AsyncIterator[Room]:
        """Keep `viewer` up to date with the table, and count it as present."""
        timers = await self._rooms.find(table_id)
        room = timers.room
        if viewer.holder in room.table.heirs:
            # Either the token has only just become a player's, or its device has been dropped since.
            viewer.holder = await self.access.holder(token, table_id)
            viewer.on_new_holder(viewer.holder)
        if viewer.holder is not None:
            members.require_member(room.table, viewer.holder)
        viewer.follow_holder(room.table)
        solo.require_welcome(room.table, viewer.holder)
        # Limit the sockets per holder. Watchers have none, so together they count as one.
        most = self.limits.sockets_per_table
        if sum(other.holder == viewer.holder for other in room.viewers) >= most:
            raise Limited(Text("limit.table_sockets", most=most))
        room.viewers.add(viewer)
        try:
            version = room.table.version
            with contextlib.suppress(Busy):
                await timers.do_upkeep()
            if room.table.version == version:
                room.show(viewer)
            timers.reschedule()
            yield room
        finally:
            room.viewers.discard(viewer)
            room.used_at = time.monotonic()
            timers.reschedule()

    async def hint_view(self, table_id: str, access_token: str | None, covered: bool = False) -> View:
        """The view for a hint, if the caller may have one now. `covered` hides any card peeked at."""
        room, holder = await self.enter(table_id, access_token)
        table = room.table
        held = table.seats_of(holder)
        asking = [table.to_move] if table.to_move in held else held
        if not (any(table.has_hints(table.seats[seat]) for seat in asking) if held else table.hints_are_on):
            raise Forbidden(Text("table.hints_off"))
        if room.game is None or table.to_move not in held:
            raise Conflict(Text("table.not_your_turn"))
        view = room.game.view(table.to_move)
        return internal.without_secret(view) if covered else view

    async def note_hint(self, table_id: str, seat: int) -> None:
        """Store that the seat has had a hint in this game."""
        if game_id := (await self.room(table_id)).table.game_id:
            await self.database.run(partial(hints.note, game_id, seat))

    async def check_health(self) -> None:
        """Raise `Busy` unless a table can be saved. Concurrent calls share one test write."""
        if self._probe is None or self._probe.done():
            self._probe = asyncio.create_task(self.database.run(maintenance.try_saving))
        await asyncio.shield(self._probe)


TablesDep = Annotated[TableService, from_app_state("tables")]
