"""A table's standings: whose results are whose, and adding a finished game to them.

A person is known by their name, and a bot by its level and number.
"""

from typing import Any

from architects.tables.model.draft import Draft, Finished
from architects.tables.model.player_names import same_name
from architects.tables.model.table import Seat, Standing, Table


def add_results(draft: Draft) -> None:
    table = draft.table
    for fact in draft.facts:
        if isinstance(fact, Finished) and not table.practice:
            scores, winners = fact.game.scores, fact.game.winners
            for index, seat in enumerate(table.seats):
                row = row_of(table, seat) or _add_row(table, seat)
                seat.standing = row.id
                row.games += 1
                row.wins += index in winners
                row.points += scores[index]


def row_of(table: Table, seat: Seat) -> Standing | None:
    """The results of whoever sits here."""
    for row in table.standings:
        if seat.bot:
            if (row.bot, row.bot_number) == (seat.bot, seat.bot_number):
                return row
        elif row.id == seat.standing if seat.standing else same_name(row.name, seat.name):
            return row
    return None


def follow_rename(table: Table, seat: Seat) -> None:
    """A person's results take their new name, unless it is that of somebody who played here before."""
    own = row_of(table, seat) if seat.standing else None
    if any(row is not own and same_name(row.name, seat.name) for row in table.standings):
        seat.standing = None
    elif own:
        own.name = seat.name


def set_level(table: Table, seat: Seat, bot: str) -> None:
    taken = {other.bot_number for other in table.seats if other.bot == bot and other is not seat}
    if seat.bot != bot or seat.bot_number is None:
        seat.bot, seat.standing = bot, None
        seat.bot_number = min(set(range(1, len(taken) + 2)) - taken)


def shown_number(table: Table, player: Seat | Standing) -> int | None:
    """A bot's number, if the table has had another of its level."""
    if player.bot is None:
        return None
    everyone: list[Seat | Standing] = [*table.seats, *table.standings]
    has_twin = any(other.bot == player.bot and other.bot_number != player.bot_number for other in everyone)
    return player.bot_number if has_twin else None


def take_from_seats(table: Table, stored_seats: list[dict[str, Any]]) -> None:
    """Release 1.0 kept the totals in the seats, and gave bots no numbers."""
    for seat, stored in zip(table.seats, stored_seats, strict=True):
        if seat.bot:
            set_level(table, seat, seat.bot)
        if stored.get("games"):
            table.standings.append(Standing.model_validate(stored | {"bot_number": seat.bot_number}))
            seat.standing = seat.id


def _add_row(table: Table, seat: Seat) -> Standing:
    id_ = f"p{len(table.standings) + 1}"
    table.standings.append(Standing(id=id_, name=seat.name, bot=seat.bot, bot_number=seat.bot_number))
    return table.standings[-1]
