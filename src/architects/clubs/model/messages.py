"""The JSON that the server sends about clubs. docs/programmers/protocol.md says what each field means.

A `person` is an id on the club's roster. Times are Unix seconds; places and ranks count from 1.
"""

from typing import NotRequired

from typing_extensions import TypedDict

from architects.study.career import CareerFigures


class Named(TypedDict):
    person: str
    name: str


class Rating(TypedDict):
    rating: int
    uncertainty: int  # One standard deviation.
    provisional: bool
    games: int
    wins: int
    evenings: int
    accuracy: float | None  # From 0 to 100, averaged over the person's latest reviewed games.
    reviewed: int


class LadderRow(Named, Rating):
    rank: int


class Season(TypedDict):
    number: int
    name: str  # Empty if the season has no name.
    started: int


class CurrentEvening(TypedDict):
    id: str
    club: str  # The club's name.


class ListedEvening(TypedDict):
    id: str
    name: str
    date: int
    finished: bool
    people: int
    results: NotRequired[int]  # How many tables have a result.


class ListedOrganiser(TypedDict):
    id: str
    name: str | None
    since: int
    yours: bool


class Step(TypedDict):
    """An organiser's command, which can be undone."""

    step: int
    action: str
    names: list[str]  # The names of the first few people affected. `count` is the total.
    count: int
    evening: str | None
    round: int | None
    table: int | None
    at: int
    undone: bool


class UnconfirmedCheckIn(Named):
    """A check-in under a member's name, by somebody who is not known to be that member."""

    number: str
    evening: str
    at: int


class RosterRow(Named):
    has_player: bool


class HistoryAndAlerts(TypedDict):
    history: list[Step]  # Only for an organiser. Newest first.
    unconfirmed: list[UnconfirmedCheckIn]  # All for an organiser. For a member, those under their name.


class ClubTexts(TypedDict):
    next_date: str | None  # A day such as "2027-01-31", which may have passed.
    notice: str
    token_names: dict[str, str]


class ClubPage(HistoryAndAlerts, ClubTexts):
    id: str
    name: str
    version: int
    approve_all: bool
    organiser: bool
    beginner: bool  # It is your first evening, so the page should show you no rating.
    organisers: list[ListedOrganiser]  # Only for an organiser.
    roster: list[RosterRow]
    seasons: list[Season]
    season: int
    ladder: list[LadderRow]
    provisional_games: int
    evenings: list[ListedEvening]  # The season's latest evenings, newest first.
    tonight: str | None  # The id of the evening in progress.
    damaged_evenings: int
    deleted_evenings: list[ListedEvening]  # Only for an organiser.
    erased_at: int | None  # When a deleted club will be erased for good. Otherwise null.


class ListedClub(TypedDict):
    id: str
    name: str


class ClubLists(TypedDict):
    clubs: list[ListedClub]
    deleted: list[ListedClub]


class RatingPoint(TypedDict):
    date: int
    season: int
    rating: int
    uncertainty: int


class HeadToHead(Named):
    games: int
    ahead: int
    behind: int


class PlayedSeat(Named):
    wonder: str
    score: int
    place: int


class PlayedGame(TypedDict):
    evening: str
    date: int
    game: str | None  # The game's id if it was played on phones, for links to the replay and review.
    seat: int
    seats: list[PlayedSeat]


class PersonPage(Named, CareerFigures):
    yours: bool  # The person's games are in your history.
    beginner: bool  # As on the club's page.
    club: ListedClub
    season: Rating | None  # The rating this season. Null before the person's first game of the season.
    rivals: list[HeadToHead]
    ratings: list[RatingPoint]  # The rating after each evening, oldest first.
    recent: list[PlayedGame]  # Newest first.
    damaged_evenings: int


class Organised(TypedDict):
    club: str
    token: str | None  # Null for a player, whose own token has the role.


class Stored(TypedDict):
    version: int
    disputed: bool


Answer = ClubLists | ClubPage | PersonPage | Organised | Stored
