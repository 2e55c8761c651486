"""What each legal move would do. These are facts from the engine, not advice."""

from typing import Any

from architects.coach.forecast import Forecast, forecast
from architects.coach.forecast.measures import Measure
from architects.coach.previews.blind_move import browse_odds, browsed_top, draw_odds
from architects.coach.previews.fact import Fact
from architects.coach.previews.known_card import Mover, known_card_facts
from architects.game import names
from architects.game.internal import action_of, states_of
from architects.game.move import Move
from architects.game.view import View


def previews(view: View) -> dict[str, Any]:
    """Plain JSON. It has no moves unless the view's seat is to move."""
    turns = forecasts_of(view)
    return {
        "moves": {
            str(move): {"facts": [fact.to_dict() for fact in facts]}
            for move, facts in facts_of(view, turns).items()
        },
        "natural": _natural(turns),
    }


def forecasts_of(view: View) -> dict[Move, list[Forecast]]:
    moves = view.legal_moves()
    if not moves:
        return {}
    return dict(zip(moves, forecast(states_of(view), [action_of(move) for move in moves]), strict=True))


def facts_of(view: View, turns: dict[Move, list[Forecast]]) -> dict[Move, list[Fact]]:
    mover = Mover.of(states_of(view)[0])
    return {move: _facts(view, mover, move, outcomes) for move, outcomes in turns.items()}


def _facts(view: View, mover: Mover, move: Move, turns: list[Forecast]) -> list[Fact]:
    if move.kind == "browse":
        return browse_odds(turns, mover.seat, browsed_top(view, move))
    if len(turns) > 1:
        return draw_odds(turns, mover.seat, tokens=move.kind == "token")
    facts = known_card_facts(turns[0], mover, _card_taken(view, move, turns[0]))
    if move.kind == "token" and turns[0].least[Measure.TOKENS] == 1:  # That much goes without saying.
        return [fact for fact in facts if fact.kind != "token"]
    return facts


def _card_taken(view: View, move: Move, turn: Forecast) -> int | None:
    if move.deck == names.CENTRAL_DECK:
        return turn.outcome
    card = view.card_for(move)
    return None if card is None else names.CARDS.index(card)


def _natural(turns: dict[Move, list[Forecast]]) -> str | None:
    """Of the builds and trades, the one that most players would make without thinking."""

    def appeal(move: Move) -> tuple[int, ...]:
        turn = turns[move][0]
        return (
            turn.assured[Measure.WINS],
            -turn.least[Measure.LOSES],
            turn.assured[Measure.BUILDS],
            -move.paid.count("gold"),
            -len(move.paid) if move.kind == "trade" else 0,
            turn.assured[Measure.POINTS],
            -turn.least[Measure.SHORT],
        )

    duties = [move for move in turns if move.paid]
    return str(max(duties, key=appeal)) if duties else None
