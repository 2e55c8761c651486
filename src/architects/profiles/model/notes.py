"""Notes: the small documents that the page saves for a player, and how two versions of one are joined.

The page owns what is in them. The models hold only what its screens and the server rely on, so that a damaged
note is refused at the door, and a newer page may add fields.
"""

from datetime import datetime
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import BaseModel, Field, model_validator

from architects.game.history import MOST_STEPS
from architects.game.name_types import WonderName
from architects.locales import Problem, Text
from architects.profiles.model.puzzle_history import SeatNumber
from architects.rules.components import MAX_SEATS
from architects.server.fields import RuleSwitches, Word
from architects.server.json_text import decode, encode

Kind = Literal["entered", "study", "guide", "plan"]
Key = Annotated[str, Field(min_length=1, max_length=400, pattern=r"^[\w-]+$")]
Stamp = Annotated[int, Field(ge=0, le=2**50)]  # Milliseconds, and higher with each change of a note.
LONGEST_VALUE = 900_000  # A study with all the steps that the page allows is about two thirds of this.
_Entries = Annotated[list[Word], Field(max_length=MOST_STEPS, fail_fast=True)]
_Wonders = Annotated[list[WonderName], Field(min_length=2, max_length=MAX_SEATS)]


class Entered(BaseModel):
    """A game with the box, as far as it has been entered."""

    date: datetime
    names: Annotated[list[Word], Field(max_length=MAX_SEATS)]
    wonders: _Wonders
    rules: RuleSwitches
    entries: _Entries
    earlier: Annotated[list[_Entries], Field(max_length=20, fail_fast=True)]
    turn: int | None  # None once the game is over.
    seat: SeatNumber | None = None  # The player's own, which makes a finished game one of their results.


class _Step(BaseModel):
    id: Annotated[int, Field(gt=0)]
    after: int
    seat: SeatNumber
    move: Word
    text: dict[str, Any]
    outcomes: Annotated[list[Word], Field(fail_fast=True)]
    events: Annotated[list[dict[str, Any]], Field(fail_fast=True)]
    position: Key


class _Study(BaseModel):
    start: Key
    wonders: _Wonders
    steps: Annotated[list[_Step], Field(fail_fast=True)]
    savedAt: Stamp

    @model_validator(mode="after")
    def _is_a_tree(self) -> Self:
        seen = {0}
        for step in self.steps:
            if step.after not in seen or step.id in seen:
                raise ValueError("steps")
            seen.add(step.id)
        return self


class _Guide(BaseModel):
    lesson: Word | None = None
    token: Word | None = None


class _PlannedSeat(BaseModel):
    bot: Word | None
    name: Word
    wonder: WonderName | None


class _Plan(BaseModel):
    seats: Annotated[list[_PlannedSeat], Field(min_length=2, max_length=MAX_SEATS)]
    rules: RuleSwitches


class Room(NamedTuple):
    """What a player may have of one kind of note. Beyond it, the oldest that can be spared are dropped."""

    model: type[BaseModel]
    notes: int
    characters: int


ROOM: dict[Kind, Room] = {
    "entered": Room(Entered, 100, 1_000_000),
    "study": Room(_Study, 1200, 2 * LONGEST_VALUE),
    "guide": Room(_Guide, 1, 1000),
    "plan": Room(_Plan, 1, 10_000),
}


class Note(NamedTuple):
    kind: Kind
    key: str
    stamp: int
    value: str  # JSON.
    game: str | None = None  # For an entered game: its id among the player's results.

    def check(self) -> Self:
        room = ROOM[self.kind]
        if len(self.value) > (most := min(LONGEST_VALUE, room.characters)):
            raise Problem(Text("request.too_large", kilobytes=most // 1000))
        room.model.model_validate_json(self.value, strict=True)
        decode(self.value)  # Pydantic lets NaN through, and a browser could not read it back.
        return self

    @property
    def can_be_spared(self) -> bool:
        """An unfinished entered game cannot. A finished one stays among the results without its note."""
        return self.kind != "entered" or decode(self.value)["turn"] is None


def joined(stored: Note, other: Note) -> Note | None:
    """One note from two that were changed apart. None if each has entries that the other would lose."""
    if stored.kind == "study":
        ours, theirs = decode(stored.value), decode(other.value)
        known = {step["id"] for step in ours["steps"]}
        steps = ours["steps"] + [step for step in theirs["steps"] if step["id"] not in known]
        both = other._replace(value=encode(theirs | {"steps": steps}))
        return both if len(both.value) <= LONGEST_VALUE else other
    if stored.kind == "entered":
        had, given = decode(stored.value)["entries"], decode(other.value)["entries"]
        return other if given[: len(had)] == had else stored if had[: len(given)] == given else None
    return other
