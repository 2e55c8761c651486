"""The `games` of a player's file: every result, with the game's record if it has one."""

import contextlib
import zlib
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, select, update

from architects.game.replay import Replay
from architects.locales import Problem, Text
from architects.profiles.model.result import Result, finishers_in
from architects.profiles.sql import result_lists, results
from architects.profiles.sql.file_section import Loading, Row, Section
from architects.server import keys
from architects.server.database.upsert import dialect_insert
from architects.server.json_text import decode, encode
from architects.study.outside_records import cleaned_names, cleaned_record
from architects.study.sql.games import IS_FROM_OUTSIDE, dated, finished_record
from architects.study.sql.schema import FROM_FILE, games

MOST_GAMES = 50_000


class FiledGame(Result):
    record: dict[str, Any] | None = None  # `Replay` checks it.


@dataclass
class Checked:
    id_in_file: str
    result: Result  # `_stage` changes its id, if another game has that id here.
    packed: bytes | None  # The record, compressed, since all of a file's are in memory at once.


def _dump(player: str, connection: Connection) -> list[Row]:
    every = result_lists.every(player, connection)
    return [result.model_dump(exclude_defaults=True, exclude={"imported"}) for result in every]


def _with_records(items: list[Row], connection: Connection) -> list[Row]:
    for item in items:
        if item.pop("recorded", False):
            with contextlib.suppress(Problem):  # A damaged record is logged, and its result still goes.
                item["record"] = finished_record(item["game"], connection)
    return items


def _check(item: FiledGame) -> Checked:
    """Where there is a record, the scores and places come from it, whatever the item says."""
    names = cleaned_names([each.name for each in item.seats], len(item.seats))
    seats = [each.model_copy(update={"name": name}) for each, name in zip(item.seats, names, strict=True)]
    record = None
    if item.record is not None:
        replay = Replay(item.record)
        if not replay.is_over or len(replay.wonders) != len(seats) or item.pad or not keys.is_id(item.game):
            raise Problem(Text("me.file.record_misfits"))
        record = dated(cleaned_record(replay), item.finished)
        seats = finishers_in(record | {"names": names})
    fields = {name: getattr(item, name) for name in Result.model_fields}
    result = Result.model_validate(
        fields | {"seats": seats, "imported": True, "recorded": record is not None}
    )
    return Checked(item.game, result, zlib.compress(encode(record).encode(), 1) if record else None)


def _stage(loading: Loading, some: list[Checked], connection: Connection) -> None:
    """Store the records, each under its own id if that is free or is the same finished game already."""
    own = result_lists.among(loading.player, [each.id_in_file for each in some], connection)
    for each in some:
        record = zlib.decompress(each.packed).decode() if each.packed else None
        had = own.get(each.id_in_file)
        is_new = not (had and had.kind)  # Never a second result of a game that they have.
        if record and is_new and not _store(each.id_in_file, record, loading.now, connection):
            each.result.game = keys.new_id(f"import {each.id_in_file} {record}")
            if not _store(each.result.game, record, loading.now, connection):
                raise Problem(Text("me.file.record_misfits"))
        loading.game_ids[each.id_in_file] = each.result.game


def _store(game: str, record: str, now: float, connection: Connection) -> bool:
    """False if another game has this id. Never changes a stored record."""
    its = games.c.id == game
    stored = connection.execute(select(games.c.finished_at, games.c.record).where(its)).first()
    if stored is None:
        row = {"id": game, "table_id": FROM_FILE, "finished_at": now, "record": record}
        connection.execute(dialect_insert(games, connection).on_conflict_do_nothing(), row)
        return True
    # An upload that nobody has must not be swept before the import ends.
    connection.execute(update(games).where(its, IS_FROM_OUTSIDE).values(finished_at=now))
    return stored.finished_at is not None and _identity(stored.record) == _identity(record)


def _identity(record: str) -> object:
    """The cards, the moves and the names: whoever imports a game first must not rename its players."""
    with contextlib.suppress(ValueError, AttributeError):  # A damaged record is like no other.
        whole = decode(record)
        return [whole.get(field) for field in ("wonders", "start", "events", "names")]
    return None


def _load(loading: Loading, checked: list[Checked], connection: Connection) -> int:
    return results.add(loading.player, [each.result for each in checked], connection)


SECTION = Section("games", FiledGame, MOST_GAMES, _dump, _check, _load, _with_records, _stage)
