"""`Narrator`: a `Stepper` that also produces the game record's events as steps are applied."""

from collections.abc import Sequence
from typing import Any, Self, TypeAlias

from architects.game import names
from architects.game.history import CAT_AT, FLIPPED_AT, Histories, actions_in, hide, start_of
from architects.game.move import MOVES
from architects.game.positions.position import position_of
from architects.game.positions.text import write_position
from architects.game.seat_stats import leaders_of, scores_of, seat_stats
from architects.game.stepper import Stepper
from architects.rules.actions import BROWSE_LEFT
from architects.rules.components import HORNS, NONE
from architects.rules.state import CENTRAL, Phase, State

Event: TypeAlias = dict[str, Any]

FORMAT = 2  # The latest record format. Games that need no format 2 feature are written in format 1.
UNSEEN = NONE  # The action for a peek with the cat when the card is not known.
# Fields of `take` events that are only for display, and are left out of records.
SHOW_FIELDS = ("cat", "flipped")


class Narrator(Stepper):
    """`events` holds the events of every step applied so far."""

    def __init__(self, histories: Histories) -> None:
        super().__init__(histories)
        self.decks = {**dict(enumerate(names.wonders_of(self.state))), CENTRAL: names.CENTRAL_DECK}
        self.events: list[Event] = []
        self.browsed: list[str] = []
        self._via = ""
        self._is_first_draw = True  # Of the central deck. A peek counts too.
        # The peeks whose card is still unknown, as (index in `actions`, index in `events`).
        self.unseen_peeks: tuple[tuple[int, int], ...] = ()

    def apply(self, action: int) -> None:
        """Take a step. At a peek, `UNSEEN` leaves the card unknown until a later peek or take reveals it."""
        if action != UNSEEN or self.phase != Phase.PEEK:
            super().apply(action)
        elif self.state.decks[CENTRAL].top != NONE:
            self._take(int(self.state.decks[CENTRAL].top))
        else:
            self._tell("peek", seat=self.seat)
            self.unseen_peeks += ((len(self.actions), len(self.events) - 1),)
            # The engine needs a card for the peek. Deal any card, then erase it but keep who has peeked.
            Stepper._take(self, next(iter(self.options())))
            hide(self.history, NONE)
            Stepper._take(self, NONE)

    def mark_browse_as_guessed(self) -> None:
        """Flag the latest event, Halicarnassus's look through a deck: all but the kept card are guesses."""
        self.events[-1] = self.events[-1] | {"guessed": True}  # A new dict: `copy()` shares the old one.

    def copy(self) -> Self:
        twin = super().copy()
        twin.events, twin.browsed = self.events.copy(), self.browsed.copy()
        return twin

    def __reduce__(self) -> tuple[Any, ...]:
        told = ("events", "browsed", "_via", "unseen_peeks")
        return *super().__reduce__(), {name: getattr(self, name) for name in told}

    def _take(self, action: int) -> None:
        phase, seat, deck, cat = self.phase, self.seat, self.deck, self._memory[CAT_AT]
        before = seat_stats(self.states) if phase == Phase.BATTLE else None
        was_chance = self.is_chance
        top = self.deck_taken(action)[1] if self.move_count and action < BROWSE_LEFT else NONE
        super()._take(action)

        card = None
        if before:
            self._tell("battle", shields=[t.shields for t in before], won=[t.spoils for t in before])
        elif was_chance:
            card = self._tell_chance(phase, seat, deck, action)
        elif phase == Phase.NEW_TURN:
            self._tell("turn", seat=seat)
        else:
            card = self._tell_move(phase, seat, action, top)

        if card is not None:
            self._tell("take", seat=seat, deck=self.decks[self.deck], card=card, via=self._via)
            if cat != self._memory[CAT_AT]:
                self.events[-1]["cat"] = True
            if HORNS[names.CARDS.index(card)]:
                self.events[-1]["flipped"] = self._memory[FLIPPED_AT]
        if self.phase == Phase.KEEP:
            # Sort all but the top card, so that a resumed game writes exactly the same record.
            cards = [self.browsed[0], *sorted(self.browsed[1:], key=names.CARDS.index)]
            self._tell("browse", seat=seat, deck=self.decks[self.deck], cards=cards)
        elif self.phase == Phase.OVER:
            final = seat_stats(self.states)
            self._tell("end", scores=scores_of(final), winners=leaders_of(final))

    def _tell_chance(self, phase: int, seat: int, deck: int, outcome: int) -> str | None:
        """Returns the card taken, if any."""
        if phase in (Phase.DRAW, Phase.PEEK):
            self._fill_in_peeks(outcome)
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
                self.browsed = [names.CARDS[self.state.decks[self.deck].top]]
            case "build":
                self._tell("build", seat=seat, stage=move.stage, paid=list(move.paid))
            case "trade":
                self._tell("science", seat=seat, paid=list(move.paid))
            case "token" if move.token != "stack":
                self._tell("progress", seat=seat, token=move.token, **{"from": "row"})
        return None

    def _fill_in_peeks(self, card: int) -> None:
        """Write `card`, the central deck's top card, into the earlier peeks that left it unknown."""
        start = start_of(self.history) if self._is_first_draw else None  # Slow to read, so it is read once.
        self._is_first_draw = False
        if start is not None and is_card_open(start):
            start.decks[CENTRAL].top = card
            start.decks[CENTRAL].below[card] -= 1
        for step, event in self.unseen_peeks:
            actions_in(self._memory)[step] = card
            # Replace the dict instead of changing it, because `copy()` shares event dicts.
            self.events[event] = self.events[event] | {"card": names.CARDS[card]}
        self.unseen_peeks = ()

    def _tell(self, kind: str, **fields: Any) -> None:
        self.events.append({"type": kind, **fields})


def via_of(phase: int) -> str:
    """A `take` event's `via` field for this phase."""
    return "turn" if phase == Phase.PICK else "extra" if phase == Phase.ACT else "wonder"


def is_card_open(state: State) -> bool:
    """Whether somebody has seen the central deck's top card, but the state does not say which card it is."""
    return bool(state.seen_by) and bool(state.decks[CENTRAL].top == NONE)


def record_of(narrator: Narrator) -> dict[str, Any]:
    rules, wonders = names.rules_of(narrator.state), names.wonders_of(narrator.state)
    events = [copied(event, without=SHOW_FIELDS) for event in narrator.events]
    if (start := start_of(narrator.history)) is None:
        version = 2 if narrator.unseen_peeks else 1
        return {"format": version, "rules": rules, "wonders": wonders, "events": events}
    position = write_position(position_of(start))
    return {"format": 2, "rules": rules, "wonders": wonders, "start": position, "events": events}


def copied(event: Event, without: Sequence[str] = ()) -> Event:
    twin = event.copy()
    for field, value in event.items():
        if field in without:
            del twin[field]
        elif type(value) is list:
            twin[field] = value.copy()
    return twin
