"""Stores a player's notes, and keeps each finished entered game among their results, once."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from pydantic import BaseModel
from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from architects.locales import Text
from architects.profiles.model.entered_games import BoxGame
from architects.profiles.model.notes import ROOM, Key, Kind, Note, Stamp, joined
from architects.profiles.model.puzzle_history import Id
from architects.profiles.sql import lessons, puzzles, result_lists, results
from architects.profiles.sql.file_section import Loading, Row, Section
from architects.profiles.sql.study_schema import notes
from architects.server import keys, quota
from architects.server.database.upsert import upsert
from architects.server.errors import Conflict
from architects.server.json_text import decode, encode
from architects.study.sql.games import store_upload

_NOTES = select(notes.c.kind, notes.c.key, notes.c.stamp, notes.c.value, notes.c.game_id)
_ROW_BYTES = 300


class Change(NamedTuple):
    note: Note
    base: int | None  # The stamp of the version that the device began from. None for a new note.
    device: str | None
    game: BoxGame | None


def _of(player: str, kind: str, key: str | None = None) -> ColumnElement[bool]:
    which = (notes.c.player_id == player) & (notes.c.kind == kind)
    return which if key is None else which & (notes.c.note_id == keys.new_id(key))


def listed(player: str, kind: Kind, connection: Connection) -> list[Note]:
    """The oldest first."""
    query = _NOTES.where(_of(player, kind)).order_by(notes.c.stamp, notes.c.note_id)
    return [Note(*row) for row in connection.execute(query)]


def one(player: str, kind: Kind, key: str, connection: Connection) -> Note | None:
    row = connection.execute(_NOTES.where(_of(player, kind, key))).first()
    return row and Note(*row)


def save(player: str, change: Change, now: float, connection: Connection) -> str:
    """Returns "saved", or if another device has changed the note meanwhile, "joined" or "copied"."""
    note, base, device, game = change
    stored, outcome = one(player, note.kind, note.key, connection), "saved"
    writer = connection.scalar(select(notes.c.device_id).where(_of(player, note.kind, note.key)))
    if stored and writer == device:
        if note.stamp <= stored.stamp:  # A retry, or a tab's request that another tab's has overtaken.
            return outcome
    elif stored and stored.stamp != base:
        both, device = joined(stored, note), None
        if both is stored:
            return "joined"
        if both:
            note, outcome = both._replace(stamp=max(note.stamp, stored.stamp) + 1), "joined"
        else:
            note, game, outcome = _copy(note, f"{change.device} {base}"), None, "copied"
            stored = one(player, note.kind, note.key, connection)
    game_id = _replace_game(player, stored and stored.game, game, now, connection)
    _write(player, note._replace(game=game_id), device, len(stored.value) if stored else None, connection)
    if not _make_room(player, note.kind, connection) and not stored:
        raise _too_many(note.kind)
    return outcome


def _copy(note: Note, maker: str) -> Note:
    """A second entered game. It has no seat, so that one game is not twice among the results."""
    key = keys.new_id(f"{note.key} {maker}")
    return Note(note.kind, key, note.stamp, encode(decode(note.value) | {"id": key, "seat": None}))


def remove(player: str, kind: Kind, key: str, connection: Connection) -> None:
    if stored := one(player, kind, key, connection):
        _replace_game(player, stored.game, None, 0, connection)
        connection.execute(delete(notes).where(_of(player, kind, key)))


def _replace_game(
    player: str, old: str | None, game: BoxGame | None, now: float, connection: Connection
) -> str | None:
    """A corrected record has a new id. Its result takes the old one's place, and the drills follow."""
    new = game and store_upload(game.record, min(game.played, now), connection)
    before = old and result_lists.one(player, old, connection)
    if before and before.kind == "box":
        if old != new:
            results.remove(player, [before.game], connection)
        if old != new or (game and game.seat != before.seat):
            lessons.remove(player, before.game, connection)
    if game and new:
        results.add_stored_game(player, new, game.seat, connection)
        if old and old != new:
            puzzles.move_to_game(player, old, new, connection)
    return new or old  # While a correction is under way, the note still names the game that its drills have.


def _write(player: str, note: Note, device: str | None, was: int | None, connection: Connection) -> None:
    quota.charge(len(note.value) - (-_ROW_BYTES if was is None else was))
    upsert(notes, _row(player, note) | {"device_id": device}, connection)


def _row(player: str, note: Note) -> Row:
    where = {"player_id": player, "kind": note.kind, "note_id": keys.new_id(note.key), "key": note.key}
    return {**where, "stamp": note.stamp, "value": note.value, "game_id": note.game}


def _make_room(player: str, kind: Kind, connection: Connection) -> bool:
    """Drop the oldest notes that can be spared until the rest fit. Returns whether they do."""
    totals = select(func.count(), func.coalesce(func.sum(func.length(notes.c.value)), 0))
    (count, characters), room = connection.execute(totals.where(_of(player, kind))).one(), ROOM[kind]

    def fits() -> bool:
        return bool(count <= room.notes and characters <= room.characters)

    for note in [] if fits() else listed(player, kind, connection):
        if not fits() and note.can_be_spared:
            connection.execute(delete(notes).where(_of(player, kind, note.key)))
            count, characters = count - 1, characters - len(note.value)
    return fits()


def _add_missing(player: str, given: Sequence[Note], connection: Connection) -> int:
    """Add the notes whose keys the player lacks, and return how many entered games and studies were added."""
    query = select(notes.c.kind, notes.c.key).where(notes.c.player_id == player)
    before = set(map(tuple, connection.execute(query)))
    for kind, room in ROOM.items():
        lacking = {note.key: note for note in given if note.kind == kind and (kind, note.key) not in before}
        rows, characters = list[Row](), 0
        # The latest first, so that what there could be no room for is not even written.
        for note in sorted(lacking.values(), key=lambda note: (note.can_be_spared, -note.stamp)):
            characters += len(note.value)
            if len(rows) < room.notes and characters <= room.characters:
                rows.append(_row(player, note))
            elif not note.can_be_spared:
                raise _too_many(kind)
        if rows:
            connection.execute(insert(notes), rows)
            if not _make_room(player, kind, connection):
                raise _too_many(kind)
    added = set(map(tuple, connection.execute(query))) - before
    return sum(kind in ("entered", "study") for kind, _ in added)


def _too_many(kind: Kind) -> Conflict:
    return Conflict(Text("notes.too_many", most=ROOM[kind].notes))


def erase(player: str, connection: Connection) -> None:
    connection.execute(delete(notes).where(notes.c.player_id == player))


def merge(goes: str, stays: str, connection: Connection) -> None:
    """Drops nothing for want of room. Of two notes with one key, the later counts as the change."""
    for kind in ROOM:
        kept = {note.key: note for note in listed(stays, kind, connection)}
        for note in listed(goes, kind, connection):
            if other := kept.get(note.key):
                first, last = sorted((note, other), key=lambda each: each.stamp)
                if note != other:
                    both = joined(first, last) or _copy(note, goes)
                    _write(stays, both, None, len(both.value), connection)
        in_both = notes.c.note_id.in_(map(keys.new_id, kept))
        connection.execute(delete(notes).where(_of(goes, kind), in_both))
    connection.execute(update(notes).where(notes.c.player_id == goes).values(player_id=stays, device_id=None))


class FiledNote(BaseModel):
    kind: Kind
    key: Key
    stamp: Stamp
    value: dict[str, Any]  # `Note.check` bounds it.
    game: Id | None = None


def _dump(player: str, connection: Connection) -> list[Row]:
    return [note._asdict() for kind in ROOM for note in listed(player, kind, connection)]


def _load(loading: Loading, given: list[Note], connection: Connection) -> int:
    here = [note._replace(game=loading.game_ids.get(note.game or "")) for note in given]
    return _add_missing(loading.player, here, connection)


SECTION = Section(
    name="notes",
    item=FiledNote,
    most=2 * sum(room.notes for room in ROOM.values()),
    dump=_dump,
    expand=lambda rows, _: [row | {"value": decode(row["value"])} for row in rows],
    check=lambda item: Note(item.kind, item.key, item.stamp, encode(item.value), item.game).check(),
    load=_load,
    at_once=None,
)
