"""Results belong to a person or a bot, not to a seat."""

import pytest

from architects import Game
from architects.locales import Problem
from architects.tables.model.table import Seat

EASY = {"bot": "easy"}


def rows(device, *fields):
    """The standings, by name or by level and number."""
    return {
        row["name"] or (row["bot"], row["bot_number"]): tuple(row[field] for field in fields or ["games"])
        for row in device.state["table"]["standings"]
    }


def test_a_rematch_rotates_the_first_player_and_adds_up_the_results(local):
    mei, *_ = local.started_group("Mei", "Bo", "Li")
    with pytest.raises(Problem, match="once this game is over"):
        mei.command("rematch")
    totals = {"Mei": ("s1", 0, 0), "Bo": ("s2", 0, 0), "Li": ("s3", 0, 0)}
    for order in (["Mei", "Bo", "Li"], ["Bo", "Li", "Mei"]):
        assert [seat["name"] for seat in mei.state["table"]["seats"]] == order
        view = mei.finish_game()["game"]["view"]
        for seat, name in enumerate(order):
            id_, wins, points = totals[name]
            totals[name] = (
                id_,
                wins + (seat in view["winners"]),
                points + view["players"][seat]["score"]["total"],
            )
        mei.command("rematch", lobby=order[0] == "Bo")

    table = mei.state["table"]
    assert (table["status"], table["round"], len(table["games"])) == ("lobby", 2, 2)
    assert rows(mei, "seat_id", "wins", "points") == totals
    ranks = [(row["wins"], row["points"]) for row in table["standings"]]
    assert ranks == sorted(ranks, reverse=True)


def test_a_leaver_keeps_their_row_and_gets_it_back_on_sitting_down_again(local):
    mei, bo = local.started_group("Mei", "Bo")
    mei.finish_game()
    before = rows(mei, "games", "wins", "points")
    bo.command("leave")
    mei.command("rematch", lobby=True)
    assert rows(mei, "games", "wins", "points") == before
    assert rows(mei, "seated") == {"Mei": (True,), "Bo": (False,)}

    mei.guest("Li")
    mei.guest(" ｂｏ")
    assert rows(mei, "seat_id", "seated") == {"Mei": ("s1", True), "Bo": ("s4", True)}
    mei.command("start")
    mei.finish_game()
    assert rows(mei) == {"Mei": (2,), "Bo": (2,), "Li": (1,)}


def test_a_newcomer_in_a_vacated_seat_inherits_nothing(local):
    mei, bo, li, an = local.started_group("Mei", "Bo", "Li", "An")
    first = mei.finish_game()["game"]["id"]
    mei.command("settings", settings={"pace": "slow"})
    mei.command("rematch")
    for device in (bo, li, an):
        device.command("leave")
    named = mei.take_over("s2", name="Named")
    mei.take_over("s3").command("rename", seat_id="s3", name="Renamed")
    mei.take_over("s4")
    assert rows(mei, "seated") == {"Mei": (True,), "Bo": (False,), "Li": (False,), "An": (True,)}
    assert not {"s2", "s3"} & {row["seat_id"] for row in mei.state["table"]["standings"]}

    mei.command("settings", settings={"pace": "instant"})
    second = mei.finish_game()["game"]["id"]
    assert rows(mei) == {"Mei": (2,), "An": (2,), "Bo": (1,), "Li": (1,), "Named": (1,), "Renamed": (1,)}
    assert [[game.game for game in local.mine(device)["games"]] for device in (named, bo)] == [
        [second],
        [first],
    ]


def test_results_follow_a_new_name_and_a_new_device(local):
    mei, bo = local.started_group("Mei", "Bo")
    game = mei.finish_game()["game"]["id"]
    bo.command("rename", seat_id="s2", name="Bo Li")
    phone = bo.take_over("s2", name="Ignored")
    assert rows(mei, "seat_id", "games") == {"Mei": ("s1", 1), "Bo Li": ("s2", 1)}
    assert [(each.game, each.seat) for each in local.mine(phone)["games"]] == [(game, 1)]


def test_taking_the_name_of_an_earlier_player_merges_and_loses_nothing(local):
    mei, bo = local.started_group("Mei", "Bo")
    mei.finish_game()
    bo.command("leave")
    mei.command("rematch", lobby=True)
    mei.command("rename", seat_id="s1", name="Bo")
    assert rows(mei, "seated", "games") == {"Mei": (False, 1), "Bo": (True, 1)}


def test_people_without_names_keep_a_row_each(local):
    device = local.open({}, {}, start=True)
    device.finish_game()
    device.command("rematch")
    standings = device.finish_game()["table"]["standings"]
    assert sorted((row["seat_id"], row["games"]) for row in standings) == [("s1", 2), ("s2", 2)]


def test_bots_are_told_apart_and_keep_old_results_under_the_old_level(local):
    host = local.open(EASY, EASY, {"bot": "normal"}, start=True)
    assert [seat["bot_number"] for seat in host.state["table"]["seats"]] == [1, 2, None]
    host.command("rematch", lobby=True)
    host.command("set_bot", seat_id="s1", bot="random")
    host.command("start")
    assert rows(host, "games", "seated") == {
        ("easy", 1): (1, False),
        ("easy", 2): (2, True),
        ("normal", None): (2, True),
        ("random", None): (1, True),
    }


def test_a_practice_game_is_marked_and_not_counted(local):
    game = Game(players=2, seed=3)
    for _ in range(20):
        game.play(game.legal_moves()[0])
    mei = local.open("Mei", EASY, record=game.record())
    last = mei.finish_game()
    record = local.record(last["game"]["id"])
    assert (record["practice"], record["practice_choices"]) == (True, last["game"]["step"])
    assert (last["table"]["standings"], local.mine(mei)["games"][0].mark) == ([], "practice")


def play_until(devices, done):
    while not done(state := devices[0].state):
        next(device for device in devices if device.state["game"]["view"]["moves"]).move()
    return state


def test_a_leaver_gets_neither_the_win_nor_the_points_of_the_bot_that_played_on(local):
    mei, bo = local.started_group("Mei", "Bo")
    play_until([mei, bo], lambda state: state["game"]["step"] == 4)
    bo.command("leave")
    back = mei.guest("Bo", wait=True)
    view = mei.finish_game()["game"]["view"]
    own = (1, int(0 in view["winners"]), view["players"][0]["score"]["total"])
    assert view["players"][1]["score"]["total"] > 0
    assert rows(mei, "games", "wins", "points") == {"Mei": own, "Bo": (1, 0, 0)}

    mei.command("rematch")
    second = mei.finish_game()["game"]
    assert rows(mei, "games", "points")["Bo"] == (2, second["view"]["players"][1]["score"]["total"])
    assert [game.game for game in local.mine(back)["games"]] == [second["id"]]


@pytest.mark.parametrize(
    ("is_back", "bots_choices", "forfeited"),
    [(False, 0, False), (False, 1, True), (True, 10, False), (True, 11, True)],
)
def test_coming_back_saves_the_result_unless_a_bot_made_most_choices(is_back, bots_choices, forfeited):
    seat = Seat(id="s1", holder="a holder" if is_back else None, choices=20, vacant_choices=bots_choices)
    assert seat.is_forfeited == forfeited


@pytest.mark.parametrize("way_back", ["the lobby", "the vacant seat", "the waiting list"])
def test_leaving_returning_and_renaming_keeps_one_row(local, way_back):
    mei, bo = local.started_group("Mei", "Bo")
    mei.finish_game()
    bo.command("leave")
    if way_back == "the lobby":
        mei.command("rematch", lobby=True)
    if way_back == "the vacant seat":
        back, seat_id = mei.take_over("s2", name="Bo"), "s2"
    else:
        back, seat_id = mei.guest("Bo", wait=True), "s3"
    back.command("rename", seat_id=seat_id, name="Bobby")
    mei.command("start" if way_back == "the lobby" else "rematch")
    mei.finish_game()
    assert rows(mei) == {"Mei": (2,), "Bobby": (2,)}


def test_a_rename_while_waiting_carries_the_game_that_was_left(local):
    mei, bo = local.started_group("Mei", "Bo")
    bo.command("leave")
    mei.guest("Bo", wait=True).command("rename", seat_id="s3", name="Bobby")
    mei.finish_game()
    mei.command("rematch")
    mei.finish_game()
    assert rows(mei) == {"Mei": (2,), "Bobby": (2,)}


def test_passing_through_an_earlier_players_name_leaves_their_row_alone(local):
    mei, bo = local.started_group("Mei", "Bo")
    mei.finish_game()
    bo.command("leave")
    mei.command("rematch", lobby=True)
    for name in ("Bo", "Zed"):
        mei.command("rename", seat_id="s1", name=name)
    assert rows(mei, "seated")["Bo"] == (False,)


@pytest.mark.parametrize("name", ["Fox", " ｆｏｘ", "红狐狸", "Fox 1", "Level 2 bot 2", "2级电脑1号"])
def test_nobody_takes_the_name_of_a_bot_at_the_table(local, name):
    mei = local.open("Mei", {"bot": "level-6"}, EASY, EASY)
    with pytest.raises(Problem, match="A bot at this table"):
        mei.guest(name)
    with pytest.raises(Problem, match="A bot at this table"):
        mei.command("rename", seat_id="s1", name=name)
    mei.guest("Owl")


def test_nobody_takes_the_wonder_that_a_bot_goes_by(local):
    mei = local.open("Mei", EASY | {"wonder": "giza"}, start=True)
    with pytest.raises(Problem, match="A bot at this table"):
        mei.command("rename", seat_id="s1", name="Giza")


def test_a_bot_that_joins_its_namesake_gets_a_number(local):
    host = local.open({"bot": "level-2"}, "小白兔", "Fox", "Fox 1")
    host.command("add_bot", bot="level-6")
    assert [seat["bot_number"] for seat in host.state["table"]["seats"] if seat["bot"]] == [1, 2]
