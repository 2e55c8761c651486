"""A table builds its seats' views by a short cut, which must give just what the long way does."""

from hypothesis import given, settings

from architects.tables.model.snapshot import GameViews
from tests.games import choices, new_games


@settings(max_examples=8)
@given(new_games)
def test_each_seat_is_sent_its_own_view(game):
    for position in choices(game):
        shared = GameViews(position)
        for seat in (*range(len(game.wonders)), None):
            assert shared.seen_by(seat)["view"] == position.view(seat).to_dict()
