"""A player's chief weakness is the habit that they really have."""

import pytest

from architects.coach.review import weaknesses
from architects.coach.review.themes import THEMES
from tests.coach.flawed_bots import HABITS, choices_with

GAMES = 16
NODES = 1000  # A review searches further, which these many games would make slow.


@pytest.mark.parametrize("theme", THEMES)
def test_a_bot_with_one_flaw_has_that_theme_named_first(theme):
    found = weaknesses(choice for seed in range(GAMES) for choice in choices_with(HABITS[theme], seed, NODES))
    assert next(iter(found)) == theme
