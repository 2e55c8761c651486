"""Setting up a new game."""

import numpy as np
from numpy.typing import NDArray

from architects.jit.compiling import compiled, inlined
from architects.rules.components import (
    CARD_KINDS,
    CENTRAL_DECK,
    MAX_SEATS,
    NONE,
    ROW,
    SWITCHES,
    TOKEN_COPIES,
    TOKEN_KINDS,
    WONDER_DECKS,
    WONDERS,
)
from architects.rules.dealer import Dealer, roll
from architects.rules.state import CENTRAL, Deck, Numbers, Phase, State, new_states

_BLANK = new_states(1)


@compiled
def set_up(games: list[State], index: int, wonders: Numbers, switches: Numbers) -> None:
    """Reset `games[index]` to a new game with one seat per wonder. No card is turned over yet."""
    games[index] = _BLANK[0]
    game = games[index]
    game.seats = len(wonders)
    for switch in range(SWITCHES):
        game.switches[switch] = switches[switch]
    for seat in range(game.seats):
        game.players[seat].wonder = wonders[seat]
        _fill(game.decks[seat], WONDER_DECKS[wonders[seat]])
    _fill(game.decks[CENTRAL], CENTRAL_DECK)
    for deck in range(MAX_SEATS + 1):
        game.decks[deck].top = NONE
    for token in range(TOKEN_KINDS):
        game.stack[token] = TOKEN_COPIES[token]
        game.stack_size += TOKEN_COPIES[token]
    for place in range(ROW):
        game.row[place] = NONE
    game.cat = NONE
    game.phase = Phase.REVEAL


@inlined
def _fill(deck: Deck, cards: NDArray[np.int8]) -> None:
    for card in range(CARD_KINDS):
        deck.below[card] = cards[card]
        deck.cards_left += cards[card]


@compiled
def deal_wonders(dealer: Dealer, wonders: Numbers) -> None:
    """Fill `wonders` with distinct random wonders."""
    for seat in range(len(wonders)):
        wonders[seat] = NONE
    deal_missing_wonders(dealer, wonders)


@compiled
def deal_missing_wonders(dealer: Dealer, wonders: Numbers) -> None:
    """Replace each NONE in `wonders` with a random wonder that no other seat has."""
    for seat in range(len(wonders)):
        while wonders[seat] == NONE:
            wonder = roll(dealer, WONDERS)
            if not _is_taken(wonders, wonder):
                wonders[seat] = wonder


@inlined
def _is_taken(wonders: Numbers, wonder: int) -> bool:
    """`wonder in wonders`, which Numba is slow to compile."""
    for seat in range(len(wonders)):
        if wonders[seat] == wonder:
            return True
    return False


@compiled
def go_on_setting_up(game: State) -> None:
    """Go to the next setup step: reveal each deck's top card, then the progress tokens, then start play."""
    if game.deck + 1 < game.seats:
        game.deck += 1
    else:
        game.phase = Phase.OFFER if game.row[ROW - 1] == NONE else Phase.NEW_TURN
