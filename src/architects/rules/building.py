"""Building a stage. `actions.py` lists the sets of cards that can pay for each stage."""

from architects.jit.bits import lowest_bit
from architects.jit.compiling import compiled, inlined
from architects.jit.words import as_words
from architects.rules.actions import BUILD, NEEDS_ECONOMY, NEEDS_ENGINEERING, PAYMENT_CARDS, PAYMENT_STAGE
from architects.rules.components import RESOURCES, Token
from architects.rules.holdings import discard_resources, open_stages
from architects.rules.lookups import byte, mover, unsigned
from architects.rules.payments import (
    MEANS,
    OFFSETS,
    PAYMENTS_FOR,
    PAYMENTS_WITHIN,
    STAGES_PAID,
    WORD,
    WORDS_FOR,
)
from architects.rules.progress import earn_pick, is_ready
from architects.rules.state import Numbers, State

_PAID = as_words(PAYMENT_CARDS).ravel()


@inlined
def _amount(game: State, means: int) -> int:
    """How much the mover has of one means of payment: a resource, or an unused Economy or Engineering."""
    if means < RESOURCES:
        return byte(mover(game).cards[means])
    return byte(is_ready(game, Token.ECONOMY.value if means == RESOURCES else Token.ENGINEERING.value))


@inlined
def affordable_stages(game: State) -> int:
    """A bitmask of the stages that the mover can build now. Building is compulsory."""
    offset = 0
    for means in range(MEANS):
        offset += OFFSETS[means, _amount(game, means)]
    return STAGES_PAID[unsigned(offset)] & open_stages(mover(game))  # type: ignore[no-any-return]


@compiled
def list_builds(game: State, moves: Numbers) -> int:
    """List every way to pay for each buildable stage, including ways that spend gold unnecessarily."""
    count, stages = 0, unsigned(open_stages(mover(game)))
    words = WORDS_FOR[stages]  # Usually just one word has payments for these stages.
    while words:
        word = lowest_bit(words)
        words &= words - 1
        payments = PAYMENTS_FOR[stages, unsigned(word)]
        for means in range(MEANS):
            payments &= PAYMENTS_WITHIN[unsigned(word), means, _amount(game, means)]
        while payments:
            moves[unsigned(count)] = BUILD + word * WORD + lowest_bit(payments)
            count += 1
            payments &= payments - 1
    return count


@inlined
def build(game: State, payment: int) -> int:
    """Pay for a stage and build it. Returns the stage."""
    player, row = mover(game), unsigned(payment)
    stage = PAYMENT_STAGE[row]
    discard_resources(player, _PAID[row])
    # Economy and Engineering count as used for this turn only if the payment needs them.
    game.used[Token.ECONOMY] |= NEEDS_ECONOMY[row]
    game.used[Token.ENGINEERING] |= NEEDS_ENGINEERING[row]
    player.built |= 1 << stage
    earn_pick(game, Token.ARCHITECTURE.value, True)
    return stage  # type: ignore[no-any-return]
