"""A training example, and its two targets: each seat's chance of winning, and its margin in points.

Only the chances are used in play. The margin is an auxiliary target, which gives the shared layers a signal
from every seat in every game.
"""

from typing import Annotated

from architects.jit.compiling import compiled
from architects.jit.structs import Floats, struct_type
from architects.lab.training.card_luck import Surprise, estimate_luck
from architects.rules.components import MAX_SEATS
from architects.rules.scoring import score, win_share, winners
from architects.rules.state import State

LAMBDA = 0.8
_MARGIN_UNIT = 8  # A margin of 1 means this many points above the players' mean score.


class Example:
    states: Annotated[list[State], 1]  # Includes the central top card if any seat has peeked at it.
    chances: Annotated[Floats, MAX_SEATS]  # The network's prediction.
    target: Annotated[Floats, MAX_SEATS]  # The training target for `chances`.
    margins: Annotated[Floats, MAX_SEATS]  # Predicted score margins. `set_targets` turns them into targets.
    luck: Annotated[Floats, MAX_SEATS]  # How much the next random draw changed each seat's chance.
    surprise: Surprise
    challengers: int  # A bitmask of the seats playing against `expert`.
    is_choice: bool
    # True if the player is drawing a central card that only opponents have peeked at.
    # In that case `chances` was computed with the card known, but `states` leaves the card out.
    is_blind: bool


EXAMPLE = struct_type(Example)


@compiled
def set_targets(examples: list[Example], length: int, worths: Floats) -> None:
    """Set a finished game's TD(λ) targets, from last to first. `examples[length]` holds its final state."""
    result = examples[length]
    game = result.states[0]
    winning, mean = winners(game), 0.0
    for seat in range(MAX_SEATS):
        result.chances[seat] = result.target[seat] = win_share(winning, seat)
    for index in range(length - 1, -1, -1):
        example, later = examples[index], examples[index + 1]
        estimate_luck(example.surprise, example.chances, later.chances, worths, example.luck)
        for seat in range(MAX_SEATS):
            if not example.is_choice:
                example.target[seat] = later.chances[seat] - example.luck[seat]
            example.target[seat] += LAMBDA * (later.target[seat] - later.chances[seat])
    for seat in range(game.seats):
        mean += score(game, seat) / game.seats
    for seat in range(game.seats):
        target = (score(game, seat) - mean) / _MARGIN_UNIT
        for index in range(length - 1, -1, -1):
            said, examples[index].margins[seat] = examples[index].margins[seat], target
            target = LAMBDA * target + (1 - LAMBDA) * said
