"""Prints the waits from the longest, and the manual's short table of them."""

import re
from statistics import fmean

from benchmarks.checkouts import THIS
from benchmarks.waits.bench import Timing

PATIENCE_SECONDS = 0.2
MANUAL = THIS.root / "docs/programmers/performance.md"
_LONGEST = 8  # The manual's rows.

Key = tuple[str, str, str]  # The wait, the interface, and the input's size.
Results = dict[Key, list[Timing]]


def _mean(timings: list[Timing], field: str) -> float | None:
    figures = [figure for each in timings if (figure := getattr(each, field)) is not None]
    return fmean(figures) if figures else None


def _figure(seconds: float | None) -> str:
    return (
        "" if seconds is None else f"{seconds:.3g}" if seconds >= 0.001 or not seconds else f"{seconds:.5f}"
    )


def _ratio(own: list[Timing], other: list[Timing], field: str) -> str:
    ours, theirs = _mean(own, field), _mean(other, field)
    return f"{ours / theirs:.2f}" if ours and theirs else ""


def _silence(timings: list[Timing]) -> float | None:
    return max((each.silence for each in timings if each.silence is not None), default=None)


def _table(columns: list[str], rows: list[list[str]]) -> None:
    print(f"\n| {' | '.join(columns)} |\n{'|---' * len(columns)}|")
    for row in rows:
        print(f"| {' | '.join(row)} |")


def _longest_first(results: Results) -> list[Key]:
    return sorted(results, key=lambda key: -fmean(each.seconds for each in results[key]))


def print_all(ours: Results, theirs: Results | None) -> None:
    columns, rows = ["Wait", "Through", "Input", "Mean, s", "Processor, s", "Most without progress, s"], []
    for key in _longest_first(ours):
        own = ours[key]
        rows.append([*key, *map(_figure, (_mean(own, "seconds"), _mean(own, "processor"), _silence(own)))])
        if theirs is not None:
            other = theirs.get(key, [])
            ratios = [_ratio(own, other, field) for field in ("seconds", "processor")]
            rows[-1] += [_figure(_mean(other, "seconds")), *ratios, _figure(_silence(other))]
    compared = ["The other, s", "Ratio", "Processor ratio", "The other without progress, s"]
    _table(columns + (compared if theirs is not None else []), rows)


def print_silent_taps(results: Results) -> None:
    taps = {key: _silence(each) for key, each in results.items() if key[1] == "page"}
    if taps := {key: silence for key, silence in taps.items() if silence is not None}:
        silent = [", ".join(filter(None, key[::2])) for key in taps if taps[key] > PATIENCE_SECONDS]
        print(f"\nOf {len(taps)} taps on the served page, {len(silent)} showed no progress", end=" ")
        print(f"for over {PATIENCE_SECONDS} s. The most was {max(taps.values()):.2f} s.", *silent, sep="\n")


def print_for_the_manual(results: Results) -> None:
    """Each wait's longest input. The reasons are those that the manual gives now."""
    section = MANUAL.read_text(encoding="utf-8").partition("\n## Waits\n")[2].partition("\n## ")[0]
    rows = re.findall(r"^\| (.+?) \| (.+?) \|.*\| (.*?) ?\|$", section, re.M)
    reasons = {(wait, interface): why for wait, interface, why in rows}
    longest: dict[tuple[str, str], list[str]] = {}
    for key in _longest_first(results):
        longest.setdefault(key[:2], [*key, f"{_mean(results[key], 'seconds'):.1f}", reasons.get(key[:2], "")])
    _table(["Wait", "Through", "Input", "Seconds", "Why"], list(longest.values())[:_LONGEST])
