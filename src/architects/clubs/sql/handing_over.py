"""Changes whose a club's names and roles are, inside the caller's transaction."""

import contextlib
import time
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from sqlalchemy import Connection

from architects.clubs.model import new_holder
from architects.clubs.model.documents import Documents
from architects.clubs.sql import loading, players_clubs, saving
from architects.server.errors import Damaged, Missing

T = TypeVar("T")
_CLUBS_AT_ONCE = 3  # In one step of a merge or a deletion.


class HandingOver:
    def __init__(self, subscribers: saving.Subscribers) -> None:
        self._subscribers = subscribers

    def adopt(self, club_id: str, guest: str, player: str, connection: Connection) -> bool:
        """Give the player what a guest's token has at a club. False if it has nothing there."""
        is_known = bool(self._edit(club_id, partial(new_holder.pass_on, old=guest, new=player), connection))
        if is_known:
            players_clubs.note(player, club_id, connection)
        return is_known

    def merge(self, gone: str, kept: str, connection: Connection) -> bool:
        club_ids = players_clubs.some_of(gone, _CLUBS_AT_ONCE, connection)
        for club_id in club_ids:
            self.adopt(club_id, gone, kept, connection)
            players_clubs.forget(gone, club_id, connection)
        return len(club_ids) == _CLUBS_AT_ONCE

    def erase(self, player: str, connection: Connection) -> bool:
        club_ids = players_clubs.some_of(player, _CLUBS_AT_ONCE, connection)
        for club_id in club_ids:
            self._edit(club_id, partial(new_holder.erase, player=player), connection)
            players_clubs.forget(player, club_id, connection)
        return len(club_ids) == _CLUBS_AT_ONCE

    def _edit(self, club_id: str, edit: Callable[[Documents], T], connection: Connection) -> T | None:
        """None if there is no such club, or it is damaged."""
        with contextlib.suppress(Missing, Damaged):
            club = loading.load_even_if_deleted(club_id, connection, lock=True)
            documents = loading.documents_of(club, connection)
            answer = edit(documents)
            if documents.has_changed:
                saving.save_documents(documents, time.time(), self._subscribers, connection)
            return answer
        return None
