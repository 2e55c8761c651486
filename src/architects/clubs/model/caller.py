"""Who makes a request to an evening, and what they are allowed to do."""

from dataclasses import dataclass

from architects.clubs.model.club import Club
from architects.clubs.model.evening import Evening, EveningTable
from architects.locales import Text
from architects.server import keys
from architects.server.errors import BadAccessToken, Conflict, Forbidden


@dataclass
class Caller:
    """The device that makes a request. `club` and `evening` are copies, so a command may edit them."""

    club: Club
    evening: Evening
    holder: str | None
    now: float

    @property
    def is_organiser(self) -> bool:
        return self.club.is_organiser(self.holder)

    @property
    def is_known(self) -> bool:
        return self.holder is not None and (self.club.knows(self.holder) or self.evening.knows(self.holder))

    @property
    def person(self) -> str | None:
        return self.evening.person_of(self.holder)

    def require_organiser(self) -> None:
        require_organiser(self.club, self.evening, self.holder)

    def require_person(self) -> str:
        if self.person is None:
            _require_known(self.club, self.evening, self.holder)
            raise Forbidden(Text("club.check_in_first"))
        return self.person

    def require_seat_at(self, table: EveningTable) -> None:
        """Raises unless the caller sits or teaches at this table, or is an organiser."""
        if not self.is_organiser and self.require_person() not in table.company:
            raise Forbidden(Text("club.not_your_table"))

    def require_undeleted(self) -> None:
        if self.evening.deleted:
            raise Conflict(Text("club.evening_deleted"))

    def require_unfinished(self) -> None:
        self.require_undeleted()
        if self.evening.finished:
            raise Conflict(Text("club.finished"))

    def self_or_anybody(self, person: str | None) -> str:
        """The attendee whom a command is about: the caller by default, and another only for an organiser."""
        if person is None or person == self.person:
            return self.attendee(self.require_person())
        self.require_organiser()
        return self.attendee(person)

    def attendee(self, person: str) -> str:
        """Returns the person's id after any merges. Raises unless they are checked in and on the roster."""
        person = self.club.find(person)
        if person not in self.evening.people:
            raise Conflict(Text("club.not_checked_in", name=self.club.name_of(person)))
        if self.club.is_removed(person):
            raise Conflict(Text("club.was_removed", name=self.club.name_of(person)))
        return person


def require_organiser(club: Club, evening: Evening | None, holder: str | None) -> None:
    if not club.is_organiser(holder):
        _require_known(club, evening, holder)
        raise Forbidden(Text("club.organiser_only"))


def _require_known(club: Club, evening: Evening | None, holder: str | None) -> None:
    if (
        holder
        and not keys.player_of(holder)
        and not (club.knows(holder) or (evening and evening.knows(holder)))
    ):
        raise BadAccessToken(Text("club.bad_token"))
