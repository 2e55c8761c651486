"""What is pushed to an evening's phones and to home pages, and to whom."""

import asyncio
import json
from types import SimpleNamespace
from unittest.mock import ANY

import pytest

from architects.locales import Text
from architects.server.database.notices import Notice
from architects.server.errors import Busy
from architects.server.push.channels import Channels
from architects.server.push.feed import Feed, Reading
from tests.support.client import Device, open_table, play_out, refused, seat_field
from tests.support.club import ClubDevice, phones_at_one_table
from tests.support.crowded_evening import CrowdedEvening
from tests.support.follower import Follower
from tests.support.player_device import PlayerDevice
from tests.support.server import Server
from tests.support.waiting import PATIENCE

NOTHING_LISTED = {"now": ANY, "tables": [], "invitations": [], "damaged": []}
NO_POLLING = {"check_seconds": 3600}


@pytest.fixture(scope="module")
def unpolled():
    """Only a notice can bring news in time."""
    with Server(**NO_POLLING) as server:
        yield server


def timeless(page):
    return page | {"now": None}


def home_of(device, server=None):
    return Follower(server or device.server, "/me/tables", token=PlayerDevice.adopting(device).token)


def is_my_turn(home):
    return home["tables"][0]["your_turn"]


def pass_the_turn(device):
    while device.connect().moves:
        device.move()
        device.disconnect()
    device.disconnect()


def test_200_phones_behind_one_address_follow_an_evening_through_a_restart_with_no_refusal():
    with Server() as server:
        evening = CrowdedEvening(server, 200, rounds=2)
        evening.check_everybody_in()
        for restarts in (True, False):
            evening.catch_up(max(map(evening.report, evening.pair())))
            if restarts:
                assert server.metric("architects_refusals_total") == 0
                server.restart()
                for phone in evening.followers:
                    evening.reconnect(phone)
        evening.catch_up(evening.organiser.command("finish")["version"])
        for phone, follower in evening.followers.items():
            assert timeless(follower.document) == timeless(phone.at_evening())
        assert [row["games"] for row in follower.document["standings"]] == [2] * 200
        assert server.metric("architects_refusals_total") == 0


def test_a_socket_is_sent_only_what_its_token_may_see_and_loses_its_rights_at_once(server):
    founder = ClubDevice.found(server)
    founder.change_club("add", names=["Unseen"])
    helper, member = (founder.open_evening().member("A"), founder.member("B"))
    founder.command("add_organiser", person=helper.you["person"])
    followers = {device: device.follow() for device in (founder, helper, member, founder.stranger())}
    assert "Unseen" in followers[helper].heard[0]

    (key,) = [each["id"] for each in helper.at_club()["organisers"] if each["yours"]]
    founder.change_club("remove_organiser", organiser=key)
    page = followers[helper].until(lambda page: not page["you"]["organiser"])
    assert "Unseen" not in json.dumps(page)

    version = founder.change_club("add", names=["Secret"])["version"]
    for device, follower in followers.items():
        page = follower.until(lambda page: page["version"] == version)
        assert timeless(page) == timeless(device.at_evening())
        assert ("Secret" in "".join(follower.heard)) == (device is founder)
        assert ("Unseen" in "".join(follower.heard)) == (device in (founder, helper))


def test_a_deleted_club_closes_its_sockets_and_can_be_followed_when_it_is_back(unpolled):
    organiser = ClubDevice.found(unpolled).open_evening("AB")
    follower = organiser.follow()
    organiser.change_club("delete")
    with refused("club.deleted", 4404):
        follower.until(lambda _: False)
    with refused("club.deleted", 4404):
        organiser.follow()
    organiser.change_club("delete", deleted=False)
    assert organiser.follow().document["you"]["organiser"]


def test_a_sync_brings_the_servers_time_up_to_date_for_a_phone_that_has_slept(unpolled):
    organiser = ClubDevice.found(unpolled).open_evening("AB")
    follower = organiser.follow()
    woken_at = organiser.at_evening()["now"]
    assert follower.sync()["now"] >= woken_at


def test_an_evenings_socket_is_compressed_and_a_tables_is_not(unpolled):
    evening, table = ClubDevice.found(unpolled).open_evening().follow(), open_table(unpolled).connect()
    assert [len(each.socket.protocol.extensions) for each in (evening, table)] == [1, 0]


def test_a_feed_refuses_bad_input(unpolled):
    with refused("club.unknown_evening", 4404):
        Follower(unpolled, "/evenings/nothing")
    with refused("request.no_hello", 4400):
        Follower(unpolled, "/me/tables", token="t" * 1001)
    for token in (None, "", "\0.a", "t" * 43, open_table(unpolled).token):
        with refused("player.bad_token", 4401):
            Follower(unpolled, "/me/tables", token=token)
    follower = Follower(unpolled, "/me/tables", token=PlayerDevice.new(unpolled).token)
    follower.socket.send('{"type": "move"}')
    with refused("request.unknown_route"):
        follower.until(lambda _: False)
    assert follower.sync() == NOTHING_LISTED


def test_a_game_on_phones_pushes_its_scores_and_its_result(unpolled):
    organiser = ClubDevice.found(unpolled)
    phones = phones_at_one_table(organiser)
    evening, scores = organiser.follow(), organiser.follow("/scores")
    seated = [phone.sit().connect() for phone in phones]
    play_out(*seated, stop=lambda state: state["game"]["step"] >= 9)
    totals = [player["score"]["total"] for player in seated[0].state["game"]["view"]["players"]]
    scores.until(lambda live: [table["scores"] for table in live["tables"]] == [totals])
    play_out(*seated)
    evening.until(lambda page: page["rounds"][0]["tables"][0]["result"])
    scores.until(lambda live: live["tables"] == [])


def test_a_home_page_hears_of_its_turn_and_of_losing_its_seat_without_being_present(unpolled):
    mei = open_table(unpolled, "Mei")
    bo = mei.guest("Bo")
    mei.post("start")
    home, nobody = home_of(bo), home_of(Device(unpolled, mei.table, f"{mei.table}.guess"))
    assert not is_my_turn(home.document)
    pass_the_turn(mei)
    home.until(is_my_turn)
    state = mei.connect().state
    assert (seat_field(state, "connected"), state["table"]["watchers"]) == ([True, False], 0)

    bo.post("answer", number=mei.watcher().claim("s2"), allow=True)
    home.until(lambda home: home["tables"] == [])
    assert nobody.sync() == NOTHING_LISTED
    # `sync` brings the time up to date, if a second has passed.
    assert [each["type"] for each in map(json.loads, nobody.heard) if each.get("patch") != {"now": ANY}] == [
        "state",
        "synced",
    ]


def test_a_move_on_another_process_reaches_a_home_page_by_notice_and_loads_no_table(postgres):
    url = postgres.new_database()
    with Server(db=url, **NO_POLLING) as here, Server(db=url, **NO_POLLING) as there:
        mei = open_table(there, "Mei")
        bo = mei.guest("Bo")
        mei.post("start")
        organiser = ClubDevice.found(there).open_evening("AB")
        home, evening = home_of(bo, here), organiser.stranger(here).follow()
        pass_the_turn(mei)
        home.until(is_my_turn)
        assert here.metric("architects_tables_in_memory") == 0
        organiser.command("pair")
        evening.until(lambda page: page["rounds"])


def test_another_process_on_the_same_sqlite_file_is_noticed(unpolled):
    organiser = ClubDevice.found(unpolled).open_evening("AB")
    host = open_table(unpolled, "Mei", "Bo")
    with Server(db=unpolled.db, check_seconds=1) as other:
        evening, home = organiser.stranger(other).follow(), home_of(host, other)
        organiser.command("pair")
        host.post("start")
        evening.until(lambda page: page["rounds"])
        home.until(is_my_turn)


def test_a_change_of_topics_is_sent_at_the_next_poll_if_the_database_fails_halfway():
    stored, failed = {"clubs/a": 1, "tables/b": 1}, asyncio.Event()

    class FailingOnce(Channels):
        async def versions(self, topics):
            if set(topics) == {"clubs/a"} and not failed.is_set():
                failed.set()
                raise Busy(Text("table.busy"))
            return {topic: stored.get(topic) for topic in topics}

    async def read():
        document = {"topics": len(stored)}
        return Reading(set(stored), lambda _: document)

    class Socket:
        sent = asyncio.Queue()
        send_state = sent.put_nowait

        async def answer_commands(self, answer, beat):
            await asyncio.Future()

    async def scenario(channels):
        following = asyncio.create_task(Feed(channels, read, pause=0).follow(Socket()))
        await Socket.sent.get()
        del stored["tables/b"]
        stored["clubs/a"] = 2
        channels.deliver(Notice("clubs/a", 2))
        await failed.wait()
        channels.deliver(Notice("clubs/a", 2))  # As the poll does.
        assert json.loads(await Socket.sent.get())["patch"] == {"topics": 1}
        following.cancel()

    asyncio.run(asyncio.wait_for(scenario(FailingOnce(SimpleNamespace())), PATIENCE))
