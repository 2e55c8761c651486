"""What a player has in front of them: built and buildable stages, tokens and cards."""

import numpy as np

from architects.jit.compiling import inlined
from architects.jit.words import add_to_word
from architects.rules.components import STAGE_EFFECT, STAGE_LEVEL, STAGE_POINTS, STAGES, TOKEN_KINDS, Card
from architects.rules.lookups import byte
from architects.rules.state import Player

FINISHED = (1 << STAGES) - 1

# Lookup tables indexed by the `player.built` bitmask. The last two are indexed by [wonder, built].
_IS_BUILT = np.array([[built >> stage & 1 for stage in range(STAGES)] for built in range(FINISHED + 1)])
_STAGES_BUILT = _IS_BUILT.sum(axis=1)
_POINTS_BUILT = STAGE_POINTS @ _IS_BUILT.T
_EFFECTS_BUILT = STAGE_EFFECT @ _IS_BUILT.T


def _open_stages(levels: list[int], built: int) -> int:
    """A stage is open once every stage of a lower level is built."""
    unbuilt = [stage for stage in range(STAGES) if not built >> stage & 1]
    return sum(1 << stage for stage in unbuilt if levels[stage] == min(levels[other] for other in unbuilt))


_OPEN = np.array([[_open_stages(levels, built) for built in range(FINISHED + 1)] for levels in STAGE_LEVEL])


@inlined
def open_stages(player: Player) -> int:
    """A bitmask of the stages that can be built next."""
    return _OPEN[byte(player.wonder), byte(player.built)]  # type: ignore[no-any-return]


@inlined
def stages_built(player: Player) -> int:
    return _STAGES_BUILT[byte(player.built)]  # type: ignore[no-any-return]


@inlined
def stage_points(player: Player) -> int:
    return _POINTS_BUILT[byte(player.wonder), byte(player.built)]  # type: ignore[no-any-return]


@inlined
def effects_built(player: Player) -> int:
    return _EFFECTS_BUILT[byte(player.wonder), byte(player.built)]  # type: ignore[no-any-return]


@inlined
def has_finished(player: Player) -> bool:
    return player.built == FINISHED


@inlined
def tokens_held(player: Player) -> int:
    held = 0
    for token in range(TOKEN_KINDS):
        held += player.tokens[token]
    return held


@inlined
def greens_held(player: Player) -> int:
    return player.cards[Card.COMPASS] + player.cards[Card.GEAR] + player.cards[Card.TABLET]


@inlined
def discard(player: Player, card: int, count: int) -> None:
    player.cards[card] -= count
    player.discards[card] += count


@inlined
def discard_resources(player: Player, counts: int) -> None:
    """Discard grey and gold cards all at once. `counts` has a byte for each kind."""
    add_to_word(player.cards, 0, -counts)
    add_to_word(player.discards, 0, counts)
