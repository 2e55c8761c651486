"""The stored document of a table: its settings, seats, standings and who is connected.

This is a stored format: a new field needs a default, and a changed one needs a migration. A *holder* is
who may act for a seat: a player's id, or the hash of a guest's access token. Times are Unix seconds.
"""

from typing import Literal

from pydantic import AliasChoices, BaseModel, Field

from architects.coach.feats import Feat
from architects.coach.remarks import Remark
from architects.game.seat_help import Help
from architects.locales import Text
from architects.players.model.requests import Request
from architects.server.errors import Missing
from architects.server.limits import DAY
from architects.study.missed_turns import MissedTurn

Status = Literal["lobby", "playing", "finished"]
Pace = Literal["slow", "normal", "fast", "instant"]
WonderMode = Literal["random", "pick", "host"]


class Settings(BaseModel):
    rules: dict[str, bool]
    wonders: WonderMode = "random"
    pace: Pace = "normal"
    clock: int | None = None
    days: int | None = None  # How long each turn of a slow game may take.
    start_with: int | None = None  # The next game starts by itself once this many seats are taken.
    cover_after: int | None = None
    hints: bool = False
    address: str | None = None


class Seat(BaseModel):
    id: str
    name: str | None = None
    bot: str | None = None
    bot_number: int | None = None  # Numbers the bots of the same level, starting at 1.
    holder: str | None = None
    player: str | None = None  # Whose history gets the game. On a shared device, not always the holder.
    sit_key: str | None = None  # The hash of the idempotency key sent with the request to sit down.
    standing: str | None = None  # The id of the standings row that got this player's last result.
    # True if the standings row with this seat's name may be another player's. Renaming the seat then does
    # not rename that row.
    has_borrowed_name: bool = False
    picked: str | None = None
    wonder: str | None = None
    covered: bool = False
    covered_for_absence: bool = False  # A bot took over automatically, after `cover_after` seconds away.
    covered_for_turn: bool = False  # A bot plays this seat only until the seat's turn ends.
    choices: int = 0  # Moves made for this seat in this game.
    vacant_choices: int = 0  # Moves that a bot made because the player had left.
    last_move: tuple[str, int, str] | None = None  # (game, step, move), to recognise a retry.
    help: Help = Field(default_factory=Help)
    events_seen: int = 0  # The length of the game's log after the last move that the person made themselves.
    missed: bool = False  # A turn of a slow game has run out of time since then.
    wants_rematch: bool | None = None  # Their answer after a slow game.

    @property
    def is_vacant(self) -> bool:
        return self.bot is None and self.holder is None

    @property
    def is_forfeited(self) -> bool:
        """Whether the result is void: the player left, and a bot finished the game or made most moves."""
        return self.vacant_choices > (0 if self.is_vacant else self.choices / 2)


class Standing(BaseModel):
    """A person's or a bot's totals at this table. They are kept after the player leaves."""

    id: str
    name: str | None = None
    bot: str | None = None
    bot_number: int | None = None
    games: int = 0
    wins: int = 0
    points: int = 0


class Member(BaseModel):
    away_since: float | None = None


class Claim(Request):
    seat_id: str
    name: str | None = None  # The name that the requester will play under, if the seat is vacant.


class RematchOffer(BaseModel):
    made_at: float
    to_lobby: bool = False  # This and `without` are what the host has asked for.
    without: list[str] = Field(default_factory=list)
    refusal: str | None = None  # The key of the message that says why it did not start when all had agreed.


class Invitation(BaseModel):
    """One that has ended is kept until the game starts, so that nobody is told twice of one table."""

    player: str
    name: str | None
    by: str  # The inviter's holder.
    by_name: str | None
    made_at: float
    status: Literal["open", "accepted", "declined", "withdrawn"] = "open"


class Presence(BaseModel):
    """Who is connected through one server process."""

    holders: list[str]
    hidden: list[str] = Field(default_factory=list)  # The holders none of whose pages is on a screen.
    watchers: int
    since: float


class Terms(BaseModel):
    """What an arranger may change while its game goes on."""

    teaching: bool = False  # The game is played to learn, and counts for nothing.
    beginners: list[int] = Field(default_factory=list)  # The seats that are praised, and shown no places.
    token_names: dict[str, str] = Field(default_factory=dict)  # What the players call the tokens.

    def hide_places_from(self, seats: list[int]) -> bool:
        """Whether the device with these seats is shown no places. One with none may be the room's TV."""
        if self.teaching or not self.beginners:
            return self.teaching
        return not seats or any(seat in seats for seat in self.beginners)


_NO_TERMS = Terms()


class Arrangement(BaseModel):
    """The progress of a game set up by another feature (the arranger, such as a club). Lists are by seat."""

    # An opaque id chosen by the arranger, such as a club evening's id. Older rows store it as "evening".
    reference: str = Field(validation_alias=AliasChoices("reference", "evening"))
    scores: list[int]
    stages: list[int]
    choices: list[int]
    bot_choices: list[int]
    hints: bool = False  # Whether hints were on at any move.
    called_off: bool = False  # The arranger has cancelled the game, so it is paused.
    terms: Terms = Field(default_factory=Terms)
    feats: list[list[Feat]] = Field(default_factory=list)  # Once a game with beginners is over.


class Table(BaseModel):
    id: str
    version: int = Field(default=0, exclude=True)  # `version` and `code` are stored in their own columns.
    code: str | None = Field(default=None, exclude=True)
    status: Status = "lobby"
    settings: Settings
    seats: list[Seat] = Field(default_factory=list)
    waiting: list[Seat] = Field(default_factory=list)  # Late arrivals, to be seated for the next game.
    seats_made: int = 0
    standings: list[Standing] = Field(default_factory=list)

    members: dict[str, Member] = Field(default_factory=dict)
    host: str
    owner: str  # The permanent host, who gets the role back after an absence.
    claims: list[Claim] = Field(default_factory=list)
    invitations: list[Invitation] = Field(default_factory=list)
    rematch_offer: RematchOffer | None = None
    # Maps each recently revoked access token's hash to the key of the message that says why.
    farewells: dict[str, str] = Field(default_factory=dict)
    # Maps each holder that recently became a player to that player, so that its open sockets carry on.
    heirs: dict[str, str] = Field(default_factory=dict)
    presence: dict[str, Presence] = Field(default_factory=dict)
    attended: bool = False  # Whether a seated person is connected. The turn clock runs only then.

    game_id: str | None = None
    step: int = 0
    round: int = 0
    practice: bool = False
    occasion: str | None = None  # What another feature opened this game for, such as "deal/2027-01-04".
    is_solo: bool = False  # See solo.py.
    order_key: str | None = Field(default=None, repr=False)  # A secret: it tells every card to come.
    # The help that each seat has had at any time in this game. Empty if none had any.
    help_given: list[Help] = Field(default_factory=list)
    stood_in_for: list[int] = Field(default_factory=list)  # The people's seats that a bot has moved for.
    remarks: list[Remark] = Field(default_factory=list)  # What the bots have said in this game.
    to_move: int | None = None
    moved_at: float = 0
    deadline: float | None = None
    # How far a slow game's turn has got. See slow_turns.py.
    turn_stage: Literal["fresh", "reminded", "extended", "missed", "paused"] = "fresh"
    missed_turns: list[MissedTurn] = Field(default_factory=list)
    missed_in_a_row: int = 0  # The turns that have run out of time since any person did anything.
    scores: list[int] = Field(default_factory=list)  # By seat, so that a list of tables replays no game.
    winners: list[int] = Field(default_factory=list)
    finished_games: list[str] = Field(default_factory=list)
    arrangement: Arrangement | None = Field(
        default=None, validation_alias=AliasChoices("arrangement", "club_game")
    )
    announced: str | None = None  # The last game and step at which the player to move was notified.
    writer: str = ""  # The id of the server process that made the last change.

    @property
    def seats_and_waiting(self) -> list[Seat]:
        return self.seats + self.waiting

    @property
    def is_unjoined(self) -> bool:
        """Whether no game has started here, and nobody but the table's owner has sat down."""
        return self.round == 0 and [seat.holder for seat in self.seats if seat.holder] in ([], [self.owner])

    @property
    def public_code(self) -> str | None:
        """The join code. None for an arranged game: guessing its code would reveal the club evening's id."""
        return None if self.arrangement or self.is_solo else self.code

    @property
    def is_slow(self) -> bool:
        return self.settings.days is not None

    @property
    def turn_seconds(self) -> int | None:
        return self.settings.days * DAY if self.settings.days else self.settings.clock

    @property
    def person_to_move(self) -> Seat | None:
        """The seat whose turn it is, unless a bot plays it."""
        seat = None if self.to_move is None else self.seats[self.to_move]
        return None if seat is None or seat.bot or seat.covered else seat

    @property
    def connected(self) -> set[str]:
        return {holder for presence in self.presence.values() for holder in presence.holders}

    @property
    def has_stand_in(self) -> bool:
        """Whether another player is acting as host while the owner is away."""
        return self.host != self.owner

    @property
    def terms(self) -> Terms:
        return self.arrangement.terms if self.arrangement else _NO_TERMS

    @property
    def is_called_off(self) -> bool:
        return self.arrangement is not None and self.arrangement.called_off

    def seat(self, seat_id: str, or_waiting: bool = False) -> Seat:
        for seat in self.seats_and_waiting if or_waiting else self.seats:
            if seat.id == seat_id:
                return seat
        raise Missing(Text("table.unknown_seat"))

    def seats_of(self, holder: str | None) -> list[int]:
        if holder is None:
            return []
        return [index for index, seat in enumerate(self.seats) if seat.holder == holder]

    def name_of(self, holder: str) -> str | None:
        return next((seat.name for seat in self.seats if seat.holder == holder), None)

    def is_to_move(self, seat: Seat) -> bool:
        return self.to_move is not None and self.seats[self.to_move] is seat

    def is_connected(self, holder: str | None) -> bool:
        return holder in self.connected

    def is_looking(self, holder: str) -> bool:
        return any(holder in each.holders and holder not in each.hidden for each in self.presence.values())

    @property
    def hints_are_on(self) -> bool:
        return self.settings.hints or [seat.bot for seat in self.seats].count(None) <= 1

    def has_hints(self, seat: Seat) -> bool:
        return seat.bot is None and (self.hints_are_on if seat.help.hints is None else seat.help.hints)
