"""The service behind an evening's routes: checking in, commands, pairing, and taking a seat."""

import time
from collections.abc import Callable
from functools import partial
from random import Random
from typing import TypeVar

from architects.clubs.live.changes import ClubChanges
from architects.clubs.live.evening_pages import EveningPages
from architects.clubs.model import (
    apply,
    evening_commands,
    evening_messages,
    messages,
    own_table,
    rounds,
)
from architects.clubs.model.caller import Caller
from architects.clubs.model.documents import Documents
from architects.clubs.model.evening import occasion_of
from architects.clubs.sql import loading
from architects.locales import Text
from architects.server import keys
from architects.server.context import Context
from architects.server.errors import Busy, Conflict, Missing
from architects.tables.live.service import TableService
from architects.tables.model import arranged

T = TypeVar("T")
_PAIRING_ATTEMPTS = 4


class EveningService:
    """Handles requests about a club evening. A method raises a `Problem` to refuse its request."""

    def __init__(
        self, context: Context, tables: TableService, changes: ClubChanges, pages: EveningPages
    ) -> None:
        self._tables, self._changes = tables, changes
        self._database, self._limits, self._jobs = context.database, context.limits, context.jobs
        self._pages = pages

    async def with_code(self, typed: str) -> str | None:
        """The id of the evening with this join code, or None if the code is not in an evening's format."""
        code = keys.read_digits(typed)
        if not (code.startswith("0") and code.isascii() and code.isdigit()):
            return None
        return await self._database.read(
            partial(loading.evening_with_code, code, time.time() - self._limits.code_seconds)
        )

    async def check_in(
        self,
        evening_id: str,
        access_token: str | None,
        wanted: evening_commands.CheckIn,
        is_public: bool,
        address: str | None = None,
    ) -> evening_messages.CheckedIn:
        def edit(_: Documents, caller: Caller) -> evening_messages.CheckedIn:
            return apply.check_in(caller, access_token, wanted, is_public, address)

        return (await self._change(evening_id, access_token, edit, is_arrival=True))[0]

    async def command(
        self, evening_id: str, access_token: str | None, command: evening_commands.EveningCommand
    ) -> messages.Stored:
        if isinstance(command, evening_commands.Pair):
            return {"version": await self._pair(evening_id, access_token, command), "disputed": False}
        disputed, version = await self._change(
            evening_id, access_token, partial(apply.command_evening, command=command)
        )
        return {"version": version, "disputed": disputed}

    async def answer_as_owner(self, evening_id: str, number: str, allow: bool) -> None:
        await self._change(evening_id, None, partial(apply.answer_as_owner, number, allow))

    async def take_seat(
        self, evening_id: str, access_token: str | None, wanted: evening_commands.TakeSeat
    ) -> evening_messages.Seated:
        """Seat a person in their table's online game, creating the game if needed. Safe to retry."""
        (seat, player), _ = await self._change(
            evening_id,
            access_token,
            lambda _, caller: (own_table.take_seat(caller, wanted.person), keys.player_of(caller.holder)),
        )
        try:
            room = await self._tables.room(seat.game_table)
        except Missing:
            if seat.is_over:
                raise Conflict(Text("club.has_result")) from None
            room = await self._tables.arrange(
                seat.game_table, evening_id, seat.seats, seat.rules, occasion_of(evening_id)
            )
        # The table may have been cancelled or reseated while its online game was being created.
        latest = await self._pages.load(evening_id)
        await self._tables.call_off(
            seat.game_table, on=seat.game_table not in latest.evening.games_on_phones()
        )
        if terms := own_table.game_terms(latest.club, latest.evening).get(seat.game_table):
            await self._tables.set_terms(seat.game_table, *terms)
        seat_access_token = keys.new_access_token(seat.game_table, key=access_token)
        holder = player or await self._tables.access.holder(seat_access_token) or ""
        await room.change(partial(arranged.hand_seat, seat_index=seat.seat, holder=holder))
        return {"table": seat.game_table, "token": None if player else seat_access_token}

    async def _pair(self, evening_id: str, access_token: str | None, command: evening_commands.Pair) -> int:
        """Pair the next round. The search holds no lock, so it reruns if its input changes meanwhile."""
        for _ in range(_PAIRING_ATTEMPTS):
            club, evening = await self._database.read(partial(loading.load_evening, evening_id))
            holder = await self._tables.access.holder(access_token, club.id)
            given = rounds.pairing_input(Caller(club, evening, holder, time.time()), command)
            if given is None:
                return club.version
            command = command.model_copy(update={"round": len(evening.rounds)})
            tables = await self._jobs.run(rounds.draw(given, Random()))
            is_added, version = await self._change(
                evening_id, access_token, partial(apply.add_round, command, given, tables)
            )
            if is_added:
                return version
        raise Busy(Text("table.busy"))

    async def _change(
        self,
        evening_id: str,
        access_token: str | None,
        edit: Callable[[Documents, Caller], T],
        is_arrival: bool = False,
    ) -> tuple[T, int]:
        def on_documents(documents: Documents) -> T:
            evening = documents.evening(evening_id)
            return edit(documents, Caller(documents.club, evening, holder, time.time()))

        club_id, _ = await self._database.read(partial(loading.version_of, evening_id))
        holder = await self._tables.access.holder(access_token, club_id)
        return await self._changes.make(club_id, on_documents, holder if is_arrival else None)
