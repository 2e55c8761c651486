"""What a move would do (previews), which is best and why (hints), and the review of a game. Internal.

Previews stand on the rules alone. `hints` and `review` need the value network, so they are imported apart.
"""

from architects.coach.outlook import outlook, outlooks
from architects.coach.previews import previews

__all__ = ["outlook", "outlooks", "previews"]
