"""What the home page is told: all that waits for a player. Times are Unix seconds."""

from typing_extensions import TypedDict

from architects.clubs.model.messages import CurrentEvening, ListedClub
from architects.profiles.model.challenge_page import ChallengesLine
from architects.profiles.model.deal_page import TodaysDeal
from architects.profiles.model.ladder import Opponents


class WaitingPuzzles(TypedDict):
    due: int  # How many drills.
    daily: bool | None  # Whether today's puzzle was solved. None until it is tried.


class Home(TypedDict):
    """The open tables go with it, as they come from their live list."""

    games: int
    last_bots: list[str | None]  # Of each seat of the latest game, if the player set that game up.
    plan: str  # Their last set-up as JSON, by which the page sees that another device has changed it.
    opponents: Opponents
    deal: TodaysDeal
    deal_ends: int
    puzzles: WaitingPuzzles
    challenges: ChallengesLine
    clubs: list[ListedClub]
    evening: CurrentEvening | None
