"""A classroom: who may drive it, pairing, answers, its limits, and that its state is all in the database."""

import json
from functools import partial

import pytest
from websockets.sync.client import connect

from architects.app.application import create_app
from architects.classrooms.model import classroom as model
from architects.classrooms.model.pages import ClassroomPages
from architects.classrooms.sql import classrooms
from architects.coach.talk.script import talk
from architects.server import keys
from architects.server.clock import ClockReading
from architects.server.errors import Missing
from architects.server.limits import DAY, Limits
from tests.server.local_tables import LocalTables
from tests.support.asgi import AsgiClient

TV, PHONE, MEI, BO = (letter * 32 for letter in "tpmb")


class Room:
    def __init__(self, local, **subject):
        self.local, self.client = local, AsgiClient(create_app(local.features))
        self.id = self.ask("/classrooms", {"key": TV, "seats": 5, **subject})["classroom"]

    def ask(self, path, body=None):
        """The answer, or the key of the refusal."""
        status, answer = self.local.run(self.client.request(path, body))
        return json.loads(answer) if status < 300 else json.loads(answer)["error"]["key"]

    def post(self, route, key, **body):
        return self.ask(f"/classrooms/{self.id}/{route}", {"key": key, **body})

    def page(self, key):
        stored = self.local.run(self.local.features.classrooms.load(self.id))
        return ClassroomPages(stored).page_for(keys.holder_of(key))

    def show(self, slide, key=TV, showing=None):
        showing = self.page(key)["showing"] if showing is None else showing
        return self.post("commands", key, type="show", slide=slide, showing=showing)

    def offer(self, key=TV, role="remote"):
        return self.post("commands", key, type="offer", role=role)

    def answer(self, key, option):
        return self.post("answers", key, question="which_builds", option=option)


@pytest.fixture
def room(local):
    return Room(local)


def test_nothing_that_a_learner_is_given_drives_the_talk(room):
    offer, invite = room.offer(), room.ask(f"/classrooms/{room.id}/invite")
    assert room.ask(f"/codes/{invite['code']}") == {"classroom": room.id}
    assert offer["code"] not in json.dumps([invite, room.page(MEI)])
    assert room.post("pairings", MEI, code=invite["code"]) == "teaching.wrong_code"
    assert room.show("cat", MEI) == room.offer(MEI) == "teaching.teacher_only"
    assert room.page(MEI)["slide"]["name"] == "welcome"


def test_a_learner_cannot_have_the_server_stage_another_talk(room):
    talk.cache_clear()
    assert room.post("commands", MEI, type="subject", seats=7) == "teaching.teacher_only"
    assert talk.cache_info().misses == 0


def test_a_pairing_code_works_once_and_pairing_again_shuts_the_last_device_out(room):
    code = room.offer()["code"]
    assert room.ask(f"/codes/{code}") == {"classroom": room.id, "role": "remote"}
    assert room.post("pairings", MEI, code=code) == room.post("pairings", MEI, code=code) == {}
    assert room.post("pairings", PHONE, code=code) == "teaching.wrong_code"
    assert room.post("pairings", PHONE, code=room.offer()["code"]) == {}
    assert [room.page(key)["is_teacher"] for key in (TV, PHONE, MEI)] == [True, True, False]


def test_a_pairing_code_can_be_withdrawn_and_expires(room):
    withdrawn = room.offer()["code"]
    room.offer(role=None)
    assert room.post("pairings", PHONE, code=withdrawn) == "teaching.wrong_code"
    late = room.offer()["code"]
    room.local.clock.offset += model.PAIRING_SECONDS + 1
    assert room.post("pairings", PHONE, code=late) == "teaching.wrong_code"


def test_a_late_or_repeated_tap_moves_nothing_and_a_replay_is_a_change(room):
    before = room.page(TV)["showing"]
    for slide in ("goal", "goal", "cat"):
        assert room.show(slide, showing=before) == {}
    assert (room.page(TV)["slide"]["name"], room.page(TV)["showing"]) == ("goal", before + 1)
    room.show("goal")
    assert room.page(TV)["showing"] == before + 2


def test_each_learner_counts_once_and_nothing_is_told_before_the_answer(room):
    assert room.answer(MEI, "gold") == "teaching.too_late"
    room.show("which_builds")
    room.answer(MEI, "wood")
    room.answer(BO, "wood")
    wrong = room.page(BO)
    room.answer(MEI, "gold")
    assert room.page(BO) == wrong
    assert (wrong["answered"], wrong["tally"], wrong["slide"]["right"]) == (2, None, None)
    assert room.page(MEI) == wrong | {"my_answer": "gold"}
    assert room.answer(MEI, "stone") == "request.malformed"

    room.show("which_builds_answer")
    assert room.answer(BO, "gold") == "teaching.too_late"
    assert (room.page(BO)["tally"], room.page(BO)["slide"]["right"]) == ([1, 0, 1], "gold")
    room.post("commands", TV, type="subject", seats=2, rules="club")
    assert (room.page(BO)["answered"], room.page(BO)["slide"]["name"]) == (0, "which_builds_answer")


def test_bad_requests_name_their_cause_and_a_repeated_opening_keeps_the_place(room, monkeypatch):
    assert room.ask("/classrooms", {"key": BO, "seats": 8}) == "settings.players"
    assert room.ask("/classrooms", {"key": BO, "seats": 2, "rules": "mine"}) == "settings.unknown_rule"
    assert room.ask("/classrooms/nothing/invite") == "teaching.gone"
    assert room.show("nothing") == "teaching.no_slide"
    room.show("which_builds")
    assert Room(room.local).page(TV)["slide"]["name"] == "which_builds"
    monkeypatch.setattr(model, "MOST_LEARNERS", 1)
    assert [room.answer(key, "gold") for key in (MEI, BO, MEI)] == [{}, "teaching.full", {}]


def test_a_classroom_counts_against_the_quota_and_is_swept_when_idle(tmp_path):
    with LocalTables(tmp_path / "small.db", stored_bytes_per_day=2000) as local:
        room = Room(local)
        assert room.ask("/classrooms", {"key": BO, "seats": 2}) == "limit.stored_bytes"
        assert classrooms.sweep in local.features.context.sweeps

        def sweep_after(days):
            reading = ClockReading(local.clock.now() + days * DAY, DAY)
            local.run(local.database.run(partial(classrooms.sweep, reading, Limits())))

        sweep_after(6)
        assert room.page(TV)["is_teacher"]
        sweep_after(8)
        with pytest.raises(Missing):
            room.page(TV)


def test_a_restart_keeps_the_place_the_remote_and_the_answers(tmp_path):
    with LocalTables(tmp_path / "kept.db") as local:
        room = Room(local)
        room.post("pairings", PHONE, code=room.offer()["code"])
        room.show("which_builds", PHONE)
        room.answer(PHONE, "gold")
        before = room.page(PHONE)
    with LocalTables(tmp_path / "kept.db") as room.local:
        assert room.page(PHONE) == before
        assert (before["is_teacher"], before["my_answer"]) == (True, "gold")


def test_a_tv_follows_a_phone_that_is_on_another_process(pair):
    one, other = pair
    room = one.http.post("/api/v1/classrooms", json={"key": PHONE, "seats": 3}).json()["classroom"]
    with connect(f"{other.url.replace('http', 'ws')}/api/v1/classrooms/{room}/socket", proxy=None) as socket:
        socket.send(json.dumps({"type": "hello"}))
        showing = json.loads(socket.recv(30))["document"]["showing"]
        show = {"key": PHONE, "type": "show", "slide": "cat", "showing": showing}
        one.http.post(f"/api/v1/classrooms/{room}/commands", json=show)
        patch = next(message for message in map(json.loads, socket) if message["type"] == "patch")
        assert patch["patch"]["slide"]["name"] == "cat"
