"""The JSON that the server sends about tables. docs/programmers/protocol.md says what each field means."""

from typing import Any, Literal

from typing_extensions import TypeAliasType, TypedDict

from architects.game.seat_help import Help
from architects.server.push.messages import Bye, Refused
from architects.study.missed_turns import MissedTurn
from architects.tables.model.commands import Reaction
from architects.tables.model.table import Settings, Status, Terms

# JSON built by `game/` and `coach/`, opaque here.
View = TypeAliasType("View", dict[str, Any])
GameEvent = TypeAliasType("GameEvent", dict[str, Any])
Previews = TypeAliasType("Previews", dict[str, Any])
Outlook = TypeAliasType("Outlook", dict[str, Any])


class Player(TypedDict):
    name: str | None
    bot: str | None
    bot_number: int | None


class SeatSummary(Player):
    wonder: str | None


class Seat(SeatSummary):
    id: str
    connected: bool
    covered: bool
    vacant: bool
    host: bool
    owner: bool  # This player is the permanent host, even while away and replaced by an acting host.
    simple: bool
    hints: bool
    head_start: str | None
    missed: bool  # Their last turn of a slow game ran out of time, so others may have a bot cover the seat.


class Standing(Player):
    id: str
    seat_id: str
    seated: bool
    games: int
    wins: int
    points: int


class LateArrival(TypedDict):
    id: str
    name: str | None
    connected: bool
    yours: bool


class OwnClaim(TypedDict):
    number: str
    seat_id: str


class Claim(OwnClaim):
    name: str | None


class Rematch(TypedDict):
    """The people's answers after a slow game, as seat ids."""

    yes: list[str]
    no: list[str]
    waiting: list[str]
    enough: bool  # Those who said yes could play without the others.
    left: float | None  # Seconds until they may, by `go_on`. None while nobody has said yes.
    refusal: str | None  # An error's key, if the site would not start it when everybody had agreed.


class Invited(TypedDict):
    person: str
    name: str | None
    declined: bool
    may_withdraw: bool


class PublicTable(TypedDict):
    id: str
    code: str | None
    status: Status
    settings: Settings
    seats: list[Seat]
    waiting: list[LateArrival]
    host_connected: bool
    stand_in: bool
    hints: bool
    practice: bool
    family: bool
    help_given: list[Help]  # The help that each seat has had in this game; empty if none had any.
    watchers: int
    round: int
    standings: list[Standing]
    games: list[str]
    claims: list[Claim]
    invited: list[Invited]  # Only members see these.
    rematch: Rematch | None  # None unless a slow game has finished.
    paused: bool  # Everybody has stopped playing this slow game, so it has no deadline until one returns.
    evening: str | None  # The id of the club evening that arranged this game (`Arrangement.reference`).
    occasion: str | None  # What the game was set for, such as "deal/2027-01-04".
    solo: bool  # Nobody else may watch or join, and there is no rematch.
    called_off: bool
    terms: Terms
    unjoined: bool  # Nobody has joined, so the table is deleted if it stays idle.


class You(TypedDict):
    seats: list[int]
    host: bool
    shared: bool
    claim: OwnClaim | None


class TurnClock(TypedDict):
    seat: int
    seconds: int
    left: float


class SeatView(TypedDict):
    view: View
    previews: Previews | None


class Feat(TypedDict):
    kind: str
    count: int


class Remark(TypedDict):
    at: int
    seat: int
    kind: str
    to: int | None


class Game(SeatView):
    id: str
    step: int
    events_from: int
    events: list[GameEvent]
    since: int | None  # The index of the first event after the viewer's own last move. None for a watcher.
    missed: list[MissedTurn]
    covered: SeatView | None
    outlook: Outlook
    feats: list[list[Feat]] | None
    unranked: bool  # Show no order of the players, since a beginner or their teacher may be last.
    remark: Remark | None  # The latest thing that a bot has said.


class TableState(TypedDict):
    type: Literal["state"]
    version: int
    table: PublicTable
    you: You
    clock: TurnClock | None
    game: Game | None


class Ack(TypedDict):
    type: Literal["ack"]
    id: float | str | None
    version: int


class Beat(TypedDict):
    type: Literal["beat"]
    version: int


class Reacted(TypedDict):
    type: Literal["reaction"]
    seat: int
    reaction: Reaction


ServerMessage = TableState | Ack | Refused | Beat | Reacted | Bye


class ListedTable(TypedDict):
    id: str
    status: Status
    updated: int
    host: bool
    waiting: bool
    your_turn: bool
    occasion: str | None
    step: int
    yours: list[int]
    seats: list[SeatSummary]
    days: int | None
    start_with: int | None
    to_move: int | None
    scores: list[int]  # By seat. Empty in the lobby.
    winners: list[int]
    deadline: int | None  # When a slow game's turn runs out, by the clock of `OpenTables.now`.
    paused: bool
    missed: bool  # A bot played the player's last turn.
    covered: bool  # A bot plays for the player until they take their seat back.
    # "offered" waits for this player's answer. "ready" can be started without those who are silent.
    rematch: Literal["offered", "agreed", "ready"] | None
    asked: bool  # Somebody asks for a seat, and this player may answer.


class ListedInvitation(TypedDict):
    table: str
    by: str | None
    at: int
    days: int | None
    start_with: int | None
    seats: list[SeatSummary]


class Person(TypedDict):
    """Somebody whom the player has played, and may invite."""

    id: str  # Not their player's id, but a hash of it.
    name: str | None
    face: str
    games: int
    last_played: int


class People(TypedDict):
    people: list[Person]


class OpenTables(TypedDict):
    now: int
    tables: list[ListedTable]
    invitations: list[ListedInvitation]
    damaged: list[str]  # The ids of tables that cannot be read. A backup may bring them back.
