"""The stored document of a club: its roster, organisers and seasons.

This is a stored format: a new field needs a default, and a changed one needs a migration.
A *holder* is a player's id, or the hash of a guest's access token. Times are Unix seconds.
"""

from typing import Self

from pydantic import BaseModel, Field, model_validator

from architects.clubs.model import limits, older_formats
from architects.locales import Text
from architects.players.model.requests import Request
from architects.server import keys
from architects.server.errors import Missing
from architects.server.json_text import decode


class Unconfirmed(Request):
    """A check-in under a member's name that was let in, though its holder is not known to be that member."""

    person: str
    evening: str


class Person(BaseModel):
    name: str
    former_names: list[str] = Field(default_factory=list)  # From renames and merges, latest last.
    removed: bool = False  # Off the roster and the ladder, but still named in old results.
    self_enrolled: bool = False  # Added by typing a name at check-in. Deleted once no evening lists them.
    # Who is known to be this person, each with the id of the evening since which. The latest comes last.
    holders: dict[str, str] = Field(default_factory=dict)
    player: str | None = None  # Whose history gets this person's games.

    def drop_oldest_holders(self) -> None:
        others = [holder for holder in self.holders if holder != self.player]
        for oldest in others[: max(0, len(self.holders) - limits.HOLDERS)]:
            del self.holders[oldest]


class Organiser(BaseModel):
    id: str
    holder: str
    name: str | None = None
    since: float


class Season(BaseModel):
    name: str = ""
    started: float


class Step(BaseModel):
    """An entry of the undo history: an organiser's command, and what it changed."""

    number: int
    action: str
    names: list[str]  # The names of the first few people affected. `count` is the total.
    count: int
    evening: str | None
    round: int | None = None
    table: int | None = None
    at: float
    undone: bool = False
    difference: str = ""  # The changes (see diffs.py), kept as JSON text so that only an undo parses them.


class Club(BaseModel):
    id: str
    version: int = Field(default=0, exclude=True)  # Counts changes to the club and its evenings.
    name: str
    approve_all: bool = False
    next_date: str | None = None  # The day of the next evening, such as "2027-01-31".
    notice: str = ""
    token_names: dict[str, str] = Field(default_factory=dict)  # Those that differ in the club's box.
    deleted_at: float | None = None  # An organiser can restore a deleted club until it is erased for good.
    organisers: list[Organiser] = Field(default_factory=list)
    people: dict[str, Person] = Field(default_factory=dict)
    merged: dict[str, str] = Field(default_factory=dict)  # Maps a merged person's old id to their new id.
    unconfirmed: list[Unconfirmed] = Field(default_factory=list)
    seasons: list[Season]
    history: list[Step] = Field(default_factory=list)  # Oldest first.
    people_made: int = 0  # A counter for people's ids, so that no id is reused.
    evenings_made: int = 0

    @classmethod
    def from_stored(cls, document: str) -> Self:
        if '"unconfirmed":[' in document:
            return cls.model_validate_json(document)
        return cls.model_validate(older_formats.club(decode(document)))

    @model_validator(mode="after")
    def _count_people(self) -> Self:
        """Fills in `people_made` for clubs saved by older releases, which never deleted a person."""
        self.people_made = self.people_made or len(self.people) + len(self.merged)
        return self

    @property
    def season(self) -> int:
        return len(self.seasons) - 1

    def is_organiser(self, holder: str | None) -> bool:
        return any(organiser.holder == holder for organiser in self.organisers)

    def knows(self, holder: str) -> bool:
        return (
            self.is_organiser(holder)
            or any(holder in person.holders or holder == person.player for person in self.people.values())
            or any(holder == each.holder for each in self.unconfirmed)
        )

    def players(self) -> set[str]:
        """The players who are an organiser or a person here."""
        holders = [
            *(each.holder for each in self.organisers),
            *(each.player for each in self.people.values()),
        ]
        return set(filter(None, map(keys.player_of, holders)))

    def person_of_player(self, holder: str | None) -> str | None:
        return next((id_ for id_, person in self.people.items() if holder and person.player == holder), None)

    def roster(self) -> list[str]:
        return [id_ for id_, person in self.people.items() if not person.removed]

    def is_removed(self, person: str) -> bool:
        return person in self.people and self.people[person].removed

    def find(self, person: str) -> str:
        """The person's current id, following any merge. Raises `Missing` for an unknown id."""
        person = self.merged.get(person, person)
        if person not in self.people:
            raise Missing(Text("club.unknown_person"))
        return person

    def find_season(self, season: int | None) -> int:
        """Returns the validated season number. None means the current season."""
        if season is not None and not 0 <= season <= self.season:
            raise Missing(Text("club.unknown_season"))
        return self.season if season is None else season

    def name_of(self, person: str) -> str:
        return self.people[person].name
