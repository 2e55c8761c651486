"""Who sits where, and which decks they reach."""

from architects.jit.compiling import inlined
from architects.rules.actions import TAKE_CENTRAL, TAKE_FAR, TAKE_LEFT, TAKE_RIGHT
from architects.rules.components import NONE
from architects.rules.places import deck_at
from architects.rules.state import CENTRAL, HEAP, Deck, Numbers, State


@inlined
def next_seat(game: State, seat: int) -> int:
    """Play passes to the left."""
    return seat + 1 if seat + 1 < game.seats else 0


@inlined
def previous_seat(game: State, seat: int) -> int:
    return seat - 1 if seat > 0 else game.seats - 1


@inlined
def left_deck(game: State, seat: int) -> int:
    """A wonder's deck lies on its owner's left..."""
    return seat


@inlined
def right_deck(game: State, seat: int) -> int:
    """...so the deck on a player's right is the previous seat's."""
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
    moves[count] = TAKE_LEFT
    count += has_card(game, left_deck(game, game.seat))
    moves[count] = TAKE_RIGHT
    count += has_card(game, right_deck(game, game.seat))
    moves[count] = TAKE_CENTRAL
    return count + has_card(game, CENTRAL)


@inlined
def deck_taken(game: State, take: int) -> int:
    """The deck that a TAKE move names."""
    if take < TAKE_FAR:
        # One byte each, picked out by a shift: a branch on a player's choice is too often guessed wrong.
        left, right = int(left_deck(game, game.seat)), int(right_deck(game, game.seat))
        return (left | right << 8 | CENTRAL << 16) >> 8 * int(take) & 0xFF
    for seat in range(game.seats):
        if game.players[seat].wonder == take - TAKE_FAR:
            return seat
    return NONE


@inlined
def turn_over(deck: Deck, card: int) -> None:
    """The top card turns out to be `card`, unless it was known already."""
    if deck.top == NONE:
        deck.below[card] -= 1
        deck.top = card


@inlined
def remove_top(deck: Deck) -> int:
    card = deck.top & HEAP - 1
    deck.top = NONE
    deck.cards_left -= 1
    return card
