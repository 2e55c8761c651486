"""Lays out an example on a table, has the engine play it, and returns the table at each step."""

from collections import Counter, deque
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from architects.game import names
from architects.game.internal import action_of
from architects.game.move import MOVES, Move
from architects.game.positions.checks import check_position
from architects.game.positions.position import FULL_DECKS, Pile, Position, Seat, history_at
from architects.game.records.narrator import Event, Narrator
from architects.game.seat_stats import seat_stats
from architects.rules.components import CONFLICT_TOKENS, NONE
from architects.rules.state import CENTRAL, Phase

# The wonders in seat order. The learner's has a simple effect, and the left neighbour's has none.
WONDERS = ("ephesus", "giza", "olympia", "babylon", "alexandria", "halicarnassus", "rhodes")
YOU, LEFT, RIGHT = 0, 1, -1
# What turns up when an example does not say. The cards come in an order that sets nothing else off.
_CARDS = ("blue-3", "papyrus", "tablet", *names.CARDS)
_TOKENS = ("economy", *names.TOKENS)


@dataclass(frozen=True)
class Holding:
    """What lies before one player. Names are separated by spaces."""

    cards: str = ""
    built: str = ""
    tokens: str = ""
    victories: int = 0


@dataclass(frozen=True)
class Example:
    """A table at the start of a turn, and the moves of that turn. With no moves, it is a still picture."""

    you: Holding = field(default_factory=Holding)
    left: Holding = field(default_factory=Holding)
    right: Holding = field(default_factory=Holding)  # Ignored with two players: `left` is the opponent.
    tops: tuple[str, str] = ("wood", "shield")  # Of the learner's left and right decks.
    row: str = "urbanism tactics culture"
    flipped: int = 0
    cat: int | None = None
    mover: int = YOU
    moves: tuple[str, ...] = ()
    turns_up: str = ""  # The cards that are revealed or drawn, in order.


@dataclass(frozen=True)
class Played:
    """Each frame has the `events` of one step of the engine, and the `table` after it. The first has none."""

    frames: list[dict[str, Any]]
    choices: list[Move]  # The legal moves, if the example stops at a choice.

    @property
    def table(self) -> dict[str, Any]:
        last: dict[str, Any] = self.frames[-1]["table"]
        return last

    def events(self, kind: str) -> list[Event]:
        return [event for frame in self.frames for event in frame["events"] if event["type"] == kind]


@dataclass(frozen=True)
class Stage:
    """The table size and the rules that are being taught."""

    seats: int
    rules: Mapping[str, bool]

    def still(self, example: Example) -> Played:
        narrator = Narrator(history_at(self._position(example)))
        return Played([{"events": [], "table": _table(narrator)}], [])

    def play(self, example: Example) -> Played:
        """Plays until the turn ends, or until a choice for which the example has no move left."""
        narrator = Narrator(history_at(self._position(example)))
        frames: list[dict[str, Any]] = [{"events": [], "table": _table(narrator)}]
        moves, cards = deque(example.moves), deque(example.turns_up.split())
        while narrator.phase != Phase.OVER and not (narrator.phase == Phase.NEW_TURN and narrator.events):
            options, told = narrator.options(), len(narrator.events)
            if narrator.is_chance:
                narrator.apply(_outcome(narrator, cards))
            elif len(options) == 1:
                narrator.apply(*options)
            elif moves:
                narrator.apply(action_of(Move.parse(moves.popleft())))
            else:
                return Played(frames, [MOVES[action] for action in options])
            if events := narrator.events[told:]:
                frames.append({"events": events, "table": _table(narrator)})
        return Played(frames, [])

    def _position(self, example: Example) -> Position:
        """Takes every card of the example out of a real deck, so that the position is a possible one."""
        wonders = WONDERS[: self.seats]
        holdings = [Holding()] * self.seats
        holdings[RIGHT], holdings[LEFT], holdings[YOU] = example.right, example.left, example.you
        tops: list[str | None] = [
            *("glass", "compass", "gold", "blue-3", "clay", "stone", "wood")[: self.seats]
        ]
        tops[YOU], tops[RIGHT] = example.tops
        decks = {
            name: Pile(top, FULL_DECKS[name].copy())
            for name, top in zip((*wonders, names.CENTRAL_DECK), (*tops, None), strict=True)
        }
        for pile in decks.values():
            if pile.top:
                pile.unseen[pile.top] -= 1
        seats = [
            Seat(wonder, held.built.split(), Counter(held.cards.split()), Counter(), held.tokens.split())
            for wonder, held in zip(wonders, holdings, strict=True)
        ]
        for seat, held in zip(seats, holdings, strict=True):
            seat.victories = held.victories
            for card in seat.cards.elements():
                max(decks.values(), key=lambda pile: pile.unseen[card]).unseen[card] -= 1
        position = Position(dict(self.rules), seats, decks, example.row.split())
        position.seat, position.flipped, position.cat = example.mover, example.flipped, example.cat
        check_position(position)
        return position


def _outcome(narrator: Narrator, wanted: deque[str]) -> int:
    known = names.outcomes(narrator.phase)
    if known is names.CARDS and wanted:
        return known.index(wanted.popleft())
    return next(filter(narrator.allows, map(known.index, _CARDS if known is names.CARDS else _TOKENS)))


def _table(narrator: Narrator) -> dict[str, Any]:
    """What the learner sees. A `View` cannot be taken in the middle of a move."""
    state: Any = narrator.state
    wonders = names.wonders_of(state)
    tops = [None if top == NONE else names.CARDS[top] for top in state["decks"]["top"].tolist()]
    players = [
        {
            "wonder": wonder,
            "built": [names.STAGES[stage] for stage in names.bits(int(player["built"]))],
            "open": [names.STAGES[stage] for stage in names.bits(stats.open_stages)],
            "cards": names.listed(names.CARDS, player["cards"].tolist()),
            "tokens": names.listed(names.TOKENS, player["tokens"].tolist()),
            "victories": int(player["victories"]),
            "shields": stats.shields,
            "score": dict(zip(names.SCORE_PARTS, stats.points, strict=True), total=sum(stats.points)),
        }
        for wonder, player, stats in zip(wonders, state["players"], seat_stats(narrator.states), strict=False)
    ]
    return {
        "players": players,
        "tops": dict(zip(wonders, tops, strict=False))
        | {names.CENTRAL_DECK: tops[CENTRAL] if YOU in names.bits(int(state["seen_by"])) else None},
        "row": [names.TOKENS[token] for token in state["row"].tolist() if token != NONE],
        "conflict": {"flipped": int(state["flipped"]), "total": int(CONFLICT_TOKENS[len(wonders)])},
        "cat": None if state["cat"] == NONE else int(state["cat"]),
    }
