"""The invariants that are checked after every change to a club, whether by a command or an undo."""

from collections import Counter
from collections.abc import Iterable, Iterator

from architects.clubs.model import limits, recognition, roster, rounds
from architects.clubs.model.club import Club
from architects.clubs.model.documents import Documents
from architects.clubs.model.evening import Evening
from architects.locales import Text
from architects.server.errors import Conflict

CHANGED_SINCE = Text("club.changed_since")


def enforce(documents: Documents) -> None:
    """Applies roster changes to the evenings, then raises `Conflict` if the change broke an invariant."""
    _follow_merges(documents)
    for _, evening in documents.loaded():
        _tidy_seats(documents.club, evening)
    _forget_unused_names(documents)
    recognition.follow_roster(documents.club)
    for broken in _newly_broken(documents):
        raise Conflict(broken)


def check_new_evening(club: Club, evening: Evening) -> None:
    for broken in (*_of_roster(club), *_of_evening(club, evening)):
        raise Conflict(broken)


def has_double_seat(club: Club, evening: Evening) -> bool:
    return any(_seated_twice(club, evening)) or any(_taught_and_seated(club, evening))


def _follow_merges(documents: Documents) -> None:
    """Replaces merged people's ids in their evenings. Also loads deleted people's evenings, for checking."""
    gone = documents.club_before.people.keys() - documents.club.people.keys()
    for evening in documents.evenings_of(gone):
        for person in gone & documents.club.merged.keys():
            documents.replace(evening, person, documents.club.merged[person])


def _tidy_seats(club: Club, evening: Evening) -> None:
    for round_ in evening.rounds:
        round_.started |= any(table.has_begun for table in round_.tables)
    if not evening.finished:
        for person in evening.people:
            if person in club.people and club.people[person].removed:
                rounds.free_unused_seat(evening, person, even_if_one_is_left=True)


def _forget_unused_names(documents: Documents) -> None:
    """Deletes people whom no evening mentions, in two cases.

    Either this change removed them from the club, or they added themselves and are now off an evening's list.
    """
    club, before = documents.club, documents.club_before
    unused = {id_ for id_, was in before.people.items() if not was.removed and club.is_removed(id_)}
    for old, new in documents.loaded():
        left = (old.people.keys() - new.people.keys()) & club.people.keys()
        unused |= {person for person in left if club.people[person].self_enrolled}
    for person in unused & club.people.keys():
        if person not in club.merged.values() and not documents.evenings_of([person]):
            del club.people[person]


def _newly_broken(documents: Documents) -> Iterator[Text]:
    """The violations that this change added. Old violations are ignored, so that they can be repaired."""
    club, before = documents.club, documents.club_before
    gone = before.people.keys() - club.people.keys() - club.merged.keys()
    if documents.evenings_of(gone) or not club.people.keys() >= set(club.merged.values()):
        yield CHANGED_SINCE
    if club.season < before.season and documents.has_evenings(before.season, even_deleted=True):
        yield CHANGED_SINCE
    if club.people != before.people:
        yield from _added(_of_roster(before), _of_roster(club))
    in_evenings = [
        _about_merge(before, club, new, broken) or broken
        for old, new in sorted(documents.changed(), key=lambda pair: -pair[1].number)
        for broken in _added(_of_evening(before, old), _of_evening(club, new))
    ]
    # "They played together" comes first: it best explains why two names cannot be merged into one person.
    yield from sorted(in_evenings, key=lambda broken: broken.key != "club.played_together")


def _added(before: Iterable[Text], after: Iterable[Text]) -> Iterator[Text]:
    known = list(before)
    return (broken for broken in after if broken not in known)


def _of_roster(club: Club) -> Iterator[Text]:
    if len(club.roster()) > limits.ROSTER:
        yield Text("club.roster_full", most=limits.ROSTER)
    holders = roster.by_current_name(club).values()
    for person in club.people.keys() - set(holders):
        yield Text("club.name_taken", name=club.name_of(person))


def _of_evening(club: Club, evening: Evening) -> Iterator[Text]:
    holders = (here.holder for here in evening.people.values() if here.holder)
    if not evening.seated() <= evening.people.keys() <= club.people.keys() or _repeated(holders):
        yield CHANGED_SINCE
        return
    if len(evening.people) > limits.PEOPLE_AN_EVENING:
        yield Text("club.evening_full", most=limits.PEOPLE_AN_EVENING)
    if 0 < evening.settings.rounds < len(evening.rounds):
        yield Text("club.rounds_paired", count=len(evening.rounds))
    if not evening.deleted or evening.deleted_with_double_seat:
        yield from _seated_twice(club, evening)
        yield from _taught_and_seated(club, evening)


def _seated_twice(club: Club, evening: Evening) -> Iterator[Text]:
    """Finds people seated twice in a round. In an evening without rounds, finished tables do not clash."""
    for number, round_ in enumerate(evening.rounds):
        tables = [table for table in round_.tables if not table.cancelled]
        for table in tables:
            for person in _repeated(table.people):
                yield Text("club.twice_at_a_table", name=club.name_of(person))
        at_once = (table for table in tables if evening.has_rounds or table.is_open)
        for person in _repeated(person for table in at_once for person in set(table.people)):
            yield Text("club.at_two_tables", name=club.name_of(person), round=number + 1)


def _taught_and_seated(club: Club, evening: Evening) -> Iterator[Text]:
    """Finds people whose seat at a teaching table is not their only seat in a game that is being played."""
    for table in evening.teaching:
        for person in () if table.cancelled else _repeated(table.people):
            yield Text("club.twice_at_a_table", name=club.name_of(person))
    taught = [person for table in evening.teaching if table.is_open for person in set(table.people)]
    latest = evening.rounds[-1].tables if evening.rounds else []
    playing = {person for table in latest if table.is_open for person in table.people}
    for person in _repeated([*taught, *playing]):
        yield Text("club.at_teaching_table", name=club.name_of(person))


def _about_merge(before: Club, club: Club, evening: Evening, broken: Text) -> Text | None:
    """If a merge caused `broken`, returns an error that names both people and the evening where they met."""
    keys = {"club.twice_at_a_table": "club.played_together", "club.at_two_tables": "club.same_round"}
    for person in before.people.keys() & club.merged.keys():
        if broken.key in keys:
            names = {"name": before.name_of(person), "other": broken.params["name"]}
            which = "club.named_evening_on" if evening.name else "clubs.day"
            when = Text(which, name=evening.name, date=int(evening.date))
            return Text(keys[broken.key], **{**broken.params, **names}, evening=when)
    return None


def _repeated(values: Iterable[str]) -> list[str]:
    return [value for value, count in Counter(values).items() if count > 1]
