"""`architects review`: tell luck from mistakes in a file's finished games."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from rich.table import Table

from architects.cli.console import compiling_notice, language, out, progress, say
from architects.cli.record_files import each_game, heading
from architects.locales import Text

if TYPE_CHECKING:
    from architects.coach.review import Choice, Review, SeatReview
    from architects.game.replay import Replay

_SPARKS = "▁▂▃▄▅▆▇█"
_LONGEST_GRAPH = 60


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help=say("cli.replay.help.file"))],
    as_json: Annotated[bool, typer.Option("--json", help=say("cli.replay.help.json"))] = False,
) -> None:
    from architects.bots.network.weight_files import shipped_networks
    from architects.coach.review import FinishedGame, Review, judge

    shipped_networks()  # Damaged weights are one fault, not one for each game.
    with compiling_notice(), progress() as bars:
        task = bars.add_task("", total=None)

        def review_game(number: int, replay: "Replay") -> None:
            bars.reset(task, description=say("cli.review.working", number=number))
            game = FinishedGame(replay)
            review = Review(
                game, judge(game, lambda done, total: bars.update(task, completed=done, total=total))
            )
            if as_json:
                print(json.dumps(_result(number, replay, review)), flush=True)
            else:
                _show(number, replay, review)

        each_game(file, review_game)


def _result(number: int, replay: "Replay", review: "Review") -> dict[str, Any]:
    seats = [
        {"wonder": wonder, "score": score} | reviewed.to_dict()
        for wonder, score, reviewed in zip(replay.wonders, replay.scores, review.seats, strict=True)
    ]
    return {"game": number, "winners": replay.winners, "seats": seats}


def _show(number: int, replay: "Replay", review: "Review") -> None:
    out.print(heading(number, replay), style="bold", soft_wrap=True)
    graph = Table.grid(padding=(0, 2))
    for seat, wonder in enumerate(replay.wonders):
        result = "cli.review.won" if seat in replay.winners else "cli.review.scored"
        line = _sparkline([chances[seat] for chances in review.chances])
        graph.add_row(say(f"wonder.{wonder}"), line, say(result, points=replay.scores[seat]))
    out.print(say("review.graph"), graph, "", sep="\n")
    for wonder, reviewed in zip(replay.wonders, review.seats, strict=True):
        _show_seat(wonder, reviewed)


def _sparkline(chances: list[float]) -> str:
    width = min(len(chances), _LONGEST_GRAPH, max(10, out.width - 36))
    shown = [chances[round(place * (len(chances) - 1) / (width - 1))] for place in range(width)]
    return "".join(_SPARKS[round(chance * (len(_SPARKS) - 1))] for chance in shown)


def _show_seat(wonder: str, reviewed: "SeatReview") -> None:
    out.print(say("cli.review.seat", who=Text(f"wonder.{wonder}"), sentence=reviewed.sentence), style="bold")
    grades = [
        Text("review.count", grade=Text(f"review.grade.{grade}"), count=count)
        for grade, count in reviewed.grades.items()
        if count
    ]
    out.print("  " + say("draw.list", items=grades))
    for choice in reviewed.costliest:
        _show_choice(choice)
    out.print()


def _show_choice(choice: "Choice") -> None:
    from architects.game.wording import describe_move

    played, best = (describe_move(move, choice.view) for move in (choice.played, choice.best))
    loss = f"{100 * choice.loss:.1f}"
    out.print(
        "  " + say("cli.review.choice", turn=choice.view.turn, loss=loss, played=played), soft_wrap=True
    )
    reasons = say("sentence.separator").join(reason.text.render(language()) for reason in choice.reasons())
    out.print("    " + say("cli.review.better", best=best, why=reasons), soft_wrap=True)
