"""The stored ratings and careers of a club, as they stood after its settled evenings."""

from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import Connection, Row, delete, insert, select, update

from architects.club.model.club import Club
from architects.club.model.ledger import Career, Ledger
from architects.club.model.ratings import Rating
from architects.storage import clubs, schema
from architects.storage.schema import careers, ratings


def load(club: Club, seasons: Collection[int], people: Collection[str], connection: Connection) -> Ledger:
    """The ratings of these seasons, and the careers of these people."""
    ledger = Ledger(careers={person: Career() for person in people})
    if club.settled:
        query = select(ratings).where(ratings.c.club_id == club.id, ratings.c.season.in_(seasons))
        for row in connection.execute(query):
            ledger.ratings[row.season, row.person] = Rating.model_validate_json(row.document)
        for row in connection.execute(
            select(careers).where(careers.c.club_id == club.id, careers.c.person.in_(people))
        ):
            ledger.careers[row.person] = Career.model_validate_json(row.document)
    return ledger


def load_for_reading(
    club_id: str, season: int | None, person: str | None, connection: Connection
) -> tuple[Club, Ledger, Sequence[Row[Any]]]:
    """With the evenings that are yet to be added, unless older ones wait to be settled first."""
    club = clubs.load(club_id, connection)
    ledger = load(club, [club.find_season(season)], [club.find(person)] if person else [], connection)
    is_settled = club.settled == club.can_settle
    return club, ledger, clubs.evening_rows(club_id, connection, after=club.settled) if is_settled else []


def load_for_settling(club_id: str, connection: Connection) -> tuple[Club, Sequence[Row[Any]]]:
    club = clubs.load(club_id, connection)
    rows = clubs.evening_rows(club_id, connection, after=club.settled)
    return club, [row for row in rows if row.number <= club.can_settle]


def save(seen: Club, ledger: Ledger, connection: Connection) -> None:
    """The ledger was worked out from the club as `seen`. It is dropped if the past has changed since."""
    club = clubs.load(seen.id, connection, lock=True)
    if (club.rewrites, club.settled) != (seen.rewrites, seen.settled):
        return
    old_ratings = delete(ratings).where(ratings.c.club_id == club.id)
    old_careers = delete(careers).where(careers.c.club_id == club.id)
    if club.settled:
        old_ratings = old_ratings.where(ratings.c.season.in_({season for season, _ in ledger.ratings}))
        old_careers = old_careers.where(careers.c.person.in_(ledger.careers))
    rated = [
        {"club_id": club.id, "season": season, "person": person, "document": rating.model_dump_json()}
        for (season, person), rating in ledger.ratings.items()
    ]
    lived = [
        {"club_id": club.id, "person": person, "document": career.model_dump_json()}
        for person, career in ledger.careers.items()
    ]
    for old, table, rows in ((old_ratings, ratings, rated), (old_careers, careers, lived)):
        connection.execute(old)
        if rows:
            connection.execute(insert(table), rows)
    club.settled = seen.can_settle
    # Nothing that anybody sees has changed, so the version stays.
    connection.execute(
        update(schema.clubs).where(schema.clubs.c.id == club.id), {"document": club.model_dump_json()}
    )
