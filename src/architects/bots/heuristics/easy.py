"""`easy`: a child who likes building. It minds neither battles, nor neighbours, nor who is ahead."""

from architects.bots.distances import cards_short, cards_short_with
from architects.jit.compiling import compiled
from architects.jit.structs import wide
from architects.rules.actions import BROWSE_LEFT, BUILD, KEEP, PASS, TRADE_PAIR
from architects.rules.components import NONE, RESOURCES, Card
from architects.rules.dealer import Dealer, roll
from architects.rules.decks import deck_taken
from architects.rules.state import Numbers, State

_WHIM = 30  # The most that a passing fancy adds to a liking.


@compiled
def choose_easy(game: State, moves: Numbers, count: int, dice: Dealer) -> int:
    best, best_liking = 0, -1
    for index in range(count):
        liking = _liking(game, wide(moves[index])) + roll(dice, _WHIM)
        if liking > best_liking:
            best, best_liking = index, liking
    return moves[best]


@compiled
def _liking(game: State, move: int) -> int:
    if move >= BUILD:
        return 100
    if move == PASS:
        return -_WHIM
    card = wide(NONE)
    if move < BROWSE_LEFT:
        card = game.decks[deck_taken(game, move)].top
    elif KEEP <= move < TRADE_PAIR:
        card = move - KEEP
    if card == NONE:
        return 15  # A surprise is fun.
    if card < RESOURCES:
        player = game.players[game.seat]
        return 45 if cards_short_with(player, card) < cards_short(player) else 15
    return 20 if card == Card.BLUE_CAT else 10
