"""The ladder of opponents: a player's games against each of the ten levels, and whom to play next."""

from dataclasses import dataclass, field
from typing import Literal

from typing_extensions import TypedDict

from architects.bots.levels import NUMBERED_LEVELS
from architects.profiles.model.result import Bout

FIRST_SUGGESTION = 3
# So many losses in a row lower the suggestion. Luck decides many games, so fewer prove little.
RUN_OF_LOSSES = 3


class LevelRecord(TypedDict):
    games: int
    won: int  # Without help.
    helped: int
    crown: Literal["won", "helped"] | None


class Opponents(TypedDict):
    levels: dict[str, LevelRecord]  # By the bot's name, weakest first.
    crowns: int  # The levels that were beaten without help.
    next: str


@dataclass
class Ladder:
    records: dict[int, tuple[int, int, int]] = field(default_factory=dict)  # Games, wins, and wins with help.
    suggested: int | None = None  # None before the first game.
    losses: int = 0  # In a row, at or below the suggested level.

    def add(self, bout: Bout) -> None:
        """The suggestion rises after a win, and falls after a run of losses at or below it."""
        if not bout.levels:
            return
        for level in bout.levels:
            games, won, helped = self.records.get(level, (0, 0, 0))
            won, helped = won + (bout.outcome == "won"), helped + (bout.outcome == "helped")
            self.records[level] = games + 1, won, helped
        faced = max(bout.levels)
        # A player whose first game is against a lower level than the default starts from there.
        suggested = self.suggested or min(FIRST_SUGGESTION, faced)
        if bout.outcome == "won":
            suggested = min(max(faced + 1, suggested), len(NUMBERED_LEVELS))
        if bout.outcome != "lost":
            self.losses = 0
        elif faced <= suggested:
            self.losses += 1
            if self.losses == RUN_OF_LOSSES:
                suggested, self.losses = max(1, suggested - 1), 0
        self.suggested = suggested

    def opponents(self) -> Opponents:
        levels: dict[str, LevelRecord] = {}
        for level, name in enumerate(NUMBERED_LEVELS, 1):
            games, won, helped = self.records.get(level, (0, 0, 0))
            crown: Literal["won", "helped"] | None = "won" if won else "helped" if helped else None
            levels[name] = {"games": games, "won": won, "helped": helped, "crown": crown}
        return {
            "levels": levels,
            "crowns": sum(record["won"] > 0 for record in levels.values()),
            "next": NUMBERED_LEVELS[(self.suggested or FIRST_SUGGESTION) - 1],
        }
