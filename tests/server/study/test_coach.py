"""Hints and reviews over HTTP."""

import json
from concurrent.futures import ThreadPoolExecutor

from architects import Game
from architects.game.replay import Replay
from tests.games import finished
from tests.support.client import (
    Device,
    call,
    is_over,
    open_table,
    play_out,
    refused,
    review_lines,
    started_group,
)
from tests.support.server import Server

SEARCHES = 'architects_coach_seconds_count{kind="review"}'


def upload(server, players=2, seed=1):
    return call(server, "/replays", finished(Game(players, seed=seed)).record())["id"]


def test_a_hint_is_for_the_seat_to_move_at_a_table_that_allows_them(server):
    mei, bo = started_group(server, "Mei", "Bo")
    with refused("table.hints_off", 403):
        mei.call("/hint")
    mei.command("settings", settings={"hints": True})
    assert {rated["move"] for rated in mei.call("/hint")["moves"]} == set(mei.moves)
    for other in (bo, mei.watcher()):
        with refused("table.not_your_turn", 409):
            other.call("/hint")


def test_a_shared_device_can_have_a_hint_that_leaves_the_cats_card_covered(server):
    def knows_the_card(state):
        return state["game"]["covered"] and "take central" in state["game"]["view"]["moves"]

    device = open_table(server, "Mei", "Bo", start=True, hints=True).connect()
    while is_over(play_out(device, stop=lambda state: is_over(state) or knows_the_card(state))):
        device.command("rematch")
    for query, key in (("", "move.take"), ("?covered=true", "move.draw")):
        [central] = [each for each in device.call(f"/hint{query}")["moves"] if each["move"] == "take central"]
        assert central["text"]["key"] == key


def test_a_live_game_is_reviewed_by_nobody_and_a_finished_one_once(spare_server):
    server = spare_server
    mei = open_table(server, "Mei", {"bot": "easy"}, start=True).connect()
    game = mei.state["game"]["id"]
    for route, body in (("review", None), ("practice", {"at": 0})):
        with refused("table.game_live", 409):
            call(server, f"/games/{game}/{route}", body, mei.token)
    play_out(mei)

    before = server.metric(SEARCHES)
    with ThreadPoolExecutor() as pool:
        answers = list(pool.map(lambda _: review_lines(server, game), range(3)))
    assert server.metric(SEARCHES) == before + 1
    review = answers[0][-1]["review"]
    assert review_lines(server.restart(), game)[-1] == answers[1][-1] == answers[2][-1] == {"review": review}
    assert server.metric(SEARCHES) == 0


def test_a_review_made_by_one_process_is_read_by_another(pair):
    game, before = upload(pair[0]), pair[1].metric(SEARCHES)
    first, second = (review_lines(server, game)[-1]["review"] for server in pair)
    assert first == second
    assert pair[1].metric(SEARCHES) == before


def test_an_unfinished_upload_is_not_reviewed(server):
    game = call(server, "/replays", Game(seed=1).record())["id"]
    assert review_lines(server, game)[-1]["error"]["key"] == "review.unfinished"


def test_a_moment_is_played_again_from_its_own_seat_and_reviewed_from_there(server):
    names = ["小梅", "Bo", "Al"]
    record = finished(Game(3, seed=1)).record() | {"names": names}
    game, positions = call(server, "/replays", record)["id"], list(Replay(record).choices())
    at = len(positions) - 6
    position, _ = positions[at]
    opened = call(server, f"/games/{game}/practice", {"at": at, "pace": "instant"})
    device = Device(server, opened["table"], opened["token"]).connect()
    state = device.state
    assert state["table"]["seats"][position.to_move]["name"] == names[position.to_move]
    assert (state["you"]["seats"], state["table"]["practice"]) == ([position.to_move], True)
    assert state["game"]["view"] == position.view(position.to_move).to_dict()
    assert [seat["bot"] for seat in state["table"]["seats"] if seat["bot"]] == ["level-10", "level-9"]
    with refused("review.no_such_choice", 400):
        call(server, f"/games/{game}/practice", {"at": 9999})

    review = review_lines(server, play_out(device)["game"]["id"])[-1]["review"]
    assert review["first"] == at
    assert sum(seat["choices"] for seat in review["seats"]) == len(review["choices"]) - at


def test_reviews_show_progress_wait_in_a_bounded_queue_and_hold_up_no_table():
    with Server(reviews_waiting=2) as server:
        games = [upload(server, players=7, seed=seed) for seed in range(3)]
        mei, _ = started_group(server, "Mei", "Bo", hints=True)
        with (
            server.http.stream("GET", f"/api/v1/games/{games[0]}/review") as first,
            server.http.stream("GET", f"/api/v1/games/{games[1]}/review") as second,
        ):
            with refused("coach.busy", 429):
                call(server, f"/games/{games[2]}/review")
            mei.move(mei.call("/hint")["moves"][0]["move"])
            assert server.metric(SEARCHES) < 2
            *progress, last = map(json.loads, first.iter_lines())
            assert "review" in last
            assert any(0 < line["done"] < line["total"] for line in progress)
            early = [choice for line in progress for choice in line["judged"]]
            final = zip(last["review"]["choices"], last["review"]["chances"], strict=False)
            assert len(early) == progress[-1]["done"]
            for told, (choice, chances) in zip(early, final, strict=False):
                same = {name: choice[name] for name in ("seat", "turn", "grade")}
                assert told == same | {"chances": chances, "slip": choice if choice["theme"] else None}
            assert second.status_code == 200
        assert server.stop() == 0  # With a review under way.
        assert "Traceback" not in server.output
