"""Reads a player's results and totals. Apart from `every`, the cost does not grow with their number."""

import contextlib
from collections.abc import Collection
from itertools import islice
from typing import Any, NamedTuple

from sqlalchemy import Connection, Select, select, tuple_

from architects.profiles.model.result import Kind, Moment, Result
from architects.profiles.model.totals import FORMAT, Totals
from architects.profiles.sql.results_schema import results, totals
from architects.server.database.damaged_rows import parsing_row
from architects.server.errors import Damaged

_IDS_AT_ONCE = 500


class StoredTotals(NamedTuple):
    totals: Totals
    is_behind: bool  # There may be results after `totals.latest`.


def one(player: str, game: str, connection: Connection) -> Result | None:
    return among(player, [game], connection).get(game)


def among(player: str, games: Collection[str], connection: Connection) -> dict[str, Result]:
    """The player's results of these games, by game."""
    found: dict[str, Result] = {}
    ids = iter(games)
    while some := list(islice(ids, _IDS_AT_ONCE)):
        query = _of(player).where(results.c.game_id.in_(some))
        found |= {result.game: result for result in _read(query, connection)}
    return found


def every(player: str, connection: Connection) -> list[Result]:
    """Oldest first, bare results too."""
    return _read(_of(player).order_by(results.c.finished_at, results.c.game_id), connection)


def at_occasion(player: str, occasion: str, connection: Connection) -> list[Result]:
    return _read(_of(player).where(results.c.occasion == occasion), connection)


def latest(
    player: str, count: int, connection: Connection, kind: Kind | None = None, before: Moment | None = None
) -> list[Result]:
    """Newest first, without bare results."""
    query = _newest(player, count).where(results.c.kind == kind if kind else results.c.kind.is_not(None))
    if before:
        query = query.where(tuple_(results.c.finished_at, results.c.game_id) < tuple(before))
    return _read(query, connection)


def latest_own(player: str, count: int, connection: Connection) -> list[Result]:
    """The latest games that have a record and show the player's own skill. Newest first."""
    return _read(_newest(player, count).where(results.c.shows_skill == 1), connection)


def totals_of(player: str, connection: Connection) -> Totals:
    running, is_behind = stored_totals(player, connection)
    if is_behind:
        add_later(player, running, None, connection)
    return running


def add_later(player: str, running: Totals, most: int | None, connection: Connection) -> bool:
    """Add the results that follow those in `running`, or the `most` oldest. True if more may be left."""
    moment = results.c.finished_at, results.c.game_id
    query = _of(player).add_columns(results.c.finished_at).order_by(*moment).limit(most)
    if running.latest:
        query = query.where(tuple_(*moment) > tuple(running.latest))
    rows = connection.execute(query).all()
    for game, document, finished in rows:
        with contextlib.suppress(Damaged), parsing_row(game):
            running.add(Result.model_validate_json(document))
        running.latest = Moment(finished, game)  # Also past a corrupt row.
    return len(rows) == most


def counts(players: Collection[str], connection: Connection) -> dict[str, int]:
    """How many games each of these players has."""
    return {player: sum(totals_of(player, connection).kinds.values()) for player in players}


def stored_totals(player: str, connection: Connection) -> StoredTotals:
    """Totals that are missing, corrupt or of another format start again from nothing."""
    query = select(totals).where(totals.c.player_id == player, totals.c.format == FORMAT)
    if row := connection.execute(query).first():
        with contextlib.suppress(Damaged), parsing_row(player):
            return StoredTotals(Totals.model_validate_json(row.document), row.is_behind)
    return StoredTotals(Totals(), True)


def _of(player: str) -> Select[Any, Any]:
    return select(results.c.game_id, results.c.document).where(results.c.player_id == player)


def _newest(player: str, count: int) -> Select[Any, Any]:
    return _of(player).order_by(results.c.finished_at.desc(), results.c.game_id.desc()).limit(count)


def _read(query: Select[Any, Any], connection: Connection) -> list[Result]:
    """A corrupt row is logged and left out, so that it does not hide the others."""
    found = []
    for game, document in connection.execute(query):
        with contextlib.suppress(Damaged), parsing_row(game):
            found.append(Result.model_validate_json(document))
    return found
