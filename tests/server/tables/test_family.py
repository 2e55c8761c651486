"""A family table: each seat's help, what marks its games, and what a rematch keeps."""

import pytest

from architects import Game
from architects.locales import Problem
from tests.server.local_tables import LocalTables

CHILD = {"name": "Bo", "simple": True, "hints": True, "head_start": "two-stages"}


@pytest.fixture
def local(tmp_path):
    with LocalTables(tmp_path / "family.db") as tables:
        yield tables


def help_of(device):
    seats = device.state["table"]["seats"]
    return {seat["name"]: (seat["simple"], seat["hints"], seat["head_start"]) for seat in seats}


def refusal(action, *arguments, **fields):
    with pytest.raises(Problem) as caught:
        action(*arguments, **fields)
    return caught.value.text.key


def finish(host):
    """The first legal move each time: far cheaper than a bot's cover."""
    while (game := (state := host.state)["game"])["view"]["moves"]:
        host.command("move", game=game["id"], step=game["step"], move=game["view"]["moves"][0])
    return state


def stages(device):
    return [len(player["built"]) for player in device.state["game"]["view"]["players"]]


def test_a_family_game_is_marked_and_its_rematch_keeps_the_help(local):
    host = local.open(CHILD, "Mei", {"bot": "easy"}, start=True).connect()
    given = {"Bo": (True, True, "two-stages"), "Mei": (False, False, None), None: (False, False, None)}
    assert (help_of(host), stages(host), host.state["game"]["feats"]) == (given, [2, 0, 0], None)

    game = finish(host)["game"]
    assert all(game["feats"])
    record = local.record(game["id"])
    assert (record["format"], Game.from_record(record).is_over) == (2, True)
    assert record["family"][0] == {"simple": True, "hints": True, "head_start": "two-stages"}
    assert [listed.counts for listed in local.mine(host)["games"]] == [False]  # Several sat at its device.

    host.command("rematch")
    assert (help_of(host), stages(host), host.state["table"]["family"]) == (given, [0, 0, 2], True)


def test_help_that_is_taken_away_marks_that_game_but_not_the_next(local):
    host = local.open("Mei", "Bo", start=True)
    assert not host.state["table"]["family"]
    host.command("help", seat_id="s2", hints=True)
    host.command("help", seat_id="s2", hints=None)
    assert finish(host)["table"]["family"]
    host.command("rematch")
    game = finish(host)["game"]
    assert game["feats"] is None
    assert "family" not in local.record(game["id"])


def test_hints_go_by_the_seat_that_is_to_move(local):
    host = local.open({"name": "Bo", "hints": True}, {"name": "Mei", "hints": False}, start=True, hints=True)

    def ask():
        return local.run(local.service.hint_view(host.table, host.token))

    assert ask().seat == 0
    while host.state["game"]["view"]["to_move"] == 0:
        host.move()
    assert refusal(ask) == "table.hints_off"
    host.command("help", seat_id="s2", hints=None)
    assert ask().seat == 1


def test_only_the_host_gives_help_and_a_head_start_only_before_the_game(local):
    host = local.open("Mei", {"bot": "easy"})
    guest = host.guest("Bo")
    assert refusal(guest.command, "help", seat_id="s3", hints=True) == "table.host_only"
    assert refusal(host.command, "help", seat_id="s2", simple=True) == "table.help_for_people"
    assert refusal(host.command, "help", seat_id="s3", head_start="a castle") == "settings.unknown_head_start"
    host.command("help", seat_id="s3", head_start=" One Stage")
    host.command("help", seat_id="s3", simple=True)
    host.command("start")
    assert (help_of(guest)["Bo"], stages(guest)) == ((True, False, "one-stage"), [0, 0, 1])
    assert refusal(host.command, "help", seat_id="s3", head_start=None) == "table.head_start_fixed"
