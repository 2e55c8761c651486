"""The dials that tell one level from another. `python -m benchmarks.levels --tune` writes `dials.json`."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from architects.jit.structs import blank, struct_type

DIALS_FILE = Path(__file__).with_name("dials.json")


class Dials:
    """Each runs from 0 to 1. With full foresight and the rest at 0, the bot is `hard`."""

    foresight: float  # How far it goes by its chance of winning, and not by the points at hand.
    building: float  # How much it likes a move that builds, or brings a stage nearer.
    forgetting: float  # The share of its choices in which it overlooks its neighbours' cards.
    blur: float  # How far apart two moves can be and still look alike to it.


DIALS = struct_type(Dials)


def new_dials(levels: Sequence[Mapping[str, float]]) -> list[Dials]:
    """An array, from level 1 up. Compiled code is handed it, so new settings compile nothing."""
    dials = blank(DIALS, len(levels))
    dials[:] = [tuple(level[dial] for dial in Dials.__annotations__) for level in levels]
    return dials  # type: ignore[no-any-return]


@cache
def shipped_dials() -> list[Dials]:
    return new_dials(list(json.loads(DIALS_FILE.read_bytes()).values()))
