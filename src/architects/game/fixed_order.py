"""Games whose decks and token stack lie in an order that a key fixes, whatever the players do.

The order is never written down. Each card is chosen as it is turned over, by a hash of the key, its deck and
its depth there. So a game needs nothing but its record and the key to go on, and without the key, the cards
seen so far say nothing of the next.
"""

import hashlib
from collections.abc import Sequence

from architects.game import internal, names
from architects.game.game import Game
from architects.game.move import Move
from architects.game.records.narrator import Narrator
from architects.game.settings import Rules, read_rules


def derive(key: str, *labels: object) -> int:
    """A 128-bit number that depends on the key and the labels, and does not give the key away."""
    message = " ".join(map(str, labels)).encode()
    return int.from_bytes(hashlib.blake2b(message, key=key.encode(), digest_size=16).digest())


def start_in_order(wonders: Sequence[str], rules: Rules, key: str) -> Game:
    return _deal_on(Narrator.start(wonders, read_rules(rules)), key)


def play_in_order(game: Game, move: Move | str, key: str) -> Game:
    """A copy of `game` after the move. Raises `IllegalMove`."""
    return _deal_on(internal.narrator_after(game, move), key)


def _deal_on(narrator: Narrator, key: str) -> Game:
    narrator.apply_forced()
    while narrator.is_chance:
        unseen = [outcome for outcome, copies in narrator.options().items() for _ in range(copies)]
        narrator.apply(unseen[derive(key, _pile(narrator), len(unseen)) % len(unseen)])
        narrator.apply_forced()
    return internal.game_told_by(narrator)


def _pile(narrator: Narrator) -> str:
    """Names the pile that is drawn from. Each of Halicarnassus's shuffles gives a deck a new order."""
    if names.outcomes(narrator.phase) is names.TOKENS:
        return "tokens"
    deck = narrator.decks[narrator.deck]
    shuffles = sum(event["type"] == "browse" and event["deck"] == deck for event in narrator.events)
    return f"{deck} {shuffles}"
