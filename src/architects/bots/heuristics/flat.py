"""`flat`: the yardstick. It shares random playouts among its moves and takes the one that won most."""

from architects.bots.scratch import Desk
from architects.jit.compiling import compiled
from architects.jit.inlining import copy_state
from architects.jit.structs import wide
from architects.rules.cat import guess_secret
from architects.rules.dealer import Dealer
from architects.rules.scoring import win_share, winners
from architects.rules.steps import play_out, step

PLAYOUTS = 1000


@compiled
def choose_flat(desk: Desk, count: int, dice: Dealer) -> int:
    best, most_wins = 0, -1.0
    for index in range(count):
        wins = 0.0
        for _ in range(PLAYOUTS // count):
            copy_state(desk.trial, desk.known[0])
            game = desk.trial[0]
            guess_secret(game, dice)
            step(game, wide(desk.moves[index]))
            play_out(game, dice, desk.trial_moves)
            wins += win_share(winners(game), wide(desk.known[0].seat))
        if wins > most_wins:
            best, most_wins = index, wins
    return desk.moves[best]
