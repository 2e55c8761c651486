"""Bots for games in a fixed order, which answer the same position in the same way."""

from architects.bots import make_bot
from architects.game.fixed_order import derive
from architects.game.game import Game
from architects.game.move import Move


def seeded_move(level: str, game: Game, key: str) -> Move:
    """The level's move. It depends on the key and on what the bot sees, and on nothing that went before."""
    view = game.view(game.to_move)
    return make_bot(level, derive(key, "bot", view.position())).choose(view)
