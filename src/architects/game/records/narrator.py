"""Steps in, the record's events out."""

import copy
from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

import numpy as np

from architects.game import names
from architects.game.history import Sittings, copy_sitting, lay_out, new_sitting, take_step
from architects.game.move import MOVES
from architects.game.tally import leaders_of, scores_of, tally
from architects.jit.compiling import compiled
from architects.rules.actions import BROWSE_LEFT
from architects.rules.components import HORNS, NONE
from architects.rules.decks import deck_taken
from architects.rules.state import CENTRAL, Phase, State

Event: TypeAlias = dict[str, Any]

# Fields of `take` that help to show a game, and that a record does without.
SHOW_FIELDS = ("cat", "flipped")


def start_sitting(wonders: Sequence[str | None], rules: Mapping[str, bool], seed: int = 0) -> Sittings:
    sitting = new_sitting()
    seats = np.array([NONE if name is None else names.WONDERS.index(name) for name in wonders], np.int8)
    switches = np.array([rules[switch] for switch in names.SWITCHES], np.int8)
    lay_out(sitting, seats, switches, seed)  # type: ignore[arg-type]
    return sitting


class Narrator:
    """Follows a game from its set-up, a step at a time, and tells what each step did."""

    def __init__(self, wonders: Sequence[str], rules: Mapping[str, bool]) -> None:
        self.sitting = start_sitting(wonders, rules)
        self.decks = {**dict(enumerate(wonders)), CENTRAL: names.CENTRAL_DECK}
        self.events: list[Event] = []
        self.steps = 0
        self.phase: int = Phase.REVEAL
        self.seat = 0
        self.deck = 0
        self.move_count = 0
        self.browsed: list[str] = []
        self._via = ""
        self._cat = NONE

    def copy(self) -> "Narrator":
        twin = copy.copy(self)
        twin.sitting = copy_sitting(self.sitting)
        twin.events, twin.browsed = self.events.copy(), self.browsed.copy()
        return twin

    @property
    def _states(self) -> list[State]:
        return self.sitting[0].states

    def step(self, action: int) -> None:
        phase, seat, deck = self.phase, self.seat, self.deck
        if phase == Phase.BATTLE:
            before = tally(self._states)
            self._tell("battle", shields=[t.shields for t in before], won=[t.spoils for t in before])
        after = map(int, _step(self.sitting, action))  # NumPy's own numbers, when the compiler is off.
        self.phase, self.seat, self.deck, self.move_count, top, cat, flipped = after
        self.steps += 1

        card = None
        if phase > Phase.OVER:
            card = self._tell_chance(phase, seat, deck, action)
        elif phase == Phase.NEW_TURN:
            self._tell("turn", seat=seat)
        elif phase != Phase.BATTLE:
            card = self._tell_move(phase, seat, action, top)

        if card is not None:
            self._tell("take", seat=seat, deck=self.decks[self.deck], card=card, via=self._via)
            if cat != self._cat:
                self._cat = cat
                self.events[-1]["cat"] = True
            if HORNS[names.CARDS.index(card)]:
                self.events[-1]["flipped"] = flipped
        if self.phase == Phase.KEEP:
            # In one order however they came, so that a resumed game has the very same record.
            cards = [self.browsed[0], *sorted(self.browsed[1:], key=names.CARDS.index)]
            self._tell("browse", seat=seat, deck=self.decks[self.deck], cards=cards)
        elif self.phase == Phase.OVER:
            final = tally(self._states)
            self._tell("end", scores=scores_of(final), winners=leaders_of(final))

    def _tell_chance(self, phase: int, seat: int, deck: int, outcome: int) -> str | None:
        """Returns the card taken, if any."""
        match phase:
            case Phase.REVEAL:
                self._tell("reveal", deck=self.decks[deck], card=names.CARDS[outcome])
            case Phase.DRAW:
                return names.CARDS[outcome]
            case Phase.PEEK:
                self._tell("peek", seat=seat, card=names.CARDS[outcome])
            case Phase.LEAF:
                self.browsed.append(names.CARDS[outcome])
            case Phase.OFFER:
                self._tell("offer", token=names.TOKENS[outcome])
            case Phase.DRAW_TOKEN:
                self._tell("progress", seat=seat, token=names.TOKENS[outcome], **{"from": "stack"})
        return None

    def _tell_move(self, phase: int, seat: int, action: int, top: int) -> str | None:
        """Returns the card taken, if any."""
        move = MOVES[action]
        self._via = via_of(phase)
        match move.kind:
            case "take" if move.deck != names.CENTRAL_DECK:
                return names.CARDS[top]
            case "keep":
                return move.card
            case "browse":
                self.browsed = [names.CARDS[self._states[0].decks[self.deck].top]]
            case "build":
                self._tell("build", seat=seat, stage=move.stage, paid=list(move.paid))
            case "trade":
                self._tell("science", seat=seat, paid=list(move.paid))
            case "token" if move.token != "stack":
                self._tell("progress", seat=seat, token=move.token, **{"from": "row"})
        return None

    def _tell(self, kind: str, **fields: Any) -> None:
        self.events.append({"type": kind, **fields})


def via_of(phase: int) -> str:
    """Why a card is taken in this phase."""
    return "turn" if phase == Phase.PICK else "extra" if phase == Phase.ACT else "wonder"


@compiled
def _step(sittings: Sittings, action: int) -> tuple[int, int, int, int, int, int, int]:
    game = sittings[0].states[0]
    takes = game.phase < Phase.NEW_TURN.value and action < BROWSE_LEFT
    top = game.decks[deck_taken(game, action)].top if takes else NONE
    count = take_step(sittings, action)
    return game.phase, game.seat, game.deck, count, top, game.cat, game.flipped
