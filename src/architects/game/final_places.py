"""Ranks the players at the end of a game, using the rules' tie-break."""

import inspect
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from architects.game.positions.text import read_position
from architects.rules.scoring import standing

_standing = inspect.unwrap(standing)  # The plain Python function, so that no Numba compile is needed.


def places(results: Sequence[tuple[int, int]]) -> list[int]:
    """Each player's place (1 is first), given their (points, stages built). Tied players share a place."""
    standings = [_standing(points, stages) for points, stages in results]
    return [1 + sum(other > own for other in standings) for own in standings]


def places_in(record: Mapping[str, Any]) -> list[tuple[int, int]]:
    """Each seat's score and place, read from a checked record of a finished game without replaying it."""
    scores = record["events"][-1]["scores"]
    stages = Counter(event["seat"] for event in record["events"] if event["type"] == "build")
    if "start" in record:
        stages.update(
            {seat: len(each.built) for seat, each in enumerate(read_position(record["start"]).seats)}
        )
    return list(
        zip(scores, places([(score, stages[seat]) for seat, score in enumerate(scores)]), strict=True)
    )
