"""What is shown of a club: its roster, a season's ladder, and a person's page."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import NamedTuple, TypeAlias

from architects.clubs.model import messages, recognition
from architects.clubs.model.club import Club, Step, Unconfirmed
from architects.clubs.model.ratings import PROVISIONAL_GAMES, Rating
from architects.clubs.model.totals import ClubCareer, PlayedGame, Totals
from architects.server import keys
from architects.study.career import most_met

# Maps a reviewed game's id to each seat's accuracy (0 to 100, or None).
Accuracies: TypeAlias = Mapping[str, Sequence[float | None]]


def named(club: Club, person: str) -> messages.Named:
    return {"person": person, "name": club.name_of(person)}


def texts(club: Club) -> messages.ClubTexts:
    return {"next_date": club.next_date, "notice": club.notice, "token_names": club.token_names}


class EveningLists(NamedTuple):
    of_season: list[messages.ListedEvening]
    deleted: list[messages.ListedEvening]
    tonight: messages.ListedEvening | None


def club_page(
    club: Club,
    season: int,
    totals: Totals,
    accuracies: Accuracies,
    evenings: EveningLists,
    holder: str | None,
    erased_at: int | None = None,
    is_beginner: bool = False,
) -> messages.ClubPage:
    is_organiser = club.is_organiser(holder)
    return {
        **history_and_alerts(club, holder),
        **texts(club),
        "id": club.id,
        "name": club.name,
        "version": club.version,
        "approve_all": club.approve_all,
        "organiser": is_organiser,
        "beginner": is_beginner,
        "organisers": [
            {"id": each.id, "name": each.name, "since": int(each.since), "yours": each.holder == holder}
            for each in club.organisers
            if is_organiser
        ],
        "roster": [_roster_row(club, person) for person in club.roster()] if is_organiser else [],
        "seasons": [
            {"number": number, "name": each.name, "started": int(each.started)}
            for number, each in enumerate(club.seasons)
        ],
        "season": season,
        "ladder": ladder(club, totals, season, accuracies),
        "damaged_evenings": totals.damaged_evenings,
        "provisional_games": PROVISIONAL_GAMES,
        "evenings": evenings.of_season,
        "deleted_evenings": evenings.deleted if is_organiser else [],
        "tonight": evenings.tonight["id"] if evenings.tonight else None,
        "erased_at": erased_at,
    }


def deleted_club_page(club: Club, holder: str | None, erased_at: float) -> messages.ClubPage:
    return club_page(club, club.season, Totals(), {}, EveningLists([], [], None), holder, int(erased_at))


def ladder(club: Club, totals: Totals, season: int, accuracies: Accuracies) -> list[messages.LadderRow]:
    """A row for each person who has played in the season, best first."""
    rated = [
        (person, rating)
        for (its_season, person), rating in totals.ratings.items()
        if its_season == season and not club.people[person].removed
    ]
    rows: list[messages.LadderRow] = []
    for person, rating in sorted(rated, key=lambda row: (-row[1].mean, row[0])):
        shown = _rating(rating, accuracies)
        rank = rows[-1]["rank"] if rows and rows[-1]["rating"] == shown["rating"] else len(rows) + 1
        rows.append({**named(club, person), **shown, "rank": rank})
    return rows


def person_page(
    club: Club,
    totals: Totals,
    person: str,
    accuracies: Accuracies,
    holder: str | None = None,
    is_beginner: bool = False,
) -> messages.PersonPage:
    career, rating = totals.careers.get(person, ClubCareer()), totals.ratings.get((club.season, person))
    return {
        **named(club, person),
        "yours": club.person_of_player(holder) == person,
        "beginner": is_beginner,
        "club": {"id": club.id, "name": club.name},
        "season": _rating(rating, accuracies) if rating else None,
        "damaged_evenings": totals.damaged_evenings,
        **career.figures(),
        "rivals": [
            {**named(club, rival), "games": met, "ahead": ahead, "behind": behind}
            for rival, (met, ahead, behind) in most_met(career.rivals.items())
        ],
        "ratings": [
            {"date": int(date), "season": season, "rating": round(mean), "uncertainty": round(uncertainty)}
            for date, season, mean, uncertainty in career.ratings
        ],
        "recent": [_played(club, game, person) for game in reversed(career.recent)],
    }


def history_and_alerts(club: Club, holder: str | None) -> messages.HistoryAndAlerts:
    """The undo history, and the check-ins that `holder` is asked to confirm."""
    is_organiser = club.is_organiser(holder)
    return {
        "history": list(map(_step, reversed(club.history))) if is_organiser else [],
        "unconfirmed": [_unconfirmed(club, each) for each in recognition.answerable(club, holder)],
    }


def _step(step: Step) -> messages.Step:
    return {
        "step": step.number,
        "action": step.action,
        "names": step.names,
        "count": step.count,
        "evening": step.evening,
        "round": step.round,
        "table": step.table,
        "at": int(step.at),
        "undone": step.undone,
    }


def _roster_row(club: Club, person: str) -> messages.RosterRow:
    return {**named(club, person), "has_player": keys.player_of(club.people[person].player) is not None}


def _unconfirmed(club: Club, check_in: Unconfirmed) -> messages.UnconfirmedCheckIn:
    person, at = named(club, check_in.person), int(check_in.made_at)
    return {**person, "number": check_in.number, "evening": check_in.evening, "at": at}


def _rating(rating: Rating, accuracies: Accuracies) -> messages.Rating:
    found = (accuracies[game][seat] for game, seat in rating.phone_games if game in accuracies)
    reviewed = [accuracy for accuracy in found if accuracy is not None]
    return {
        "rating": round(rating.mean),
        "uncertainty": round(rating.uncertainty),
        "provisional": rating.games < PROVISIONAL_GAMES,
        "games": rating.games,
        "wins": rating.wins,
        "evenings": rating.evenings,
        "accuracy": round(fmean(reviewed), 1) if reviewed else None,
        "reviewed": len(reviewed),
    }


def _played(club: Club, game: PlayedGame, person: str) -> messages.PlayedGame:
    seats = zip(game.people, game.wonders, game.scores, game.places, strict=True)
    return {
        "evening": game.evening,
        "date": int(game.date),
        "game": game.game,
        "seat": game.people.index(person),
        "seats": [
            {**named(club, player), "wonder": wonder, "score": score, "place": place}
            for player, wonder, score, place in seats
        ],
    }
