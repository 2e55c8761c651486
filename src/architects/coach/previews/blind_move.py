"""The facts of a blind move: for each thing that it could do, the cards or tokens that would do it."""

from collections.abc import Callable, Iterator
from math import comb
from typing import NamedTuple

from architects.coach.forecast import Forecast
from architects.coach.forecast.measures import Measure
from architects.coach.previews.fact import Fact, Promise, Tone
from architects.coach.previews.known_card import Mover
from architects.game import names
from architects.locales import Text
from architects.rules.components import BROWSED_CARDS


class _Question(NamedTuple):
    key: str
    kind: str
    tone: Tone
    holds: Callable[[list[int]], object]  # Of a forecast's `least`.
    promise: Promise


def _questions(seat: int) -> list[_Question]:
    """Most important first. No card answers two questions of one kind."""
    won, victories = Measure.VICTORIES + seat, f"victories.{seat}"
    return [
        _Question("lose", "end", "warning", lambda least: least[Measure.LOSES], {"loses": (1, 1)}),
        _Question("win", "end", "good", lambda least: least[Measure.WINS], {"wins": (1, None)}),
        _Question("end", "end", "warning", lambda least: least[Measure.ENDS], {"ends": (1, 1)}),
        _Question("build", "build", "good", lambda least: least[Measure.BUILDS], {"stages": (1, None)}),
        _Question("token", "token", "good", lambda least: least[Measure.TOKENS], {"tokens": (1, None)}),
        _Question("victory", "battle", "good", lambda least: least[won], {victories: (1, None)}),
        _Question(
            "battle", "battle", "neutral", lambda least: least[Measure.BATTLES], {"battles": (1, None)}
        ),
        _Question("pick", "pick", "good", lambda least: least[Measure.PICKS], {"picks": (1, None)}),
        _Question("cat", "cat", "good", lambda least: least[Measure.CAT], {"cat": (1, 1)}),
        _Question("points", "points", "good", lambda least: least[Measure.POINTS], {"points": (1, None)}),
    ]


def draw_odds(turns: list[Forecast], mover: Mover, tokens: bool) -> list[Fact]:
    """For the central deck's top card, or with `tokens` the stack's top token."""
    total = sum(turn.ways for turn in turns)
    heap, labels = ("stack", names.TOKENS) if tokens else ("deck", names.CARDS)
    facts = []
    for question, hits in _answers(turns, mover):
        if tokens and question.key == "token":
            continue
        ways = sum(turn.ways for turn in hits)
        outcomes = [labels[turn.outcome] for turn in hits]
        detail = Text(
            f"preview.odds.{heap}" if ways < total else "preview.odds.all",
            count=ways,
            total=total,
            which=[Text(f"{'token' if tokens else 'card'}.{name}") for name in outcomes],
            does=Text(f"preview.odds.{question.key}.detail"),
        )
        facts.append(_fact(question, ways / total, detail, outcomes))
    return facts


def browse_odds(turns: list[Forecast], mover: Mover, top: int) -> list[Fact]:
    """For Halicarnassus: the odds of finding a card to keep that does each good thing."""
    below = sum(turn.ways for turn in turns) - 1
    looked = min(BROWSED_CARDS - 1, below)
    facts = []
    for question, hits in _answers(turns, mover):
        if question.tone != "good":  # Another card can be kept instead.
            continue
        chance = 1.0
        if all(turn.outcome != top for turn in hits):
            chance -= comb(below - sum(turn.ways for turn in hits), looked) / comb(below, looked)
        outcomes = [names.CARDS[turn.outcome] for turn in hits]
        detail = Text(
            "preview.odds.browse",
            percent=percent(chance),
            which=[Text(f"card.{name}") for name in outcomes],
            does=Text(f"preview.odds.{question.key}.detail"),
        )
        facts.append(_fact(question, chance, detail, outcomes))
    return facts


def percent(chance: float) -> int:
    """Rounded, but never to a certainty that is not one."""
    return round(100 * chance) if chance in (0, 1) else min(99, max(1, round(100 * chance)))


def _answers(turns: list[Forecast], mover: Mover) -> Iterator[tuple[_Question, list[Forecast]]]:
    told: set[tuple[str, int]] = set()
    for question in _questions(mover.seat):
        hits = [
            turn for turn in turns if question.holds(turn.least) and (question.kind, turn.outcome) not in told
        ]
        if hits:
            told.update((question.kind, turn.outcome) for turn in hits)
            yield question, hits


def _fact(question: _Question, chance: float, detail: Text, outcomes: list[str]) -> Fact:
    text = Text(f"preview.odds.{question.key}", percent=percent(chance))
    return Fact(question.kind, question.tone, text, detail, question.promise, "sure", chance, outcomes)
