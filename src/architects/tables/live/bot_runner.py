"""Asks bots for their moves, with a time limit and a fallback if one fails."""

import logging
import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol

from architects.bots import LEVELS, make_bot
from architects.bots.seeded import seeded_move
from architects.game.game import Game
from architects.game.view import View
from architects.locales import Problem
from architects.server.job_runner import Jobs, Overlong, Priority
from architects.tables import metrics

log = logging.getLogger(__name__)

COVER_BOT = "normal"


class Chooser(Protocol):
    def choose(self, view: View) -> Any: ...


BotFactory = Callable[[], Chooser]


def shipped_bots() -> dict[str, BotFactory]:
    return {level: partial(make_bot, level) for level in LEVELS}


@dataclass
class SeatBot:
    """One seat's bot in one game. `instance` is created on first use, and may keep state between moves."""

    name: str
    instance: Chooser | None = None
    failed: bool = False  # A failed bot is not asked again, so it causes only one delay and one log line.


class BotRunner:
    def __init__(self, bots: Mapping[str, BotFactory], jobs: Jobs) -> None:
        self.bots = bots
        self._jobs = jobs

    async def choose(self, bot: SeatBot, game: Game) -> str:
        """The bot's move. If the bot fails, fall back to `COVER_BOT`, and then to a random legal move."""
        with metrics.BOT_SECONDS.time():
            for candidate in (bot, SeatBot(COVER_BOT)):
                if not candidate.failed and (move := await self._ask(candidate, game)):
                    return move
                candidate.failed = True
                metrics.BOT_FAILURES.inc()
        return str(secrets.choice(game.legal_moves()))

    async def choose_in_order(self, level: str, game: Game, key: str) -> str:
        """The move that this level makes for everybody who reaches the position. So there is no fallback."""
        return str(await self._jobs.run(partial(seeded_move, level, game.copy(), key), Priority.BOT))

    async def _ask(self, bot: SeatBot, game: Game) -> str | None:
        try:
            return await self._jobs.run(partial(self._think, bot, game.copy()), Priority.BOT)
        except Overlong:
            log.warning("bot too slow", extra={"bot": bot.name})
            return None

    def _think(self, bot: SeatBot, game: Game) -> str | None:
        try:
            if bot.instance is None:
                bot.instance = self.bots[bot.name]()
            move = bot.instance.choose(game.view(game.to_move))
            game.play(move)  # Raises if the move is illegal.
        except Problem as problem:
            log.error("bot failed", extra={"bot": bot.name, "reason": str(problem)})
            return None
        except (Exception, SystemExit):
            log.exception("bot failed", extra={"bot": bot.name})
            return None
        return str(move)
