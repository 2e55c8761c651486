"""Who is known to be which person, and whose player a person is.

A check-in by somebody not known under that name is *unconfirmed*, until an organiser or the member answers.
Being known as a person gives that name at this club, and never the person's player.
"""

from architects.clubs.model import limits
from architects.clubs.model.caller import Caller
from architects.clubs.model.club import Club, Unconfirmed
from architects.players.model import requests
from architects.server import keys
from architects.server.limits import DAY


def is_unfamiliar(caller: Caller, person: str, holder: str) -> bool:
    """Whether the person was on the roster before tonight, and `holder` is not known to be them."""
    here = caller.evening.people.get(person)
    is_newcomer = here is not None and here.is_new and _is_tonight(caller)
    return holder not in caller.club.people[person].holders and not is_newcomer


def _is_tonight(caller: Caller) -> bool:
    """Whether the caller's evening is tonight's. False for an old evening that nobody marked as finished."""
    evening = caller.evening
    is_past = caller.now - evening.date > DAY and any(evening.counted())
    return evening.number == caller.club.evenings_made and not is_past


def note_check_in(caller: Caller, person: str, holder: str, is_allowed: bool) -> None:
    """Remember a check-in. `is_allowed` means that an organiser made or allowed it."""
    club = caller.club
    if is_allowed or not is_unfamiliar(caller, person, holder):
        recognise(club, person, holder, caller.evening.id)
        return
    of_person = [each for each in club.unconfirmed if each.person == person]
    if all(each.holder != holder for each in of_person):
        number = requests.new_number([*club.unconfirmed, *caller.evening.requests])
        club.unconfirmed.append(
            Unconfirmed(
                number=number, holder=holder, made_at=caller.now, person=person, evening=caller.evening.id
            )
        )
        for oldest in of_person[: 1 - limits.HOLDERS]:
            club.unconfirmed.remove(oldest)
    link(club, person, holder)


def recognise(club: Club, person: str, holder: str, evening: str) -> None:
    known = club.people[person]
    known.holders[holder] = known.holders.pop(holder, evening)  # Moves it to the end: the oldest goes first.
    _drop_unconfirmed(club, person, holder)
    link(club, person, holder)
    known.drop_oldest_holders()


def link(club: Club, person: str, holder: str) -> None:
    """Make the person this player, if both are free. A confirmed check-in displaces an unconfirmed one."""
    known = club.people[person]
    is_free = not keys.player_of(known.player) or (
        known.player not in known.holders and holder in known.holders
    )
    if is_free and keys.player_of(holder) and club.person_of_player(holder) is None:
        known.player = holder


def forget_tonights(caller: Caller, person: str, holder: str) -> None:
    """Undo a mistaken check-in, unless `holder` had checked in as the person before this evening."""
    club = caller.club
    asked = (each.evening for each in club.unconfirmed if (each.person, each.holder) == (person, holder))
    if next(asked, club.people[person].holders.get(holder)) == caller.evening.id:
        forget(club, person, holder)


def forget(club: Club, person: str, holder: str) -> None:
    known = club.people[person]
    known.holders.pop(holder, None)
    _drop_unconfirmed(club, person, holder)
    if known.player == holder:
        known.player = None


def names_of(club: Club, holder: str | None) -> list[str]:
    """The ids of the people that `holder` is known to be."""
    return [id_ for id_, person in club.people.items() if holder in person.holders and not person.removed]


def known_as(club: Club, holder: str | None) -> str | None:
    """The person to offer for a check-in in one tap."""
    person = club.person_of_player(holder) or next(iter(names_of(club, holder)), None)
    return None if person is None or club.is_removed(person) else person


def answerable(club: Club, holder: str | None) -> list[Unconfirmed]:
    """The unconfirmed check-ins that `holder` may answer: all for an organiser, else those in their name."""
    is_organiser = club.is_organiser(holder)
    return [
        each
        for each in club.unconfirmed
        if (is_organiser or holder in club.people[each.person].holders) and not club.is_removed(each.person)
    ]


def follow_roster(club: Club) -> None:
    """Keep the unconfirmed check-ins in step with merged and deleted people."""
    for each in club.unconfirmed:
        each.person = club.merged.get(each.person, each.person)
    club.unconfirmed = [
        each
        for each in club.unconfirmed
        if each.person in club.people and each.holder not in club.people[each.person].holders
    ]


def _drop_unconfirmed(club: Club, person: str, holder: str) -> None:
    club.unconfirmed = [each for each in club.unconfirmed if (each.person, each.holder) != (person, holder)]
