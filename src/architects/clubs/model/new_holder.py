"""Passes all that one holder has at a club to another: when a guest becomes a player, or players merge."""

from typing import TypeVar

from architects.clubs.model import recognition
from architects.clubs.model.club import Club
from architects.clubs.model.documents import Documents
from architects.clubs.model.evening import Evening
from architects.server import keys

D = TypeVar("D", Club, Evening)


def pass_on(documents: Documents, old: str, new: str) -> bool:
    """Returns whether `old` had anything at the club."""
    club, evenings = documents.club, documents.evenings_held_by(old)
    had_something = club.knows(old) or any(evening.knows(old) for evening in evenings)
    for evening in evenings:
        if evening.person_of(new) and (second := evening.person_of(old)):
            evening.people[second].holder = None  # One holder is one person at an evening.
        if evening.request_of(new) and (second_request := evening.request_of(old)):
            evening.requests.remove(second_request)
        _rename(evening, old, new)
    if club.is_organiser(new):
        club.organisers = [each for each in club.organisers if each.holder != old]
    _rename(club, old, new)
    recognition.follow_roster(club)

    # A phone may have checked several people in. The player is the one that it checked in last.
    latest = sorted(evenings, key=lambda evening: -evening.number)
    theirs = [
        *recognition.names_of(club, new),
        *(each.person for each in club.unconfirmed if each.holder == new),
    ]
    for person in [*(evening.person_of(new) for evening in latest), *theirs]:
        # Early releases noted a guest's phone only at the evening, so the club knows none for that person.
        is_unknown = person in club.people and not club.people[person].holders and not keys.player_of(old)
        if person and (person in theirs or is_unknown):
            recognition.link(club, person, new)
    for evening in evenings:
        if (asked := evening.request_of(new)) and asked.person in recognition.names_of(club, new):
            evening.requests.remove(asked)  # They have signed in as that person, and need ask no more.
    return had_something


def erase(documents: Documents, player: str) -> None:
    """Leave nothing of a deleted player but their person's name and results."""
    club = documents.club
    for person in club.people:
        recognition.forget(club, person, player)
    for evening in documents.evenings_held_by(player):
        if person_here := evening.person_of(player):
            evening.people[person_here].holder = None
        evening.requests = [each for each in evening.requests if each.holder != player]
        evening.lost.pop(player, None)
    club.organisers = [each for each in club.organisers if each.holder != player]
    nobody = keys.holder_of(keys.new_id())  # For the undo history, which may still name the player.
    _rename(club, player, nobody)


def _rename(document: D, old: str, new: str) -> None:
    """A holder is a long random string, so this works on the text, which includes the undo history's."""
    renamed = type(document).model_validate_json(document.model_dump_json().replace(old, new))
    for name, field in type(document).model_fields.items():
        if not field.exclude:
            setattr(document, name, getattr(renamed, name))
