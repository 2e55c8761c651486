"""What is stored about a finished game, and what other features are told of it."""

from datetime import UTC, datetime
from typing import Any, NamedTuple

from architects.game.game import Game
from architects.tables.model.snapshot import seat_summary
from architects.tables.model.table import Table


class FinishedGame(NamedTuple):
    id: str
    at: float
    players: list[str | None]  # By seat: the players who gain this game now.
    summary: dict[str, Any]
    record: dict[str, Any]


def finished_game(table: Table, game: Game, now: float, hinted: list[int]) -> FinishedGame:
    assert table.game_id is not None
    summary = summary_of(table, game, hinted)
    return FinishedGame(table.game_id, now, summary["players"], summary, _record_of(table, game, now))


def summary_of(table: Table, game: Game, hinted: list[int]) -> dict[str, Any]:
    return {
        "practice": table.practice,
        "family": bool(table.help_given),
        "arranged": table.arrangement is not None,
        "terms": table.terms.model_dump(exclude_defaults=True),
        "occasion": table.occasion,
        "seats": [seat_summary(table, seat) for seat in table.seats],
        "scores": game.scores,
        "winners": game.winners,
        "standings": [None if seat.is_forfeited else seat.standing for seat in table.seats],
        "holders": [seat.holder for seat in table.seats],
        "players": [seat.player for seat in table.seats],
        "shared": [len(table.seats_of(seat.holder)) > 1 for seat in table.seats],
        "host": table.owner,
        "helped": sorted({*table.stood_in_for, *hinted}),
    }


def _record_of(table: Table, game: Game, now: float) -> dict[str, Any]:
    record = game.record() | {
        "names": [seat.name for seat in table.seats],
        "bots": [seat.bot for seat in table.seats],
        "date": datetime.fromtimestamp(now, UTC).isoformat(timespec="seconds"),
        "practice": table.practice,
    }
    if table.practice:
        record["practice_choices"] = table.step
    if table.help_given:
        record["family"] = table.help_given
    if table.missed_turns:
        record["missed_turns"] = [turn.model_dump() for turn in table.missed_turns]
    return record


def with_players(summary: dict[str, Any], table: Table | None) -> dict[str, Any]:
    """A stored summary, with the fields that releases before players did not write."""
    holders = summary["holders"]
    return {
        # Release 1.0 also lacks `standings` and `host`. Its seat ids double as standings row ids.
        "standings": summary.get("seat_ids"),
        "host": table and table.owner,
        "family": False,
        "arranged": bool(table and table.arrangement),
        "occasion": table and table.occasion,
        "players": [None] * len(holders),
        "shared": [holder is not None and holders.count(holder) > 1 for holder in holders],
    } | summary


def seat_gained(summary: dict[str, Any], table: Table | None, holder: str) -> int | None:
    """The seat that `holder` played in a finished game, if that seat is no player's yet.

    A seat that has since moved to `holder` from another device is found by its row in the standings.
    """
    rows = {seat.standing for seat in table.seats if seat.holder == holder} - {None} if table else set()
    seats = zip(summary["holders"], summary["standings"], summary["players"], strict=True)
    return next(
        (
            seat
            for seat, (its, row, player) in enumerate(seats)
            if not player and (its == holder or row in rows)
        ),
        None,
    )


def mentions(summary: dict[str, Any], holder: str) -> bool:
    return holder in (*summary["holders"], *summary["players"], summary["host"])


def replace_holder(summary: dict[str, Any], old: str, new: str | None) -> None:
    for key in ("holders", "players"):
        summary[key] = [new if each == old else each for each in summary[key]]
    if summary["host"] == old:
        summary["host"] = new
