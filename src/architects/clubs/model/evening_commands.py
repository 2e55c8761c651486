"""The request bodies and commands for an evening. docs/programmers/protocol.md describes the public ones."""

from typing import Annotated, Literal, TypeAlias

from pydantic import ConfigDict, Field, TypeAdapter

from architects.clubs.model.commands import AddPeople, Few, Line, Names, OfClub, OrganiserCommand, Undo
from architects.server.fields import StrictModel
from architects.tables.model.commands import NewHelp

BySeat = Annotated[list[int], Field(max_length=200, fail_fast=True)]
Mode = Literal["phone", "box"]
Key = Annotated[str, Field(min_length=32, max_length=128)]


class EveningOptions(StrictModel):
    """An evening's settings. Only the fields that the client sends are applied."""

    name: Line = ""
    date: float | None = None  # Set when entering a past evening from paper records.
    rounds: int | None = 3  # 0 or null means no rounds: people form their own tables.
    table_size: int = 4
    rules: Line | Annotated[dict[Line, bool], Field(max_length=100)] = "official"
    boxes: int = 0
    minutes: int | None = None
    final_table: bool = False
    address: Annotated[str, Field(max_length=300)] | None = None


class ChangedOptions(EveningOptions):
    model_config = ConfigDict(extra="forbid")


class NewEvening(EveningOptions):
    people: Names = Field(default_factory=list)
    key: Key | None = None  # An idempotency key: a retry gets the same evening.


class CheckIn(StrictModel):
    """Has `person` if a name on the roster was tapped, or `name` if one was typed."""

    person: Line | None = None
    name: Line | None = None
    key: Key | None = None  # An idempotency key: a retry gets the same token.
    beginner: bool = False  # False does not clear what an organiser has set.


class TakeSeat(StrictModel):
    person: Line | None = None  # A person at the caller's table who will share the caller's phone.


class AtTable(StrictModel):
    round: int
    table: int


class SeatCount(StrictModel):
    """One player's column on the score pad."""

    built: Few = Field(default_factory=list)
    blue_3: int = 0
    blue_cat: int = 0
    victories: int = 0
    tokens: Few = Field(default_factory=list)
    cat: bool = False
    other: int = 0


class SendResult(AtTable):
    """Submits a game's result, as total `scores` or as a score pad `count`.

    It overwrites an existing result only if an organiser sends it with the type "result".
    """

    type: Literal["result", "report"]
    scores: BySeat | None = None
    stages: BySeat | None = None
    count: Annotated[list[SeatCount], Field(max_length=50, fail_fast=True)] | None = None
    wonders: Few | None = None  # The wonders played, if they differ from the assigned wonders.


class SetMode(AtTable):
    type: Literal["mode"]
    mode: Mode


class FormTable(StrictModel):
    """Forms a table in an evening without rounds. If `wonders` is given, `people` is in turn order."""

    type: Literal["form"]
    people: Few
    mode: Mode = "phone"
    wonders: Few | None = None


class CancelTable(AtTable):
    type: Literal["cancel"]


class SetPresent(StrictModel):
    """Marks a person as having left early or come back. `person` defaults to the caller."""

    type: Literal["present"]
    present: bool
    person: Line | None = None


class SetBeginner(StrictModel):
    """Says whether it is a person's first time. `person` defaults to the caller."""

    type: Literal["beginner"]
    beginner: bool
    person: Line | None = None


class SetHelp(NewHelp):
    """Changes the help that a person gets at their teaching table."""

    type: Literal["help"]
    person: Line
    restart: bool = False  # Give up a game on phones that has begun, if a new head start needs that.


class EndTeaching(StrictModel):
    """Ends a teaching table's game with the box, with no scores."""

    type: Literal["taught"]
    table: int
    ended: bool = True


class ReleaseName(StrictModel):
    """Undoes this device's check-in, or withdraws its pending check-in request."""

    type: Literal["release"]


class AnswerRequest(StrictModel):
    """Allows or refuses a check-in. A member may answer only one that was let in under their own name."""

    type: Literal["answer"]
    number: Line
    allow: bool


class ChangeEvening(OrganiserCommand):
    type: Literal["settings"]
    settings: ChangedOptions


class ConfirmCheckIns(OrganiserCommand):
    """Allows many unconfirmed check-ins in one step, as after the server's address has changed."""

    type: Literal["confirm"]
    numbers: Names


class TurnAwayNewcomers(OrganiserCommand):
    """Clears a flood of made-up names: removes unseated newcomers, and declines newcomers still waiting."""

    type: Literal["turn_away"]


class AddOrganiser(OrganiserCommand):
    """Gives organiser rights to whoever is checked in as this person."""

    type: Literal["add_organiser"]
    person: Line


class Pair(OrganiserCommand):
    type: Literal["pair"]
    force: bool = False  # Pair even if the last round has results missing.
    round: int | None = None  # The number of the round to pair, which makes a retry idempotent.


class Unpair(OrganiserCommand):
    type: Literal["unpair"]
    round: int


class Swap(OrganiserCommand):
    """Swaps two people's seats, in the latest round or at teaching tables. One may have no seat."""

    type: Literal["swap"]
    people: Annotated[list[Line], Field(min_length=2, max_length=2)]


class Place(OrganiserCommand):
    """Moves a person to a table of the latest round. A null `table` takes them out of the round."""

    type: Literal["place"]
    person: Line
    table: int | None
    teaching: bool = False  # `table` is the number of a teaching table.


class Teach(OrganiserCommand):
    """Seats people at a teaching table, or at several if they are too many for one."""

    type: Literal["teach"]
    people: Few
    teacher: Line | None = None
    plays: bool = True  # Whether the teacher has a seat, at the first of the tables.
    mode: Mode = "phone"


class SetTeacher(OrganiserCommand):
    type: Literal["teacher"]
    table: int
    person: Line | None


class ShowLesson(OrganiserCommand):
    """Sends the evening's TV to a lesson, and offers its questions to the waiting phones."""

    type: Literal["lesson"]
    classroom: Annotated[str, Field(max_length=64, pattern="^[A-Za-z0-9_-]+$")] | None


class StartRound(OrganiserCommand):
    type: Literal["start"]


class SetTimer(OrganiserCommand):
    type: Literal["timer"]
    seconds: int | None  # Seconds from now until the round ends. Null removes the timer.


class Decide(AtTable, OrganiserCommand):
    type: Literal["counts"]
    counts: bool


class CorrectPerson(AtTable, OrganiserCommand):
    """Corrects who played in a result's seat. Give a `person` on the roster, or a `name` that may be new."""

    type: Literal["person"]
    seat: int
    person: Line | None = None
    name: Line | None = None
    whole_evening: bool = False  # Apply the correction to all of this evening's games, and to the check-in.


class WithdrawResult(AtTable, OrganiserCommand):
    type: Literal["withdraw"]


class DeleteEvening(OrganiserCommand):
    type: Literal["delete"]
    deleted: bool = True


class Finish(OrganiserCommand):
    type: Literal["finish"]
    finished: bool = True


_ForMembers: TypeAlias = SendResult | SetMode | FormTable | CancelTable | SetPresent | ReleaseName
_OfPeople: TypeAlias = AddPeople | AnswerRequest | ConfirmCheckIns | TurnAwayNewcomers | AddOrganiser
_OfRounds: TypeAlias = ChangeEvening | Pair | Unpair | Swap | Place | StartRound | SetTimer | Decide | Finish
_Corrections: TypeAlias = CorrectPerson | WithdrawResult | DeleteEvening | Undo
OfTeaching: TypeAlias = SetBeginner | Teach | SetTeacher | SetHelp | EndTeaching | ShowLesson
_OfEvening: TypeAlias = _ForMembers | OfTeaching | _OfPeople | _OfRounds | _Corrections
AnyCommand: TypeAlias = OfClub | _OfEvening
EveningCommand: TypeAlias = Annotated[_OfEvening, Field(discriminator="type")]

EVENING_COMMAND: TypeAdapter[EveningCommand] = TypeAdapter(EveningCommand)
