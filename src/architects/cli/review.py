"""`architects review`: analyse the finished games in a file, separating luck from mistakes."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.table import Table as Grid

from architects.cli.console import compiling_notice, language, out, progress, say, tell
from architects.cli.record_files import each_game, heading
from architects.locales import Text

if TYPE_CHECKING:
    from architects.coach.review import Review, SeatReview
    from architects.coach.review.choice import Choice
    from architects.game.replay import Replay

_SPARKS = "▁▂▃▄▅▆▇█"
_LONGEST_GRAPH = 60


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help=say("cli.replay.help.file"))],
    as_json: Annotated[bool, typer.Option("--json", help=say("cli.replay.help.json"))] = False,
) -> None:
    from architects.bots.network.weight_files import shipped_networks
    from architects.coach.review import Review
    from architects.coach.review.judging import FinishedGame
    from architects.coach.review.report import report
    from architects.coach.review.threads import judge_on_threads

    shipped_networks()  # Load the weights now, so that a damaged file is reported once and not for each game.
    with compiling_notice(), progress() as bars:
        task = bars.add_task("", total=None)

        def review_game(number: int, replay: "Replay") -> None:
            bars.reset(task, description=say("cli.review.working", number=number))
            game = FinishedGame(replay)
            bars.update(task, total=len(game.choices))
            review = Review(game, judge_on_threads(game, lambda *_: bars.advance(task)))
            if as_json:
                print(json.dumps(report(number, replay, review)), flush=True)
            else:
                _show(number, replay, review)

        each_game(file, review_game)


def _show(number: int, replay: "Replay", review: "Review") -> None:
    out.print(heading(number, replay), style="bold", soft_wrap=True)
    graph = Grid.grid(padding=(0, 2))
    for seat, wonder in enumerate(replay.wonders):
        result = "cli.review.won" if seat in replay.winners else "cli.review.scored"
        line = _sparkline([chances[seat] for chances in review.chances])
        graph.add_row(say(f"wonder.{wonder}"), line, say(result, points=replay.scores[seat]))
    out.print(say("review.graph"), graph, "", sep="\n")
    for wonder, reviewed in zip(replay.wonders, review.seats, strict=True):
        _show_seat(wonder, reviewed, len(review.seats))
    if unjudged := sum(not choice.is_judged for choice in review.choices):
        out.print(say("cli.review.unjudged", count=unjudged), "", sep="\n", soft_wrap=True)


def _sparkline(chances: list[float]) -> str:
    width = min(len(chances), _LONGEST_GRAPH, max(10, out.width - 36))
    shown = [chances[round(place * (len(chances) - 1) / (width - 1))] for place in range(width)]
    return "".join(_SPARKS[round(chance * (len(_SPARKS) - 1))] for chance in shown)


def _show_seat(wonder: str, reviewed: "SeatReview", seats: int) -> None:
    from architects.coach.review.accuracy import likeness_of, title_of, whole_percent
    from architects.coach.review.turning_points import Draw

    verdict = Text("review.no_accuracy")
    if (accuracy := reviewed.accuracy) is not None:
        words = {"title": title_of(accuracy), "likeness": likeness_of(accuracy, seats)}
        verdict = Text("cli.review.accuracy", percent=whole_percent(accuracy), **words)
    lead = say("cli.review.seat", who=Text(f"wonder.{wonder}"), verdict=verdict, luck=reviewed.luck_in_words)
    out.print(lead, style="bold", soft_wrap=True)
    totals = Text("cli.review.figures", luck=_signed(reviewed.luck), loss=round(100 * reviewed.loss))
    grades = [
        Text("review.count", grade=Text(f"review.grade.{grade}"), count=count)
        for grade, count in reviewed.grades.items()
        if count
    ]
    tell("  " + say("draw.list", items=[totals, *grades]))
    for kind, swing, cause in reviewed.turning_points:
        if isinstance(cause, Draw):
            line = say("cli.review.draw", turn=cause.turn, swing=_signed(swing), what=cause.text)
            tell("  " + line)
        elif kind == "slip":
            _show_choice(cause)
    out.print()


def _signed(chance: float) -> str:
    return f"{round(100 * chance):+}".replace("-", "−")


def _show_choice(choice: "Choice") -> None:
    from architects.game.wording import describe_move

    played, best = (describe_move(move, choice.view) for move in (choice.played, choice.best))
    loss = f"{100 * choice.loss:.1f}"
    tell("  " + say("cli.review.choice", turn=choice.view.turn, loss=loss, played=played))
    reasons = say("sentence.separator").join(reason.text.render(language()) for reason in choice.reasons)
    tell("    " + say("cli.review.better", best=best, why=reasons))
