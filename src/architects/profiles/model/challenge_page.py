"""What the page is told of the challenges, and which one comes next."""

from collections.abc import Mapping

from typing_extensions import TypedDict

from architects.coach.challenges.catalogue import CHALLENGES
from architects.coach.challenges.challenge import Challenge, Progress

OCCASION = "challenge/"  # Followed by the challenge's id.
_BY_OCCASION = {OCCASION + challenge.id: challenge for challenge in CHALLENGES.values()}
_EASIEST_FIRST = sorted(CHALLENGES.values(), key=lambda challenge: challenge.rank)


class Goal(TypedDict):
    measure: str
    need: int


class ShownChallenge(TypedDict):
    id: str
    wonder: str
    rank: int
    bots: list[str]
    is_ending: bool
    goals: list[Goal]


class ListedChallenge(ShownChallenge):
    game: str | None  # The game that did it.
    table: str | None  # An attempt to carry on.


class ChallengesLine(TypedDict):
    done: int
    total: int
    next: str | None  # The id of the easiest one that is left, such as "giza-1".


class ChallengesPage(ChallengesLine):
    challenges: list[ListedChallenge]


class Attempt(ChallengesLine):
    """A challenge at a table, as it stands after `step` moves."""

    challenge: ShownChallenge
    progress: Progress
    step: int


def challenge_at(occasion: str | None) -> Challenge | None:
    return _BY_OCCASION.get(occasion or "")


def shown(challenge: Challenge) -> ShownChallenge:
    return {
        "id": challenge.id,
        "wonder": challenge.wonder,
        "rank": challenge.rank,
        "bots": challenge.bots,
        "is_ending": challenge.prepared is not None,
        "goals": [{"measure": measure, "need": need} for measure, need in challenge.goals.items()],
    }


def line_of(games: Mapping[str, str], after: Challenge | None = None) -> ChallengesLine:
    """`games` has the challenges that are done. The wonder of `after`, which was just played, comes first."""
    left = [each for each in _EASIEST_FIRST if each.id not in games and each is not after]
    same_wonder = [each for each in left if after and each.wonder == after.wonder]
    following = next((each.id for each in same_wonder or left), None)
    return {"done": len(games), "total": len(CHALLENGES), "next": following}


def page_of(games: Mapping[str, str], tables: Mapping[str | None, str]) -> ChallengesPage:
    """`tables` are the player's open ones, by occasion."""
    listed: list[ListedChallenge] = [
        {**shown(challenge), "game": games.get(challenge.id), "table": tables.get(occasion)}
        for occasion, challenge in _BY_OCCASION.items()
    ]
    return {**line_of(games), "challenges": listed}
