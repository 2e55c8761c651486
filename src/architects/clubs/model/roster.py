"""Changes to a club: its roster, its organisers, its seasons and its name."""

from collections.abc import Sequence
from functools import lru_cache

from architects.clubs.model import limits
from architects.clubs.model.club import Club, Organiser, Person, Season
from architects.clubs.model.commands import LONGEST_TEXT, AddPeople
from architects.locales import Problem, Text
from architects.locales.typed_text import quoted
from architects.server import keys
from architects.server.errors import Conflict, Missing
from architects.server.player_names import LONGEST_NAME, clean_name, lookalike_key

_key_of_stored = lru_cache(2 * limits.ROSTER)(lookalike_key)


def new_club(club_id: str, name: str, holder: str, now: float) -> Club:
    club = Club(id=club_id, name=title(name), seasons=[Season(started=now)])
    add_organiser(club, holder, None, now)
    return club


def title(typed: str) -> str:
    return clean_name(typed, limits.TITLE)


def optional_title(typed: str) -> str:
    return title(typed) if lookalike_key(typed) else ""


def listed_names(command: AddPeople, most: int) -> list[str]:
    names = clean_names(command.names, most)
    if not names:
        raise Problem(Text("club.no_names"))
    return names


def clean_names(typed: Sequence[str], most: int) -> list[str]:
    if len(typed) > most:
        raise Problem(Text("club.list_long", given=len(typed), most=most))
    names: dict[str, str] = {}
    for each in typed:
        try:
            name = clean_name(each[:LONGEST_TEXT])
        except Problem as problem:
            too_long = Text("club.name_long", name=quoted(each), most=LONGEST_NAME)
            raise Problem(too_long if lookalike_key(each[:LONGEST_TEXT]) else problem.text) from None
        if lookalike_key(name) in names:
            raise Problem(Text("club.name_twice", name=name))
        names[lookalike_key(name)] = name
    return list(names.values())


def by_any_name(club: Club) -> dict[str, str]:
    """People's ids by the normalised form of each name that they have had. Current names win."""
    former = {
        _key_of_stored(name): id_ for id_, person in club.people.items() for name in person.former_names
    }
    return former | by_current_name(club)


def enrol(club: Club, names: Sequence[str]) -> list[str]:
    """Returns each name's person id, adding new people as needed. A removed person is restored."""
    known = by_any_name(club)
    people = [known.get(lookalike_key(name)) or _new_person(club, name) for name in names]
    for person in people:
        club.people[person].removed = False
    return people


def add(club: Club, command: AddPeople) -> None:
    """Adds a person for each name, or restores the removed person of that name. Ignores former names."""
    known = by_current_name(club)
    for name in listed_names(command, limits.ROSTER):
        person = known.get(lookalike_key(name))
        if person is None:
            _new_person(club, name)
        elif club.is_removed(person):
            club.people[person].removed = False
        else:
            raise Conflict(Text("club.name_taken", name=club.name_of(person)))


def rename(club: Club, person: str, typed: str) -> None:
    name = clean_name(typed)
    other = by_current_name(club).get(lookalike_key(name), person)
    if other != person:
        key = "club.name_of_removed" if club.people[other].removed else "club.name_taken"
        raise Conflict(Text(key, name=club.name_of(other)))
    renamed = club.people[person]
    former, renamed.name = renamed.name, name
    _remember(renamed, [former])


def merge(club: Club, person: str, into: str) -> None:
    """Merges a duplicate person. `invariants.enforce` later refuses this if both played in one round."""
    if person != into:
        gone, kept = club.people.pop(person), club.people[into]
        _remember(kept, [*gone.former_names, gone.name])
        kept.holders, kept.player = gone.holders | kept.holders, kept.player or gone.player
        kept.drop_oldest_holders()
        kept.removed &= gone.removed
        club.merged = {old: into if new == person else new for old, new in club.merged.items()}
        club.merged[person] = into


def add_organiser(club: Club, holder: str, name: str | None, now: float) -> None:
    """A full list drops its oldest organiser, who may well have lost their token."""
    if not club.is_organiser(holder):
        organiser = Organiser(id=keys.new_id(), holder=holder, name=name, since=now)
        club.organisers = [*club.organisers, organiser][-limits.ORGANISERS :]


def remove_organiser(club: Club, organiser_id: str) -> None:
    others = [organiser for organiser in club.organisers if organiser.id != organiser_id]
    if len(others) == len(club.organisers):
        raise Missing(Text("club.unknown_organiser"))
    if not others:
        raise Conflict(Text("club.last_organiser"))
    club.organisers = others


def begin_season(club: Club, name: str, now: float, present_one_is_empty: bool) -> None:
    """Replaces the current season if it has no evenings, so that a double tap creates only one season."""
    if present_one_is_empty:
        club.seasons.pop()
    if len(club.seasons) >= limits.SEASONS:
        raise Conflict(Text("club.seasons_full", most=limits.SEASONS))
    club.seasons.append(Season(name=optional_title(name), started=now))


def by_current_name(club: Club) -> dict[str, str]:
    return {_key_of_stored(person.name): id_ for id_, person in club.people.items()}


def _remember(person: Person, former_names: Sequence[str]) -> None:
    names = {lookalike_key(name): name for name in [*person.former_names, *former_names]}
    names.pop(lookalike_key(person.name), None)
    person.former_names = list(names.values())[-limits.FORMER_NAMES :]


def _new_person(club: Club, name: str) -> str:
    club.people_made += 1
    person = f"p{club.people_made}"
    club.people[person] = Person(name=name)
    return person
