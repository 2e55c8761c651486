"""Playing a game from stacked decks."""

from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from architects.game import names
from architects.game.move import Move
from architects.game.records.narrator import Narrator
from architects.game.records.referee import FORMAT
from architects.game.settings import read_rules
from architects.rules.state import Phase


def stacked_record(
    wonders: Sequence[str], decks: Mapping[str, str], tokens: str, moves: Iterable[str]
) -> dict[str, Any]:
    """The record of `moves`, which are every seat's real choices. Nothing is checked: `Replay` does that."""
    rules = read_rules("official")
    narrator = Narrator(wonders, rules)
    piles = {deck: deque(cards.split()) for deck, cards in decks.items()}
    stack, choices = deque(tokens.split()), deque(moves)

    def next_action() -> int:
        match narrator.phase:
            case Phase.OFFER | Phase.DRAW_TOKEN:
                return names.TOKENS.index(stack.popleft())
            case Phase.PEEK:
                return names.CARDS.index(piles[names.CENTRAL_DECK][0])
            case Phase.REVEAL | Phase.DRAW:
                return names.CARDS.index(piles[narrator.decks[narrator.deck]].popleft())
            case _ if narrator.move_count == 1:
                return int(narrator.sitting[0]["moves"][0])  # type: ignore[index]
            case _:
                return Move.parse(choices.popleft())._action

    while narrator.phase != Phase.OVER:
        narrator.step(next_action())
    return {"format": FORMAT, "rules": rules, "wonders": list(wonders), "events": narrator.events}
