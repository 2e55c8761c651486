"""`architects replay`: check a file of records and show its games."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from architects.cli.console import compiling_notice, err, language, out, progress, say
from architects.locales import Text

if TYPE_CHECKING:
    from architects.game.replay import Replay


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help=say("cli.replay.help.file"))],
    as_json: Annotated[bool, typer.Option("--json", help=say("cli.replay.help.json"))] = False,
    brief: Annotated[bool, typer.Option("--brief", help=say("cli.replay.help.brief"))] = False,
) -> None:
    from architects.game.errors import InvalidRecord
    from architects.game.records import stream_records
    from architects.game.replay import Replay

    all_right = True
    with compiling_notice(), progress() as bars:
        task = bars.add_task(say("cli.replay.checking"), total=None, visible=not out.is_terminal)
        for number, record in enumerate(stream_records(file), 1):
            try:
                replay = Replay(record)
            except InvalidRecord as fault:
                # One bad game does not hide the verdict on the rest.
                err.print(say("cli.replay.bad_game", number=number, reason=fault.text), soft_wrap=True)
                all_right = False
                continue
            if as_json:
                print(json.dumps(_result(number, replay)))
            else:
                _show(number, replay, brief)
            bars.advance(task)
    if not all_right:
        raise typer.Exit(1)


def _result(number: int, replay: "Replay") -> dict[str, object]:
    return {
        "game": number,
        "wonders": replay.wonders,
        "finished": replay.is_over,
        "scores": replay.scores,
        "winners": replay.winners,
    }


def _show(number: int, replay: "Replay", brief: bool) -> None:
    from architects.game.drawing import Drawing
    from architects.game.wording import describe_rules

    players = [Text(f"wonder.{wonder}") for wonder in replay.wonders]
    heading = say("cli.replay.heading", number=number, players=players, rules=describe_rules(replay.rules))
    out.print(heading, style="bold", soft_wrap=True)
    if not brief:
        out.print("\n".join(_log(replay, players)), soft_wrap=True, end="\n\n")
    points = [seat.points for seat in replay.tallies]
    out.print(Drawing(language()).scores(replay.wonders, points, replay.winners))
    winners = [players[seat] for seat in replay.winners]
    out.print(
        say("cli.replay.winners", who=winners, count=len(winners))
        if winners
        else say("cli.replay.unfinished")
    )
    out.print()


def _log(replay: "Replay", players: list[Text]) -> Iterator[str]:
    from architects.game.wording import describe_event

    turn, margin, spoken = 0, "", language()
    for event in replay.events:
        if event["type"] == "turn":
            turn += 1
            margin = str(turn)
        for line in describe_event(event, players):
            yield f"{margin:>4}  {line.render(spoken)}"
            margin = ""
