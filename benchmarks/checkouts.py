"""Runs another checkout's code in this Python, for the benchmarks that measure two side by side."""

import argparse
import os
import statistics
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple


class Checkout(NamedTuple):
    root: Path
    cache: str | None = None  # Where its compiled code is kept.

    @property
    def env(self) -> dict[str, str]:
        """What a process needs, beside our own environment, to import this checkout's code."""
        root = self.root.resolve()
        path = {"PYTHONPATH": os.pathsep.join([str(root / "src"), str(root)])}
        return path | ({"ARCHITECTS_CACHE": self.cache} if self.cache else {})


THIS = Checkout(Path(__file__).parents[1])


def add_other_checkout(parser: argparse.ArgumentParser, required: bool = True) -> None:
    parser.add_argument(
        "other", type=Path, nargs=None if required else "?", metavar="PATH", help="a checkout"
    )
    parser.add_argument("--cache", metavar="FOLDER", help="where its compiled code is kept")


def median_and_range(ratios: Sequence[float]) -> str:
    return f"{statistics.median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"
