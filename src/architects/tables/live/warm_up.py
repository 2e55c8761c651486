"""Loads the compiled code when the server starts, so that no table has to wait for it."""

import contextlib
import logging

from architects.bots import LEVELS, make_bot
from architects.coach.review.luck import luck_in
from architects.game.game import Game
from architects.game.replay import Replay
from architects.locales import Problem
from architects.tables.live.bot_runner import COVER_BOT
from architects.tables.model.snapshot import GameViews

log = logging.getLogger(__name__)


def warm_up() -> None:
    """Play a game as a table would, ask each bot for a move, and weigh the luck as a review would."""
    game, bot = Game(players=2, seed=0), make_bot(COVER_BOT, seed=0)
    while not game.is_over:
        GameViews(game).seen_by(game.to_move)
        game = game.copy()
        game.play(str(bot.choose(game.view(game.to_move))))
    GameViews(Game.from_record(game.record())).seen_by(None)
    for level in LEVELS:
        try:
            make_bot(level, seed=0).choose(Game(seed=0).view(0))
        except Problem as problem:  # Such as damaged weights; the other levels can still play.
            log.error("bot failed", extra={"bot": level, "reason": str(problem)})
    with contextlib.suppress(Problem):
        luck_in(Replay(game.record()))
