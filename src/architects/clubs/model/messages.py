"""The JSON that the server sends about clubs. docs/programmers/protocol.md says what each field means.

A `person` is an id on the club's roster. Times are Unix seconds; places and ranks count from 1.
"""

from typing import NotRequired

from typing_extensions import TypedDict

from architects.clubs.model.commands import Mode
from architects.clubs.model.evening import EveningSettings, Loss, Mark, Source
from architects.game.seat_help import Help
from architects.study.career import CareerFigures
from architects.tables.model.messages import Feat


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


class Attendee(Named):
    present: bool
    has_phone: bool
    beginner: bool
    help: Help  # What they get at a teaching table.


class PairedSeat(Named):
    wonder: str


class Report(TypedDict):
    scores: list[int]
    stages: list[int] | None
    source: Source
    by: str | None  # The sender's name.
    at: int


class TableResult(Report):
    places: list[int]
    points: list[float]
    parts: list[dict[str, int]] | None  # Each seat's points by category, if the score pad was used.
    game: str | None
    marks: list[Mark]
    counts: bool
    undecided: bool  # Hints or a stand-in bot were used, and no organiser has said if the game counts.
    people_corrected: bool
    earlier: list[Report]  # The reports that corrections replaced, oldest first.
    disputes: list[Report]  # Reports that disagree with the result, kept until an organiser decides.


class PairedTable(TypedDict):
    seats: list[PairedSeat]
    mode: Mode
    final: bool
    cancelled: bool
    game_table: str | None  # The online table's id, once somebody has taken a seat on a phone.
    result: TableResult | None


class TeachingTable(PairedTable):
    teacher: Named | None  # They play if they have one of the seats.
    ended: bool  # The game with the box is over, with or without a result.


class PairedRound(TypedDict):
    started: bool
    ends_at: float | None  # By the server's clock: compare it with `now`.
    tables: list[PairedTable]


class EveningStanding(Named):
    rank: int
    points: float
    wins: int
    score: int
    games: int
    final_place: int | None
    present: bool


class NameRequest(Named):
    number: str


class Praise(TypedDict):
    wonder: str | None
    feats: list[Feat]


class OwnSeat(TypedDict):
    round: int  # -1 for a teaching table.
    table: int
    seat: int


class EveningYou(HistoryAndAlerts):
    organiser: bool
    person: str | None
    # At your open teaching table, or else in the latest round, or at your latest table without rounds.
    seat: OwnSeat | None
    praise: Praise | None  # Only for a beginner.
    known_as: Named | None  # Whom to offer for a check-in in one tap.
    # The name that you have or ask for is another player's, so signing in would bring its games.
    is_anothers: bool
    request: NameRequest | None
    lost: Loss | None  # Why this device is no longer checked in.
    requests: list[NameRequest]  # Only for an organiser.
    newcomers: int  # Only for an organiser: unconfirmed newcomers, plus requests to join under a new name.


class PublicEvening(ClubTexts):
    id: str
    name: str
    version: int
    code: str | None
    date: int
    finished: bool
    deleted: bool  # A deleted evening is sent as finished, with no people or rounds.
    club: ListedClub
    approve_all: bool
    settings: EveningSettings
    people: list[Attendee]
    rounds: list[PairedRound]
    teaching: list[TeachingTable]
    classroom: str | None  # The id of the lesson that was last put on the TV.
    standings: list[EveningStanding]
    next_evening: str | None  # The id of the evening that the TV and the phones should switch to, if any.


class EveningPage(PublicEvening):
    now: float
    roster: list[Named]  # The part of the club's roster that this device may see.
    you: EveningYou


class GameUnderWay(TypedDict):
    round: int
    table: int
    scores: list[int]
    stages: list[int]
    to_move: int | None
    connected: list[bool]


class LiveScores(TypedDict):
    tables: list[GameUnderWay]


class Organised(TypedDict):
    club: str
    token: str | None  # Null for a player, whose own token has the role.


class CheckedIn(TypedDict):
    token: str
    person: str | None  # Null until an organiser approves.
    number: str | None


class Seated(TypedDict):
    table: str
    token: str | None  # Null for a player, whose own token holds the seat.


class Stored(TypedDict):
    version: int
    disputed: bool


Answer = (
    ClubLists | ClubPage | PersonPage | EveningPage | LiveScores | Organised | CheckedIn | Seated | Stored
)
