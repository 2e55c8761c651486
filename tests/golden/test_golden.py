"""The public interfaces still give what the golden files hold."""

import json

import pytest

from architects.lab import pettingzoo
from tests.golden import capture
from tests.support.server import Server


def released_part(now, released):
    """`now`, less the fields that have been added since the release."""
    if isinstance(now, dict) and isinstance(released, dict) and released:
        return {key: released_part(now[key], released[key]) for key in released if key in now}
    if isinstance(now, list) and isinstance(released, list) and len(now) == len(released):
        return list(map(released_part, now, released))
    return now


def test_action_numbers():
    assert capture.actions() == capture.read("actions")
    assert [str(move) for move in pettingzoo.MOVES] == [text for _, text in capture.read("actions")]


def test_observations_and_views():
    for released in capture.read("positions"):
        now = json.loads(json.dumps(capture.position(**released["given"])))
        assert released_part(now, released) == released
        # Counts of cards are data, not fields: none may be added.
        for view, before in zip(now["views"], released["views"], strict=True):
            assert view["decks"] == before["decks"]
            assert [seat["cards"] for seat in view["players"]] == [
                seat["cards"] for seat in before["players"]
            ]


def test_the_commands_json(tmp_path):
    released = capture.read("commands")
    assert released_part(capture.commands(tmp_path), released) == released


@pytest.fixture
def server():
    with Server() as running:
        yield running


def test_the_protocols_messages(server):
    released = capture.read("messages")
    assert released_part(capture.messages(server), released) == released
