"""Prints the win rates of `architects simulate`, as a table or as JSON."""

import json
from typing import Any

from rich import box
from rich.table import Table as Grid

from architects.cli.console import language, out, say
from architects.game.settings import rules_name
from architects.game.wording import describe_rules
from architects.lab.bot_specs import labels
from architects.lab.simulation.estimates import Estimate
from architects.lab.simulation.totals import Totals


def print_json(totals: Totals) -> None:
    def under(place: int) -> dict[str, Any]:
        bots = [
            {"name": entrant.name, "win_rate": rate.value, "ci95": [rate.low, rate.high]}
            for entrant, rate in zip(totals.plan.entrants, _rates(totals, place), strict=True)
        ]
        rules = rules_name(totals.plan.rule_sets[place])
        return {
            "rules": rules,
            "games": totals.games,
            "decisions": int(totals.decisions[place]),
            "bots": bots,
        }

    result = under(0) | {"seconds": totals.seconds, "seed": totals.plan.seed}
    print(json.dumps(result | {"compare": under(1)} if len(totals.plan.rule_sets) > 1 else result))


def print_grid(totals: Totals) -> None:
    plan = totals.plan
    for place, rules in enumerate(plan.rule_sets):
        heading = say(
            "simulate.heading", games=f"{totals.games:,}", rules=describe_rules(rules), seed=plan.seed
        )
        grid = Grid(say("simulate.bot"), box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
        grid.add_column(say("simulate.wins"), justify="right")
        grid.add_column(say("simulate.interval"), justify="right")
        for label, rate in zip(labels(plan.entrants, language()), _rates(totals, place), strict=True):
            grid.add_row(label, f"{rate.value:.1%}", f"{rate.low:.1%} – {rate.high:.1%}")
        out.print(heading, style="bold", soft_wrap=True)
        out.print(grid, "")
    out.print(say("simulate.speed", decisions=f"{totals.decisions.sum():,}", seconds=f"{totals.seconds:.2f}"))


def _rates(totals: Totals, place: int) -> list[Estimate]:
    return [rate for entrant in range(totals.plan.seats) if (rate := totals.bots.rate(entrant, place))]
