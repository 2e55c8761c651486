"""Progress tokens: taking a token, and tracking the effects that work once a turn."""

from architects.jit.compiling import compiled, inlined
from architects.rules.actions import TAKE_STACK, TAKE_TOKEN
from architects.rules.components import NONE, ROW, Switch
from architects.rules.lookups import mover, unsigned
from architects.rules.state import Numbers, State


@inlined
def token_left(game: State) -> bool:
    """Whether any progress token is left. The stack refills the row, so only the row is checked."""
    for place in range(ROW):
        if game.row[place] != NONE:
            return True
    return False


@inlined
def place_in_row(game: State, token: int) -> int:
    """The first place that holds `token`. Going backwards needs no branch, which would be mispredicted."""
    found = NONE
    for place in range(ROW - 1, -1, -1):
        found = place if game.row[place] == token else found
    return found


@compiled
def list_tokens(game: State, moves: Numbers) -> int:
    """List a move for each face-up token, and one for drawing from the face-down stack."""
    count = 0
    for place in range(ROW):
        token = game.row[place]
        if token != NONE and place_in_row(game, token) == place:  # Two Culture tokens give one move.
            moves[count] = TAKE_TOKEN + token
            count += 1
    if game.stack_size > 0 and not game.switches[Switch.FACE_UP_TOKENS_ONLY]:
        moves[count] = TAKE_STACK
        count += 1
    return count


@inlined
def take_from_row(game: State, token: int) -> None:
    game.row[place_in_row(game, token)] = NONE
    mover(game).tokens[token] += 1


@inlined
def take_from_stack(game: State, token: int) -> None:
    _leave_stack(game, token)
    mover(game).tokens[token] += 1


@inlined
def refill_row(game: State, token: int) -> None:
    _leave_stack(game, token)
    game.row[place_in_row(game, NONE)] = token


@inlined
def _leave_stack(game: State, token: int) -> None:
    game.stack[token] -= 1
    game.stack_size -= 1


@inlined
def is_ready(game: State, token: int) -> bool:
    """Whether the player to move holds this once-a-turn token and has not used it this turn."""
    return mover(game).tokens[unsigned(token)] > game.used[unsigned(token)]


@inlined
def earn_pick(game: State, token: int, has_chance: bool) -> None:
    """Grant an extra pick if the token's trigger happened (`has_chance`) and the mover can still use it."""
    if is_ready(game, token) and has_chance:  # The rarer test comes first, as it is the easier to predict.
        game.used[unsigned(token)] += 1
        game.picks += 1
