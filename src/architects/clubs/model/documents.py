"""A club and its evenings inside one transaction. Evenings are loaded as they are needed."""

import contextlib
from collections.abc import Callable, Collection, Iterator
from functools import cached_property
from typing import NamedTuple

from architects.clubs.model.club import Club
from architects.clubs.model.evening import Evening
from architects.server.errors import Damaged


class Replacement(NamedTuple):
    """Records that the person `new` replaced the person `old` throughout an evening."""

    evening: str
    old: str
    new: str


class Documents:
    """Keeps each document as it was loaded, to detect changes. A refused command's edits are never saved."""

    def __init__(
        self,
        club: Club,
        load: Callable[[Club, str], Evening],
        find: Callable[[int | None, Collection[str]], list[str]],
    ) -> None:
        """`find(season, people)` returns the ids of evenings in `season`, or that may mention `people`."""
        self.club = club
        self.replacements: list[Replacement] = []
        self._load, self._find = load, find
        self._club_json = club.model_dump_json()
        self._evenings: dict[str, tuple[Evening, Evening]] = {}
        self._evenings_json: dict[str, str] = {}

    @cached_property
    def club_before(self) -> Club:
        return Club.model_validate_json(self._club_json)

    @property
    def has_changed(self) -> bool:
        return bool(self.changed()) or self.club.model_dump_json() != self._club_json

    def evening(self, evening_id: str) -> Evening:
        if evening_id not in self._evenings:
            evening = self._load(self.club_before, evening_id)
            as_loaded = self._evenings_json[evening_id] = evening.model_dump_json()
            self._evenings[evening_id] = (Evening.model_validate_json(as_loaded), evening)
        return self._evenings[evening_id][1]

    def evenings_of(self, people: Collection[str]) -> list[Evening]:
        """The evenings that mention any of these people, including deleted evenings."""
        ids = {*people, *(old for old, new in self.club_before.merged.items() if new in people)}
        candidates = {*self._find(None, ids), *self._evenings} if ids else ()
        return [evening for evening in self._readable(sorted(candidates)) if ids & evening.named()]

    def evenings_held_by(self, holder: str) -> list[Evening]:
        """The evenings whose text has this holder, including deleted evenings."""
        return list(self._readable(self._find(None, [holder])))

    def others_of(self, people: Collection[str]) -> Iterator[Evening]:
        """The evenings that may mention these people and are not loaded. Faster, but read-only."""
        ids = {*people, *(old for old, new in self.club_before.merged.items() if new in people)}
        for evening_id in self._find(None, ids) if ids else ():
            if evening_id not in self._evenings:
                with contextlib.suppress(Damaged):
                    yield self._load(self.club_before, evening_id)

    def has_evenings(self, season: int, even_deleted: bool = False) -> bool:
        return any(even_deleted or not each.deleted for each in self._readable(self._find(season, ())))

    def unfinished(self) -> list[Evening]:
        """This season's evenings that have not ended."""
        return [each for each in self._readable(self._find(self.club.season, ())) if not each.finished]

    def loaded(self) -> list[tuple[Evening, Evening]]:
        """A pair for each loaded evening: its state when loaded, and its current state."""
        return list(self._evenings.values())

    def changed(self) -> list[tuple[Evening, Evening]]:
        return [
            (old, new) for old, new in self.loaded() if new.model_dump_json() != self._evenings_json[new.id]
        ]

    def replace(self, evening: Evening, old: str, new: str) -> None:
        if old in evening.people and new not in evening.people:
            self.replacements.append(Replacement(evening.id, old, new))
        evening.replace(old, new)

    def _readable(self, ids: list[str]) -> Iterator[Evening]:
        for evening_id in ids:
            try:
                yield self.evening(evening_id)
            except Damaged:
                continue  # A corrupt evening has been logged, and must not block other changes to the club.
