"""Saves a change to a club. If the change cancels or restores an online game, pauses or resumes that game."""

import time
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, TypeVar

from architects.clubs.model import invariants
from architects.clubs.model.documents import Documents
from architects.clubs.model.evening import Evening
from architects.clubs.sql import players_clubs, saving
from architects.tables.live.service import TableService

if TYPE_CHECKING:
    from sqlalchemy import Connection

T = TypeVar("T")


class ClubChanges:
    def __init__(self, tables: TableService) -> None:
        self._tables = tables
        self.subscribers: saving.Subscribers = []

    async def make(
        self, club_id: str, edit: Callable[[Documents], T], arriving: str | None = None
    ) -> tuple[T, int]:
        """Returns the result of `edit`, and the club's new version. `edit` may add the holder `arriving`."""

        def edit_and_compare(documents: Documents) -> tuple[T, set[str], set[str]]:
            answer = edit(documents)
            invariants.enforce(documents)
            changed = documents.changed()
            return answer, _games(old for old, _ in changed), _games(new for _, new in changed)

        def save(connection: "Connection") -> tuple[tuple[T, set[str], set[str]], int]:
            saved = saving.change(club_id, time.time(), edit_and_compare, self.subscribers, connection)
            players_clubs.note(arriving, club_id, connection)
            return saved

        (answer, before, after), version = await self._tables.database.run(save)
        for game_table in before ^ after:
            await self._tables.call_off(game_table, on=game_table in before)
        return answer, version


def _games(evenings: Iterable[Evening]) -> set[str]:
    return {game_table for evening in evenings for game_table in evening.games_on_phones()}
