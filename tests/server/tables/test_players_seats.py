"""Seats follow the player: adopting tokens, several devices, dropping one, sharing one, merging, deleting."""

import pytest

from tests.support.client import Device, call, is_over, open_table, play_out, refused, seat_field
from tests.support.follower import Follower
from tests.support.player_device import PlayerDevice
from tests.support.server import Server

BOT = {"bot": "easy"}


def seats(device):
    return device.look()["you"]["seats"]


def finish(host):
    """Has bots cover every person, and returns the game's id."""
    for seat in host.connect().state["table"]["seats"]:
        if not (seat["bot"] or seat["covered"]):
            host.post("cover", seat_id=seat["id"], on=True)
    return host.until(is_over)["game"]["id"]


def hello_again(device):
    """The type of the first message on a new socket."""
    again = Device(device.server, device.table, device.token).dial()
    again.send({"type": "hello", "token": again.token})
    return again.receive()["type"]


def game_ids(player):
    return [game["game"] for game in player.games]


def test_two_devices_and_a_program_play_one_seat_in_turns(server):
    phone = PlayerDevice.new(server, "Mei")
    first = phone.open_table({"name": "Mei"}, BOT, start=True)
    laptop = phone.another()
    devices = [
        each.connect() for each in (first, laptop.at(first.table), laptop.with_table_token(first.table))
    ]
    assert laptop.with_table_token(first.table).token == devices[2].token
    for device in devices * 2:
        device.until(lambda state: state["version"] >= first.look()["version"])
        assert device.state["you"] == {"seats": [0], "host": True, "shared": False, "claim": None}
        device.move()
    assert (game_ids(laptop), laptop.tables) == ([], [first.table])
    game = finish(first)
    assert (game_ids(laptop), laptop.tables) == ([game], [])


def test_adopting_brings_finished_and_live_games_once_and_keeps_tokens_and_sockets_working(server):
    closed, live = (open_table(server, "Mei", BOT, start=True) for _ in range(2))
    game = finish(closed)
    closed.post("close")
    live.connect().move()
    player = PlayerDevice.new(server)
    junk = [Device(server, None, token) for token in ("", "\0.a", f"{live.table}.guess", player.token)]
    for _ in range(2):
        assert player.adopt(*junk, closed, live) == [0, 1, 2, 3]
        assert (game_ids(player), player.tables) == ([game], [live.table])
    live.move()
    assert (seats(live), seat_field(live.look(), "connected")) == ([0], [True, True])
    assert {play_out(live)["game"]["id"], game} == set(game_ids(player))


def test_a_player_gets_the_games_of_a_seat_that_had_moved_to_their_token(server):
    old = open_table(server, "Mei", BOT, start=True)
    game, new = finish(old), old.watcher()
    old.post("answer", number=new.claim("s1"), allow=True)
    assert game_ids(PlayerDevice.adopting(new)) == [game]
    assert game_ids(PlayerDevice.adopting(old)) == []


def test_no_route_gives_a_player_anothers_seat_or_games(server):
    guest = open_table(server, "Mei", BOT, start=True)
    game = finish(guest)
    guest.post("rematch")
    mei, thief = PlayerDevice.adopting(guest, name="Mei"), PlayerDevice.new(server, "Mei")
    assert thief.adopt(guest, mei.with_table_token(guest.table), mei) == [0, 1, 2]
    with refused("table.not_your_seat", 403):
        thief.with_table_token(guest.table)
    with refused("table.unknown", 404):
        thief.with_table_token("a" * 16)
    watching = thief.at(guest.table)
    with refused("table.watching", 403):
        watching.post("leave")
    watching.claim("s1")
    for device in (watching, thief.with_table_token(guest.table)):
        assert device.connect().state["game"]["view"]["seat"] is None
    assert (game_ids(thief), thief.tables, game_ids(mei)) == ([], [], [game])


def test_a_tables_token_opens_nothing_else_of_its_player(server):
    mei = PlayerDevice.new(server)
    one, other = (mei.open_table({"name": "Mei"}) for _ in range(2))
    token = mei.with_table_token(one.table).token
    club = mei.call("/clubs", {"name": "Club"})["club"]
    with refused("table.bad_token", 401):
        Device(server, other.table, token).look()
    with refused("player.bad_token", 401):
        call(server, f"/me/tables/{other.table}", {}, token)
    assert not call(server, f"/clubs/{club}", token=token)["organiser"]


def test_two_tokens_at_one_table_become_one_that_holds_both_seats(server):
    host = open_table(server, "Mei")
    player = PlayerDevice.adopting(host.guest("Bo"), host)
    assert player.with_table_token(host.table).look()["you"] == {
        "seats": [0, 1],
        "host": True,
        "shared": True,
        "claim": None,
    }
    host.post("start")
    assert [finish(host)] == game_ids(player)


def test_a_watching_device_is_seated_when_its_player_sits_down_on_another(server):
    table, phone = open_table(server, "Bo").table, PlayerDevice.new(server, "Mei")
    laptop = phone.another()
    watching, home = laptop.at(table).connect(), Follower(server, "/me/tables", token=laptop.token)
    phone.at(table).call("/seats", {"name": "Mei"})
    watching.until(lambda state: state["you"]["seats"] == [1] and seat_field(state, "connected")[1])
    home.until(lambda home: [each["id"] for each in home["tables"]] == [table])
    watching.command("leave")
    home.until(lambda home: home["tables"] == [])


@pytest.fixture(params=["one process", "two processes"])
def here_and_there(request):
    return (
        [request.getfixturevalue("server")] * 2
        if request.param == "one process"
        else request.getfixturevalue("pair")
    )


def test_a_dropped_device_is_out_at_once_and_the_others_carry_on(here_and_there):
    here, there = here_and_there
    opener = open_table(there, "Mei", BOT, start=True).connect()
    lost = PlayerDevice.adopting(opener, name="Mei")
    kept = lost.another(here)
    own, minted = lost.at(opener.table).connect(), lost.with_table_token(opener.table).connect()
    home, playing = Follower(there, "/me/tables", token=lost.token), kept.at(opener.table).connect()
    kept.drop(lost)
    for device, key in ((opener, "table.bad_token"), (minted, "table.bad_token"), (own, "player.bad_token")):
        with refused(key, 401):
            device.look()
        assert device.farewell() == (4401, key)
        assert hello_again(device) == "bye"
    with refused("player.bad_token", 4401):
        home.until(lambda _: False)
    assert PlayerDevice.new(here).adopt(opener, minted) == kept.adopt(opener, minted) == [0, 1]
    playing.move()


def test_a_dropped_device_does_not_regain_its_seat_by_sitting_down_again_and_leaving(server):
    host, body = open_table(server, "Bo"), {"name": "Mei", "key": "k" * 32}
    guest = Device(server, host.table, host.watcher().call("/seats", body)["token"])
    lost = PlayerDevice.adopting(guest, name="Mei")
    lost.another().drop(lost)
    assert host.watcher().call("/seats", body | {"name": "Thief"})["token"] == guest.token
    guest.connect().post("leave")
    assert guest.expect("state", "bye")["type"] == "bye"


def test_people_on_one_device_each_get_the_game_and_only_its_player_gets_the_cards(server):
    mei, bo, lin = (PlayerDevice.new(server, name) for name in ("Mei", "Bo", "Lin"))
    named = [{"name": "Bo", "player": bo.token}, {"name": "Mei"}, {"name": "Gran", "player": "u" * 43}]
    tablet = mei.open_table(
        *named, {"name": "Bo again", "player": bo.token}, {"name": "Id", "player": lin.player}
    )
    tablet.call("/seats", {"name": "Lin", "player": lin.token})
    tablet.post("start")
    with refused("table.not_your_seat", 403):
        bo.with_table_token(tablet.table)
    assert (bo.tables, seats(bo.at(tablet.table))) == ([], [])
    lin.at(tablet.table).claim("s6")  # Her own seat, so nobody is asked.
    assert (seats(lin.at(tablet.table)), seats(tablet), lin.tables) == ([5], [0, 1, 2, 3, 4], [tablet.table])
    finish(tablet)
    wonders = seat_field(tablet.state, "wonder")
    assert [[game["wonder"] for game in each.games] for each in (bo, mei, lin)] == [
        [wonders[n]] for n in (0, 1, 5)
    ]


def test_a_game_goes_to_whoever_has_the_seat_at_its_end_and_a_rematch_keeps_the_players(server):
    host, left, removed, gave, took = (PlayerDevice.new(server) for _ in range(5))
    table = host.open_table({"name": "Host"})
    for player, name in ((left, "Left"), (removed, "Removed"), (gave, "Gave")):
        player.at(table.table).call("/seats", {"name": name})
    table.post("start")
    left.at(table.table).post("leave")
    table.post("remove", seat_id="s3")
    gave.at(table.table).post("answer", number=took.at(table.table).claim("s4"), allow=True)
    games = {finish(table)}
    table.disconnect()
    table.post("rematch")
    games.add(finish(table))
    assert [set(game_ids(each)) for each in (host, took, left, removed, gave)] == [games, games, *[set()] * 3]
    assert [each.tables for each in (host, took, left, removed, gave)] == [[table.table]] * 2 + [[]] * 3


def test_a_merge_brings_the_seats_and_open_sockets_along(server):
    gone, kept = PlayerDevice.new(server), PlayerDevice.new(server)
    table = gone.open_table({"name": "Mei"}, BOT, start=True).table
    program = gone.with_table_token(table).connect()
    kept.take_in(gone)
    assert (kept.tables, seats(kept.at(table)), seats(program)) == ([table], [0], [0])
    assert [play_out(program)["game"]["id"]] == game_ids(kept)


def test_a_deleted_player_leaves_only_a_name(sql):
    with Server() as server:
        mei, bo = PlayerDevice.new(server), PlayerDevice.new(server)
        alone, shared = mei.open_table({"name": "Mei"}, BOT, start=True), mei.open_table({"name": "Mei"})
        bo.at(shared.table).call("/seats", {"name": "Bo"})
        shared.post("start")
        game = finish(shared)
        shared.post("rematch")
        mei.delete()
        assert shared.farewell()[0] == 4401
        state = bo.at(shared.table).look()
        assert (state["you"]["host"], seat_field(state, "vacant")) == (True, [False, True])
        assert (game_ids(bo), call(server, f"/games/{game}/record")["names"]) == ([game], ["Mei", "Bo"])
        with refused("table.unknown", 404):
            alone.watcher().look()
        stored = [sql(server, f"SELECT * FROM {name}") for name in ("tables", "games", "players_tables")]
        assert mei.player not in str(stored)
