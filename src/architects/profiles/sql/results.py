"""Changes a player's results, and keeps their totals in step within the same transaction."""

from collections.abc import Collection, Iterable, Sequence
from functools import partial
from typing import Any

from sqlalchemy import Connection, bindparam, delete, exists, select

from architects.locales import Problem, Text
from architects.players.sql import players
from architects.profiles.model.result import Result, finishers_in, mark_of
from architects.profiles.model.totals import FORMAT, Totals, fold
from architects.profiles.sql import result_lists
from architects.profiles.sql.results_schema import results, totals
from architects.server import quota
from architects.server.clock import ClockReading
from architects.server.database.upsert import dialect_insert, upsert
from architects.server.limits import Limits
from architects.study.sql.games import delete_old_uploads, finished_record
from architects.study.sql.schema import NO_TABLE, games, reviews
from architects.tables.sql.schema import tables

sweep_uploads = partial(delete_old_uploads, results.c.game_id)  # Leaves the games that a player has.
_REFOLDED_AT_ONCE = 20
_DELETE = delete(results).where(
    results.c.player_id == bindparam("player"), results.c.game_id == bindparam("game")
)


def add(player: str, given: Iterable[Result], connection: Connection, is_charged: bool = True) -> int:
    """Add the games that the player lacks, and return how many. A game that they have stays as it is.

    What a table or a club sends is not charged, since no storage quota may refuse a game's last move.
    """
    if not players.touch(player, connection):
        return 0
    given = list(given)
    before = result_lists.among(player, {result.game for result in given}, connection)
    after = before.copy()
    for result in given:
        after[result.game] = after[result.game].joined_with(result) if result.game in after else result
    _write(player, list(after.values()), before, connection)
    added = sum(game not in before or before[game].kind != result.kind for game, result in after.items())
    quota.charge(is_charged * added * quota.ROW_BYTES)
    return added


def replace(player: str, given: Sequence[Result], connection: Connection, is_charged: bool = True) -> None:
    """Store these results in the place of any that the player has of the same games."""
    if given and players.touch(player, connection):
        before = result_lists.among(player, [each.game for each in given], connection)
        quota.charge(is_charged * (len(given) - len(before)) * 2 * quota.ROW_BYTES)  # Allows for a score pad.
        _write(player, given, before, connection)


def remove(player: str, game_ids: Collection[str], connection: Connection) -> None:
    if game_ids and players.touch(player, connection):
        connection.execute(_DELETE, [{"player": player, "game": game} for game in game_ids])
        rebuild_totals(player, connection)


def add_stored_game(player: str, game: str, seat: int, connection: Connection) -> None:
    """Add a game that the player entered or uploaded, as one with the box. Another seat replaces the first.

    A game that the player sat in at a table stays as it is.
    """
    record = finished_record(game, connection)
    if not record["events"] or record["events"][-1]["type"] != "end":
        raise Problem(Text("review.unfinished"))
    seats = finishers_in(record)
    if not 0 <= seat < len(seats):
        raise Problem(Text("puzzle.no_seat"))
    before = result_lists.one(player, game, connection)
    if before is None or before.kind == "box":
        finished = (
            before.finished
            if before
            else connection.scalar(select(games.c.finished_at).where(games.c.id == game))
        )
        result = Result(
            game=game,
            finished=finished or 0,
            kind="box",
            seat=seat,
            seats=seats,
            mark=mark_of(record),
            recorded=True,
        )
        replace(player, [result], connection)


def merge(gone: str, kept: str, connection: Connection) -> None:
    add(kept, result_lists.every(gone, connection), connection, is_charged=False)
    _forget(gone, connection)


def erase(player: str, connection: Connection) -> None:
    """Also deletes their games against bots at closed tables, which are nobody else's to look back on.

    Records that they imported or entered become ordinary uploads again, and are swept as those are.
    """
    others = results.alias()
    own = select(results.c.game_id).where(
        results.c.player_id == player,
        results.c.kind == "bots",
        ~exists().where(others.c.game_id == results.c.game_id, others.c.player_id != player),
    )
    is_closed = (games.c.table_id != NO_TABLE) & ~exists().where(tables.c.id == games.c.table_id)
    sat_at = {each.game for each in result_lists.every(player, connection) if not each.imported}
    found = connection.scalars(select(games.c.id).where(games.c.id.in_(own), is_closed)).all()
    if doomed := [{"game": game} for game in found if game in sat_at]:
        connection.execute(delete(reviews).where(reviews.c.game_id == bindparam("game")), doomed)
        connection.execute(delete(games).where(games.c.id == bindparam("game")), doomed)
    _forget(player, connection)


def _forget(player: str, connection: Connection) -> None:
    for table in (results, totals):
        connection.execute(delete(table).where(table.c.player_id == player))


def rebuild_totals(player: str, connection: Connection) -> None:
    _store_totals(player, fold(result_lists.every(player, connection)), connection)


def refold_outdated(_: ClockReading, __: Limits, connection: Connection) -> None:
    """A sweep, for totals that another release stored. Until it comes, reading them folds them afresh."""
    outdated = select(totals.c.player_id).where(totals.c.format < FORMAT).order_by(totals.c.player_id)
    for player in connection.scalars(outdated.limit(_REFOLDED_AT_ONCE)).all():
        players.touch(player, connection)
        rebuild_totals(player, connection)


def _write(player: str, wanted: Sequence[Result], before: dict[str, Result], connection: Connection) -> None:
    changed = sorted((each for each in wanted if each != before.get(each.game)), key=lambda each: each.moment)
    if not changed:
        return
    rows = [_row(player, result) for result in changed]
    insert = dialect_insert(results, connection)
    connection.execute(
        insert.on_conflict_do_update(index_elements=results.primary_key, set_=dict(insert.excluded)), rows
    )
    running = result_lists.cached_totals(player, connection)
    corrects = any(result.game in before for result in changed)
    if running is None or corrects or (running.latest and changed[0].moment < running.latest):
        rebuild_totals(player, connection)  # The ladder and the streaks depend on the order.
        return
    for result in changed:
        running.add(result)
    _store_totals(player, running, connection)


def _store_totals(player: str, running: Totals, connection: Connection) -> None:
    upsert(totals, {"player_id": player, "format": FORMAT, "document": running.model_dump_json()}, connection)


def _row(player: str, result: Result) -> dict[str, Any]:
    return {
        "player_id": player,
        "game_id": result.game,
        "finished_at": result.finished,
        "kind": result.kind,
        "occasion": result.occasion,
        "shows_skill": int(result.shows_skill),
        "document": result.model_dump_json(exclude_defaults=True),
    }
