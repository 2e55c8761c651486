"""Changes a player's results, and keeps their totals in step within the same transaction."""

from collections.abc import Collection, Iterable, Sequence
from functools import partial
from typing import Any

from sqlalchemy import Connection, delete, exists, select

from architects.locales import Problem, Text
from architects.players.sql import players
from architects.profiles.model.result import Result, finishers_in, mark_of
from architects.profiles.model.totals import FORMAT, Totals
from architects.profiles.sql import result_lists
from architects.profiles.sql.results_schema import results, totals
from architects.server import quota
from architects.server.clock import ClockReading
from architects.server.database.upsert import dialect_insert, upsert
from architects.server.limits import Limits
from architects.study.sql.games import delete_games, delete_old_uploads, finished_record
from architects.study.sql.schema import FROM_FILE, games
from architects.tables.sql.schema import tables

sweep_uploads = partial(delete_old_uploads, results.c.game_id)  # Leaves the games that a player has.
# In one transaction, which other people's moves wait for.
_FOLDED_AT_ONCE = 300
_MOVED_AT_ONCE = 100


def add(player: str, given: Iterable[Result], connection: Connection) -> int:
    """Add the games that the player lacks, and return how many. A game that they have stays as it is."""
    if not players.touch(player, connection):
        return 0
    given = list(given)
    before = result_lists.among(player, {result.game for result in given}, connection)
    after = before.copy()
    for result in given:
        after[result.game] = after[result.game].joined_with(result) if result.game in after else result
    _write(player, list(after.values()), before, connection)
    added = sum(game not in before or before[game].kind != result.kind for game, result in after.items())
    quota.charge(added * quota.ROW_BYTES)
    return added


def replace(player: str, given: Sequence[Result], connection: Connection) -> None:
    """Store these results in the place of any that the player has of the same games."""
    if given and players.touch(player, connection):
        before = result_lists.among(player, [each.game for each in given], connection)
        quota.charge((len(given) - len(before)) * 2 * quota.ROW_BYTES)  # Allows for a score pad.
        _write(player, given, before, connection)


def remove(player: str, game_ids: Collection[str], connection: Connection) -> None:
    if game_ids and players.touch(player, connection):
        _delete(player, game_ids, connection)
        _advance_totals(player, Totals(), connection)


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


def merge(gone: str, kept: str, connection: Connection) -> bool:
    ids, taken = _take_some(gone, connection)
    add(kept, taken, connection)
    return len(ids) == _MOVED_AT_ONCE


def erase(player: str, connection: Connection) -> bool:
    """Also deletes the records that are nobody else's: imported, entered, or of a closed table with bots."""
    ids, taken = _take_some(player, connection)
    # An imported result may name any game, so it gives no right to one that was played or uploaded here.
    own = [each.game for each in taken if each.kind in ("bots", "box") and not each.imported]
    doomed = select(games.c.id).where(
        games.c.id.in_(ids),
        (games.c.table_id == FROM_FILE) | games.c.id.in_(own),
        ~exists().where(tables.c.id == games.c.table_id),
        ~exists().where(results.c.game_id == games.c.id),
    )
    delete_games(connection.scalars(doomed).all(), connection)
    return len(ids) == _MOVED_AT_ONCE


def _take_some(player: str, connection: Connection) -> tuple[Sequence[str], list[Result]]:
    """Delete the player's oldest results. Returns their games' ids, and those that could be read."""
    oldest = select(results.c.game_id).filter_by(player_id=player).order_by(results.c.finished_at)
    ids = connection.scalars(oldest.limit(_MOVED_AT_ONCE)).all()
    taken = list(result_lists.among(player, ids, connection).values())
    _delete(player, ids, connection)
    connection.execute(delete(totals).filter_by(player_id=player))
    return ids, taken


def _delete(player: str, game_ids: Collection[str], connection: Connection) -> None:
    connection.execute(delete(results).where(results.c.player_id == player, results.c.game_id.in_(game_ids)))


def sweep_totals(_: ClockReading, __: Limits, connection: Connection) -> bool:
    """Advances totals that are behind, or that an older release stored. Until then, readers add the rest."""
    behind = (totals.c.format < FORMAT) | ((totals.c.format == FORMAT) & totals.c.is_behind)
    if player := connection.scalar(select(totals.c.player_id).where(behind).limit(1)):
        players.touch(player, connection)
        _advance_totals(player, result_lists.stored_totals(player, connection).totals, connection)
    return player is not None


def _write(player: str, wanted: Sequence[Result], before: dict[str, Result], connection: Connection) -> None:
    changed = [each for each in wanted if each != before.get(each.game)]
    if not changed:
        return
    rows = [_row(player, result) for result in changed]
    insert = dialect_insert(results, connection)
    connection.execute(
        insert.on_conflict_do_update(index_elements=results.primary_key, set_=dict(insert.excluded)), rows
    )
    running = result_lists.stored_totals(player, connection).totals
    earliest = min(min(each.moment, before.get(each.game, each).moment) for each in changed)
    # The ladder and the streaks depend on the order, so a change among the counted results starts them again.
    starts_again = running.latest is not None and earliest <= running.latest
    _advance_totals(player, Totals() if starts_again else running, connection)


def _advance_totals(player: str, running: Totals, connection: Connection) -> None:
    """Add the next results and store the totals. A long history is left behind, for `sweep_totals`."""
    is_behind = result_lists.add_later(player, running, _FOLDED_AT_ONCE, connection)
    row = {"player_id": player, "format": FORMAT, "is_behind": is_behind}
    upsert(totals, row | {"document": running.model_dump_json()}, connection)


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
