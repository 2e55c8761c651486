"""Reads a player's results and totals. Apart from `every`, the cost does not grow with their number."""

import contextlib
from collections.abc import Collection
from itertools import islice
from typing import Any

from sqlalchemy import Connection, Select, select, tuple_

from architects.profiles.model.result import Kind, Moment, Result
from architects.profiles.model.totals import FORMAT, Totals, fold
from architects.profiles.sql.results_schema import results, totals
from architects.server.database.damaged_rows import parsing_row
from architects.server.errors import Damaged

_IDS_AT_ONCE = 500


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
    return cached_totals(player, connection) or fold(every(player, connection))


def counts(players: Collection[str], connection: Connection) -> dict[str, int]:
    """How many games each of these players has."""
    return {player: sum(totals_of(player, connection).kinds.values()) for player in players}


def cached_totals(player: str, connection: Connection) -> Totals | None:
    query = select(totals.c.document).where(totals.c.player_id == player, totals.c.format == FORMAT)
    if document := connection.scalar(query):
        with contextlib.suppress(Damaged), parsing_row(player):
            return Totals.model_validate_json(document)
    return None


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
