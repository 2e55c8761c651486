"""What taking a card sets off."""

from architects.jit.compiling import inlined
from architects.rules.battle import sound_horns
from architects.rules.components import NONE, PICK_TOKEN, Card
from architects.rules.places import mover
from architects.rules.progress import earn_pick, is_ready
from architects.rules.state import State


@inlined
def gain_card(game: State, card: int) -> None:
    """Every card counts in full, however it was taken."""
    mover(game).cards[card] += 1
    game.cat = game.seat if card == Card.BLUE_CAT else game.cat
    sound_horns(game, card)
    # Both tests at once, since they seldom both hold, and the first alone is a coin toss to the processor.
    if (PICK_TOKEN[card] != NONE) & is_ready(game, PICK_TOKEN[card]):
        earn_pick(game, PICK_TOKEN[card])
