"""Builds a hint's reason: one move leaves a rival a face-up winning card, and the best move is safer."""

from architects.coach.hints.win_risk import Risk, Rival
from architects.coach.previews.blind_move import percent
from architects.game import names
from architects.game.internal import action_of, states_of
from architects.game.move import Move
from architects.game.view import View
from architects.game.wording import card_phrase
from architects.locales import Text
from architects.rules.actions import BROWSE_LEFT
from architects.rules.components import NONE
from architects.rules.decks import deck_taken

_UNKNOWN_GAP = 0.1  # The gap to assume between two risks when only their order is known.


def compare_risks(view: View, seat: int, best: Move, other: Move) -> tuple[Text, Text, float] | None:
    """Compare the risks that `best` and `other` leave the rival in `seat` a face-up card that wins the game.

    Returns a phrase about `other`, a phrase about `best`, and the gap between their risks.
    Returns None if `best` cannot be shown to be safer.
    """
    rival = Rival(states_of(view), seat)
    high, deck = _risk_left(rival, action_of(other)) if rival.may_end_the_game else (None, NONE)
    if not high or not high.chance:
        return None
    game, move = states_of(view)[0], action_of(best)
    card = Text("reason.some_card") if deck == NONE else card_phrase(names.CARDS[game.decks[deck].top])
    if low := rival.risk_of_any(move):
        of_best = _of_any_card(low)
    elif deck != NONE and (low := rival.risk_of_tops(move, rival.decks)):
        of_best = _of_that_card(low, takes_it=move < BROWSE_LEFT and deck_taken(game, move) == deck)
    elif deck != NONE and high.chance == 1 and rival.may_be_stopped(move):
        return _leaves(high, card), Text("reason.threat.but.way_out"), _UNKNOWN_GAP
    else:
        return None
    if percent(low.chance) >= percent(high.chance):
        return None
    return _leaves(high, card), of_best, high.chance - low.chance


def _risk_left(rival: Rival, move: int) -> tuple[Risk | None, int]:
    """The risk after `move`, and the deck whose top card causes all of that risk (NONE if no deck does)."""
    named = {deck: risk for deck in rival.decks if (risk := rival.risk_of_tops(move, [deck]))}
    deck = max(named, key=lambda deck: named[deck].chance, default=NONE)
    risk = named.get(deck)
    of_any = None if risk and risk.chance == 1 else rival.risk_of_any(move)
    return (of_any, NONE) if of_any and (not risk or of_any.chance > risk.chance) else (risk, deck)


def _leaves(risk: Risk, card: Text) -> Text:
    if risk.chance == 1:
        return Text("reason.threat.settled", card=card)
    if risk.turned:
        return Text("reason.threat.cards", count=round(risk.chance * risk.turned), total=risk.turned)
    return Text("reason.threat.chance", card=card, percent=percent(risk.chance))


def _of_any_card(risk: Risk) -> Text:
    if not risk.chance:
        return Text("reason.threat.but.settled" if risk.is_settled else "reason.threat.but.open")
    if risk.turned:
        return Text("reason.threat.but.cards", count=round(risk.chance * risk.turned), total=risk.turned)
    return Text("reason.threat.but.chance", percent=percent(risk.chance))


def _of_that_card(risk: Risk, takes_it: bool) -> Text:
    if risk.chance:
        return Text("reason.threat.but.may_stop", percent=percent(1 - risk.chance))
    return Text("reason.threat.but.takes" if takes_it else "reason.threat.but.stops")
