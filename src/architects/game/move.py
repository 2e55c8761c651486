"""Moves, and their short text form."""

import re
from dataclasses import dataclass
from typing import Any

from architects.game.errors import IllegalMove
from architects.game.names import CARDS, COLOURS, STAGES, TOKENS, WONDERS, listed
from architects.locales import Text
from architects.locales.typed_text import quoted, tidy
from architects.rules import actions

SIDES = ("left", "right", "central")


@dataclass(frozen=True, eq=False, repr=False, slots=True)
class Move:
    """One thing that a player can do. Get moves from `legal_moves()` or `Move.parse`.

    Moves are interned: there is one object for each move, shared by every game.
    """

    _action: int
    kind: str  # "take", "build", "trade", "token", "browse", "keep" or "pass"
    deck: str | None = None  # "left", "right" or "central"; any other deck is named by its wonder
    card: str | None = None  # The card that Halicarnassus keeps
    stage: str | None = None
    paid: tuple[str, ...] = ()  # The cards that a build or a trade discards
    token: str | None = None  # A face-up progress token, or "stack" for a face-down one

    @staticmethod
    def parse(text: str) -> "Move":
        """The inverse of `str(move)`. Letter case and the order of the paid cards do not matter."""
        if isinstance(text, str) and (move := _BY_TEXT.get(text) or _BY_WORDS.get(_words(text))):
            return move
        raise IllegalMove(Text("move.unknown", move=quoted(text if isinstance(text, str) else repr(text))))

    def __str__(self) -> str:
        return _TEXTS[self._action]

    def __repr__(self) -> str:
        return f"Move.parse({str(self)!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        return Move.parse, (str(self),)


def _text(move: Move) -> str:
    words = (move.kind, move.deck, move.card, move.stage, "+".join(move.paid), move.token)
    return " ".join(word for word in words if word)


def _words(text: str) -> tuple[str, ...]:
    kind, *rest = re.split(r"[ +,]+", tidy(text))
    return kind, *sorted(rest)


def _all_moves() -> list[Move]:
    greens = COLOURS["green"]
    payments = zip(actions.PAYMENT_STAGE.tolist(), actions.PAYMENT_CARDS.tolist(), strict=True)
    return [
        *(Move(action, "take", deck=deck) for action, deck in enumerate(SIDES + WONDERS, actions.TAKE_LEFT)),
        Move(actions.BROWSE_LEFT, "browse", deck="left"),
        Move(actions.BROWSE_RIGHT, "browse", deck="right"),
        *(Move(action, "keep", card=card) for action, card in enumerate(CARDS, actions.KEEP)),
        *(Move(action, "trade", paid=(card, card)) for action, card in enumerate(greens, actions.TRADE_PAIR)),
        Move(actions.TRADE_SET, "trade", paid=greens),
        *(Move(action, "token", token=token) for action, token in enumerate(TOKENS, actions.TAKE_TOKEN)),
        Move(actions.TAKE_STACK, "token", token="stack"),
        Move(actions.PASS, "pass"),
        *(
            Move(action, "build", stage=STAGES[stage], paid=tuple(listed(CARDS, cards)))
            for action, (stage, cards) in enumerate(payments, actions.BUILD)
        ),
    ]


MOVES = tuple(_all_moves())  # Indexed by the rules' action number.
_TEXTS = tuple(map(_text, MOVES))
_BY_TEXT = dict(zip(_TEXTS, MOVES, strict=True))
_BY_WORDS = {_words(str(move)): move for move in MOVES}


def as_move(given: Any) -> Move:
    """Return a `Move` unchanged, or parse a move's text."""
    return given if isinstance(given, Move) else Move.parse(given)
