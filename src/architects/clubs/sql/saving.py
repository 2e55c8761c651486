"""Stores changes to clubs and their evenings.

Every change first locks the club's row, so changes to one club happen in turn, whichever process makes them.
"""

import contextlib
from collections.abc import Callable, Sequence
from typing import TypeVar

from pydantic import BaseModel
from sqlalchemy import Connection, insert, select, update

from architects.clubs.model import current_evening, players_games, results
from architects.clubs.model.club import Club
from architects.clubs.model.documents import Documents
from architects.clubs.model.evening import Evening
from architects.clubs.sql import evening_codes, players_clubs
from architects.clubs.sql.loading import documents_of, load, load_even_if_deleted, newest_evening
from architects.clubs.sql.schema import DELETED, club_topic, clubs, evenings
from architects.players.sql import requests
from architects.server import quota
from architects.server.database.notices import Notice, publish
from architects.server.errors import Damaged, Missing
from architects.server.json_text import encode
from architects.tables.model.arranged import ArrangedResult

T = TypeVar("T")
# Each is told, in the saving transaction, of the changes to players' games.
Subscribers = list[Callable[[Sequence[players_games.EveningGames], Connection], None]]


def create(club: Club, now: float, connection: Connection) -> None:
    quota.charge(quota.ROW_BYTES + _size(club))
    connection.execute(insert(clubs), {"id": club.id} | _club_columns(club, now))
    players_clubs.note_members(club, set(), connection)


def change(
    club_id: str, now: float, edit: Callable[[Documents], T], subscribers: Subscribers, connection: Connection
) -> tuple[T, int]:
    """Returns the result of `edit`, and the club's version. Saves nothing if `edit` changed nothing."""
    documents = documents_of(load(club_id, connection, lock=True), connection)
    answer = edit(documents)
    if not documents.has_changed:
        return answer, documents.club.version
    changed = [(documents.club_before, documents.club), *documents.changed()]
    quota.charge(sum(_size(after) - _size(before) for before, after in changed))
    return answer, save_documents(documents, now, subscribers, connection)


def change_even_if_deleted(
    club_id: str, now: float, edit: Callable[[Club], None], connection: Connection
) -> int:
    """Edits a club, even a deleted one, without charging the storage quota. Returns its new version."""
    club = load_even_if_deleted(club_id, connection, lock=True)
    before = club.players()
    edit(club)
    players_clubs.note_members(club, before, connection)
    return _save(club, now, connection)


def add_evening(
    club_id: str,
    evening_id: str,
    now: float,
    code_seconds: int,
    make: Callable[[Club, Evening | None], Evening],
    connection: Connection,
) -> None:
    """Stores the evening that `make(club, newest_evening)` returns, unless `evening_id` already exists."""
    club = load(club_id, connection, lock=True)
    if connection.scalar(select(evenings.c.id).where(evenings.c.id == evening_id)):
        return
    before = _size(club)
    evening = make(club, newest_evening(club, connection))
    quota.charge(quota.ROW_BYTES + _size(club) - before + _size(evening))
    code = evening_codes.draw(now - code_seconds, connection)
    place = {"id": evening.id, "club_id": club.id, "number": evening.number, "code": code}
    connection.execute(insert(evenings), place | _evening_columns(evening))
    _save(club, now, connection)


def record_games(
    finished: Sequence[ArrangedResult], subscribers: Subscribers, connection: Connection
) -> set[str]:
    """Stores each game's result, unless its evening is damaged. Returns the clubs' ids."""
    query = select(evenings.c.id, evenings.c.club_id).order_by(evenings.c.club_id)
    query = query.where(evenings.c.id.in_([game.arrangement.reference for game in finished]))
    saved = set()
    # The query orders by club id, so every process locks clubs in the same order and cannot deadlock.
    for evening_id, club_id in connection.execute(query).all():
        with contextlib.suppress(Damaged, Missing):
            # Save the result even in a deleted club, because the club may be restored.
            documents = documents_of(load_even_if_deleted(club_id, connection, lock=True), connection)
            for game in finished:
                if game.arrangement.reference == evening_id:
                    results.record_game(documents.evening(evening_id), game)
            save_documents(documents, finished[-1].at, subscribers, connection)
            saved.add(club_id)
    return saved


def save_documents(documents: Documents, now: float, subscribers: Subscribers, connection: Connection) -> int:
    changed = documents.changed()
    for _, evening in changed:
        connection.execute(update(evenings).where(evenings.c.id == evening.id), _evening_columns(evening))
    if any(old.requests != new.requests for old, new in changed):
        requests.announce(connection)
    players_clubs.note_members(documents.club, documents.club_before.players(), connection)
    if changes := players_games.changes(documents):
        for subscriber in subscribers:
            subscriber(changes, connection)
    return _save(documents.club, now, connection)


def _save(club: Club, now: float, connection: Connection) -> int:
    connection.execute(update(clubs).where(clubs.c.id == club.id), _club_columns(club, now))
    publish([(Notice(club_topic(club.id), club.version + 1), None)], connection)
    return club.version + 1


def _club_columns(club: Club, now: float) -> dict[str, object]:
    return {
        "version": club.version + 1,
        "name": club.name,
        "updated_at": now,
        "document": club.model_dump_json(),
    }


def _evening_columns(evening: Evening) -> dict[str, object]:
    return {
        "season": DELETED if evening.deleted else evening.season,
        "date": evening.date,
        "summary": encode(current_evening.listed(evening)),
        "document": evening.model_dump_json(),
    }


def _size(document: BaseModel) -> int:
    return len(document.model_dump_json().encode())
