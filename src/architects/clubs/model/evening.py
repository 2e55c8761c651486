"""The stored document of an evening: who came, the rounds and the results. The rest is derived from these.

This is a stored format: a new field needs a default, and a changed one needs a migration.
"""

from collections.abc import Iterator, Mapping
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from architects.clubs.model import limits
from architects.clubs.model.evening_commands import Mode
from architects.coach.feats import Feat
from architects.game.seat_help import Help
from architects.locales import Text
from architects.players.model.requests import Request
from architects.server.errors import Conflict, Missing

Mark = Literal["cover", "hints"]  # Why an online game may be unfair: a bot stood in, or hints were used.
Source = Literal["game", "member", "organiser"]
Loss = Literal["declined", "moved"]  # Why a check-in ended: it was refused, or moved to another device.
# Stands for a round's number in the address of a teaching table, which belongs to no round.
TEACHING = -1


def occasion_of(evening_id: str) -> str:
    """What marks an evening's games in a player's history."""
    return f"club/{evening_id}"


class EveningSettings(BaseModel):
    model_config = ConfigDict(json_schema_serialization_defaults_required=True)

    rounds: int = 3  # 0 means no rounds: people form their own tables, all stored in round 0.
    table_size: int = 4
    rules: dict[str, bool]
    boxes: int = 0
    minutes: int | None = None
    final_table: bool = False
    address: str | None = None


class Attendance(BaseModel):
    """A person at an evening. `holder` is the player or guest who checked in as them."""

    present: bool = True
    holder: str | None = None
    listed: bool = False  # An organiser added them, so they stay even if their device checks out.
    is_new: bool = False  # They joined the roster at this evening.
    # The local IP address of the phone that added this person to the roster. Used to limit names per phone.
    typed_at: str | None = None
    beginner: bool = False  # It is their first time, so tonight they are shown no rating and no last place.
    help: Help | None = None  # What they get at a teaching table, once somebody has chosen it.
    beginner_by_phone: bool = False  # Only their phone said so, and it may have taken the wrong name.

    def note_check_in(self, is_beginner: bool) -> None:
        if is_beginner and not self.beginner:
            self.beginner = self.beginner_by_phone = True

    @property
    def help_when_taught(self) -> Help:
        return self.help or Help(hints=self.beginner)


class NameRequest(Request):
    """A check-in that waits for an organiser's approval."""

    name: str
    person: str | None  # None for a name that is not on the roster yet.
    address: str | None = None
    beginner: bool = False


class Report(BaseModel):
    """The scores of a game, as one sender gave them. Each list is by seat."""

    scores: list[int]
    stages: list[int] | None = None
    wonders: list[str] | None = None
    parts: list[dict[str, int]] | None = None
    source: Source
    by: str | None = None  # The sender's id on the roster.
    at: float


class Result(BaseModel):
    report: Report
    earlier: list[Report] = Field(default_factory=list)  # The reports that corrections replaced.
    disputes: list[Report] = Field(default_factory=list)
    game: str | None = None  # The game's id, if it was played on phones.
    marks: list[Mark] = Field(default_factory=list)
    decision: bool | None = None  # Whether the result counts. None until an organiser decides.
    people_corrected: bool = False
    feats: list[list[Feat]] = Field(default_factory=list)  # By seat, for a game on phones with a beginner.

    @property
    def counts(self) -> bool:
        return self.decision is not False

    @property
    def is_rated(self) -> bool:
        """A game with `marks` earns evening points, but affects ratings only if an organiser approves it."""
        return not self.marks if self.decision is None else self.decision


class EveningTable(BaseModel):
    """One game of a round: played on phones, or with a real box."""

    people: list[str]  # In turn order.
    wonders: list[str]
    mode: Mode = "phone"
    final: bool = False
    cancelled: bool = False
    game_table: str | None = None  # The online table's id, once somebody has taken a seat on a phone.
    # Maps each player to the person whose phone they play on: themselves, unless two share a phone.
    taken_by: dict[str, str] = Field(default_factory=dict)
    result: Result | None = None

    @property
    def is_open(self) -> bool:
        return self.result is None and not self.cancelled

    @property
    def has_begun(self) -> bool:
        return self.result is not None or self.game_table is not None

    @property
    def company(self) -> list[str]:
        """Everybody who belongs at the table."""
        return self.people

    def require_result(self) -> Result:
        if self.result is None:
            raise Conflict(Text("club.no_result"))
        return self.result


class Round(BaseModel):
    tables: list[EveningTable] = Field(default_factory=list)
    started: bool = False
    ends_at: float | None = None

    def table_of(self, person: str | None) -> int | None:
        """The number of the person's latest table. An evening without rounds can seat a person many times."""
        numbers = reversed(range(len(self.tables)))
        return next(
            (n for n in numbers if person in self.tables[n].people and not self.tables[n].cancelled), None
        )


class TeachingTable(EveningTable):
    """A game played to learn. It begins and ends whatever the rounds do, and counts for nothing."""

    teacher: str | None = None  # They play if they are among `people`, and otherwise stand by.
    ended: bool = False  # The game with the box is over, though nobody may have counted the scores.

    @property
    def is_open(self) -> bool:
        return super().is_open and not self.ended

    @property
    def company(self) -> list[str]:
        return (
            [*self.people, self.teacher] if self.teacher and self.teacher not in self.people else self.people
        )


class Evening(BaseModel):
    id: str
    code: str | None = Field(default=None, exclude=True)  # The join code, stored in its own SQL column.
    # The id of the evening that the TV and phones should switch to. Computed on loading, and not stored.
    next_evening: str | None = Field(default=None, exclude=True)
    number: int  # From 1, within the club.
    season: int
    name: str
    date: float
    finished: bool = False
    deleted: bool = False  # A soft delete, so that an organiser can restore the evening.
    # Older releases could seat a person twice, which validation now rejects. This flag marks an evening that
    # was deleted in that state, so that restoring it is still allowed.
    deleted_with_double_seat: bool = False
    settings: EveningSettings
    people: dict[str, Attendance] = Field(default_factory=dict)
    requests: list[NameRequest] = Field(default_factory=list)
    lost: dict[str, Loss] = Field(default_factory=dict)  # Why check-ins ended, by holder.
    rounds: list[Round] = Field(default_factory=list)
    teaching: list[TeachingTable] = Field(default_factory=list)
    classroom: str | None = None  # The id of the lesson that was last put on the evening's TV.

    @property
    def has_rounds(self) -> bool:
        return self.settings.rounds > 0

    def person_of(self, holder: str | None) -> str | None:
        return next(
            (person for person, here in self.people.items() if holder and here.holder == holder), None
        )

    def request_of(self, holder: str | None) -> NameRequest | None:
        return next((request for request in self.requests if request.holder == holder), None)

    def is_at_play(self, person: str | None) -> bool:
        """Whether the person has taken a seat in an online game that is not over."""
        return any(table.is_open and person in table.taken_by for _, _, table in self.tables())

    def knows(self, holder: str) -> bool:
        return bool(self.person_of(holder) or self.request_of(holder)) or holder in self.lost

    def table(self, round_: int, table: int) -> EveningTable:
        if round_ == TEACHING:
            return self.teaching_table(table)
        if not (0 <= round_ < len(self.rounds) and 0 <= table < len(self.rounds[round_].tables)):
            raise Missing(Text("club.unknown_table"))
        return self.rounds[round_].tables[table]

    def teaching_table(self, table: int) -> TeachingTable:
        if not 0 <= table < len(self.teaching):
            raise Missing(Text("club.unknown_table"))
        return self.teaching[table]

    def seat_of(self, person: str | None) -> tuple[int, int] | None:
        """The round and number of the person's open teaching table, or else of theirs in the last round."""
        for number, table in enumerate(self.teaching):
            if table.is_open and person in table.people:
                return TEACHING, number
        latest = self.rounds[-1].table_of(person) if self.rounds else None
        return None if latest is None else (len(self.rounds) - 1, latest)

    def has_started(self, round_: int) -> bool:
        return round_ == TEACHING or self.rounds[round_].started

    def busy_teaching(self) -> set[str]:
        """Everybody who learns or teaches at this moment."""
        return {person for table in self.teaching if table.is_open for person in table.company}

    def tables(self) -> Iterator[tuple[int, int, EveningTable]]:
        """Yields the round's number, the table's number and the table. Teaching tables come first."""
        for number, taught in enumerate(self.teaching):
            yield TEACHING, number, taught
        for round_number, round_ in enumerate(self.rounds):
            for number, table in enumerate(round_.tables):
                yield round_number, number, table

    def results(self) -> list[Result]:
        return [table.result for _, _, table in self.tables() if table.result]

    def counted(self) -> Iterator[tuple[EveningTable, Result]]:
        """The results that earn points."""
        for round_, _, table in self.tables():
            if round_ != TEACHING and table.result and table.result.counts:
                yield table, table.result

    def games_on_phones(self) -> set[str]:
        """The ids of the evening's online tables that are not cancelled. Empty for a deleted evening."""
        wanted = (table.game_table for _, _, table in self.tables() if not (table.cancelled or self.deleted))
        return set(filter(None, wanted))

    def seated(self) -> set[str]:
        """Everybody who has or had a seat, or taught."""
        return {person for _, _, table in self.tables() for person in table.company}

    def named(self) -> set[str]:
        """The ids of everybody that this evening mentions: attendees, and the senders of score reports."""
        senders = (
            each.by
            for result in self.results()
            for each in (result.report, *result.earlier, *result.disputes)
        )
        return {*self.people, *filter(None, senders)}

    def note_loss(self, holder: str, why: Loss) -> None:
        self.lost = dict([*self.lost.items(), (holder, why)][-limits.PEOPLE_AN_EVENING :])

    def replace(self, old: str, new: str) -> None:
        """Gives `old`'s attendance, phone and seats to `new`."""
        if (gone := self.people.pop(old, None)) is None:
            return
        gone.is_new = False
        kept = self.people.setdefault(new, gone)
        if kept.holder and gone.holder and kept is not gone:
            self.note_loss(gone.holder, "moved")
        kept.holder = kept.holder or gone.holder
        kept.present |= gone.present
        kept.listed |= gone.listed
        kept.beginner |= gone.beginner
        renamed = {old: new}
        for taught in self.teaching:
            taught.teacher = new if taught.teacher == old else taught.teacher
        for _, _, table in self.tables():
            table.people = [renamed.get(person, person) for person in table.people]
            table.taken_by = {renamed.get(a, a): renamed.get(b, b) for a, b in table.taken_by.items()}

    def follow_merges(self, merged: Mapping[str, str]) -> None:
        """Applies the club's merges of duplicate people, which older releases did not write to evenings."""
        for old in [person for person in self.people if person in merged]:
            self.replace(old, merged[old])
