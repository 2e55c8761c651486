"""`hard`, with one bad habit. A habit knows nothing of the coach: it reads only cards, costs and scores."""

from architects import Game, make_bot
from architects.bots.win_chances import move_chances
from architects.coach.hints import rate_moves
from architects.coach.review import Choice
from architects.game.internal import action_of, states_of
from architects.game.names import COLOURS

LAST_STAGE = 4


def shuns(colour):
    return lambda view, move: view.card_for(move) in COLOURS[colour]


def finishes(view, move):
    """Whether the move is seen to bring the last stage."""
    if len(view.players[view.seat].built) != LAST_STAGE or not view.card_for(move):
        return False
    game = view.sample(0)
    game.play(move)
    return game.is_over or (game.to_move == view.seat and any(each.stage for each in game.legal_moves()))


def mistimes_the_end(view, move):
    """Dawdles when ahead, and hurries when behind."""
    scores = [player.score["total"] for player in view.players]
    return finishes(view, move) == (scores[view.seat] == max(scores))


def leaves_what_the_next_player_needs(view, move):
    """Will not take a resource or a green card from the deck that the next player shares, if it pairs theirs."""
    held, card = view.players[(view.seat + 1) % len(view.players)].cards, view.card_for(move)
    return move.deck == "left" and card in COLOURS["grey"] + COLOURS["green"] and card in held


# The moves that each bot will not make while it has another.
HABITS = {
    "ending": mistimes_the_end,
    "building": shuns("grey"),
    "tokens": shuns("green"),
    "gold": shuns("yellow"),
    "battles": shuns("red"),
    "points": shuns("blue"),
    "feeding": leaves_what_the_next_player_needs,
}


def choices_with(habit, seed):
    """Those of one two-player game against `hard`, each judged as a review judges it."""
    game, rival, own = Game(seed=seed), make_bot("hard"), seed % 2
    while not game.is_over:
        view = game.view(game.to_move)
        move = rival.choose(view)
        if view.seat == own:
            chances = move_chances(states_of(view), nodes=0)
            move = max(view.legal_moves(), key=lambda each: (not habit(view, each), chances[action_of(each)][own]))
            yield Choice(0, view, move, {each: row[own] for each, row in rate_moves(view).items()})
        game.play(move)
