"""Games against bots and on one device, from the first click to the record."""

import pytest

from architects import Game
from tests.support.client import call, is_over, open_table, play_out, refused, seat_field, started_group
from tests.support.player_device import PlayerDevice

BOT = {"bot": "normal"}


@pytest.mark.parametrize("seats", [2, 7])
def test_a_game_against_bots_ends_in_a_record_that_replays(server, seats):
    mei = open_table(server, "Mei", *[BOT] * (seats - 1), start=True, rules="CLUB").connect()
    final = play_out(mei)["game"]

    download = server.http.get(f"/api/v1/games/{final['id']}/record")
    record = download.json()
    replayed = Game.from_record(record)
    assert download.headers["content-disposition"].startswith("attachment")
    assert replayed.view(0).to_dict() == final["view"]
    assert [event["type"] for event in mei.log] == [event["type"] for event in record["events"]]
    assert record["names"] == ["Mei"] + [None] * (seats - 1)
    assert all(record["rules"].values())


def test_only_the_seat_to_move_gets_moves_and_their_previews(server):
    mei, bo = started_group(server, "Mei", "Bo")
    assert list(mei.state["game"]["previews"]["moves"]) == mei.moves
    assert (bo.moves, bo.state["game"]["previews"]) == ([], None)
    assert bo.state["game"]["outlook"]["needs"]
    with refused("table.not_your_turn"):
        bo.command("move", **mei.next_move())


def test_an_illegal_move_changes_nothing(server):
    mei = open_table(server, "Mei", BOT, start=True).connect()
    before = mei.look()
    with refused("move.illegal"):
        mei.command("move", **mei.next_move("pass"))
    assert mei.look() == before


def test_people_passing_one_device_see_the_view_of_whoever_moves(server):
    device = open_table(server, "Mei", {}, "Bo", start=True).connect()
    assert device.state["you"] == {"seats": [0, 1, 2], "host": True, "shared": True, "claim": None}
    while not is_over(device.state):
        view = device.state["game"]["view"]
        assert view["seat"] == view["to_move"]
        assert not any("card" in event for event in device.log if event["type"] == "peek")
        device.move()


def test_the_home_page_lists_games_to_resume_and_finished_games(server):
    waiting = open_table(server, "Mei", BOT, start=True)
    done = open_table(server, BOT, "Mei", start=True).connect()
    final = play_out(done)["game"]
    player = PlayerDevice.adopting(waiting, done)
    listed = player.call("/me/tables")["tables"]
    assert [(t["id"], t["status"], t["your_turn"], t["yours"]) for t in listed] == [
        (waiting.table, "playing", True, [0])
    ]
    own = final["view"]["players"][1]
    assert [(game["game"], game["score"]) for game in player.games] == [(final["id"], own["score"]["total"])]


def test_closing_a_table_keeps_its_finished_games(server):
    mei = open_table(server, "Mei", BOT, start=True).connect()
    finished = play_out(mei)["game"]["id"]
    mei.command("rematch")
    abandoned = mei.state["game"]["id"]
    watcher = mei.watcher().connect()

    mei.post("close")
    assert watcher.farewell() == (4404, "table.closed")
    with refused("table.unknown", 404):
        mei.look()
    assert [game["game"] for game in PlayerDevice.adopting(mei).games] == [finished]
    with refused("table.unknown_game", 404):
        call(server, f"/games/{abandoned}/record")
    with refused("table.unknown", 404):
        call(server, "/tables/" + "a" * 16)


@pytest.mark.parametrize(
    ("body", "key"),
    [
        ({"seats": [{}], "start": True}, "table.too_few"),
        ({"seats": [{}] * 8, "start": True}, "table.too_many"),
        ({"seats": [{}, {"bot": "genius"}]}, "table.unknown_bot"),
        ({"seats": [{}, {"bot": "my_bot.py:MyBot"}]}, "table.unknown_bot"),
        ({"seats": [{"wonder": "giza"}, {"wonder": " GIZA"}]}, "table.wonder_taken"),
        ({"seats": [{"wonder": "atlantis"}]}, "settings.unknown_wonder"),
        ({"settings": {"rules": {"no_cats": True}}}, "settings.unknown_rule"),
        ({"settings": {"clock": 0}}, "request.malformed"),
        ({"settings": {"colck": 30}}, "request.malformed"),
    ],
)
def test_a_table_that_cannot_be_is_refused_with_the_cause(server, body, key):
    with refused(key):
        call(server, "/tables", body)


def test_names_of_bots_and_wonders_may_be_in_any_case(server):
    state = open_table(server, {"wonder": "Giza"}, {"bot": "ＥＡＳＹ "}, start=True).look()
    assert seat_field(state, "wonder")[0] == "giza"
    assert seat_field(state, "bot") == [None, "easy"]
