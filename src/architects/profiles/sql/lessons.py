"""Stores what the coach found in a player's games: one lesson a game."""

from collections.abc import Iterable, Sequence

from sqlalchemy import Connection, delete, insert, select

from architects.profiles.model.lesson import Lesson
from architects.profiles.sql import result_lists
from architects.profiles.sql.file_section import Loading, Section
from architects.profiles.sql.study_schema import lessons
from architects.server import quota
from architects.server.json_text import decode, encode

GAMES_COUNTED = 20  # A player's weaknesses are those of their latest games.
_ROW_BYTES = 400
_MOVED_AT_ONCE = 200  # In one step of a merge or a deletion.
_LATEST_FIRST = lessons.c.finished_at.desc(), lessons.c.game_id


def latest(player: str, count: int | None, connection: Connection) -> list[Lesson]:
    """The lessons of the games that finished last, the latest first."""
    query = select(lessons).where(lessons.c.player_id == player)
    rows = connection.execute(query.order_by(*_LATEST_FIRST).limit(count))
    return [
        Lesson(game=game, seat=seat, finished=finished, accuracy=accuracy, themes=decode(themes))
        for _, game, seat, finished, accuracy, themes in rows
    ]


def seats_studied(player: str, games: Iterable[str], connection: Connection) -> dict[str, int]:
    """The seat of the lesson of each of these games that has one."""
    query = select(lessons.c.game_id, lessons.c.seat).filter_by(player_id=player)
    return dict(connection.execute(query.where(lessons.c.game_id.in_(games))).all())


def unstudied(player: str, connection: Connection) -> list[tuple[str, int]]:
    """The game and the seat of each counted game that has no lesson yet, the latest first."""
    counted = {each.game: each.seat for each in result_lists.latest_own(player, GAMES_COUNTED, connection)}
    studied = seats_studied(player, counted, connection)
    return [(game, seat) for game, seat in counted.items() if game not in studied]


def add(player: str, found: Sequence[Lesson], connection: Connection) -> int:
    """Add those whose games have no lesson yet, and return how many that is."""
    known = seats_studied(player, [lesson.game for lesson in found], connection)
    rows = [
        {"player_id": player, "game_id": game, "seat": lesson.seat, "finished_at": lesson.finished}
        | {"accuracy": lesson.accuracy, "themes": encode(lesson.themes)}
        for game, lesson in {lesson.game: lesson for lesson in found}.items()
        if game not in known
    ]
    if rows:
        quota.charge(_ROW_BYTES * len(rows))
        connection.execute(insert(lessons), rows)
    return len(rows)


def remove(player: str, game: str, connection: Connection) -> None:
    connection.execute(delete(lessons).where(lessons.c.player_id == player, lessons.c.game_id == game))


def erase(player: str, connection: Connection) -> bool:
    some = (
        select(lessons.c.game_id).filter_by(player_id=player).order_by(*_LATEST_FIRST).limit(_MOVED_AT_ONCE)
    )
    deleted = connection.execute(
        delete(lessons).filter_by(player_id=player).where(lessons.c.game_id.in_(some))
    )
    return deleted.rowcount == _MOVED_AT_ONCE


def merge(goes: str, stays: str, connection: Connection) -> bool:
    add(stays, latest(goes, _MOVED_AT_ONCE, connection), connection)
    return erase(goes, connection)  # The same ones.


def _load(loading: Loading, found: list[Lesson], connection: Connection) -> int:
    for lesson in found:
        lesson.game = loading.game_ids.get(lesson.game, lesson.game)
    return add(loading.player, found, connection)


SECTION = Section(
    name="lessons",
    item=Lesson,
    most=50_000,
    dump=lambda player, connection: [lesson.model_dump() for lesson in latest(player, None, connection)],
    check=lambda lesson: lesson,
    load=_load,
)
