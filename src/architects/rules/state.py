"""A game's whole state: one small struct.

The classes below are never instantiated. They declare the struct's layout, and its fields for mypy.
A deck stores card counts and no order, so the state's only secret is the central deck's `top`.
"""

from collections.abc import MutableSequence
from enum import IntEnum
from typing import Annotated, TypeAlias, cast

import numpy as np

from architects.jit.structs import Int32, struct_type
from architects.rules.components import CARD_KINDS, MAX_SEATS, ROW, SWITCHES, TOKEN_KINDS

Numbers: TypeAlias = MutableSequence[int]  # A NumPy array of integers, as compiled code uses it.

HEAP = 16  # Arrays of card or token counts are padded to 16 bytes, so `dealer.draw` can read two int64s.
CENTRAL = MAX_SEATS  # The central deck's index in `State.decks`, after the seats' decks.


class Phase(IntEnum):
    """What the game is waiting for."""

    # Choices, made by `State.seat`.
    PICK = 0  # Which card to take at the start of the turn.
    ACT = 1  # Build, trade green cards, or take or decline an extra pick.
    TOKEN = 2  # Which progress token to take.
    ALEXANDRIA = 3  # Alexandria takes a card from any deck.
    EPHESUS = 4  # Ephesus takes the central deck's top card.
    OLYMPIA_LEFT = 5
    OLYMPIA_RIGHT = 6
    BROWSE = 7  # The deck that Halicarnassus looks at.
    KEEP = 8  # The card that Halicarnassus takes.
    # Automatic steps: the only move is GO_ON.
    NEW_TURN = 9
    BATTLE = 10
    OVER = 11
    # Chance steps whose outcome is a card.
    REVEAL = 12  # The new top card of `State.deck`.
    DRAW = 13  # The card taken from the central deck.
    PEEK = 14  # The central card that the cat's holder peeks at.
    LEAF = 15  # The next card that Halicarnassus looks at.
    # Chance steps whose outcome is a token.
    OFFER = 16  # The token turned face up to refill the row.
    DRAW_TOKEN = 17  # The token that a player takes from the face-down stack.


class Player:
    cards: Annotated[list[int], CARD_KINDS]  # How many of each kind.
    discards: Annotated[list[int], CARD_KINDS]
    tokens: Annotated[list[int], TOKEN_KINDS]
    wonder: int
    built: int  # A bitmask of the stages built.
    victories: int  # Military victory tokens.


class Deck:
    below: Annotated[list[int], HEAP]  # For each kind of card, how many are still unseen in this deck.
    top: int  # The top card. NONE until it is turned over or the cat's holder peeks at it.
    cards_left: int


class State:
    # These numbers would fit in fewer bits, but every step writes and rereads them, which is faster with 32.
    # They come first, so that the compiler can tell that a write to an array leaves them unchanged.
    turn: Int32  # How many turns have begun.
    phase: Int32
    seat: Int32  # Whose turn it is.
    seats: Int32
    stack_size: Int32
    flipped: Int32  # How many conflict tokens are flipped to their battle side.
    cat: Int32  # The seat that holds the cat, or NONE.
    seen_by: Int32  # A bitmask of the seats that know the central deck's top card.
    picks: Int32  # Extra picks earned this turn and not yet taken.
    deck: Int32  # The deck that is being drawn from or looked at.
    right_deck_owed: Int32  # 1 if Olympia's effect has yet to take the right deck's card.
    switches: Annotated[list[int], SWITCHES]
    players: Annotated[list[Player], MAX_SEATS]
    decks: Annotated[list[Deck], MAX_SEATS + 1]
    row: Annotated[list[int], ROW]
    stack: Annotated[list[int], HEAP]
    used: Annotated[list[int], TOKEN_KINDS]  # 1 for each once-a-turn token already used this turn.
    browsed: Annotated[list[int], CARD_KINDS]  # Counts of the cards that Halicarnassus is looking at.


STATE = struct_type(State)


def new_states(count: int) -> list[State]:
    """An array of blank states. Assigning to an element copies a state into it."""
    return cast(list[State], np.zeros(count, STATE))
