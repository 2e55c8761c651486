"""Why one move is better than another. The search decides that it is; every reason is a fact of the rules."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice

from architects.coach.forecast import Forecast
from architects.coach.forecast.measures import Measure
from architects.coach.hints.threats import denial
from architects.coach.outlook import outlook
from architects.coach.previews import facts_of, forecasts_of
from architects.game import names
from architects.game.move import Move
from architects.game.view import View
from architects.game.wording import card_names, card_phrase, describe_move, token_name
from architects.locales import Text
from architects.rules.components import STAGES, Card

AS_GOOD = 0.005  # Closer than this, the search cannot tell two moves apart.
_MOST_REASONS = 2


def explain(view: View, best: Move, other: Move, gap: float) -> list[Text]:
    """A sentence or two for `best`, whose chance is `gap` above that of `other`."""
    turns = forecasts_of(view)
    facts = facts_of(view, {move: turns[move] for move in (best, other)})
    good = [fact for fact in facts[best] if fact.tone == "good" and fact.kind != "effect"]
    if good and good[0].kind == "end" and good[0].chance == 1:
        return [good[0].detail]
    theirs = [fact.text for fact in facts[other]]
    gains = [fact.detail for fact in good if fact.text not in theirs]
    if len(turns[best]) > 1:  # Of all that a blind move might do, the most important is enough.
        gains = gains[:1]
    reasons = chain(
        _danger(view, turns, best, other),
        denial(view, best),
        gains,
        _groundwork(view, best, other, turns[best]),
    )
    told = list(islice(reasons, _MOST_REASONS)) or [fact.detail for fact in good[:1]]
    if gap < AS_GOOD:
        return [*told, Text("hint.as_good", move=describe_move(other, view))]
    return told or [Text("hint.later")]


def _danger(view: View, turns: dict[Move, list[Forecast]], best: Move, other: Move) -> Iterator[Text]:
    losing = [turn.least[Measure.LOSES] for turn in turns[other]]
    if any(losing) and not any(turn.risked[Measure.LOSES] for turn in turns[best]):
        yield Text("hint.would_lose" if all(losing) else "hint.could_lose", move=describe_move(other, view))


def _groundwork(view: View, best: Move, other: Move, turns: list[Forecast]) -> Iterator[Text]:
    """What a move prepares, where it gains nothing at once."""
    if best.token == "stack":
        yield Text("hint.stack", count=view.stack)
    elif best.token:
        yield Text("hint.token", token=token_name(best.token), effect=Text(f"token.{best.token}.effect"))
    elif best.kind == other.kind and (kept := Counter(other.paid) - Counter(best.paid)):
        yield Text("hint.keeps", cards=card_names(kept.elements()))
    elif best.kind == "take" and other.paid:
        yield Text("hint.pick_first")
    elif card := view.card_for(best):
        yield from _for_card(view, card, turns[0])
    elif best.kind == "take":
        short = _short(view)
        useful = [turn for turn in turns if turn.least[Measure.BUILDS] or turn.most[Measure.SHORT] < short]
        if short > 1 and useful:
            count, total = (sum(turn.ways for turn in some) for some in (useful, turns))
            yield Text("hint.draw_nearer", count=count, total=total)
    if best.deck == names.CENTRAL_DECK and other.deck in ("left", "right"):
        yield Text("hint.no_new_card")


def _for_card(view: View, card: str, turn: Forecast) -> Iterator[Text]:
    assert view.to_move is not None
    kind, players = names.CARDS.index(card), view.players
    if kind <= Card.GOLD and not turn.least[Measure.BUILDS] and not turn.least[Measure.ENDS]:
        if 0 < turn.least[Measure.SHORT] == turn.most[Measure.SHORT] < _short(view):
            yield Text("hint.nearer", count=turn.least[Measure.SHORT])
        elif not turn.most[Measure.BUILDS] and len(players[view.to_move].built) < STAGES - 1:
            yield Text("hint.for_later", card=card_phrase(card))
    elif Card.GOLD < kind < Card.BLUE_3 and not turn.most[Measure.TOKENS] and view.row:
        yield Text("hint.green", card=Text(f"card.{card}"))
    elif kind >= Card.SHIELD and not turn.least[Measure.BATTLES]:
        beside = dict.fromkeys((view.to_move + step) % len(players) for step in (1, -1))
        theirs = [
            Text("hint.shields.of", who=Text(f"wonder.{players[seat].wonder}"), count=players[seat].shields)
            for seat in beside
        ]
        yield Text("hint.shields", count=players[view.to_move].shields + 1, theirs=theirs)


def _short(view: View) -> int:
    """How many resources the mover's nearest stage lacks."""
    return min((need["slots"].count(None) for need in outlook(view)["needs"][view.to_move]), default=0)
