"""The rematch of a slow game waits for everybody's word."""

import pytest

from architects.tables.model.draft import RematchOffered
from tests.server.slow.slow_site import finish
from tests.support.client import refused, seat_field


@pytest.fixture
def three(site):
    return finish(*site.game("Mei", "Bo", "Al"))


def test_it_starts_at_the_last_yes_and_a_yes_can_be_taken_back(site, three):
    mei, bo, al = three
    bo.vote(True)
    bo.vote(None)
    assert mei.listed["rematch"] is None
    bo.vote(True)
    mei.command("rematch")
    assert [each.listed["rematch"] for each in three] == ["agreed", "agreed", "offered"]
    assert site.news == [RematchOffered("Bo")]
    for _ in range(2):  # The second is a retry.
        al.vote(True)
        assert (al.state["table"]["round"], seat_field(al.state, "name")) == (2, ["Bo", "Al", "Mei"])
    assert (bo.hours_left, bo.state["game"]["since"]) == (48, 0)


def test_the_rest_go_on_without_a_host_who_says_no(three):
    mei, bo, al = three
    mei.vote(False)
    assert mei.listed is None
    bo.vote(True)
    al.vote(True)
    assert (seat_field(al.state, "name"), bo.listed["host"]) == (["Bo", "Al"], True)
    assert (mei.state["you"]["seats"], len(mei.call("/me")["games"])) == ([], 1)


def test_the_silent_can_be_left_behind_only_after_a_turns_time(site, three):
    mei, bo, al = three
    game = mei.state["game"]["id"]
    site.let_pass(days=13)
    bo.vote(True)
    with refused("table.rematch_too_few"):
        bo.command("go_on", game=game)
    al.vote(True)
    assert al.state["table"]["rematch"] == {
        "refusal": None,
        "yes": ["s2", "s3"],
        "no": [],
        "waiting": ["s1"],
        "enough": True,
        "left": 2 * 86_400,
    }
    with refused("table.rematch_too_soon"):
        bo.command("go_on", game=game)
    assert bo.listed["rematch"] == "agreed"
    site.let_pass(days=2)
    assert [each.listed["rematch"] for each in three] == ["offered", "ready", "ready"]
    bo.command("go_on", game=game)
    assert (seat_field(al.state, "name"), mei.listed) == (["Bo", "Al"], None)


def test_it_starts_when_the_last_to_answer_is_deleted(site, three):
    mei, bo, al = three
    mei.vote(True)
    bo.vote(True)
    site.restart()
    al.call("/me/delete", {"player": al.player})
    site.run_due()
    assert (bo.listed["status"], site.rooms) == ("playing", 0)


def test_a_no_can_be_changed_and_the_host_can_ask_for_the_lobby(site):
    mei, bo = finish(*site.game("Mei", "Bo"))
    bo.vote(False)
    mei.vote(True)
    assert mei.state["table"]["rematch"]["enough"] is False
    bo.vote(None)
    mei.command("rematch", lobby=True)
    assert mei.listed["status"] == "finished"
    bo.vote(True)
    assert bo.listed["status"] == "lobby"
