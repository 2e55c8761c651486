"""What one seat may see. Browsers, bots, hints and spectators get nothing else."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from architects.game import names
from architects.game.history import Sittings, copy_sitting, hide
from architects.game.move import Move
from architects.game.tally import Tally, leaders_of, tally
from architects.rules.components import CONFLICT_TOKENS, NONE
from architects.rules.state import CENTRAL, Phase, State

if TYPE_CHECKING:
    from architects.game.game import Game

_ASKED: dict[int, str] = {
    Phase.PICK: "pick",
    Phase.ACT: "act",
    Phase.TOKEN: "token",
    Phase.ALEXANDRIA: "any-deck",
    Phase.BROWSE: "browse",
    Phase.KEEP: "keep",
}


@dataclass(frozen=True)
class PlayerView:
    wonder: str
    cards: dict[str, int]
    discards: dict[str, int]
    tokens: list[str]
    built: list[str]
    open: list[str]  # The stages that can go up next.
    shields: int
    victories: int
    left_deck: str
    right_deck: str
    score: dict[str, int]  # By category, and the "total".


@dataclass(frozen=True)
class DeckView:
    top: str | None
    size: int
    unseen: dict[str, int]  # The cards in it that this seat has not seen.


class View:
    """A game as one seat, or an onlooker, knows it at one moment. Get one from `Game.view`."""

    def __init__(self, sitting: Sittings, seat: int | None, legal: list[Move]) -> None:
        # The secret goes before anything is read, so nothing below can give it away.
        self._sitting = copy_sitting(sitting)
        hide(self._sitting, NONE if seat is None else seat)
        self._states = self._sitting[0].states  # For compiled code: an array of one state.
        self._legal = legal
        self.seat = seat

    def legal_moves(self) -> list[Move]:
        """This seat's moves: none while another seat is to move."""
        return list(self._legal) if self.seat == self.to_move else []

    def card_for(self, move: Move) -> str | None:
        """The card that a move takes, where this seat knows it."""
        if move.kind != "take" or self.to_move is None:
            return move.card
        own = self._tallies[self.to_move]
        decks = {wonder: deck for deck, wonder in enumerate(self._wonders)}
        decks |= {"left": own.left_deck, "right": own.right_deck, names.CENTRAL_DECK: CENTRAL}
        top = self._all["decks"]["top"][decks[move.deck]] if move.deck in decks else NONE
        return None if top == NONE else names.CARDS[top]

    def sample(self, seed: int | None = None) -> "Game":
        """A game that fits all that this seat knows, with the rest drawn at its true odds."""
        from architects.game.game import Game

        return Game._guessed(self._sitting, seed)

    @property
    def is_over(self) -> bool:
        return not self._legal

    @cached_property
    def to_move(self) -> int | None:
        return None if self.is_over else int(self._state.seat)

    @property
    def asked(self) -> str | None:
        """The kind of choice: "pick", "act", "token", "any-deck", "browse" or "keep"."""
        return _ASKED.get(int(self._state.phase))

    @property
    def turn(self) -> int:
        return int(self._state.turn)

    @property
    def rules(self) -> dict[str, bool]:
        return dict(zip(names.SWITCHES, map(bool, self._state.switches), strict=True))

    @cached_property
    def players(self) -> list[PlayerView]:
        cards, discards, tokens, built, victories = (
            self._all["players"][field].tolist()
            for field in ("cards", "discards", "tokens", "built", "victories")
        )
        return [
            PlayerView(
                wonder=self._wonders[seat],
                cards=names.counted(names.CARDS, cards[seat]),
                discards=names.counted(names.CARDS, discards[seat]),
                tokens=names.listed(names.TOKENS, tokens[seat]),
                built=[names.STAGES[stage] for stage in names.bits(built[seat])],
                open=[names.STAGES[stage] for stage in names.bits(figures.open_stages)],
                shields=figures.shields,
                victories=victories[seat],
                left_deck=self._wonders[figures.left_deck],
                right_deck=self._wonders[figures.right_deck],
                score=dict(zip(names.SCORE_PARTS, figures.points, strict=True), total=sum(figures.points)),
            )
            for seat, figures in enumerate(self._tallies)
        ]

    @cached_property
    def decks(self) -> dict[str, DeckView]:
        """By wonder, and "central"."""
        tops, sizes, below = (self._all["decks"][field].tolist() for field in ("top", "cards_left", "below"))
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
        return None if self._state.cat == NONE else int(self._state.cat)

    @property
    def seen_by(self) -> list[int]:
        """The seats that know the central deck's top card."""
        return names.bits(int(self._state.seen_by))

    @property
    def conflict(self) -> dict[str, int]:
        return {"flipped": int(self._state.flipped), "total": int(CONFLICT_TOKENS[len(self._wonders)])}

    @property
    def row(self) -> list[str]:
        return [names.TOKENS[token] for token in self._all["row"].tolist() if token != NONE]

    @property
    def stack(self) -> int:
        return int(self._state.stack_size)

    @property
    def picks(self) -> int:
        """Extra picks waiting."""
        return int(self._state.picks)

    @property
    def used(self) -> list[str]:
        """The once-a-turn tokens that have worked in this turn."""
        return names.listed(names.TOKENS, self._all["used"].tolist())

    @property
    def browsing(self) -> dict[str, Any] | None:
        """The `deck` and `cards` that Halicarnassus is looking at."""
        cards = names.listed(names.CARDS, self._all["browsed"].tolist())
        return {"deck": self._wonders[self._state.deck], "cards": cards} if cards else None

    @property
    def winners(self) -> list[int]:
        return leaders_of(self._tallies) if self.is_over else []

    def to_dict(self) -> dict[str, Any]:
        """Plain JSON, built from a list of what may be shown."""
        return {
            **{name: getattr(self, name) for name in _SHOWN},
            "players": [_plain(player) for player in self.players],
            "decks": {name: _plain(deck) for name, deck in self.decks.items()},
            "moves": [str(move) for move in self.legal_moves()],
        }

    def _beyond(self, onlookers: dict[str, Any]) -> dict[str, Any]:
        """As `to_dict`, but quicker: an onlooker's, shared and not copied, with what this seat knows more."""
        known = onlookers | {"seat": self.seat, "moves": [str(move) for move in self.legal_moves()]}
        if self.seat in onlookers["seen_by"]:
            known["decks"] = onlookers["decks"] | {names.CENTRAL_DECK: _plain(self.decks[names.CENTRAL_DECK])}
        return known

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and self.to_dict() == other.to_dict()

    def __reduce__(self) -> tuple[Any, ...]:
        return View, (self._sitting, self.seat, self._legal)

    def __repr__(self) -> str:
        return f"<View seat={self.seat} turn={self.turn} to_move={self.to_move} asked={self.asked}>"

    @cached_property
    def _state(self) -> State:
        return self._states[0]

    @property
    def _all(self) -> Any:
        """The state, to read whole columns from by name."""
        return self._state

    @cached_property
    def _tallies(self) -> list[Tally]:
        return tally(self._states)

    @cached_property
    def _wonders(self) -> list[str]:
        wonders = self._all["players"]["wonder"][: self._state.seats].tolist()
        return [names.WONDERS[wonder] for wonder in wonders]


_SHOWN = (
    *("seat", "to_move", "turn", "asked", "is_over", "rules", "cat", "seen_by", "conflict"),
    *("row", "stack", "picks", "used", "browsing", "winners"),
)


def _plain(part: PlayerView | DeckView) -> dict[str, Any]:
    return {
        key: value.copy() if isinstance(value, list | dict) else value for key, value in vars(part).items()
    }
