"""The build finds every compiled function that Python calls, so that none is missing in a browser."""

import pytest

from architects.game import history
from architects.tables.live.warm_up import warm_up
from scripts.pocket_edition.engine import entry_points


def test_entry_points_are_the_functions_that_plain_python_calls():
    found = entry_points.called_from_python()
    assert "architects.game.history.play_on" in found
    assert "architects.game.stepper._deck_taken" in found  # Its caller has a compiled function's name.
    assert "architects.game.history._rewrite_peeks" not in found  # Only compiled code calls it.


def test_the_warm_up_compiles_every_entry_point():
    warm_up()
    assert [name for name, each in entry_points.called_from_python().items() if not each.overloads] == []


def test_the_build_fails_on_an_entry_point_that_the_warm_up_lacks(monkeypatch):
    monkeypatch.setattr(entry_points, "called_from_python", lambda: {"play_on": history.play_on})
    monkeypatch.setattr(entry_points, "warm_up", lambda: None)
    monkeypatch.setattr(history.play_on, "overloads", {})
    with pytest.raises(SystemExit, match=r"play_on is called from Python, so tables/live/warm_up\.py must"):
        entry_points.compiled_entry_points()
