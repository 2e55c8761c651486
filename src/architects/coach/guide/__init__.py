"""The guided first game: a stacked deal and a script, played by the real engine. Internal."""

from architects.coach.guide.script import TOKEN_CHOICES
from architects.coach.guide.staging import guided_game

__all__ = ["TOKEN_CHOICES", "guided_game"]
