"""Solo tables: another feature sets one game for one player against bots, on terms that nobody can change.

Nobody else may watch or join, and the player gets no hint, no stand-in bot and no rematch.
"""

from typing import NamedTuple

from architects.game.game import Game
from architects.locales import Text
from architects.server.errors import Conflict, Forbidden
from architects.tables.model import commands, lobby, play
from architects.tables.model.draft import Draft
from architects.tables.model.table import Pace, Table

_ALLOWED = (commands.MakeMove, commands.Rename, commands.Leave, commands.Close)


class SoloGame(NamedTuple):
    """The player has the first seat, and `bots` have the others."""

    player: str
    name: str | None
    game: Game
    bots: list[str]
    occasion: str
    pace: Pace
    order_key: str | None = None  # See game/fixed_order.py. Without it, the cards fall at random.


def set_up(draft: Draft, wanted: SoloGame) -> None:
    table = draft.table
    bots = [commands.NewSeat(bot=bot) for bot in wanted.bots]
    seats = [commands.NewSeat(name=wanted.name, hints=False), *bots]
    lobby.set_up(draft, commands.NewTable(seats=seats, settings=commands.NewSettings(pace=wanted.pace)))
    table.is_solo, table.occasion, table.order_key = True, wanted.occasion, wanted.order_key
    play.begin(draft, wanted.game)


def require_allowed(table: Table, command: commands.Command) -> None:
    if table.is_solo and not isinstance(command, _ALLOWED):
        changed = command.settings.model_fields_set if isinstance(command, commands.ChangeSettings) else None
        if changed != {"pace"}:
            raise Conflict(Text("table.solo_fixed"))


def require_welcome(table: Table, member: str | None = None) -> None:
    """Refuse anybody who would only watch a solo table, or who asks to join it."""
    if table.is_solo and member is None:
        raise Forbidden(Text("table.solo_private"))
