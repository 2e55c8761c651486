"""Building a stage. `actions.py` lists the handfuls of cards that can pay for each."""

import numpy as np

from architects.jit.compiling import compiled, inlined
from architects.rules.actions import (
    BUILD,
    FIRST_PAYMENT,
    NEEDS_ECONOMY,
    NEEDS_ENGINEERING,
    PAYMENT_CARDS,
    PAYMENT_STAGE,
    PLAIN_PAYMENTS,
)
from architects.rules.components import GREYS, RESOURCES, STAGE_COST, STAGE_WANTS_SAME, STAGES, Card, Token
from architects.rules.holdings import discard, open_stages
from architects.rules.places import mover
from architects.rules.progress import earn_pick, is_ready
from architects.rules.state import Numbers, Player, State


def _affordable(different: int, same: int) -> int:
    """A bit for each stage whose cost so many different resources, or so many of the same, would meet."""
    offered = np.where(STAGE_WANTS_SAME, same, different)
    return sum(1 << stage for stage in range(STAGES) if offered[stage] >= STAGE_COST[stage])


_DEAREST = int(STAGE_COST.max())
_AMOUNTS = range(_DEAREST + 1)
_AFFORDABLE = np.array([[_affordable(different, same) for same in _AMOUNTS] for different in _AMOUNTS])


@inlined
def buying_power(player: Player, economy: bool, engineering: bool) -> tuple[int, int]:
    """How many different resources the player can put down, and how many of the same."""
    different = same = greys = 0
    for card in range(GREYS):
        different += player.cards[card] > 0
        same = max(same, player.cards[card])
        greys += player.cards[card]
    if engineering:  # Any resources will do.
        different = same = greys
    gold = player.cards[Card.GOLD]
    wild = gold + (economy & (gold > 0))  # With Economy, one gold card pays as two.
    return different + wild, same + wild


@inlined
def affordable_stages(game: State) -> int:
    """A bit for each stage that the player to move can build now, and so must."""
    player = mover(game)
    different, same = buying_power(
        player, is_ready(game, Token.ECONOMY.value), is_ready(game, Token.ENGINEERING.value)
    )
    return _AFFORDABLE[min(different, _DEAREST), min(same, _DEAREST)] & open_stages(player)  # type: ignore[no-any-return]


# Testing payments is the engine's inner loop. So a payment's needs (six resources and two tokens) are
# packed into one number, and one subtraction compares them all: a need that is not met borrows the
# guard bit above it.
_WIDTH = 7
_PLACES = 1 << _WIDTH * np.arange(RESOURCES + 2)
_NEEDS = np.column_stack([PAYMENT_CARDS, NEEDS_ECONOMY, NEEDS_ENGINEERING]) @ _PLACES
_GUARDS = int(_PLACES.sum()) << _WIDTH - 1


@inlined
def _means(game: State) -> int:
    means = _GUARDS
    for card in range(RESOURCES):
        means += _PLACES[card] * mover(game).cards[card]
    means += _PLACES[RESOURCES] * is_ready(game, Token.ECONOMY.value)
    means += _PLACES[RESOURCES + 1] * is_ready(game, Token.ENGINEERING.value)
    return means  # type: ignore[no-any-return]


@compiled
def list_builds(game: State, moves: Numbers) -> int:
    """Every exact payment for every open stage. Gold may be used although a grey card would do."""
    count = 0
    affordable, means = affordable_stages(game), _means(game)
    has_token = is_ready(game, Token.ECONOMY.value) or is_ready(game, Token.ENGINEERING.value)
    for stage in range(STAGES):
        if affordable >> stage & 1:
            first = FIRST_PAYMENT[stage]
            for payment in range(
                first, FIRST_PAYMENT[stage + 1] if has_token else first + PLAIN_PAYMENTS[stage]
            ):
                moves[count] = BUILD + payment
                count += (means - _NEEDS[payment]) & _GUARDS == _GUARDS
    return count


@inlined
def build(game: State, payment: int) -> int:
    """Pay for a stage and raise it. Returns the stage."""
    player, stage = mover(game), PAYMENT_STAGE[payment]
    for card in range(RESOURCES):
        discard(player, card, PAYMENT_CARDS[payment, card])
    # Each of these is used up for the turn only by a payment that needs it.
    game.used[Token.ECONOMY] |= NEEDS_ECONOMY[payment]
    game.used[Token.ENGINEERING] |= NEEDS_ENGINEERING[payment]
    player.built |= 1 << stage
    earn_pick(game, Token.ARCHITECTURE.value)
    return stage  # type: ignore[no-any-return]
