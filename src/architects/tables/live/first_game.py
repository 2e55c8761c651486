"""The compiled functions that are quick enough as plain Python, so that a first game need not wait for them.

The slowest are a turn's previews, at about 25 ms.
"""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any

from architects.jit.plain_python import instead_of_compiling

_QUICK = (
    "architects.rules.",
    "architects.game.",
    "architects.coach.forecast.",
    "architects.coach.outlook.",
    "architects.bots.heuristics.dispatch.choose_by_rules",
    "architects.bots.heuristics.dispatch.seed_rngs",
)


def is_quick(function: Callable[..., object]) -> bool:
    return f"{function.__module__}.{function.__name__}".startswith(_QUICK)


def without_waiting() -> AbstractContextManager[None]:
    """In this block, a quick function that is not in the cache runs as plain Python, and is not compiled."""
    missing: set[Any] = set()

    def runs_plain(function: Any, arguments: tuple[object, ...]) -> bool:
        if function not in missing and is_quick(function) and not function.is_cached_for(arguments):
            missing.add(function)
        return function in missing

    return instead_of_compiling(runs_plain)
