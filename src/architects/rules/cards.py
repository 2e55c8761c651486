"""What taking a card sets off."""

from architects.rules.battle import sound_horns
from architects.rules.compiling import inlined
from architects.rules.components import NONE, PICK_TOKEN, Card
from architects.rules.progress import earn_pick
from architects.rules.state import State


@inlined
def gain_card(game: State, card: int) -> None:
    """Every card counts in full, however it was taken."""
    game.players[game.seat].cards[card] += 1
    if card == Card.BLUE_CAT:
        game.cat = game.seat
    sound_horns(game, card)
    if PICK_TOKEN[card] != NONE:
        earn_pick(game, PICK_TOKEN[card])
