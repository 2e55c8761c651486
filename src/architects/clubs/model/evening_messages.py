"""The JSON that the server sends about an evening. `messages.py` has a club's, and the conventions."""

from typing_extensions import TypedDict

from architects.clubs.model.evening import EveningSettings, Loss, Mark, Source
from architects.clubs.model.evening_commands import Mode
from architects.clubs.model.messages import ClubTexts, HistoryAndAlerts, ListedClub, Named
from architects.game.seat_help import Help
from architects.tables.model.messages import Feat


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


class CheckedIn(TypedDict):
    token: str
    person: str | None  # Null until an organiser approves.
    number: str | None


class Seated(TypedDict):
    table: str
    token: str | None  # Null for a player, whose own token holds the seat.


Answer = EveningPage | LiveScores | CheckedIn | Seated
