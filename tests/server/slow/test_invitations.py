"""Inviting somebody whom one has played."""

import asyncio
import json

import pytest

from architects.tables.model.draft import Invited
from architects.tables.sql.inviters import MOST_IN_A_DAY
from tests.server.slow.slow_site import finish
from tests.support.asgi import AsgiClient
from tests.support.client import refused
from tests.support.waiting import PATIENCE


@pytest.fixture
def two(site):
    mei, bo = finish(*site.game("Mei", "Bo"))
    mei.open(start_with=2)
    return mei, bo


def people(friend):
    return friend.call("/me/people")["people"]


def invite(friend, person=None):
    friend.call(f"/tables/{friend.table}/invitations", {"person": person or people(friend)[0]["id"]})


def answer(friend, table, **fields):
    friend.call(f"/me/invitations/{table}", fields)


def invited_to(friend):
    return [each["table"] for each in friend.home["invitations"]]


def test_an_invitation_is_sent_once_and_accepting_it_starts_the_game(site, two):
    mei, bo = two
    (person,) = people(mei)
    assert (person["name"], person["games"]) == ("Bo", 1)
    invite(mei)
    invite(mei)
    assert site.news == [Invited(bo.player, "Mei")]
    assert [(each["by"], each["days"]) for each in bo.home["invitations"]] == [("Mei", 2)]
    assert [each["name"] for each in mei.state["table"]["invited"]] == ["Bo"]
    assert bo.call(f"/tables/{mei.table}")["table"]["invited"] == []
    assert bo.player not in json.dumps([person, mei.state])
    assert mei.player not in json.dumps(bo.home)
    for _ in range(2):
        answer(bo, mei.table, accept=True)
    bo.table = mei.table
    assert (bo.listed["status"], bo.listed["yours"], invited_to(bo)) == ("playing", [1], [])


def test_nobody_invites_a_stranger_or_to_anothers_table(site, two):
    mei, bo = two
    stranger = site.player("Al")
    stranger.open()
    stranger.call("/me/import", mei.call("/me/export"))
    with refused("table.not_an_opponent", 403):
        invite(stranger, people(mei)[0]["id"])
    bo.table = stranger.table
    with refused("table.not_your_seat"):
        invite(bo)
    with refused("table.invitation_gone"):
        answer(stranger, mei.table, accept=True)


def test_withdrawing_and_inviting_again_tells_nobody_twice_and_a_no_is_final(site, two):
    mei, bo = two
    invite(mei)
    mei.command("uninvite", person=people(mei)[0]["id"])
    assert invited_to(bo) == mei.state["table"]["invited"] == []
    with refused("table.invitation_gone"):
        answer(bo, mei.table, accept=True)
    invite(mei)
    assert (invited_to(bo), len(site.news)) == ([mei.table], 1)
    answer(bo, mei.table, accept=False)
    assert (invited_to(bo), mei.state["table"]["invited"][0]["declined"]) == ([], True)
    with refused("table.invitation_declined"):
        invite(mei)


def test_an_invitation_ends_with_its_lobby(site, two):
    mei, bo = two
    for end in (lambda: mei.command("add_bot", bot="easy"), lambda: mei.command("close"), site.sweep):
        mei.open(start_with=2)
        invite(mei)
        site.let_pass(days=31) if end == site.sweep else None
        assert invited_to(bo) == [mei.table]
        end()
        assert invited_to(bo) == []
        answer(bo, mei.table, accept=False)


def test_a_few_may_be_sent_in_a_day_and_none_after_a_block_until_the_next_game(site, two):
    mei, bo = two
    for _ in range(MOST_IN_A_DAY):
        invite(mei)
        mei.command("close")
        mei.open(start_with=2)
    with refused("limit.invitations", 429):
        invite(mei)
    assert invited_to(bo) == []
    site.let_pass(days=1)
    invite(mei, person := people(mei)[0]["id"])
    answer(bo, mei.table, accept=False, block=True)
    site.let_pass(days=2)
    site.sweep()
    mei.open(start_with=2)
    with refused("table.not_an_opponent"):
        invite(mei, person)
    bo.sit(mei.table)
    finish(mei, bo)
    assert [each["games"] for each in people(mei)] == [2]


@pytest.mark.parametrize("site", ["sqlite", "postgresql"], indirect=True)
def test_an_invitation_follows_merges_and_goes_with_a_deleted_player(site, two):
    mei, bo = two
    invite(mei)
    new_mei, new_bo = site.player("Mei"), site.player("Bob")
    new_mei.table = mei.table
    for kept, gone in ((new_mei, mei), (new_bo, bo)):
        kept.call("/me/merge", {"token": gone.token})
    assert invited_to(new_bo) == [mei.table]
    assert [each["person"] for each in new_mei.state["table"]["invited"]] == [people(new_mei)[0]["id"]]
    assert site.sql("SELECT inviter, invitee, sent FROM inviters") == [(new_mei.player, new_bo.player, 1)]
    new_bo.call("/me/delete", {"player": new_bo.player})
    assert new_mei.state["table"]["invited"] == people(new_mei) == site.sql("SELECT * FROM inviters") == []
    assert new_bo.player not in str(site.sql("SELECT document FROM tables"))


def test_the_home_pages_feed_hears_of_an_invitation_and_of_a_turn_that_ran_out(site, two):
    mei, bo = two
    person, client = people(mei)[0]["id"], AsgiClient(site.app)

    async def follow():
        async with asyncio.timeout(PATIENCE), client.websocket("/me/tables/socket") as (send, receive):

            async def hear(words):
                while words not in json.dumps(await receive()):
                    pass

            send(type="hello", token=bo.token)
            await hear('"invitations": []')
            await client.call(f"/tables/{mei.table}/invitations", {"person": person}, mei.token)
            await hear('"by": "Mei"')
            await client.call(f"/me/invitations/{mei.table}", {"accept": True}, bo.token)
            await hear('"playing"')
            for _ in range(2):
                site.clock.skip(86_400)
                await site.runner.service.slow_runner.run_due()
            await hear('"your_turn": true')

    site.runner.run(follow())
