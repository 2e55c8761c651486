"""The score pad agrees with the engine, and names what cannot be."""

import pytest
from hypothesis import given

from architects.game.names import STAGES
from architects.game.scorepad import PadColumn, score_pad
from tests.games import finished, new_games


@given(new_games)
def test_any_finished_game_scores_the_same_on_the_pad(game):
    view = finished(game).view(None)
    entries = [
        PadColumn(
            wonder=player.wonder,
            built=player.built,
            blue_3=player.cards.get("blue-3", 0),
            blue_cat=player.cards.get("blue-cat", 0),
            victories=player.victories,
            tokens=player.tokens,
            cat=seat == view.cat,
        )
        for seat, player in enumerate(view.players)
    ]
    result = score_pad(entries)
    assert (result.faults, result.winners) == ([], game.winners)
    assert result.scores == [player.score for player in view.players]


@pytest.mark.parametrize(
    ("entries", "fault"),
    [
        ([PadColumn(cat=True, blue_cat=1)] * 2, "two_cats"),
        ([PadColumn(cat=True), PadColumn()], "cat_without_card"),
        ([PadColumn(wonder="giza", built=["2-same"]), PadColumn()], "floating_stage"),
        ([PadColumn(built=["2-different"]), PadColumn()], "no_wonder"),
        ([PadColumn(wonder="giza")] * 2, "wonder_twice"),
        ([PadColumn(wonder=wonder, built=STAGES) for wonder in ("giza", "rhodes")], "two_finished"),
        ([PadColumn(tokens=["decor"])] * 2, "token"),
        ([PadColumn(tokens=["culture", "culture"]), PadColumn(tokens=["culture"])], "token"),
        ([PadColumn(blue_3=9), PadColumn()], "too_many"),
    ],
)
def test_an_impossible_entry_is_named_and_nobody_wins(entries, fault):
    result = score_pad(entries)
    assert ([each.text.key for each in result.faults], result.winners) == ([f"pad.fault.{fault}"], [])
    assert all(result.faults[0].text.render(language) for language in ("en", "zh"))
