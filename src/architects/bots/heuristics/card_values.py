"""A club player's rules of thumb: what a card or a token is worth, in points.

`normal` is the yardstick for the stronger bots, so these figures stay as they are.
"""

import numpy as np

from architects.bots.distances import cards_short, cards_short_with, completes_set, greens_held
from architects.jit.compiling import compiled, inlined
from architects.jit.structs import wide
from architects.rules.battle import shields, victories_over
from architects.rules.components import (
    CONFLICT_TOKENS,
    FIRST_GREEN,
    GREENS,
    HORNS,
    NONE,
    PICK_TOKEN,
    RESOURCES,
    ROW,
    Card,
    Switch,
    Token,
)
from architects.rules.decks import next_seat, previous_seat
from architects.rules.holdings import stages_built, tokens_held
from architects.rules.scoring import BLUE_CAT_POINTS, BLUE_POINTS, CAT_POINTS, VICTORY_POINTS, token_points
from architects.rules.state import State

AVERAGE_CARD = 2.6
LONGEST = 14  # Cards from the end, at the start.

# What each token brings in over a whole game, beyond the points that it would score at once.
_PROMISE = {
    Token.URBANISM: 7.5,
    Token.CRAFTS: 7.5,
    Token.JEWELLERY: 10.0,
    Token.SCIENCE: 9.0,
    Token.PROPAGANDA: 5.5,
    Token.ARCHITECTURE: 9.0,
    Token.ECONOMY: 7.0,
    Token.ENGINEERING: 5.5,
    Token.TACTICS: 10.0,
    Token.DECOR: 1.0,
    Token.POLITICS: 3.0,
    Token.STRATEGY: 3.0,
    Token.EDUCATION: 4.0,
    Token.CULTURE: 2.0,
}
_PROMISES = np.array([_PROMISE[token] for token in Token])


@compiled
def token_worth(game: State, seat: int, token: int, ahead: float) -> float:
    """`ahead` is the share of the game that is still to come."""
    player = game.players[seat]
    before = token_points(player, token)
    education = 2 * player.tokens[Token.EDUCATION]
    player.tokens[token] += 1
    points = token_points(player, token) - before + education
    player.tokens[token] -= 1
    return points + _PROMISES[token] * ahead  # type: ignore[no-any-return]


@compiled
def best_token_worth(game: State, seat: int, ahead: float) -> float:
    best = 0.0
    for place in range(ROW):
        if game.row[place] != NONE:
            best = max(best, token_worth(game, seat, wide(game.row[place]), ahead))
    return best


@compiled
def card_worth(game: State, seat: int, card: int, ahead: float) -> float:
    player = game.players[seat]
    if card < RESOURCES:
        worth = _resource_worth(game, seat, card, ahead)
    elif card < FIRST_GREEN + GREENS:
        share = 0.7 if completes_set(player, card) else 0.3 if greens_held(player) else 0.4
        worth = share * best_token_worth(game, seat, ahead)
        if not completes_set(player, card):
            worth *= min(1.0, 0.2 + 3 * ahead)
        elif tokens_held(player) == 0:
            worth += ahead
    elif card == Card.BLUE_3:
        worth = BLUE_POINTS
    elif card == Card.BLUE_CAT:
        worth = BLUE_CAT_POINTS + player.tokens[Token.POLITICS]
        if game.cat != seat:
            worth += (0.6 + CAT_POINTS * (1 - ahead)) * 2 / game.seats
    else:
        worth = _shield_worth(game, seat, card, ahead)
    token = PICK_TOKEN[card]
    if token != NONE and player.tokens[token] > (game.used[token] if seat == game.seat else 0):
        worth += AVERAGE_CARD
    return worth


@inlined
def _resource_worth(game: State, seat: int, card: int, ahead: float) -> float:
    player = game.players[seat]
    short = cards_short_with(player, card)
    if short >= cards_short(player) and short > 0:
        return 0.0 if stages_built(player) >= 4 else 2.0 * min(1.0, 0.2 + 2 * ahead)
    worth = 3.2 if card == Card.GOLD else 2.8
    if short == 0:
        return worth + 0.5 + 2.5 * (1 - ahead) ** 2
    return worth * min(1.0, 0.6 + 2 * ahead)


@inlined
def _shield_worth(game: State, seat: int, card: int, ahead: float) -> float:
    """What one more shield changes in the next battle, and, if it has no horn, in later ones."""
    horns = min(HORNS[card], 1) if game.switches[Switch.ONE_FLIP_PER_CARD] else HORNS[card]
    peaceful = max(0, CONFLICT_TOKENS[game.seats] - game.flipped - horns)
    mine = shields(game.players[seat])
    gain = _balance(game, seat, mine + 1) - _balance(game, seat, mine)
    if peaceful == 0 and game.flipped < CONFLICT_TOKENS[game.seats]:
        # This card starts the battle. Left alone, it might have come later, or never.
        return VICTORY_POINTS * (gain + 0.4 * _balance(game, seat, mine)) + 0.3
    likely = min(1.0, (0.25 + 3 * ahead) / max(1, peaceful))
    worth = (0.5 * VICTORY_POINTS * gain + 0.7) * likely
    return worth if horns else worth + 2.2 * ahead


@compiled
def _balance(game: State, seat: int, mine: int) -> float:
    """Victories won less victories conceded. At a large table one rival's gain matters less."""
    balance = 0.0
    for side in range(1 if game.seats == 2 else 2):
        theirs = shields(game.players[previous_seat(game, seat) if side else next_seat(game, seat)])
        balance += victories_over(game, mine, theirs) - victories_over(game, theirs, mine) / (game.seats - 1)
    return balance
