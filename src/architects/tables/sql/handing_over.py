"""Changes whose seats and games are, inside the caller's transaction. Rooms hear of it as of any change."""

import contextlib
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from typing import Any

from sqlalchemy import ColumnElement, Connection, select, update

from architects.server.clock import Clock
from architects.server.database.damaged_rows import parsing_row
from architects.server.errors import Damaged
from architects.server.json_text import decode, encode
from architects.study.sql.schema import games
from architects.tables.model import finished_games, members, ownership
from architects.tables.model.draft import ClaimsChanged, Draft, Fact, Relisted
from architects.tables.model.finished_games import FinishedGame
from architects.tables.model.table import Table
from architects.tables.sql import players_tables
from architects.tables.sql.loading import read_table
from architects.tables.sql.saving import Saver
from architects.tables.sql.schema import tables
from architects.tables.sql.writing import write_locked

Summary = dict[str, Any]
# In one step of a merge or a deletion.
_TABLES_AT_ONCE = 10
_GAMES_AT_ONCE = 25  # Of one table: a family may play every game as a rematch.


class HandingOver:
    def __init__(self, saver: Saver, clock: Clock) -> None:
        self._saver, self._clock = saver, clock

    def adopt(self, table_id: str, guest: str, player: str, connection: Connection) -> bool:
        """Give the player what a guest's token has at a table. False if it has nothing there."""
        table, gained = _locked_table(table_id, connection), []
        is_known = is_member = table is not None and guest in table.members
        for game_id, at, summary in _summaries(table_id, table, connection):
            seat = None if player in summary["players"] else finished_games.seat_gained(summary, table, guest)
            if seat is None and not finished_games.mentions(summary, guest):
                continue
            is_known = True
            finished_games.replace_holder(summary, guest, player)
            if seat is not None:
                summary["players"][seat] = player
                by_seat = [player if each == seat else None for each in range(len(summary["players"]))]
                with contextlib.suppress(Damaged), parsing_row(game_id):
                    record = connection.scalar(select(games.c.record).where(games.c.id == game_id))
                    gained.append(FinishedGame(game_id, at, by_seat, summary, decode(record or "")))
            _store(game_id, summary, connection)
        if is_member:
            self._edit(table, lambda draft: ownership.replace_holder(draft.table, guest, player), connection)
        if is_known:
            players_tables.note(player, table_id, connection)
        self._saver.announce(gained, connection)
        # The token of a damaged table stays a guest's, since a backup may bring its seat back.
        return is_known and (table is not None or not _exists(table_id, connection))

    def merge(self, gone: str, kept: str, connection: Connection) -> bool:
        def edit(draft: Draft) -> None:
            ownership.replace_holder(draft.table, gone, kept)

        return self._replace_some(gone, kept, edit, connection)

    def erase(self, player: str, connection: Connection) -> bool:
        return self._replace_some(player, None, partial(members.erase, player=player), connection)

    def _replace_some(
        self, old: str, new: str | None, edit: Callable[[Draft], None], connection: Connection
    ) -> bool:
        """Returns True if more tables or games may be left."""
        table_ids = players_tables.some_of(old, _TABLES_AT_ONCE, connection)
        for table_id in sorted(table_ids):  # The order in which moves lock them.
            table = _locked_table(table_id, connection)
            if new:
                players_tables.note(new, table_id, connection)
            found = _summaries(table_id, table, connection, games.c.summary.contains(f'"{old}"'))
            # A name that happens to equal the id is found too, and must not count as work that is left.
            theirs = (each for each in found if finished_games.mentions(each[2], old))
            some = list(islice(theirs, _GAMES_AT_ONCE))
            for game_id, _, summary in some:
                finished_games.replace_holder(summary, old, new)
                _store(game_id, summary, connection)
            if len(some) == _GAMES_AT_ONCE:
                return True
            self._edit(table, edit, connection)
            players_tables.forget(old, table_id, connection)
        return len(table_ids) == _TABLES_AT_ONCE

    def _edit(self, table: Table | None, edit: Callable[[Draft], None], connection: Connection) -> None:
        if table is not None:
            facts: list[Fact] = [Relisted(frozenset(ownership.listings(table)))]
            draft = Draft(
                table, None, self._clock.now(), facts=facts + [ClaimsChanged()] * bool(table.claims)
            )
            edit(draft)
            write_locked(draft, connection)


def _locked_table(table_id: str, connection: Connection) -> Table | None:
    """None if the table is closed or damaged. Its finished games are kept either way."""
    row = connection.execute(select(tables).where(tables.c.id == table_id).with_for_update()).first()
    with contextlib.suppress(Damaged):
        return read_table(row) if row else None
    return None


def _exists(table_id: str, connection: Connection) -> bool:
    return connection.scalar(select(tables.c.id).where(tables.c.id == table_id)) is not None


def _summaries(
    table_id: str, table: Table | None, connection: Connection, *which: ColumnElement[bool]
) -> Iterator[tuple[str, float, Summary]]:
    """The id, time and summary of each of the table's finished games. A damaged one is left out."""
    query = select(games.c.id, games.c.finished_at, games.c.summary).filter_by(table_id=table_id)
    for row in connection.execute(query.where(games.c.summary.is_not(None), *which).with_for_update()).all():
        try:
            with parsing_row(row.id):
                summary = finished_games.with_players(decode(row.summary), table)
        except Damaged:
            continue
        yield row.id, row.finished_at, summary


def _store(game_id: str, summary: Summary, connection: Connection) -> None:
    connection.execute(update(games).where(games.c.id == game_id), {"summary": encode(summary)})
