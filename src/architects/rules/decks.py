"""Seating order, the decks that each seat can reach, and taking a deck's top card."""

import numpy as np

from architects.jit.compiling import inlined
from architects.jit.structs import int64
from architects.rules.actions import TAKE_CENTRAL, TAKE_FAR, TAKE_LEFT, TAKE_RIGHT
from architects.rules.components import MAX_SEATS, NONE
from architects.rules.lookups import deck_at, unsigned
from architects.rules.state import CENTRAL, Deck, Numbers, State

# Lookup tables are faster than `if` here: the CPU often mispredicts branches on the seat or the move.
_SEATS, _SIZES = range(MAX_SEATS), range(MAX_SEATS + 1)
_PREVIOUS = np.array([[seat - 1 if seat else seats - 1 for seat in _SEATS] for seats in _SIZES])
_IN_REACH = np.array([[(seat, _PREVIOUS[seats, seat], CENTRAL) for seat in _SEATS] for seats in _SIZES])


@inlined
def next_seat(game: State, seat: int) -> int:
    """Play passes to the left."""
    return seat + 1 if seat + 1 < game.seats else 0


@inlined
def previous_seat(game: State, seat: int) -> int:
    return _PREVIOUS[unsigned(game.seats), unsigned(seat)]  # type: ignore[no-any-return]


@inlined
def left_deck(game: State, seat: int) -> int:
    """A player's own deck lies on their left, so its index is their seat number."""
    return seat


@inlined
def right_deck(game: State, seat: int) -> int:
    """The deck on a player's right is the previous seat's."""
    return previous_seat(game, seat)


@inlined
def has_card(game: State, deck: int) -> bool:
    return deck_at(game, deck).cards_left > 0


@inlined
def card_in_reach(game: State) -> bool:
    return (
        has_card(game, CENTRAL)
        or has_card(game, left_deck(game, game.seat))
        or has_card(game, right_deck(game, game.seat))
    )


@inlined
def card_on_table(game: State) -> bool:
    if has_card(game, CENTRAL):
        return True
    for deck in range(game.seats):
        if has_card(game, deck):
            return True
    return False


@inlined
def list_takes(game: State, moves: Numbers, count: int) -> int:
    """Add a move for each of the three decks in reach that has a card. Returns the new count."""
    left, right = has_card(game, left_deck(game, game.seat)), has_card(game, right_deck(game, game.seat))
    count = _list_if(left, TAKE_LEFT, moves, count)
    count = _list_if(right, TAKE_RIGHT, moves, count)
    return _list_if(has_card(game, CENTRAL), TAKE_CENTRAL, moves, count)


@inlined
def _list_if(is_legal: bool, move: int, moves: Numbers, count: int) -> int:
    if not is_legal:
        return count
    moves[unsigned(count)] = move
    return count + 1


@inlined
def deck_taken(game: State, take: int) -> int:
    """The deck that a TAKE move names."""
    if take < TAKE_FAR:
        return _IN_REACH[unsigned(game.seats), unsigned(game.seat), unsigned(take)]  # type: ignore[no-any-return]
    for seat in range(game.seats):
        if game.players[seat].wonder == take - TAKE_FAR:
            return seat
    return NONE


@inlined
def turn_over(deck: Deck, card: int) -> None:
    """Make `card` the deck's top card, unless the top card is already known."""
    if deck.top == NONE:
        deck.below[unsigned(card)] -= 1
        deck.top = card


@inlined
def remove_top(deck: Deck) -> int:
    card = int64(deck.top)
    deck.top = NONE
    deck.cards_left -= 1
    return card
