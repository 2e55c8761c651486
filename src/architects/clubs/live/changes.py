"""Saves a change to a club, and has its games on phones follow: they pause, resume, or get new terms."""

import time
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from architects.clubs.model import invariants, own_table
from architects.clubs.model.club import Club
from architects.clubs.model.documents import Documents
from architects.clubs.model.evening import Evening
from architects.clubs.sql import players_clubs, saving
from architects.game.seat_help import Help
from architects.tables.live.service import TableService
from architects.tables.model.table import Terms

if TYPE_CHECKING:
    from sqlalchemy import Connection

T = TypeVar("T")


class _Games(NamedTuple):
    """Some evenings' games on phones, by their online tables' ids."""

    wanted: set[str]
    terms: dict[str, tuple[Terms, list[Help]]]


class ClubChanges:
    def __init__(self, tables: TableService) -> None:
        self._tables = tables
        self.subscribers: saving.Subscribers = []

    async def make(
        self, club_id: str, edit: Callable[[Documents], T], arriving: str | None = None
    ) -> tuple[T, int]:
        """Returns the result of `edit`, and the club's new version. `edit` may add the holder `arriving`."""

        def edit_and_compare(documents: Documents) -> tuple[T, _Games, _Games]:
            answer = edit(documents)
            invariants.enforce(documents)
            changed = documents.changed()
            if documents.club.token_names != documents.club_before.token_names:
                changed += [(evening, evening) for evening in documents.unfinished()]
            before = _games(documents.club_before, [old for old, _ in changed])
            return answer, before, _games(documents.club, [new for _, new in changed])

        def save(connection: "Connection") -> tuple[tuple[T, _Games, _Games], int]:
            saved = saving.change(club_id, time.time(), edit_and_compare, self.subscribers, connection)
            players_clubs.note(arriving, club_id, connection)
            return saved

        (answer, before, after), version = await self._tables.database.run(save)
        for game_table in before.wanted ^ after.wanted:
            await self._tables.call_off(game_table, on=game_table in before.wanted)
        for game_table, terms in after.terms.items():
            if terms != before.terms.get(game_table):
                await self._tables.set_terms(game_table, *terms)
        return answer, version


def _games(club: Club, evenings: list[Evening]) -> _Games:
    return _Games(
        {game_table for evening in evenings for game_table in evening.games_on_phones()},
        {id_: terms for evening in evenings for id_, terms in own_table.game_terms(club, evening).items()},
    )
