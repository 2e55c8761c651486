"""The commands, settings and reactions that a client may send. See docs/programmers/protocol.md."""

from typing import Annotated, Literal, TypeAlias

from pydantic import ConfigDict, Field, TypeAdapter

from architects.rules.components import MAX_SEATS, MIN_SEATS
from architects.server.fields import AccessTokenText, RuleSwitches, StrictModel, TypedName, Word
from architects.tables.model.table import Pace, WonderMode

Reaction = Literal["hello", "nice", "wow", "oops", "thinking", "hurry", "thanks", "good-game"]
Seconds = Annotated[int, Field(ge=1, le=3600)]
MOST_DAYS = 14

_MOST_LISTED_SEATS = 64
SeatIds = Annotated[list[Word], Field(max_length=_MOST_LISTED_SEATS, fail_fast=True)]


class NewSettings(StrictModel):
    """Settings to change. Only the fields that the client sent are applied."""

    model_config = ConfigDict(extra="forbid")

    rules: Word | RuleSwitches = "official"
    wonders: WonderMode = "random"
    pace: Pace = "normal"
    clock: Seconds | None = None
    days: Annotated[int, Field(ge=1, le=MOST_DAYS)] | None = None
    start_with: Annotated[int, Field(ge=MIN_SEATS, le=MAX_SEATS)] | None = None
    cover_after: Seconds | None = None
    hints: bool = False
    address: Annotated[str, Field(max_length=300)] | None = None


class NewHelp(StrictModel):
    """Changes to the help that a seat gets. Only the fields that the client sent are applied."""

    simple: bool = False
    hints: bool | None = None
    head_start: Word | None = None


class NewSeat(NewHelp):
    name: TypedName | None = None
    bot: Word | None = None
    wonder: Word | None = None
    player: AccessTokenText | None = None  # The token of the player who sits here, on a shared device.


class NewTable(StrictModel):
    seats: list[NewSeat] = Field(default_factory=list, max_length=_MOST_LISTED_SEATS, fail_fast=True)
    settings: NewSettings = Field(default_factory=NewSettings)
    start: bool = False


class SitDown(StrictModel):
    name: TypedName
    key: Annotated[str, Field(min_length=32, max_length=128)] | None = None
    wait: bool = False
    player: AccessTokenText | None = None  # As in `NewSeat`.


class AskForSeat(StrictModel):
    seat_id: Word
    name: TypedName | None = None


class MakeMove(StrictModel):
    type: Literal["move"]
    game: Word
    step: int
    move: Word


class React(StrictModel):
    type: Literal["react"]
    reaction: Reaction


class Cover(StrictModel):
    type: Literal["cover"]
    seat_id: Word
    on: bool
    one_turn: bool = False


class Leave(StrictModel):
    type: Literal["leave"]


class Rename(StrictModel):
    type: Literal["rename"]
    seat_id: Word
    name: TypedName


class PickWonder(StrictModel):
    type: Literal["wonder"]
    seat_id: Word
    wonder: Word | None


class Answer(StrictModel):
    type: Literal["answer"]
    number: Word
    allow: bool


class Vote(StrictModel):
    """Yes or no to a rematch after a slow game. None takes the answer back."""

    type: Literal["vote"]
    game: Word
    rematch: bool | None


class GoOn(StrictModel):
    """Start a slow game's rematch without those who have not answered in time."""

    type: Literal["go_on"]
    game: Word


class Uninvite(StrictModel):
    type: Literal["uninvite"]
    person: Word


class HostCommand(StrictModel):
    """A command that only the host may send."""


class AddBot(HostCommand):
    type: Literal["add_bot"]
    bot: Word


class SetBot(HostCommand):
    type: Literal["set_bot"]
    seat_id: Word
    bot: Word


class Remove(HostCommand):
    type: Literal["remove"]
    seat_id: Word


class Reorder(HostCommand):
    type: Literal["reorder"]
    seat_ids: SeatIds


class ChangeSettings(HostCommand):
    type: Literal["settings"]
    settings: NewSettings


class ChangeHelp(HostCommand, NewHelp):
    type: Literal["help"]
    seat_id: Word


class Start(HostCommand):
    type: Literal["start"]


class Rematch(HostCommand):
    type: Literal["rematch"]
    lobby: bool = False
    without: SeatIds = Field(default_factory=list)


class GiveHost(HostCommand):
    type: Literal["host"]
    seat_id: Word


class Close(HostCommand):
    type: Literal["close"]


_ForAnyone: TypeAlias = (
    MakeMove | React | Cover | Leave | Rename | PickWonder | Answer | Vote | GoOn | Uninvite
)
_ForHost: TypeAlias = (
    AddBot | SetBot | Remove | Reorder | ChangeSettings | ChangeHelp | Start | Rematch | GiveHost | Close
)
Command: TypeAlias = Annotated[_ForAnyone | _ForHost, Field(discriminator="type")]

COMMAND: TypeAdapter[Command] = TypeAdapter(Command)
