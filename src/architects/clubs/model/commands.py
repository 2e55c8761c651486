"""The commands for a club, and what they share with an evening's. docs/programmers/protocol.md has more."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field, TypeAdapter

from architects.server.fields import StrictModel

LONGEST_TEXT = 1000  # The limit for any text field, checked first because normalising long text is slow.

Line = Annotated[str, Field(max_length=LONGEST_TEXT)]
# These list limits only stop abuse. The real, lower limits are checked later, with clearer error messages.
Names = Annotated[list[Line], Field(max_length=5000, fail_fast=True)]
Few = Annotated[list[Line], Field(max_length=200, fail_fast=True)]


class NewClub(StrictModel):
    name: Line


class ChangeClub(StrictModel):
    type: Literal["settings"]
    name: Line | None = None
    approve_all: bool | None = None


class SetNotice(StrictModel):
    type: Literal["notice"]
    next_date: Line | None = None  # Such as "2027-01-31".
    notice: Line = ""


class NameTokens(StrictModel):
    """Replaces all the club's own names for the progress tokens. An empty name is the usual one."""

    type: Literal["token_names"]
    names: Annotated[dict[Line, Line], Field(max_length=100)]


class AddPeople(StrictModel):
    """Adds people to the roster. When sent to an evening, the command also checks them in."""

    type: Literal["add"]
    names: Names = Field(default_factory=list)
    beginners: Few = Field(default_factory=list)  # At an evening, those of `names` whose first time it is.


class RenamePerson(StrictModel):
    type: Literal["rename"]
    person: Line
    name: Line


class MergePeople(StrictModel):
    type: Literal["merge"]
    person: Line
    into: Line


class RemovePerson(StrictModel):
    type: Literal["remove"]
    person: Line


class UnlinkPlayer(StrictModel):
    """Takes a person's games out of a player's history. An organiser may send it, and so may that player."""

    type: Literal["unlink"]
    person: Line


class NewSeason(StrictModel):
    type: Literal["season"]
    name: Line = ""


class RemoveOrganiser(StrictModel):
    type: Literal["remove_organiser"]
    organiser: Line


class DeleteClub(StrictModel):
    type: Literal["delete"]
    deleted: bool = True


class OrganiserCommand(StrictModel):
    """A command that only an organiser may give."""


class Undo(OrganiserCommand):
    """Undoes or redoes a command. A club and all its evenings share one undo history."""

    type: Literal["undo"]
    step: int | None = None  # Defaults to the latest step. Naming the step makes a retry idempotent.
    undone: bool = True  # False is a redo.


_OfRoster: TypeAlias = AddPeople | RenamePerson | MergePeople | RemovePerson | UnlinkPlayer
_OfSettings: TypeAlias = ChangeClub | SetNotice | NameTokens
OfClub: TypeAlias = _OfRoster | _OfSettings | NewSeason | RemoveOrganiser | DeleteClub | Undo
ClubCommand: TypeAlias = Annotated[OfClub, Field(discriminator="type")]
CLUB_COMMAND: TypeAdapter[ClubCommand] = TypeAdapter(ClubCommand)
