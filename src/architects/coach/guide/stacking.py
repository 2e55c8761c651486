"""Playing a game from stacked decks."""

from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from architects.game import names
from architects.game.internal import action_of
from architects.game.move import Move
from architects.game.records.narrator import Narrator, record_of
from architects.game.settings import read_rules
from architects.rules.state import Phase


def stacked_record(
    wonders: Sequence[str], decks: Mapping[str, str], tokens: str, moves: Iterable[str]
) -> dict[str, Any]:
    """The record of `moves`, which are every seat's real choices."""
    narrator = Narrator.start(wonders, read_rules("official"))
    piles = {deck: deque(cards.split()) for deck, cards in decks.items()}
    stack, choices = deque(tokens.split()), deque(moves)
    while narrator.phase != Phase.OVER:
        match narrator.phase:
            case Phase.OFFER | Phase.DRAW_TOKEN:
                action = names.TOKENS.index(stack.popleft())
            case Phase.PEEK:
                action = names.CARDS.index(piles[names.CENTRAL_DECK][0])
            case Phase.REVEAL | Phase.DRAW:
                action = names.CARDS.index(piles[narrator.decks[narrator.deck]].popleft())
            case _:
                action = action_of(Move.parse(choices.popleft()))
        narrator.apply(action)
        narrator.apply_forced()
    return record_of(narrator)
