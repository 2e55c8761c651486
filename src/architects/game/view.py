"""The public `View` class: what one seat may see. Browsers, bots and hints only ever receive a view."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeAlias

from architects.game import names
from architects.game.history import Histories, copy_history, hide, in_current_layout, states_in
from architects.game.move import Move, as_move
from architects.game.positions.position import fields_of, position_of
from architects.game.positions.text import write_position
from architects.game.seat_stats import SeatStats, leaders_of, seat_stats
from architects.rules.components import CONFLICT_TOKENS, NONE
from architects.rules.state import CENTRAL, State

if TYPE_CHECKING:
    from architects.game.game import Game

# Makes a game from a view's history and a seed. It is injected, to avoid a circular import of game.py.
Sampler: TypeAlias = Callable[[Histories, int | None], "Game"]


@dataclass(frozen=True)
class PlayerView:
    wonder: str
    cards: dict[str, int]
    discards: dict[str, int]
    tokens: list[str]
    built: list[str]
    open: list[str]  # The stages that can be built next.
    shields: int
    victories: int
    left_deck: str
    right_deck: str
    score: dict[str, int]  # Points by category, plus a "total" key.


@dataclass(frozen=True)
class DeckView:
    top: str | None
    size: int
    unseen: dict[str, int]  # The deck's cards that this seat has not seen, counted by name.


class View:
    """A snapshot of what one seat, or an onlooker, knows about a game. Get a view from `Game.view`."""

    _history: Histories
    _states: list[State]  # The state as a one-element array, for compiled code.
    _legal: list[Move]
    _sampler: Sampler
    seat: int | None

    def __init__(self, history: Histories, seat: int | None, legal: list[Move], sampler: Sampler) -> None:
        # Erase any card that only other seats peeked at, so that no method below can leak it.
        history = copy_history(in_current_layout(history))
        hide(history, NONE if seat is None else seat)
        vars(self).update(
            _history=history, _states=states_in(history), _legal=legal, _sampler=sampler, seat=seat
        )

    def __setattr__(self, name: str, value: object) -> None:
        if name in (*_SHOWN, "players", "decks"):
            raise AttributeError(f"A view is a snapshot: its {name!r} cannot be changed")
        super().__setattr__(name, value)

    def legal_moves(self) -> list[Move]:
        """This seat's legal moves. The list is empty while another seat is to move."""
        return list(self._legal) if self.seat == self.to_move else []

    def card_for(self, move: Move) -> str | None:
        """The card that `move` takes, or None if it takes no card or this seat cannot see the card."""
        move = as_move(move)
        if move.kind != "take" or self.to_move is None:
            return move.card
        top = self._tops.get(move.deck, NONE)
        return None if top == NONE else names.CARDS[top]

    def sample(self, seed: int | None = None) -> "Game":
        """A playable game consistent with what this seat knows. Hidden cards are drawn at random."""
        return self._sampler(self._history, seed)

    def position(self) -> str:
        """Encode what this seat knows as one short line, for a link or for `Game.from_position`."""
        return write_position(position_of(self._states[0]))

    @property
    def is_over(self) -> bool:
        return not self._legal

    @cached_property
    def to_move(self) -> int | None:
        return None if self.is_over else int(self._state["seat"])

    @property
    def asked(self) -> str | None:
        """The kind of choice: "pick", "act", "token", "any-deck", "browse" or "keep"."""
        return names.CHOICES.get(self._state["phase"])

    @property
    def turn(self) -> int:
        return int(self._state["turn"])

    @property
    def rules(self) -> dict[str, bool]:
        return names.rules_of(self._state)

    @cached_property
    def players(self) -> list[PlayerView]:
        cards, discards, tokens, built, victories = (
            self._state["players"][field].tolist()
            for field in ("cards", "discards", "tokens", "built", "victories")
        )
        return [
            PlayerView(
                wonder=self._wonders[seat],
                cards=names.counted(names.CARDS, cards[seat]),
                discards=names.counted(names.CARDS, discards[seat]),
                tokens=names.listed(names.TOKENS, tokens[seat]),
                built=[names.STAGES[stage] for stage in names.bits(built[seat])],
                open=[names.STAGES[stage] for stage in names.bits(stats.open_stages)],
                shields=stats.shields,
                victories=victories[seat],
                left_deck=self._wonders[stats.left_deck],
                right_deck=self._wonders[stats.right_deck],
                score=dict(zip(names.SCORE_PARTS, stats.points, strict=True), total=sum(stats.points)),
            )
            for seat, stats in enumerate(self._stats)
        ]

    @cached_property
    def decks(self) -> dict[str, DeckView]:
        """The decks, keyed by wonder name or "central"."""
        tops, sizes, below = (
            self._state["decks"][field].tolist() for field in ("top", "cards_left", "below")
        )
        return {
            name: DeckView(
                top=None if tops[deck] == NONE else names.CARDS[tops[deck]],
                size=sizes[deck],
                unseen=names.counted(names.CARDS, below[deck]),
            )
            for deck, name in [*enumerate(self._wonders), (CENTRAL, names.CENTRAL_DECK)]
        }

    @property
    def cat(self) -> int | None:
        return None if self._state["cat"] == NONE else self._state["cat"]

    @property
    def seen_by(self) -> list[int]:
        """The seats that know the central deck's top card."""
        return names.bits(self._state["seen_by"])

    @property
    def conflict(self) -> dict[str, int]:
        return {"flipped": self._state["flipped"], "total": int(CONFLICT_TOKENS[len(self._wonders)])}

    @property
    def row(self) -> list[str]:
        return [names.TOKENS[token] for token in self._state["row"].tolist() if token != NONE]

    @property
    def stack(self) -> int:
        return int(self._state["stack_size"])

    @property
    def picks(self) -> int:
        """How many extra cards the seat to move may still take, thanks to progress tokens."""
        return int(self._state["picks"])

    @property
    def used(self) -> list[str]:
        """The once-a-turn progress tokens that have already been used in this turn."""
        return names.listed(names.TOKENS, self._state["used"].tolist())

    @property
    def browsing(self) -> dict[str, Any] | None:
        """The `deck` and `cards` that Halicarnassus is looking at."""
        cards = names.listed(names.CARDS, self._state["browsed"].tolist())
        return {"deck": self._wonders[self._state["deck"]], "cards": cards} if cards else None

    @property
    def winners(self) -> list[int]:
        return leaders_of(self._stats) if self.is_over else []

    def to_dict(self) -> dict[str, Any]:
        """Plain JSON, built from an allowlist of fields."""
        return {
            **{name: getattr(self, name) for name in _SHOWN},
            "players": [plain(player) for player in self.players],
            "decks": {name: plain(deck) for name, deck in self.decks.items()},
            "moves": [str(move) for move in self.legal_moves()],
        }

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and self.to_dict() == other.to_dict()

    def __reduce__(self) -> tuple[Any, ...]:
        return View, (self._history, self.seat, self._legal, self._sampler)

    def __repr__(self) -> str:
        return f"<View seat={self.seat} turn={self.turn} to_move={self.to_move} asked={self.asked}>"

    def _repr_html_(self) -> str:
        """For notebooks: the board."""
        from architects.notebook import board_html  # A lazy import, since Jinja is slow to load.

        return board_html(self.to_dict())

    @cached_property
    def _state(self) -> dict[str, Any]:
        return fields_of(self._states[0])

    @cached_property
    def _stats(self) -> list[SeatStats]:
        return seat_stats(self._states)

    @cached_property
    def _tops(self) -> dict[str | None, int]:
        """Each deck's top card, under every name by which the seat to move can call the deck."""
        own, tops = self._stats[self._state["seat"]], self._state["decks"]["top"].tolist()
        sides = {"left": own.left_deck, "right": own.right_deck, names.CENTRAL_DECK: CENTRAL}
        return dict(
            [*zip(self._wonders, tops, strict=False), *((name, tops[deck]) for name, deck in sides.items())]
        )

    @cached_property
    def _wonders(self) -> list[str]:
        return names.wonders_of(self._state)


_SHOWN = (
    *("seat", "to_move", "turn", "asked", "is_over", "rules", "cat", "seen_by", "conflict"),
    *("row", "stack", "picks", "used", "browsing", "winners"),
)


def plain(part: PlayerView | DeckView) -> dict[str, Any]:
    return {key: value.copy() if type(value) in (list, dict) else value for key, value in vars(part).items()}
