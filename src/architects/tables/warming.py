"""Compiled code is loaded on first use, which must not happen while a table waits."""

import logging
import threading
from collections.abc import Iterable

from architects.bots import LEVELS, make_bot
from architects.game.game import Game
from architects.tables.states import Position
from architects.tables.thinking import COVER_BOT

log = logging.getLogger(__name__)


def warm_up() -> None:
    """Play a game as a table would."""
    game, bot = Game(players=3, seed=0), make_bot(COVER_BOT, seed=0)
    while not game.is_over:
        Position(game).seen_by(game.to_move)
        game = game.copy()
        game.play(str(bot.choose(game.view(game.to_move))))
    Position(Game.from_record(game.record())).seen_by(None)


def warm_up_bots_meanwhile() -> None:
    threading.Thread(target=_ask_each, args=(LEVELS,), name="warming", daemon=True).start()


def _ask_each(levels: Iterable[str]) -> None:
    for level in levels:
        try:
            make_bot(level, seed=0).choose(Game(seed=0).view(0))
        except Exception:
            log.exception("bot failed", extra={"bot": level})
