"""The searches of a game's choices, which one thread asks for in order while others may work ahead of it."""

from architects.coach.hints import rate_moves
from architects.game.move import Move
from architects.game.view import View
from architects.job_steps import Steps


class Searches:
    """Helpers work backwards from the game's end, so nobody ever waits for them, and they may stop at will.

    A search is deterministic, so it does not matter which thread does it, or if two do.
    """

    def __init__(self, views: list[View]) -> None:
        self._views = views
        self._found: dict[int, dict[Move, list[float]]] = {}
        self._latest = 0  # The choice that was last asked for.
        self._from_the_end = reversed(range(len(views)))  # Shared by the helpers.

    def result(self, at: int) -> dict[Move, list[float]]:
        self._latest = at
        return self._found.pop(at, None) or rate_moves(self._views[at])

    def work_ahead(self) -> Steps[None]:
        """One helper's work. It ends where it meets the choices that have been asked for."""
        for at in self._from_the_end:
            if at <= self._latest:
                return
            self._found[at] = rate_moves(self._views[at])
            yield

    def dismiss_helpers(self) -> None:
        self._latest = len(self._views)
