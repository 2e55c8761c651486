"""A table's result: validating score reports, disputes, corrections, and recording online games."""

from collections.abc import Sequence

from architects.clubs.model import limits
from architects.clubs.model.caller import Caller
from architects.clubs.model.evening import TEACHING, Evening, EveningTable, Mark, Report, Result
from architects.clubs.model.evening_commands import Decide, SeatCount, SendResult
from architects.clubs.model.standings import places
from architects.game import names, settings
from architects.game.scorepad import PadColumn, score_pad
from architects.locales import Problem, Text
from architects.locales.typed_text import quoted
from architects.server.errors import Conflict
from architects.tables.model.arranged import ArrangedResult
from architects.tables.model.table import Arrangement

# A game gets the mark "cover" if a stand-in bot made at least this share of any player's choices.
MUCH_COVER = 0.25
_MOST_PIECES = 99


def send(caller: Caller, command: SendResult) -> bool:
    """Returns whether the table's result is now in dispute."""
    if not caller.is_organiser:
        caller.require_person()
    table = caller.evening.table(command.round, command.table)
    caller.require_seat_at(table)
    if not caller.is_organiser:
        caller.require_unfinished()
    corrects = command.type == "result" and caller.is_organiser
    if table.cancelled and not corrects:
        raise Conflict(Text("club.table_cancelled"))
    if table.game_table and table.mode == "phone" and table.result is None and not corrects:
        raise Conflict(Text("club.playing_on_phones"))
    report = _read(caller, table, command)
    table.cancelled = False
    if command.round != TEACHING:
        caller.evening.rounds[command.round].started = True
    result = _correct(table, report) if corrects else _add_report(table, report)
    return bool(result.disputes)


def record_game(evening: Evening, game: ArrangedResult) -> None:
    """Records a finished online game. If different scores were entered meanwhile, this opens a dispute."""
    for round_, _, table in evening.tables():
        if table.game_table != game.table_id:
            continue
        is_in_a_round = evening.has_rounds and round_ != TEACHING
        seats_since = (evening.rounds[round_].table_of(person) for person in table.people)
        if table.cancelled and is_in_a_round and any(seat is not None for seat in seats_since):
            return  # The table was cancelled, and some of its players were reseated in this round.
        played = game.arrangement
        report = Report(scores=played.scores, stages=played.stages, source="game", at=game.at)
        result = _add_report(table, report)
        result.game, result.feats = game.game_id, played.feats
        result.marks = [] if round_ == TEACHING else _marks(played)
        if table.cancelled:
            table.cancelled, result.decision = False, False


def decide(evening: Evening, command: Decide) -> None:
    if command.round == TEACHING:
        raise Conflict(Text("club.teaching_never_counts"))
    evening.table(command.round, command.table).require_result().decision = command.counts


def read_wonders(typed: Sequence[str], seats: int) -> list[str]:
    _require_one_a_seat(typed, seats, "wonders")
    return settings.read_wonders(typed)


def _add_report(table: EveningTable, report: Report) -> Result:
    """The first report becomes the result. A report that differs is a dispute, at most one per sender."""
    if table.result is None:
        return _correct(table, report)
    result = table.result
    others = [each for each in result.disputes if (each.source, each.by) != (report.source, report.by)]
    differing = [] if _agrees(report, result.report) else [report]
    result.disputes = [*others, *differing][-limits.DISPUTES_KEPT :]
    return result


def _agrees(report: Report, standing: Report) -> bool:
    """Whether two reports agree. Stage counts only break ties, so they may differ if the ranking does not."""
    return report.scores == standing.scores and (not report.stages or places(report) == places(standing))


def _correct(table: EveningTable, report: Report) -> Result:
    if table.result is None:
        table.result = Result(report=report)
    result, former = table.result, table.result.report
    # If the new report has the same scores as a dispute, fill in its missing details from that dispute.
    for other in result.disputes:
        if (other.scores, other.stages) == (report.scores, report.stages):
            report.wonders, report.parts = report.wonders or other.wonders, report.parts or other.parts
    if (report.scores, report.stages) != (former.scores, former.stages):
        # Cap the history of replaced reports: keep the first one and the most recent ones.
        earlier = [*result.earlier, former]
        result.earlier = earlier[:1] + earlier[1:][1 - limits.CORRECTIONS_KEPT :]
        result.report = report
    result.report.parts = report.parts or result.report.parts
    result.disputes = []
    table.wonders = report.wonders or table.wonders
    return result


def _marks(played: Arrangement) -> list[Mark]:
    shares = zip(played.bot_choices, played.choices, strict=True)
    marks: list[Mark] = ["cover"] if any(bot and bot >= MUCH_COVER * total for bot, total in shares) else []
    return [*marks, "hints"] if played.hints else marks


def _read(caller: Caller, table: EveningTable, command: SendResult) -> Report:
    seats = len(table.people)
    players = [caller.club.name_of(person) for person in table.people]
    wonders = None if command.wonders is None else read_wonders(command.wonders, seats)
    scores, stages, parts = command.scores, command.stages, None
    if command.count is not None:
        parts = _score_count(command.count, players, wonders or table.wonders)
        scores = [sum(seat.values()) for seat in parts]
        stages = [len(set(seat.built)) for seat in command.count]
    if scores is None:
        raise Problem(Text("request.malformed", field="scores"))
    _require_one_a_seat(scores, seats, "scores")
    _require_one_a_seat(scores if stages is None else stages, seats, "stages")
    for seat, name in enumerate(players):
        if not 0 <= scores[seat] <= limits.SCORE:
            raise Problem(
                Text("club.impossible_score", name=name, score=quoted(scores[seat]), most=limits.SCORE)
            )
        if stages and not 0 <= stages[seat] <= len(names.STAGES):
            raise Problem(Text("club.impossible_stages", name=name, most=len(names.STAGES)))
    return Report(
        scores=scores,
        stages=stages,
        wonders=wonders,
        parts=parts,
        source="organiser" if caller.is_organiser else "member",
        by=caller.person,
        at=caller.now,
    )


def _score_count(count: list[SeatCount], players: list[str], wonders: list[str]) -> list[dict[str, int]]:
    """Converts each seat's score pad entries to points by category."""
    _require_one_a_seat(count, len(players), "scores")
    for seat in count:
        pieces = (seat.blue_3, seat.blue_cat, seat.victories, len(seat.tokens), abs(seat.other))
        known = set(seat.built) <= set(names.STAGES) and set(seat.tokens) <= set(names.TOKENS)
        if not (known and all(0 <= number <= _MOST_PIECES for number in pieces)):
            raise Problem(Text("request.malformed", field="count"))
    pad = score_pad(
        [
            PadColumn(name, wonder, **seat.model_dump(exclude={"other"}))
            for name, wonder, seat in zip(players, wonders, count, strict=True)
        ]
    )
    if pad.faults:
        raise Problem(pad.faults[0].text)
    return [
        {part: score[part] for part in names.SCORE_PARTS} | {"other": seat.other}
        for score, seat in zip(pad.scores, count, strict=True)
        if score
    ]


def _require_one_a_seat(values: Sequence[object], seats: int, what: str) -> None:
    if len(values) != seats:
        raise Problem(Text("club.one_a_seat", what=Text(f"club.list.{what}"), given=len(values), seats=seats))
