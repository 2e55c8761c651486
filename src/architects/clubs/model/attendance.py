"""Who is at an evening, and on which device: checking in, requests for approval, and leaving."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from architects.clubs.model import limits, recognition, roster, rounds
from architects.clubs.model.caller import Caller
from architects.clubs.model.club import Club, Unconfirmed
from architects.clubs.model.documents import Documents
from architects.clubs.model.evening import Attendance, Evening, NameRequest
from architects.clubs.model.evening_commands import CheckIn
from architects.locales import Problem, Text
from architects.players.model import requests
from architects.server.errors import Limited, Missing
from architects.server.player_names import clean_name, lookalike_key


def add(caller: Caller, names: Sequence[str], beginners: Sequence[str] = ()) -> None:
    new = set(map(lookalike_key, roster.clean_names(beginners, limits.PEOPLE_AN_EVENING)))
    for name, person in zip(names, _arrive(caller, names), strict=True):
        here = caller.evening.people[person]
        here.listed = True
        if lookalike_key(name) in new:
            here.beginner, here.beginner_by_phone = True, False


def check_in(
    caller: Caller, holder: str, wanted: CheckIn, is_public: bool, address: str | None
) -> NameRequest | None:
    """Checks the device in under the wanted name, or returns a request if an organiser must approve.

    `is_public` is True for a site on the internet. `address` is the phone's IP address on a local network.
    """
    club, evening = caller.club, caller.evening
    caller.require_unfinished()
    if wanted.person is not None:
        if club.find(wanted.person) not in (*evening.people, *shown_roster(caller, is_public)):
            raise Missing(Text("club.unknown_person"))
        name = club.name_of(club.find(wanted.person))
    elif wanted.name is not None:
        name = clean_name(wanted.name)
    else:
        raise Problem(Text("table.name_empty"))
    person = roster.by_any_name(club).get(lookalike_key(name))
    here = evening.people.get(person or "", Attendance())
    if person is None:
        is_doubtful = _is_over_its_limit(address, (each.typed_at for each in evening.people.values()))
    else:
        is_doubtful = club.is_removed(person) or (
            is_public and recognition.is_unfamiliar(caller, person, holder)
        )
    is_free = (here.holder is None or _is_their_player(club, person, holder)) and not (
        evening.is_at_play(person) or is_doubtful or club.approve_all
    )
    if is_free or here.holder == holder or caller.is_organiser:
        _give_name(caller, holder, name, caller.is_organiser, address).note_check_in(wanted.beginner)
        return None
    request = _ask(caller, holder, person, club.name_of(person) if person else name, address)
    request.beginner = wanted.beginner
    return request


def shown_roster(caller: Caller, is_public: bool) -> list[str]:
    """The ids of the club members that the caller may see.

    Organisers see everyone. On a local network, so do all other callers until the evening ends.
    """
    club, evening = caller.club, caller.evening
    if caller.is_organiser or not (is_public or evening.finished or evening.deleted):
        return club.roster()
    return recognition.names_of(club, caller.holder)


def answer(documents: Documents, caller: Caller, number: str, allow: bool) -> None:
    """Answers a check-in that waits, or one that was let in unconfirmed."""
    waiting = caller.evening.requests if caller.is_organiser else []
    found = requests.find([*waiting, *recognition.answerable(caller.club, caller.holder)], number)
    if isinstance(found, Unconfirmed):
        _settle_unconfirmed(replace(caller, evening=documents.evening(found.evening)), found, allow)
    else:
        settle(caller, number, allow)


def settle(caller: Caller, number: str, allow: bool) -> None:
    """Allows or declines a check-in that waits. The caller must have checked permission."""
    club, evening = caller.club, caller.evening
    caller.require_unfinished()
    request = requests.find(evening.requests, number)
    if allow:
        person = club.people.get(club.merged.get(request.person or "", request.person or ""))
        here = _give_name(caller, request.holder, person.name if person else request.name, is_allowed=True)
        here.note_check_in(request.beginner)
    else:
        evening.requests.remove(request)
        evening.note_loss(request.holder, "declined")


def confirm(club: Club, numbers: Collection[str]) -> None:
    for each in [each for each in club.unconfirmed if each.number in numbers]:
        recognition.recognise(club, each.person, each.holder, each.evening)


def release(caller: Caller) -> None:
    """Withdraws the device's pending check-in request. If there is none, undoes the device's check-in."""
    if request := caller.evening.request_of(caller.holder):
        caller.evening.requests.remove(request)
    else:
        _give_up(caller, caller.require_person())


def set_present(caller: Caller, person: str | None, present: bool) -> None:
    person = caller.self_or_anybody(person)
    caller.evening.people[person].present = present
    if not present and caller.evening.has_rounds:
        rounds.free_unused_seat(caller.evening, person)


def strike_off(caller: Caller, person: str) -> None:
    """Removes the person from the evening. A person who has played is only marked absent."""
    if here := caller.evening.people.get(person):
        if here.holder:
            caller.evening.note_loss(here.holder, "declined")
        here.listed = here.present = False
        _give_up(caller, person)


def unconfirmed_newcomers(club: Club, evening: Evening) -> list[str]:
    """The people who checked themselves in under a new name tonight, and have not been seated yet."""
    seated = evening.seated()
    return [
        person
        for person, here in evening.people.items()
        if here.is_new and not (here.listed or person in seated or club.is_organiser(here.holder))
    ]


def turn_away_newcomers(caller: Caller) -> None:
    """Removes all unconfirmed newcomers, so that an organiser can clear a flood of made-up names."""
    evening = caller.evening
    for person in unconfirmed_newcomers(caller.club, evening):
        strike_off(caller, person)
    for request in [each for each in evening.requests if each.person is None]:
        settle(caller, request.number, allow=False)


def _is_their_player(club: Club, person: str | None, holder: str) -> bool:
    """Whether `holder` is the person's confirmed player, who may take the name from any other phone."""
    known = club.people.get(person or "")
    return known is not None and known.player == holder and holder in known.holders


def _settle_unconfirmed(caller: Caller, check_in: Unconfirmed, allow: bool) -> None:
    person, holder = check_in.person, check_in.holder
    if allow:
        recognition.recognise(caller.club, person, holder, check_in.evening)
        return
    recognition.forget(caller.club, person, holder)
    here = caller.evening.people.get(person)
    if here and here.holder == holder:
        caller.evening.note_loss(holder, "declined")
        here.present &= here.listed
        _give_up(caller, person)


def _arrive(caller: Caller, names: Sequence[str]) -> list[str]:
    known = set(caller.club.people)
    people = roster.enrol(caller.club, names)
    for person in people:
        caller.evening.people.setdefault(person, Attendance(is_new=person not in known)).present = True
    return people


def _give_name(
    caller: Caller, holder: str, name: str, is_allowed: bool, address: str | None = None
) -> Attendance:
    evening = caller.evening
    is_typed = lookalike_key(name) not in roster.by_any_name(caller.club)
    (person,) = _arrive(caller, [name])
    if is_typed:
        caller.club.people[person].self_enrolled = True
        evening.people[person].typed_at = address
    if (former := evening.person_of(holder)) not in (None, person):
        _give_up(caller, former or "")
    here = evening.people[person]
    if here.holder not in (None, holder):
        evening.note_loss(here.holder or "", "moved")
    here.holder = holder
    recognition.note_check_in(caller, person, holder, is_allowed)
    evening.lost.pop(holder, None)
    evening.requests = [request for request in evening.requests if request.holder != holder]
    for organiser in caller.club.organisers:
        if organiser.holder == holder:
            organiser.name = caller.club.name_of(person)
    return here


def _give_up(caller: Caller, person: str) -> None:
    """Unlinks the person from their device. Also removes them, unless an organiser listed or seated them."""
    evening = caller.evening
    here = evening.people[person]
    holder, here.holder = here.holder, None
    if not here.listed:
        rounds.free_unused_seat(evening, person)
    if person not in evening.seated():
        recognition.forget_tonights(caller, person, holder or "")
        if here.beginner_by_phone:
            here.beginner = here.beginner_by_phone = False
        if not here.listed:
            del evening.people[person]


def _ask(caller: Caller, holder: str, person: str | None, name: str, address: str | None) -> NameRequest:
    evening = caller.evening
    earlier = evening.request_of(holder)
    if earlier and earlier.name == name:
        return earlier
    others = [request for request in evening.requests if request is not earlier]
    if len(others) >= limits.PEOPLE_AN_EVENING:
        raise Limited(Text("club.requests_full", most=limits.PEOPLE_AN_EVENING))
    if _is_over_its_limit(address, (request.address for request in others)):
        raise Limited(Text("club.requests_full", most=limits.NAMES_AN_ADDRESS))
    number = requests.new_number([*evening.requests, *caller.club.unconfirmed])
    asked = NameRequest(
        number=number, holder=holder, made_at=caller.now, name=name, person=person, address=address
    )
    evening.requests = [*others, asked]
    evening.lost.pop(holder, None)
    return asked


def _is_over_its_limit(address: str | None, addresses: Iterable[str | None]) -> bool:
    return address is not None and list(addresses).count(address) >= limits.NAMES_AN_ADDRESS
