"""What a beginner is shown in place of ranks and ratings: what they did well tonight."""

from architects.clubs.model import evening_messages
from architects.clubs.model.current_evening import ONE_NIGHT_SECONDS
from architects.clubs.model.evening import Evening, Result
from architects.clubs.model.standings import places
from architects.coach.feats import MOST_TOLD, Feat
from architects.game.names import STAGES


def is_beginner_tonight(evening: Evening | None, holder: str | None, now: float) -> bool:
    """Whether the holder is a beginner at this evening, and it is under way or ended a few hours ago."""
    if evening is None or (person := evening.person_of(holder)) is None:
        return False
    latest = max([evening.date, *(result.report.at for result in evening.results())])
    return evening.people[person].beginner and (evening.code is not None or now < latest + ONE_NIGHT_SECONDS)


def praise(evening: Evening, person: str) -> evening_messages.Praise:
    """The feats of the person's best game. There is always one, even if nobody counted the scores."""
    seats = [
        (table, table.people.index(person))
        for _, _, table in evening.tables()
        if person in table.people and not table.cancelled
    ]
    scored = [(table.result, table.wonders[seat], seat) for table, seat in seats if table.result]
    if not scored:
        wonder = next((table.wonders[seat] for table, seat in seats), None)
        return {"wonder": wonder, "feats": [{"kind": "sat_down" if seats else "came", "count": 1}]}
    result, wonder, seat = max(scored, key=lambda game: _merit(game[0], game[2]))
    feats = _feats(result, seat)[:MOST_TOLD]
    return {"wonder": wonder, "feats": [{"kind": feat.kind, "count": feat.count} for feat in feats]}


def _merit(result: Result, seat: int) -> tuple[bool, bool, int]:
    """After a win, a game of which there is more to tell than its total comes first."""
    report = result.report
    return places(report)[seat] == 1, len(_feats(result, seat)) > 1, report.scores[seat]


def _feats(result: Result, seat: int) -> list[Feat]:
    """A game on phones knows what happened in it. Of one with the box, only the counted scores are known."""
    report = result.report
    won = [Feat("won", 1)] if places(report)[seat] == 1 else []
    if result.feats:
        return won + result.feats[seat]
    stages = report.stages[seat] if report.stages else 0
    parts = report.parts[seat] if report.parts else {}
    candidates = [
        ("finished" if stages == len(STAGES) else "standing", stages),
        ("blue", parts.get("blue", 0)),
        ("military", parts.get("military", 0)),
        ("token_points", parts.get("tokens", 0)),
        ("cat_kept", min(1, parts.get("cat", 0))),
        ("score", report.scores[seat]),
    ]
    return won + [Feat(kind, count) for kind, count in candidates if count] or [Feat("played", 1)]
