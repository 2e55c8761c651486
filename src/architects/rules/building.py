"""Building a stage. `actions.py` lists the handfuls of cards that can pay for each."""

import numpy as np
from numpy.typing import NDArray

from architects.jit.bits import lowest_bit
from architects.jit.compiling import compiled, inlined
from architects.rules.actions import BUILD, NEEDS_ECONOMY, NEEDS_ENGINEERING, PAYMENT_CARDS, PAYMENT_STAGE
from architects.rules.components import CENTRAL_DECK, RESOURCES, STAGES, WONDER_DECKS, Token
from architects.rules.holdings import discard, open_stages
from architects.rules.places import mover, unsigned
from architects.rules.progress import earn_pick, is_ready
from architects.rules.state import Numbers, State

# A player's means are six resources and two tokens. What they pay for is asked after every card, so the
# answers are worked out here, once, from what each payment needs.
_NEEDS = np.column_stack([PAYMENT_CARDS, NEEDS_ECONOMY, NEEDS_ENGINEERING])
_MEANS = _NEEDS.shape[1]
_AMOUNTS = np.arange((CENTRAL_DECK + WONDER_DECKS.sum(axis=0)).max() + 1)  # All that a player can hold.


@inlined
def _amount(game: State, means: int) -> int:
    if means < RESOURCES:
        return unsigned(mover(game).cards[means])
    return unsigned(is_ready(game, Token.ECONOMY.value if means == RESOURCES else Token.ENGINEERING.value))


def _stages_paid() -> NDArray[np.int8]:
    """An axis for each of the means, and a bit for each stage that so much would pay for."""
    stages = np.zeros(_NEEDS.max(axis=0) + 1, np.int8)
    np.bitwise_or.at(stages, tuple(_NEEDS.T), (1 << PAYMENT_STAGE).astype(np.int8))
    for means in range(_MEANS):  # What pays still does with more of anything.
        stages = np.bitwise_or.accumulate(stages, axis=means)
    return stages


_STAGES_PAID = _stages_paid()
# How far into that table each amount leads. More than any payment needs is no better than that much.
_OFFSETS = (np.minimum.outer(_NEEDS.max(axis=0), _AMOUNTS).T * _STAGES_PAID.strides).T.copy()
_STAGES_PAID = _STAGES_PAID.ravel()


@inlined
def affordable_stages(game: State) -> int:
    """A bit for each stage that the player to move can build now, and so must."""
    offset = 0
    for means in range(_MEANS):
        offset += _OFFSETS[means, _amount(game, means)]
    return _STAGES_PAID[unsigned(offset)] & open_stages(mover(game))  # type: ignore[no-any-return]


# A set of payments is a bit for each, in a few machine words.
_WORD = 63
_WORDS = -(-len(_NEEDS) // _WORD)
_BITS = np.kron(np.eye(_WORDS, dtype=np.int64), 1 << np.arange(_WORD)).T[: len(_NEEDS)]
_PAYMENTS_FOR = (np.arange(1 << STAGES)[:, None] >> PAYMENT_STAGE & 1) @ _BITS  # By [stages].
_PAYMENTS_WITHIN = (_AMOUNTS[:, None] >= _NEEDS.T[:, None]) @ _BITS  # By [means, amount].


@compiled
def list_builds(game: State, moves: Numbers) -> int:
    """Every exact payment for every open stage. Gold may be used although a grey card would do."""
    count, stages = 0, unsigned(affordable_stages(game))
    for word in range(_WORDS):
        payments = _PAYMENTS_FOR[stages, word]
        if payments:
            for means in range(_MEANS):
                payments &= _PAYMENTS_WITHIN[means, _amount(game, means), word]
            while payments:
                moves[unsigned(count)] = BUILD + word * _WORD + lowest_bit(payments)
                count += 1
                payments &= payments - 1
    return count


@inlined
def build(game: State, payment: int) -> int:
    """Pay for a stage and raise it. Returns the stage."""
    player, row = mover(game), unsigned(payment)
    stage = PAYMENT_STAGE[row]
    for card in range(RESOURCES):
        discard(player, card, PAYMENT_CARDS[row, card])
    # Each of these is used up for the turn only by a payment that needs it.
    game.used[Token.ECONOMY] |= NEEDS_ECONOMY[row]
    game.used[Token.ENGINEERING] |= NEEDS_ENGINEERING[row]
    player.built |= 1 << stage
    earn_pick(game, Token.ARCHITECTURE.value, True)
    return stage  # type: ignore[no-any-return]
