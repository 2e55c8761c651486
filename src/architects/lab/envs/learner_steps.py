"""The compiled step of the Gymnasium environments: each game's learner moves, and then the bots answer."""

from typing import Any

from architects.bots.buffers import Scratch
from architects.bots.choosing import choose
from architects.bots.mistakes.dials import Dials
from architects.bots.search.workspace import Workspace
from architects.jit.compiling import compiled
from architects.lab.envs.batch_steps import Slot, is_legal, play, show, start_game
from architects.lab.envs.observation import reward_for
from architects.rules.dealer import roll
from architects.rules.scoring import win_share, winners
from architects.rules.state import Numbers

# In place of an action: leave the game as it is, or replace it.
WAIT, NEW_GAME = -1, -2


@compiled
def step_learners(
    slots: list[Slot],
    learners: Numbers,
    actions: Numbers,
    setting: tuple[Numbers, Numbers, Numbers],
    out: tuple[Any, ...],
    dials: list[Dials],
    scratches: list[Scratch],
    workspace: Workspace | None,
) -> None:
    """Play each game up to its learner's next choice, and fill the `out` arrays.

    `learners` holds their seats. An illegal action ends an episode by leaving its slot no legal moves.
    """
    wonders, switches, levels = setting  # The levels are in the order of play after the learner.
    observations, tables, seats, masks, rewards, ended, illegal = out
    for index in range(len(slots)):
        slot, action = slots[index], actions[index]
        game = slot.states[0]
        if action == NEW_GAME:
            start_game(slot, wonders, switches)
            learners[index] = roll(slot.dealer, len(wonders))
        elif is_legal(slot, action):
            play(slot, action)
        elif action != WAIT:
            slot.count, illegal[index] = 0, True
        learner = learners[index]
        while slot.count and game.seat != learner:
            level = levels[(game.seat - learner - 1) % game.seats]
            play(slot, choose(level, dials, slot.states, scratches, slot.choosers, workspace))
        ended[index] = slot.count == 0
        if ended[index] and action != WAIT:
            rewards[index] = reward_for(game, 0.0 if illegal[index] else win_share(winners(game), learner))
        show(slot, learner, observations[index], tables[index], seats[index], masks[index])
