"""The effects of taking a card: extra picks, the cat and horns."""

from architects.jit.compiling import inlined
from architects.rules.battle import sound_horns
from architects.rules.components import NONE, PICK_TOKEN, Card
from architects.rules.lookups import byte, mover
from architects.rules.progress import earn_pick
from architects.rules.state import State

_HAS_PICK_TOKEN, _PICK_TOKEN_OR_ANY = PICK_TOKEN != NONE, PICK_TOKEN.clip(min=0)


@inlined
def gain_card(game: State, card: int) -> None:
    """Give the mover a card. Its effects apply however it was taken."""
    player, kind = mover(game), byte(card)
    game.cat = game.seat if card == Card.BLUE_CAT else game.cat
    sound_horns(game, card)
    earn_pick(game, _PICK_TOKEN_OR_ANY[kind], _HAS_PICK_TOKEN[kind])
    player.cards[kind] += 1
