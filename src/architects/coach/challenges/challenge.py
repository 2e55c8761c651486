"""A challenge: the game that it starts, and how far a player has got with its goals."""

from dataclasses import dataclass
from typing import Literal

from typing_extensions import TypedDict

from architects.coach.challenges.measures import LIMITS, MEASURES, PER_POWER, Story
from architects.coach.challenges.prepared import Prepared
from architects.game.game import Game

# "met" in a game that is not over may still be undone, as by a red card where none is allowed.
Status = Literal["open", "met", "missed"]


class GoalProgress(TypedDict):
    measure: str
    need: int
    have: int
    status: Status


class Progress(TypedDict):
    goals: list[GoalProgress]
    status: Status  # "met" only once the game is over.


@dataclass(frozen=True)
class Challenge:
    wonder: str
    rank: int  # 1 to 3, the easiest first.
    level: int  # The first opponent's level. Each further one is a level weaker.
    rivals: tuple[str, ...]  # The opponents' wonders, in seat order.
    goals: dict[str, int]  # For each of `MEASURES` that counts, the number to reach or to stay within.
    prepared: Prepared | None = None  # None for a whole game.

    @property
    def id(self) -> str:
        return f"{self.wonder}-{self.rank}"

    @property
    def bots(self) -> list[str]:
        return [f"level-{self.level - below}" for below in range(len(self.rivals))]

    @property
    def wonders(self) -> list[str]:
        return [self.wonder, *self.rivals]

    def start(self, seed: int | None = None) -> Game:
        if self.prepared:
            return self.prepared.start(self.wonders, seed)
        return Game(wonders=self.wonders, seed=seed)

    def progress(self, game: Game) -> Progress:
        story = Story(game)
        goals = [_goal_progress(measure, need, story) for measure, need in self.goals.items()]
        is_missed = any(goal["status"] == "missed" for goal in goals)
        return {"goals": goals, "status": "missed" if is_missed else "met" if game.is_over else "open"}


def _goal_progress(measure: str, need: int, story: Story) -> GoalProgress:
    have, is_over = int(MEASURES[measure](story)), story.view.is_over
    status: Status
    if measure in LIMITS:
        status = "missed" if have > need else "met" if is_over else "open"
    elif have >= need:
        status = "met"
    else:
        is_out_of_reach = measure in PER_POWER and have + PER_POWER[measure] * story.powers_left < need
        status = "missed" if is_over or is_out_of_reach else "open"
    return {"measure": measure, "need": need, "have": have, "status": status}
