"""The analysis board's and the editor's routes."""

import pytest

from architects import Game
from tests.games import choices
from tests.support.client import Device, call, open_table, play_out, refused, review_lines

LATE = next(game for game in choices(Game(seed=1)) if game.view(None).turn > 45).view(None).position()


def test_every_move_gets_a_chance_and_a_reason(server):
    asked = {"position": LATE}
    moves = call(server, "/analysis/evaluation", asked)["moves"]
    assert {each["move"] for each in moves} == set(call(server, "/analysis/position", asked)["view"]["moves"])
    for each in moves:
        why = (
            each["why"]
            if "why" in each
            else call(server, "/analysis/reason", asked | {"move": each["move"]})["why"]
        )
        assert why or (each is not moves[0] and moves[0]["chance"] - each["chance"] < 0.0051)


def test_a_position_is_played_on_against_bots_and_then_reviewed(server):
    wanted = {"position": LATE, "seat": 1, "bots": ["easy"], "pace": "instant"}
    opened = call(server, "/analysis/table", wanted)
    device = Device(server, opened["table"], opened["token"]).connect()
    assert (device.state["you"]["seats"], device.state["table"]["practice"]) == ([1], True)
    game = play_out(device)["game"]["id"]
    record = call(server, f"/games/{game}/record")
    assert Game.from_record(record).is_over
    assert Game.from_position(record["start"]).view(None).position() == LATE
    assert review_lines(server, game)[-1]["review"]["first"] == 0
    assert not any("pos1" in message for message in device.heard)


def test_a_live_game_gives_no_position(server):
    device = open_table(server, "Mei", {"bot": "easy"}, start=True).connect()
    for name in (device.table, device.state["game"]["id"]):
        with refused("position.not_a_position", 400):
            call(server, "/analysis/evaluation", {"position": name}, device.token)
    with refused("table.game_live"):
        call(server, f"/replays/{device.state['game']['id']}", token=device.token)


@pytest.mark.parametrize(
    ("path", "body", "key"),
    [
        ("/analysis/position", {"position": LATE[:-5]}, "position.damaged"),
        ("/analysis/position", {"position": 7}, "request.malformed"),
        ("/analysis/move", {"position": LATE, "move": "keep wood"}, "move.illegal"),
        ("/analysis/reason", {"position": LATE, "move": "jump"}, "move.unknown"),
        ("/analysis/table", {"position": LATE, "seat": 2, "bots": ["easy"]}, "game.no_seat"),
        ("/analysis/table", {"position": LATE, "seat": 0, "bots": ["easy"] * 2}, "table.position_seats"),
        ("/editor/position", {"seats": [{"wonder": "giza"}]}, "request.malformed"),
        ("/editor/position", {"seats": [{"wonder": "giza"}] * 2}, "settings.wonder_twice"),
        ("/editor/position", {"seats": [{"wonder": "giza", "cards": ["iron"]}] * 2}, "request.malformed"),
    ],
)
def test_bad_input_is_refused_with_its_cause(server, path, body, key):
    with refused(key, 400):
        call(server, path, body)
