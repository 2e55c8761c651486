"""A position near the end of a game, written as briefly as a challenge needs. What it omits is random."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from architects.game import names
from architects.game.game import Game
from architects.game.positions.position import ALL_TOKENS, FULL_DECKS, Pile, Position, Seat
from architects.game.positions.text import write_position
from architects.game.settings import read_rules
from architects.rules.components import ROW


@dataclass(frozen=True)
class Side:
    """One seat and the deck on its left. Cards and tokens are names separated by spaces."""

    stages: int = 0
    cards: str = ""
    tokens: str = ""
    victories: int = 0
    top: str = ""  # The deck's face-up card.
    spent: str = ""  # Kinds of card that the deck has run out of.


@dataclass(frozen=True)
class Prepared:
    sides: tuple[Side, ...]
    row: str = ""  # Face-up progress tokens.
    peek: str = ""  # The central deck's top card. If it is given, the first seat has the cat.
    flipped: int = 0

    def start(self, wonders: Sequence[str], seed: int | None) -> Game:
        chance = random.Random(seed)
        decks = {deck: FULL_DECKS[deck].copy() for deck in (*wonders, names.CENTRAL_DECK)}
        tops = {wonder: side.top for wonder, side in zip(wonders, self.sides, strict=True)}
        tops[names.CENTRAL_DECK] = self.peek
        for deck, top in tops.items():
            decks[deck] -= Counter(top.split())
        seats = [_seat(wonder, side, decks[wonder]) for wonder, side in zip(wonders, self.sides, strict=True)]
        for seat in seats:
            for card in seat.cards.elements():
                max(decks.values(), key=lambda deck: deck[card])[card] -= 1
        for wonder in wonders:
            if not tops[wonder]:
                tops[wonder] = chance.choice(list(decks[wonder].elements()))
                decks[wonder][tops[wonder]] -= 1
        row = self.row.split()
        stack = ALL_TOKENS - Counter(row + [token for seat in seats for token in seat.tokens])
        position = Position(
            rules=read_rules("official"),
            seats=seats,
            decks={deck: Pile(tops[deck] or None, +cards) for deck, cards in decks.items()},
            row=row + chance.sample(list(stack.elements()), ROW - len(row)),
            flipped=self.flipped,
            cat=0 if self.peek else None,
            seen_by=[0] if self.peek else [],
        )
        return Game.from_position(write_position(position), seed)


def _seat(wonder: str, side: Side, deck: Counter[str]) -> Seat:
    discards = Counter({card: deck.pop(card, 0) for card in side.spent.split()})
    built = list(names.STAGES[: side.stages])  # Every wonder can be built in this order.
    return Seat(wonder, built, Counter(side.cards.split()), discards, side.tokens.split(), side.victories)
