"""Who is at an evening, and which device holds whose name: checking in, requests, leaving."""

from collections.abc import Sequence

from architects.club.model import limits, roster, rounds
from architects.club.model.change import Change
from architects.club.model.commands import CheckIn
from architects.club.model.evening import Attendance, Evening, Loss, NameRequest
from architects.locales import Problem, Text
from architects.tables.model import keys
from architects.tables.model.errors import Conflict, Limited, Missing
from architects.tables.model.player_names import clean_name, likeness

_REQUEST_DIGITS = 4


def add(change: Change, names: Sequence[str]) -> None:
    for person in roster.enrol(change.club, names):
        _arrive(change.evening, person).listed = True


def check_in(change: Change, holder: str, wanted: CheckIn) -> NameRequest | None:
    """Returns the request, if the organiser's word is needed."""
    club, evening = change.club, change.evening
    change.require_unfinished()
    if wanted.person is not None:
        name = club.name_of(club.find(wanted.person))
    elif wanted.name is not None:
        name = clean_name(wanted.name)
    else:
        raise Problem(Text("table.name_empty"))
    person = roster.by_likeness(club).get(likeness(name))
    here = evening.people.get(person or "", Attendance())
    removed = person is not None and club.people[person].removed
    is_free = here.holder is None and not (evening.is_at_play(person) or removed or club.approve_all)
    if is_free or here.holder == holder or change.by_organiser:
        _give_name(change, holder, name)
        return None
    return _ask(evening, holder, person, club.name_of(person) if person else name)


def answer(change: Change, number: str, allow: bool) -> None:
    club, evening = change.club, change.evening
    request = next((each for each in evening.requests if each.number == keys.read_digits(number)), None)
    if request is None:
        raise Missing(Text("club.unknown_request"))
    if allow:
        name = club.name_of(club.find(request.person)) if request.person else request.name
        _give_name(change, request.holder, name)
    else:
        evening.requests.remove(request)
        _note_loss(evening, request.holder, "declined")


def release(change: Change) -> None:
    """Withdraws the device's request, or else gives up its name."""
    if request := change.evening.request_of(change.holder):
        change.evening.requests.remove(request)
    else:
        _give_up(change.evening, change.require_person())


def set_present(change: Change, person: str | None, present: bool) -> None:
    if person is None or person == change.person:
        person = change.require_person()
    else:
        change.require_organiser()
    person = change.attendee(person)
    change.evening.people[person].present = present
    if not present:
        rounds.free_unused_seat(change, person)


def strike_off(evening: Evening, person: str) -> None:
    """For somebody who is removed from the roster."""
    if here := evening.people.get(person):
        if here.holder:
            _note_loss(evening, here.holder, "declined")
        here.listed = here.present = False
        _give_up(evening, person)


def _arrive(evening: Evening, person: str) -> Attendance:
    if person not in evening.people and len(evening.people) >= limits.PEOPLE_AN_EVENING:
        raise Conflict(Text("club.evening_full", most=limits.PEOPLE_AN_EVENING))
    here = evening.people.setdefault(person, Attendance())
    here.present = True
    return here


def _give_name(change: Change, holder: str, name: str) -> None:
    evening = change.evening
    (person,) = roster.enrol(change.club, [name])
    if (former := evening.person_of(holder)) not in (None, person):
        _give_up(evening, former or "")
    here = _arrive(evening, person)
    if here.holder not in (None, holder):
        _note_loss(evening, here.holder or "", "moved")
    here.holder = holder
    evening.lost.pop(holder, None)
    evening.requests = [request for request in evening.requests if request.holder != holder]
    for organiser in change.club.organisers:
        if organiser.holder == holder:
            organiser.name = name


def _give_up(evening: Evening, person: str) -> None:
    """A name that was tapped by mistake leaves no trace."""
    here = evening.people[person]
    here.holder = None
    if not here.listed and not any(person in table.people for _, _, table in evening.tables()):
        del evening.people[person]


def _ask(evening: Evening, holder: str, person: str | None, name: str) -> NameRequest:
    earlier = evening.request_of(holder)
    if earlier and earlier.name == name:
        return earlier
    others = [request for request in evening.requests if request is not earlier]
    if len(others) >= limits.PEOPLE_AN_EVENING:
        raise Limited(Text("club.requests_full", most=limits.PEOPLE_AN_EVENING))
    number = keys.new_digits(_REQUEST_DIGITS)
    while any(request.number == number for request in others):
        number = keys.new_digits(_REQUEST_DIGITS)
    evening.requests = [*others, NameRequest(number=number, holder=holder, name=name, person=person)]
    evening.lost.pop(holder, None)
    return evening.requests[-1]


def _note_loss(evening: Evening, holder: str, why: Loss) -> None:
    evening.lost = dict([*evening.lost.items(), (holder, why)][-limits.PEOPLE_AN_EVENING :])
