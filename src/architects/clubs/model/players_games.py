"""The club's games as they belong in players' histories, and what a change to a club alters there."""

from collections import defaultdict
from typing import Literal, NamedTuple

from architects.clubs.model.club import Club
from architects.clubs.model.documents import Documents
from architects.clubs.model.evening import TEACHING, Evening, occasion_of
from architects.clubs.model.standings import places
from architects.server import keys
from architects.server.limits import DAY


class ClubGame(NamedTuple):
    """One player's game. The lists are by seat."""

    id: str
    is_on_phones: bool  # Then `id` is also the id of its record.
    at: float
    seat: int
    names: list[str]
    wonders: list[str]
    scores: list[int]
    places: list[int]
    mark: Literal["teaching", "beginner"] | None  # Why the player's place says nothing about them.


class EveningGames(NamedTuple):
    """All of a player's games at one evening. They replace those that the player had of it."""

    player: str
    occasion: str
    club: str
    games: list[ClubGame]


def changes(documents: Documents) -> list[EveningGames]:
    before, after = documents.club_before, documents.club
    altered = {
        id_
        for id_, person in after.people.items()
        if (was := before.people.get(id_)) and (was.player, was.name) != (person.player, person.name)
    }
    found = []
    for old, new in [*documents.loaded(), *((each, each) for each in documents.others_of(altered))]:
        at_tables_of = altered if old is new else None
        had, has = _by_player(before, old, at_tables_of), _by_player(after, new, at_tables_of)
        found += [
            EveningGames(player, occasion_of(new.id), after.name, has.get(player, []))
            for player in had.keys() | has.keys()
            if had.get(player) != has.get(player)
        ]
    return sorted(found, key=lambda change: change[:2])


def _by_player(club: Club, evening: Evening, at_tables_of: set[str] | None) -> dict[str, list[ClubGame]]:
    """Each player's games, or only those at which one of these people sat."""
    found = defaultdict(list)
    for round_, number, table in () if evening.deleted else evening.tables():
        result = table.result
        if result is None or not (result.counts or result.game):  # A game on phones was played all the same.
            continue
        if at_tables_of is not None and at_tables_of.isdisjoint(table.people):
            continue
        people = [club.people[person] for person in table.people]
        seats = {keys.player_of(person.player): seat for seat, person in enumerate(people)}
        for player, seat in seats.items():
            if player is None:
                continue
            is_new = evening.people[table.people[seat]].beginner
            entered_at = (result.earlier or [result.report])[0].at
            game = ClubGame(
                id=result.game or keys.new_id(f"{evening.id} {round_} {number}"),
                is_on_phones=result.game is not None,
                # An evening that was kept on paper is typed in later.
                at=entered_at
                if result.game or entered_at < evening.date + DAY
                else evening.date + max(round_, 0),
                seat=seat,
                names=[person.name for person in people],
                wonders=table.wonders,
                scores=result.report.scores,
                places=places(result.report),
                mark="teaching" if round_ == TEACHING else "beginner" if is_new else None,
            )
            found[player].append(game)
    return found
