"""What a move keeps from the others: the card that it takes, tried out in a neighbour's turn."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from architects.coach.forecast import forecast
from architects.coach.forecast.measures import Measure
from architects.game import names
from architects.game.move import Move
from architects.game.view import View
from architects.game.wording import card_phrase
from architects.locales import Text
from architects.rules.actions import TAKE_LEFT, TAKE_RIGHT
from architects.rules.components import STAGES, Card
from architects.rules.state import Phase

_GRAVEST_FIRST = ("win", "finish", "build", "token", "battle")


def denial(view: View, move: Move) -> Iterator[Text]:
    """The gravest thing that another seat could make sure of with this card, were it their turn now."""
    if move.token == "culture":
        for seat, player in enumerate(view.players):
            if seat != view.to_move and "culture" in player.tokens:
                yield Text("hint.denies.culture", who=Text(f"wonder.{player.wonder}"))
    card = view.card_for(move)
    if card is None or move.kind != "take" or move.deck == names.CENTRAL_DECK:
        return
    assert view.to_move is not None
    own, wonders = view.players[view.to_move], [player.wonder for player in view.players]
    deck = wonders.index(
        {"left": own.left_deck, "right": own.right_deck}.get(move.deck or "") or str(move.deck)
    )
    threats = [
        (threat, seat)
        for seat, take in ((deck, TAKE_LEFT), ((deck + 1) % len(wonders), TAKE_RIGHT))
        if seat != view.to_move
        # Less what a card that sets nothing off would let them do anyway.
        for threat in _threats(view, seat, take, deck, names.CARDS.index(card))
        - _threats(view, seat, take, deck, Card.BLUE_3)
    ]
    if threats:
        threat, seat = min(threats, key=lambda each: _GRAVEST_FIRST.index(each[0]))
        yield Text(f"hint.denies.{threat}", card=card_phrase(card), who=Text(f"wonder.{wonders[seat]}"))


def _threats(view: View, seat: int, take: int, deck: int, card: int) -> set[str]:
    states: Any = np.array(view._states)
    game = states[0]
    game.seat, game.phase, game.picks = seat, Phase.PICK, 0
    game.used[:] = 0
    game.decks[deck].top = card
    assured = forecast(states, [take])[0][0].assured
    holds = (
        assured[Measure.WINS],
        assured[Measure.BUILDS] + len(view.players[seat].built) == STAGES,
        assured[Measure.BUILDS],
        assured[Measure.TOKENS],
        assured[Measure.VICTORIES + seat],
    )
    return {threat for threat, held in zip(_GRAVEST_FIRST, holds, strict=True) if held}
