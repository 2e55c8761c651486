"""Horns, shields and battles."""

import numpy as np

from architects.jit.compiling import compiled, inlined
from architects.rules.components import CONFLICT_TOKENS, HORNS, Card, Switch, Token, Wonder
from architects.rules.decks import next_seat, previous_seat
from architects.rules.holdings import discard, effects_built
from architects.rules.lookups import byte, unsigned
from architects.rules.state import Player, State

TACTICS_SHIELDS = 2
_FLIPS = np.array([HORNS, np.minimum(HORNS, 1)])  # Indexed by [ONE_FLIP_PER_CARD off or on, card].


@inlined
def flips(game: State, card: int) -> int:
    """How many conflict tokens a card flips: one per horn, or at most one with ONE_FLIP_PER_CARD."""
    return _FLIPS[byte(game.switches[Switch.ONE_FLIP_PER_CARD]), unsigned(card)]  # type: ignore[no-any-return]


@inlined
def sound_horns(game: State, card: int) -> None:
    """Flip the card's conflict tokens. Horns beyond the last token do nothing."""
    game.flipped = min(game.flipped + flips(game, card), CONFLICT_TOKENS[unsigned(game.seats)])


@inlined
def conflict_left(game: State) -> int:
    """The conflict tokens that still show peace."""
    return CONFLICT_TOKENS[unsigned(game.seats)] - game.flipped  # type: ignore[no-any-return]


@inlined
def battle_is_due(game: State) -> bool:
    return game.flipped == CONFLICT_TOKENS[unsigned(game.seats)]  # type: ignore[no-any-return]


@inlined
def horned_shields(player: Player) -> int:
    """The shields on cards with horns, which are discarded after the next battle."""
    return player.cards[Card.SHIELD_1_HORN] + player.cards[Card.SHIELD_2_HORNS]


@inlined
def shields(player: Player) -> int:
    red = player.cards[Card.SHIELD] + horned_shields(player)
    colossus = effects_built(player) if player.wonder == Wonder.RHODES else 0
    return red + colossus + TACTICS_SHIELDS * player.tokens[Token.TACTICS]


@inlined
def victories_over(game: State, mine: int, theirs: int) -> int:
    """Victory tokens won against one neighbour, given each side's shield count: 0, 1, or 2 if doubled."""
    if mine <= theirs:
        return 0
    doubling = game.seats == 2 or game.switches[Switch.DOUBLING_FOR_ALL] != 0
    return 2 if doubling and mine >= 2 and mine >= 2 * theirs else 1


@compiled
def spoils(game: State, seat: int) -> int:
    """The victory tokens that `seat` would win in a battle now, against both neighbours."""
    mine = shields(game.players[seat])
    won = victories_over(game, mine, shields(game.players[next_seat(game, seat)]))
    if game.seats > 2:
        won += victories_over(game, mine, shields(game.players[previous_seat(game, seat)]))
    return won


@compiled
def fight(game: State) -> None:
    """Resolve a battle: award victory tokens, discard the cards with horns, and reset the conflict tokens."""
    for seat in range(game.seats):
        game.players[seat].victories += spoils(game, seat)
    for seat in range(game.seats):
        player = game.players[seat]
        discard(player, Card.SHIELD_1_HORN.value, player.cards[Card.SHIELD_1_HORN])
        discard(player, Card.SHIELD_2_HORNS.value, player.cards[Card.SHIELD_2_HORNS])
    game.flipped = 0
