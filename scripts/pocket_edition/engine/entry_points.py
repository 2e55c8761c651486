"""The engine's entry points: the compiled functions that plain Python calls. The warm-up declares them."""

import dis
import pkgutil
from collections.abc import Iterator
from importlib import import_module
from itertools import pairwise
from types import CodeType, ModuleType
from typing import Any

from numba.extending import is_jitted

import architects
from architects.bots.heuristics.dispatch import choose_by_playouts
from architects.tables.live.warm_up import warm_up

_NOT_SHIPPED = ("__main__", "cli", "hosting", "lab", "pocket")
_NEVER_CALLED = {choose_by_playouts}  # Only the lab offers the `flat` bot.


def compiled_entry_points() -> dict[str, Any]:
    """Map each entry point's full name to Numba's compile result."""
    warm_up()
    found = {}
    for name, function in called_from_python().items():
        if len(function.overloads) != 1:
            raise SystemExit(
                f"{name} is called from Python, so tables/live/warm_up.py must call it, with one set of"
                f" argument types. It has {len(function.overloads)}."
            )
        (found[name],) = function.overloads.values()
    return found


def called_from_python() -> dict[str, Any]:
    """The compiled functions that any plain function of the application refers to, by their full names."""
    functions = {each for module in _shipped_modules() for each in _referred_to(module)} - _NEVER_CALLED
    return dict(sorted((f"{each.__module__}.{each.__name__}", each) for each in functions))


def _shipped_modules() -> Iterator[ModuleType]:
    for top in pkgutil.iter_modules(architects.__path__):
        if top.name not in _NOT_SHIPPED:
            yield (package := import_module(f"architects.{top.name}"))
            for each in pkgutil.walk_packages(getattr(package, "__path__", []), f"{package.__name__}."):
                yield import_module(each.name)


def _referred_to(module: ModuleType) -> Iterator[Any]:
    names = vars(module)
    waiting = [module.__loader__.get_code(module.__name__)]  # type: ignore[union-attr]
    while waiting:
        code = waiting.pop()
        inner = (each for each in code.co_consts if isinstance(each, CodeType))
        waiting += (each for each in inner if not is_jitted(names.get(each.co_qualname)))
        for step, following in pairwise(dis.get_instructions(code)):
            value = names.get(step.argval) if step.opname == "LOAD_GLOBAL" else None
            if isinstance(value, ModuleType) and following.opname in ("LOAD_ATTR", "LOAD_METHOD"):
                value = vars(value).get(following.argval)
            if is_jitted(value):
                yield value
