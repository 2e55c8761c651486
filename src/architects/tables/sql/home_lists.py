"""A player's open tables and invitations, for the home page."""

from typing import Literal

from sqlalchemy import Connection, bindparam, select

from architects.server.errors import Damaged
from architects.tables.model import claims, invitations, messages, rematch_votes
from architects.tables.model.snapshot import seat_summary
from architects.tables.model.table import Invitation, Table
from architects.tables.sql.loading import load, read_table
from architects.tables.sql.schema import players_tables, tables

_MOST_UNPINNED = 50
_LISTED = (
    select(tables)
    .join(players_tables, players_tables.c.table_id == tables.c.id)
    .where(
        players_tables.c.player_id == bindparam("player"), players_tables.c.listed_until > bindparam("now")
    )
)
_PINNED = _LISTED.where(players_tables.c.is_pinned)
_LATEST = (
    _LISTED.where(~players_tables.c.is_pinned).order_by(tables.c.updated_at.desc()).limit(_MOST_UNPINNED)
)


def open_tables(player: str, now: float, connection: Connection) -> messages.OpenTables:
    """The player's invitations, all their slow tables and the latest of their others. The latest first."""
    found: messages.OpenTables = {"now": int(now), "tables": [], "invitations": [], "damaged": []}
    rows = [
        row
        for query in (_PINNED, _LATEST)
        for row in connection.execute(query, {"player": player, "now": now})
    ]
    for row in sorted(rows, key=lambda row: -row.updated_at):
        try:
            table = read_table(row)
            if table.game_id and not table.scores:
                table, _ = load(table.id, connection)
        except Damaged:
            found["damaged"].append(row.id)
            continue
        if invitation := invitations.open_for(table, player):
            found["invitations"].append(_listed_invitation(table, invitation))
        else:
            found["tables"].append(_listed_table(table, player, row.updated_at, now))
    return found


def _listed_invitation(table: Table, invitation: Invitation) -> messages.ListedInvitation:
    return {
        "table": table.id,
        "by": invitation.by_name,
        "at": int(invitation.made_at),
        "days": table.settings.days,
        "start_with": table.settings.start_with,
        "seats": [seat_summary(table, seat) for seat in table.seats],
    }


def _listed_table(table: Table, player: str, updated_at: float, now: float) -> messages.ListedTable:
    yours = table.seats_of(player)
    return {
        "id": table.id,
        "status": table.status,
        "updated": int(updated_at),
        "host": table.host == player,
        "waiting": any(seat.holder == player for seat in table.waiting),
        "your_turn": table.to_move in yours,
        "occasion": table.occasion,
        "step": table.step,
        "yours": yours,
        "seats": [seat_summary(table, seat) for seat in table.seats],
        "days": table.settings.days,
        "start_with": table.settings.start_with,
        "to_move": table.to_move,
        "scores": table.scores,
        "winners": table.winners,
        "deadline": int(table.deadline)
        if table.is_slow and table.deadline and table.person_to_move
        else None,
        "paused": table.turn_stage == "paused",
        "missed": any(table.seats[index].missed for index in yours),
        "covered": any(table.seats[index].covered for index in yours),
        "rematch": _rematch(table, player, now),
        "asked": any(
            now < claim.made_at + claims.SLOW_LIFETIME and claims.may_answer(table, player, claim, now)
            for claim in table.claims
            if table.is_slow
        ),
    }


def _rematch(table: Table, player: str, now: float) -> Literal["offered", "agreed", "ready"] | None:
    tally = rematch_votes.tally(table)
    if tally is None or not tally.yes:
        return None
    if any(seat.holder == player for seat in tally.yes):
        return "ready" if tally.is_enough and tally.silent and now >= (tally.silent_until or 0) else "agreed"
    return "offered" if any(seat.holder == player for seat in tally.silent) else None
