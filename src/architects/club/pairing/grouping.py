"""Who shares a table: a tabu search over swaps of two people."""

from collections.abc import Mapping, Sequence
from random import Random

from architects.club.pairing.history import PairingHistory

# The aims in order, as costs. Last comes the spread of points at a table, which is at most a few units.
_REPEATED_OPPONENT = 10_000.0
_FIRST_AGAIN = 1_000.0
_SMALL_TABLE_AGAIN = 5.0

_STEPS_WITHOUT_GAIN = 400
_MOST_STEPS = 4000
_UPHILL = 0.05  # How often a swap that makes things worse is made, to leave a dead end.
_TIE = 1e-9


def group(
    points: Mapping[str, float], sizes: Sequence[int], past: Mapping[str, PairingHistory], dice: Random
) -> list[list[str]]:
    """Tables of these sizes, the leaders' first."""
    people = sorted(dice.sample(list(points), len(points)), key=lambda person: -points[person])
    grouping = _Grouping(people, points, sizes, past)
    _remove_repeats(grouping, dice)
    _bring_equals_together(grouping)
    tables = [[people[member] for member in table] for table in grouping.tables]
    return sorted(tables, key=lambda table: -sum(points[person] for person in table) / len(table))


class _Grouping:
    """People by number at tables, with the sums that price a swap without adding everything up again."""

    def __init__(
        self,
        people: list[str],
        points: Mapping[str, float],
        sizes: Sequence[int],
        past: Mapping[str, PairingHistory],
    ) -> None:
        span = points[people[0]] - points[people[-1]] or 1
        self._points = [points[person] / span for person in people]
        self._met = [[past[person].opponents.get(other, 0) for other in people] for person in people]
        self._firsts = [past[person].first_seats for person in people]
        self._small = [past[person].small_tables * _SMALL_TABLE_AGAIN for person in people]
        self._is_small = [size < max(sizes) for size in sizes]
        # With fewer tables than seats at one, everybody meets somebody again, so first seats matter more.
        self._first_again = _FIRST_AGAIN if len(sizes) >= max(sizes) else 5 * _REPEATED_OPPONENT
        self._fewest_firsts = sum(sorted(self._firsts)[: len(sizes)])
        self.table_of = [table for table, size in enumerate(sizes) for _ in range(size)]
        self.tables = [[p for p, at in enumerate(self.table_of) if at == t] for t in range(len(sizes))]
        self._met_at = [[sum(met[other] for other in table) for table in self.tables] for met in self._met]
        self._totals = [sum(self._points[person] for person in table) for table in self.tables]

    def faults(self) -> float:
        """The cost of repeated opponents, and of first seats that other tables would spare."""
        repeats = sum(self._met_at[person][table] for person, table in enumerate(self.table_of)) / 2
        firsts = sum(map(self._first, self.tables)) - self._fewest_firsts
        return _REPEATED_OPPONENT * repeats + self._first_again * firsts

    def at_fault(self) -> list[int]:
        fewest = min(self._firsts)
        return [
            person
            for person, table in enumerate(self.table_of)
            if self._met_at[person][table] or self._first(self.tables[table]) > fewest
        ]

    def price(self, a: int, b: int) -> tuple[float, float]:
        """What a swap adds to the faults, and to the lesser costs."""
        here, there = self.table_of[a], self.table_of[b]
        met_a, met_b = self._met_at[a], self._met_at[b]
        repeats = met_a[there] + met_b[here] - met_a[here] - met_b[there] - 2 * self._met[a][b]
        faults = _REPEATED_OPPONENT * repeats
        if self._firsts[a] != self._firsts[b]:
            faults += self._first_again * (self._first_after(a, b) + self._first_after(b, a))
        moved = self._points[b] - self._points[a]
        spread = moved * (
            (2 * self._totals[there] - moved) / len(self.tables[there])
            - (2 * self._totals[here] + moved) / len(self.tables[here])
        )
        small = (self._is_small[here] - self._is_small[there]) * (self._small[b] - self._small[a])
        return faults, spread + small

    def swap(self, a: int, b: int) -> None:
        here, there = self.table_of[a], self.table_of[b]
        for table, leaves, comes in ((here, a, b), (there, b, a)):
            self.tables[table][self.tables[table].index(leaves)] = comes
            self.table_of[comes] = table
            self._totals[table] += self._points[comes] - self._points[leaves]
            for met, met_at in zip(self._met, self._met_at, strict=True):
                met_at[table] += met[comes] - met[leaves]

    def _first(self, table: list[int]) -> int:
        """How often the table's first seat will have gone first before."""
        return min(self._firsts[person] for person in table)

    def _first_after(self, leaves: int, comes: int) -> int:
        table = self.tables[self.table_of[leaves]]
        return self._first([comes if person == leaves else person for person in table]) - self._first(table)


def _remove_repeats(grouping: _Grouping, dice: Random) -> None:
    """Moves somebody at fault to the best other table, even a worse one, and keeps the best that it saw."""
    count = len(grouping.table_of)
    faults = fewest = grouping.faults()
    since_best: list[tuple[int, int]] = []
    barred: dict[tuple[int, int], int] = {}  # Until which step a person may not return to a table.
    for step in range(_MOST_STEPS):
        if not fewest or len(since_best) > _STEPS_WITHOUT_GAIN:
            break
        a = dice.choice(grouping.at_fault())
        here = grouping.table_of[a]
        swaps = [
            (grouping.price(a, b), b)
            for b, there in enumerate(grouping.table_of)
            if there != here and barred.get((a, there), 0) <= step and barred.get((b, here), 0) <= step
        ]
        if not swaps:
            continue
        (added, _), b = min(swaps, key=lambda swap: (swap[0][0], swap[0][1] + dice.random() * step / count))
        if added > 0 and dice.random() > _UPHILL:
            continue
        barred[a, here] = barred[b, grouping.table_of[b]] = step + dice.randint(2, 4)
        grouping.swap(a, b)
        since_best.append((a, b))
        faults += added
        if faults < fewest:
            fewest, since_best = faults, []
    for a, b in reversed(since_best):
        grouping.swap(a, b)


def _bring_equals_together(grouping: _Grouping) -> None:
    """Makes every swap that helps, until none does."""
    count, improved = len(grouping.table_of), True
    while improved:
        improved = False
        for a in range(count):
            for b in range(a):
                if grouping.table_of[a] != grouping.table_of[b] and sum(grouping.price(a, b)) < -_TIE:
                    grouping.swap(a, b)
                    improved = True
