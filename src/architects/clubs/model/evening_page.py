"""Builds the JSON that a device is sent about an evening. It never includes a holder."""

from collections.abc import Mapping

from architects.clubs.model import attendance, beginners, evening_messages, messages, recognition
from architects.clubs.model.caller import Caller
from architects.clubs.model.club import Club
from architects.clubs.model.club_page import history_and_alerts, named, texts
from architects.clubs.model.evening import Evening, EveningTable, NameRequest, Report, Result, TeachingTable
from architects.clubs.model.standings import places, standings, tenths
from architects.server import keys
from architects.tables.model.table import Table


class LoadedEvening:
    """One version of an evening. Caches the parts of the page that are the same for many devices."""

    def __init__(self, club: Club, evening: Evening, is_public: bool) -> None:
        self.club, self.evening, self._is_public = club, evening, is_public
        self.public = public_evening(club, evening)
        self._rosters: dict[tuple[str, ...], list[messages.Named]] = {}

    def page_for(self, holder: str | None, now: float) -> evening_messages.EveningPage:
        caller = Caller(self.club, self.evening, holder, now)
        people = tuple(attendance.shown_roster(caller, self._is_public))
        if people not in self._rosters:
            self._rosters[people] = [named(self.club, person) for person in people]
        roster, own = self._rosters[people], you(self.club, self.evening, holder)
        return {**self.public, "now": now, "roster": roster, "you": own}


def public_evening(club: Club, evening: Evening) -> evening_messages.PublicEvening:
    if evening.deleted:
        evening = evening.model_copy(update={"finished": True, "people": {}, "rounds": [], "teaching": []})
    return {
        **texts(club),
        "id": evening.id,
        "name": evening.name,
        "version": club.version,
        "code": evening.code,
        "date": int(evening.date),
        "finished": evening.finished,
        "deleted": evening.deleted,
        "club": {"id": club.id, "name": club.name},
        "approve_all": club.approve_all,
        "settings": evening.settings,
        "people": [
            {
                **named(club, person),
                "present": here.present,
                "has_phone": here.holder is not None,
                "beginner": here.beginner,
                "help": here.help_when_taught,
            }
            for person, here in evening.people.items()
        ],
        "rounds": [
            {
                "started": round_.started,
                "ends_at": round_.ends_at,
                "tables": [_table(club, table) for table in round_.tables],
            }
            for round_ in evening.rounds
        ],
        "teaching": [_teaching_table(club, table) for table in evening.teaching],
        "classroom": evening.classroom,
        "standings": [
            {
                **named(club, row.person),
                "rank": row.rank,
                "points": row.points,
                "wins": row.wins,
                "score": row.score,
                "games": row.games,
                "final_place": row.final_place,
                "present": evening.people[row.person].present,
            }
            for row in standings(evening)
        ],
        "next_evening": evening.next_evening,
    }


def you(club: Club, evening: Evening, holder: str | None) -> evening_messages.EveningYou:
    person, request = evening.person_of(holder), evening.request_of(holder)
    is_organiser = club.is_organiser(holder)
    if evening.deleted:
        person = request = None
    known_as = recognition.known_as(club, holder)
    wanted = club.people.get((request.person if request else person) or "")
    return {
        **history_and_alerts(club, holder),
        "organiser": is_organiser,
        "person": person,
        "seat": _own_seat(evening, person) if person else None,
        "praise": beginners.praise(evening, person) if person and evening.people[person].beginner else None,
        "known_as": named(club, known_as) if known_as else None,
        "is_anothers": wanted is not None and keys.player_of(wanted.player) not in (None, holder),
        "request": _request(request) if request else None,
        "lost": evening.lost.get(holder or ""),
        "requests": list(map(_request, evening.requests)) if is_organiser and not evening.deleted else [],
        "newcomers": _newcomers(club, evening) if is_organiser else 0,
    }


def live_scores(evening: Evening, game_tables: Mapping[str, Table]) -> evening_messages.LiveScores:
    return {
        "tables": [
            {
                "round": round_number,
                "table": number,
                "scores": playing.arrangement.scores,
                "stages": playing.arrangement.stages,
                "to_move": playing.to_move,
                "connected": [playing.is_connected(seat.holder) for seat in playing.seats],
            }
            for round_number, number, table in evening.tables()
            if (playing := game_tables.get(table.game_table or "")) and playing.arrangement
        ]
    }


def _newcomers(club: Club, evening: Evening) -> int:
    asking = sum(request.person is None for request in evening.requests)
    return len(attendance.unconfirmed_newcomers(club, evening)) + asking


def _own_seat(evening: Evening, person: str) -> evening_messages.OwnSeat | None:
    if (at := evening.seat_of(person)) is None:
        return None
    return {"round": at[0], "table": at[1], "seat": evening.table(*at).people.index(person)}


def _request(request: NameRequest) -> evening_messages.NameRequest:
    return {"number": request.number, "person": request.person or "", "name": request.name}


def _table(club: Club, table: EveningTable) -> evening_messages.PairedTable:
    seats = zip(table.people, table.wonders, strict=True)
    return {
        "seats": [{**named(club, person), "wonder": wonder} for person, wonder in seats],
        "mode": table.mode,
        "final": table.final,
        "cancelled": table.cancelled,
        "game_table": table.game_table,
        "result": _result(club, table, table.result) if table.result else None,
    }


def _teaching_table(club: Club, table: TeachingTable) -> evening_messages.TeachingTable:
    teacher = named(club, table.teacher) if table.teacher else None
    return {**_table(club, table), "teacher": teacher, "ended": table.ended}


def _result(club: Club, table: EveningTable, result: Result) -> evening_messages.TableResult:
    placed, counts = places(result.report), result.counts and not isinstance(table, TeachingTable)
    return {
        **_report(club, result.report),
        "places": placed,
        "points": [earned / 10 if counts else 0.0 for earned in tenths(placed)],
        "parts": result.report.parts,
        "game": result.game,
        "marks": result.marks,
        "counts": counts,
        "undecided": bool(result.marks) and result.decision is None,
        "people_corrected": result.people_corrected,
        "earlier": [_report(club, report) for report in result.earlier],
        "disputes": [_report(club, report) for report in result.disputes],
    }


def _report(club: Club, report: Report) -> evening_messages.Report:
    return {
        "scores": report.scores,
        "stages": report.stages,
        "source": report.source,
        "by": club.name_of(club.find(report.by)) if report.by else None,
        "at": int(report.at),
    }
