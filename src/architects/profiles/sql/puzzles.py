"""Stores the history of each puzzle that a player has met, and finds those that are due."""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import Any

from sqlalchemy import ColumnElement, Connection, delete, func, select

from architects.coach.puzzles.shipped import puzzle_of_the_day
from architects.coach.puzzles.spaced_repetition import horizon
from architects.profiles.model.home import WaitingPuzzles
from architects.profiles.model.puzzle_history import PuzzleHistory, puzzle_id
from architects.profiles.sql.file_section import Loading, Row, Section
from architects.profiles.sql.study_schema import puzzles
from architects.server import quota
from architects.server.database.damaged_rows import parsing_row
from architects.server.database.upsert import dialect_insert
from architects.server.json_text import decode, encode

MOST_UNANSWERED = 500  # Of the drills made from a player's games. Beyond this the oldest are dropped.
_ROW_BYTES = 200
_MOVED_AT_ONCE = 100  # In one step of a merge or a deletion.


def row_of(history: PuzzleHistory) -> Row:
    """Works the schedule out, which is best done before a transaction begins."""
    (is_drill, memory), firsts = history.schedule(), history.first_answers()
    return {
        "puzzle_id": history.id,
        "history": history.model_dump_json(exclude_defaults=True),
        "added_at": history.added,
        "game_id": history.game,
        "seat": history.seat,
        "due_at": memory.due if memory else 0 if is_drill else None,
        "missed": bool(memory and memory.missed),
        "first_answers": encode(firsts) if firsts else None,
    }


def add(player: str, rows: Sequence[Row], connection: Connection) -> int:
    """Join these facts with the stored ones, and return how many puzzles have gained something."""
    query = select(puzzles.c.puzzle_id, puzzles.c.history).where(puzzles.c.player_id == player)
    query = query.where(puzzles.c.puzzle_id.in_([row["puzzle_id"] for row in rows]))
    stored = dict(connection.execute(query).all())
    changed, grown = {}, 0
    for row in rows:
        before = stored.get(row["puzzle_id"], "")
        if before and before != row["history"]:
            row = row_of(_parsed(before).joined(_parsed(row["history"])))
        if before != row["history"]:
            grown += len(row["history"]) - len(before) + (0 if before else _ROW_BYTES)
            stored[row["puzzle_id"]], changed[row["puzzle_id"]] = row["history"], row
    quota.charge(grown)
    _write(player, changed.values(), connection)
    return len(changed)


def _write(player: str, rows: Iterable[Row], connection: Connection) -> None:
    if values := [row | {"player_id": player} for row in rows]:
        insert = dialect_insert(puzzles, connection)
        replaced = {name: insert.excluded[name] for name in values[0]}
        connection.execute(
            insert.on_conflict_do_update(index_elements=puzzles.primary_key, set_=replaced), values
        )


def _parsed(text: str) -> PuzzleHistory:
    with parsing_row("puzzle"):
        return PuzzleHistory.model_validate_json(text)


def _histories(player: str, connection: Connection, *which: ColumnElement[bool]) -> list[PuzzleHistory]:
    query = select(puzzles.c.history).where(puzzles.c.player_id == player, *which)
    return list(map(_parsed, connection.scalars(query)))


def one(player: str, position: str, connection: Connection) -> PuzzleHistory | None:
    return next(iter(_histories(player, connection, puzzles.c.puzzle_id == puzzle_id(position))), None)


def drop_oldest_unanswered(player: str, connection: Connection) -> None:
    unanswered = (puzzles.c.player_id == player) & (puzzles.c.due_at == 0) & puzzles.c.first_answers.is_(None)
    newest = select(puzzles.c.puzzle_id).where(unanswered).order_by(puzzles.c.added_at.desc())
    connection.execute(
        delete(puzzles).where(unanswered, puzzles.c.puzzle_id.in_(newest.offset(MOST_UNANSWERED)))
    )


def move_to_game(player: str, old: str, new: str, connection: Connection) -> None:
    """A corrected record has a new id, and the drills that were made from it follow."""
    histories = _histories(player, connection, puzzles.c.game_id == old)
    moved = [row_of(each.model_copy(update={"game": new})) for each in histories]
    _write(player, moved, connection)


def _is_due(player: str, now: int, utc_offset: int) -> ColumnElement[bool]:
    """`spaced_repetition.is_due`, as SQL."""
    is_soon = (puzzles.c.player_id == player) & (puzzles.c.due_at < horizon(now, utc_offset))
    return is_soon & (~puzzles.c.missed | (puzzles.c.due_at <= now))


def drills(player: str, now: int, utc_offset: int, connection: Connection) -> dict[str, Any]:
    """How many drills are `due`, and if none is, the schedule of the `next`."""
    due = connection.scalar(select(func.count()).where(_is_due(player, now, utc_offset)))
    query = select(puzzles.c.due_at, puzzles.c.missed).where(puzzles.c.player_id == player)
    query = query.where(puzzles.c.due_at > 0).order_by(puzzles.c.due_at).limit(1)
    first = None if due else connection.execute(query).first()
    return {"due": due, "next": first and {"due": first.due_at, "missed": first.missed}}


def next_drill(
    player: str, now: int, utc_offset: int, source: tuple[str, int] | None, connection: Connection
) -> PuzzleHistory | None:
    """The drill that has been due longest. Those made from `source`, a game and a seat, come first."""
    due = select(puzzles.c.history).where(_is_due(player, now, utc_offset))
    due = due.order_by(puzzles.c.due_at, puzzles.c.added_at, puzzles.c.puzzle_id).limit(1)
    text = (source and connection.scalar(due.where(_is_from(*source)))) or connection.scalar(due)
    return _parsed(text) if text else None


def _is_from(game: str, seat: int) -> ColumnElement[bool]:
    return (puzzles.c.game_id == game) & (puzzles.c.seat == seat) & puzzles.c.due_at.is_not(None)


def has_drills_from(player: str, game: str, seat: int, connection: Connection) -> bool:
    query = select(puzzles.c.puzzle_id).where(puzzles.c.player_id == player, _is_from(game, seat))
    return connection.scalar(query.limit(1)) is not None


def first_answers(player: str, connection: Connection, *which: ColumnElement[bool]) -> dict[str, bool]:
    """Whether the first answer to each built-in puzzle was right, by the puzzle's name."""
    query = select(puzzles.c.first_answers).where(puzzles.c.player_id == player, *which)
    texts = connection.scalars(query.where(puzzles.c.first_answers.is_not(None)))
    return {name: right for text in texts for name, right in decode(text).items()}


def waiting(player: str, now: float, utc_offset: int, connection: Connection) -> WaitingPuzzles:
    day = date.fromordinal(date(1970, 1, 1).toordinal() + (int(now) + utc_offset) // 86_400)
    firsts = first_answers(
        player, connection, puzzles.c.puzzle_id == puzzle_id(puzzle_of_the_day(day).position)
    )
    return {
        "due": drills(player, int(now), utc_offset, connection)["due"],
        "daily": firsts.get(f"daily/{day}"),
    }


def erase(player: str, connection: Connection) -> bool:
    return len(_take_some(player, connection)) == _MOVED_AT_ONCE


def merge(goes: str, stays: str, connection: Connection) -> bool:
    rows = _take_some(goes, connection)
    add(stays, rows, connection)
    return len(rows) == _MOVED_AT_ONCE


def _take_some(player: str, connection: Connection) -> list[Row]:
    """Delete some of the player's rows, and return them."""
    some = select(puzzles.c.puzzle_id).filter_by(player_id=player).order_by(puzzles.c.puzzle_id)
    taken = (
        delete(puzzles).filter_by(player_id=player).where(puzzles.c.puzzle_id.in_(some.limit(_MOVED_AT_ONCE)))
    )
    return list(map(dict, connection.execute(taken.returning(puzzles)).mappings()))


def checked(history: PuzzleHistory) -> Row:
    """For a history from outside. Raises a `Problem` if the puzzle's moves do not fit its position."""
    if history.forgotten is None:
        history.puzzle.to_puzzle().answers()
    return row_of(history.joined(history))  # Joining puts the answers in order, each once.


def _dump(player: str, connection: Connection) -> list[Row]:
    query = select(puzzles.c.history).where(puzzles.c.player_id == player).order_by(puzzles.c.puzzle_id)
    return [{"history": text} for text in connection.scalars(query)]


def _load(loading: Loading, rows: list[Row], connection: Connection) -> int:
    for row in rows:
        if (game := loading.game_ids.get(row["game_id"], row["game_id"])) != row["game_id"]:
            row |= row_of(_parsed(row["history"]).model_copy(update={"game": game}))
    return add(loading.player, rows, connection)


SECTION = Section(
    name="puzzles",
    item=PuzzleHistory,
    most=20_000,
    dump=_dump,
    expand=lambda rows, _: [decode(row["history"]) for row in rows],
    check=checked,
    load=_load,
)
