"""A position as plain Python data, and its conversion to and from the rules' state."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import compress
from typing import Any, cast

import numpy as np

from architects.game import names
from architects.game.history import HISTORY, Histories
from architects.rules.components import CENTRAL_DECK, NONE, ROW, TOKEN_COPIES, WONDER_DECKS
from architects.rules.state import CENTRAL, STATE, Phase

NEW_TURN, OVER = "new-turn", "over"
# The rules' phase for each value of `Position.asked`: a kind of choice, a new turn, or game over.
PHASES = {asked: phase for phase, asked in names.CHOICES.items()} | {
    NEW_TURN: Phase.NEW_TURN,
    OVER: Phase.OVER,
}
_ASKED = {phase: asked for asked, phase in PHASES.items()}
_FIELDS = tuple(STATE.fields or ())
_SEAT_FIELDS = ("built", "cards", "discards", "tokens", "victories")

FULL_DECKS = {
    deck: Counter(names.counted(names.CARDS, counts.tolist()))
    for deck, counts in (*zip(names.WONDERS, WONDER_DECKS, strict=True), (names.CENTRAL_DECK, CENTRAL_DECK))
}
ALL_TOKENS = Counter(names.counted(names.TOKENS, TOKEN_COPIES.tolist()))


@dataclass
class Seat:
    wonder: str
    built: list[str] = field(default_factory=list)
    cards: Counter[str] = field(default_factory=Counter)
    discards: Counter[str] = field(default_factory=Counter)
    tokens: list[str] = field(default_factory=list)
    victories: int = 0


@dataclass
class Pile:
    """A deck. The central deck's `top` is None unless a player peeked and the position names the card."""

    top: str | None
    unseen: Counter[str]


@dataclass
class Position:
    """Untrusted until `checks.check_position` has validated it."""

    rules: dict[str, bool]
    seats: list[Seat]
    decks: dict[str, Pile]  # Keyed by wonder, in seat order. The central deck comes last.
    row: list[str]
    asked: str = NEW_TURN  # A key of `PHASES`.
    seat: int = 0  # The seat whose turn it is, or who had the last turn.
    turn: int = 0  # How many turns have begun.
    flipped: int = 0
    cat: int | None = None
    seen_by: list[int] = field(default_factory=list)
    picks: int = 0
    used: list[str] = field(default_factory=list)
    browsing: str | None = None  # The deck that Halicarnassus is looking at.
    browsed: list[str] = field(default_factory=list)  # The cards seen under the top card of that deck.

    @property
    def wonders(self) -> list[str]:
        return [seat.wonder for seat in self.seats]

    @property
    def is_within_turn(self) -> bool:
        """Whether the player has taken the turn's first card, and the turn has not ended."""
        return self.asked not in ("pick", NEW_TURN, OVER)

    @property
    def stack(self) -> Counter[str]:
        return ALL_TOKENS - Counter(self.row + [token for seat in self.seats for token in seat.tokens])

    def cards_in(self, deck: str) -> Counter[str]:
        pile = self.decks[deck]
        seen = ([pile.top] if pile.top else []) + (self.browsed if deck == self.browsing else [])
        return pile.unseen + Counter(seen)


def fields_of(state: Any) -> dict[str, Any]:
    """A state's fields by name, as integers and arrays. A NumPy record is many times slower to read."""
    return dict(zip(_FIELDS, state.item(), strict=True))


def position_of(record: Any) -> Position:
    """Convert a state, whose phase must be in `PHASES`. A peeked card in the state is included."""
    state = fields_of(record)
    wonders = names.wonders_of(state)
    tops, below = state["decks"]["top"].tolist(), state["decks"]["below"].tolist()
    decks = {
        name: Pile(None if tops[deck] == NONE else names.CARDS[tops[deck]], _cards(below[deck]))
        for deck, name in _deck_places(wonders)
    }
    browsing = wonders[state["deck"]] if state["phase"] == Phase.KEEP else None
    browsed = names.listed(names.CARDS, state["browsed"].tolist())
    if browsing:
        browsed.remove(str(decks[browsing].top))
    players = zip(wonders, *(state["players"][field].tolist() for field in _SEAT_FIELDS), strict=False)
    return Position(
        rules=names.rules_of(state),
        seats=[_seat_of(*player) for player in players],
        decks=decks,
        row=[names.TOKENS[token] for token in state["row"].tolist() if token != NONE],
        asked=_ASKED[state["phase"]],
        seat=state["seat"],
        turn=state["turn"],
        flipped=state["flipped"],
        cat=None if state["cat"] == NONE else state["cat"],
        seen_by=names.bits(state["seen_by"]),
        picks=state["picks"],
        used=names.listed(names.TOKENS, state["used"].tolist()),
        browsing=browsing,
        browsed=browsed,
    )


def history_at(position: Position) -> Histories:
    """A history that starts from `position` and has no steps yet. The position must have been validated."""
    history = np.zeros(1, HISTORY)
    state: Any = history["states"][0][0]
    state["seats"], state["seat"], state["turn"] = len(position.seats), position.seat, position.turn
    state["phase"], state["flipped"], state["picks"] = (
        PHASES[position.asked],
        position.flipped,
        position.picks,
    )
    state["switches"] = [position.rules[switch] for switch in names.SWITCHES]
    state["cat"] = NONE if position.cat is None else position.cat
    state["seen_by"] = sum(1 << seat for seat in position.seen_by)
    state["row"] = [*map(names.TOKENS.index, position.row), *[NONE] * (ROW - len(position.row))]
    state["stack_size"] = position.stack.total()
    _put(state["stack"], names.TOKENS, position.stack)
    _put(state["used"], names.TOKENS, Counter(position.used))
    for player, seat in zip(state["players"], position.seats, strict=False):
        player["wonder"], player["victories"] = names.WONDERS.index(seat.wonder), seat.victories
        player["built"] = sum(1 << names.STAGES.index(stage) for stage in seat.built)
        _put(player["cards"], names.CARDS, seat.cards)
        _put(player["discards"], names.CARDS, seat.discards)
        _put(player["tokens"], names.TOKENS, Counter(seat.tokens))
    state["decks"]["top"] = NONE
    for place, name in _deck_places(position.wonders):
        deck, pile = state["decks"][place], position.decks[name]
        deck["top"] = NONE if pile.top is None else names.CARDS.index(pile.top)
        deck["cards_left"] = position.cards_in(name).total()
        _put(deck["below"], names.CARDS, pile.unseen)
        if name == position.browsing:
            state["deck"] = position.wonders.index(name)
            _put(state["browsed"], names.CARDS, position.cards_in(name) - pile.unseen)
    history["start"] = history["states"]
    return cast(Histories, history)


def _seat_of(
    wonder: str, built: int, cards: list[int], discards: list[int], tokens: list[int], victories: int
) -> Seat:
    stages = [names.STAGES[stage] for stage in names.bits(built)]
    return Seat(
        wonder, stages, _cards(cards), _cards(discards), names.listed(names.TOKENS, tokens), victories
    )


def _deck_places(wonders: Sequence[str]) -> list[tuple[int, str]]:
    """Each deck's index in the state, and its name."""
    return [*enumerate(wonders), (CENTRAL, names.CENTRAL_DECK)]


def _cards(counts: list[int]) -> Counter[str]:
    cards: Counter[str] = Counter.__new__(Counter)  # `Counter(…)` takes three times as long.
    dict.update(cards, compress(zip(names.CARDS, counts, strict=False), counts))
    return cards


def _put(counts: Any, kinds: Sequence[str], counted: Counter[str]) -> None:
    counts[: len(kinds)] = [counted[kind] for kind in kinds]
