"""The computer is kept awake while other devices play through it, and for nothing else."""

import asyncio
import contextlib
import sys
import threading
from types import SimpleNamespace

import pytest
import wakepy

from architects.hosting import stay_awake
from architects.hosting.stay_awake import NoteUse, StayAwake
from architects.server.json_text import encode
from architects.tables.model.messages import Ack
from tests.support.waiting import wait_until

HERE, PHONE, PROXY = (
    ("127.0.0.1", "localhost:7707"),
    ("192.168.1.9", "192.168.1.2:7707"),
    ("::1", "club.example"),
)
ACK = encode(Ack(type="ack", id=1, version=2))


def http(device, method, status):
    return (
        device,
        {"type": "http", "method": method, "path": "/api/v1/tables"},
        {"type": "http.response.start", "status": status},
    )


def socket(device, text):
    return (
        device,
        {"type": "websocket", "path": "/api/v1/tables/t/socket"},
        {"type": "websocket.send", "text": text},
    )


@pytest.mark.parametrize(
    ("exchanges", "uses"),
    [
        ([http(HERE, "POST", 201), socket(HERE, ACK)], 0),
        ([http(PHONE, "POST", 201), socket(PHONE, ACK), http(PROXY, "POST", 200)], 3),
        ([http(PHONE, "POST", 403), http(PHONE, "POST", 429), socket(PHONE, '{"type":"refused"}')], 0),
        (
            [
                http(PHONE, "GET", 200),
                socket(PHONE, '{"type":"beat"}'),
            ],
            0,
        ),
        ([http(PHONE, "GET", 200), http(HERE, "POST", 200)], 1),
        ([socket(PHONE, '{"type":"state"}'), socket(HERE, ACK)], 1),
        ([socket(PHONE, '{"type":"patch"}'), socket(PHONE, '{"type":"synced"}'), http(HERE, "POST", 200)], 1),
        ([http(PHONE, "GET", 404), http(HERE, "POST", 200)], 0),
    ],
    ids=[
        "alone",
        "phones",
        "refused",
        "open pages",
        "phones follow",
        "a phone watches",
        "a feed",
        "a stranger",
    ],
)
def test_use_is_an_accepted_change_while_another_device_is_served(exchanges, uses):
    noted, sent = [], []

    async def answer(scope, _, send):
        await send(scope["answer"])

    async def send(message):
        sent.append(message)

    middleware = NoteUse(answer, SimpleNamespace(note_use=lambda: noted.append(True)))
    for (address, host), scope, message in exchanges:
        more = {"client": (address, 50000), "headers": [(b"host", host.encode())], "answer": message}
        asyncio.run(middleware(scope | more, None, send))
    assert (len(noted), sent) == (uses, [message for *_, message in exchanges])


@pytest.mark.parametrize(
    ("system", "mode"), [("linux", "running"), ("darwin", "running"), ("win32", "presenting")]
)
def test_the_screen_may_lock_wherever_that_does_not_stop_the_server(monkeypatch, system, mode):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        for name in ("running", "presenting"):
            patch.setattr(wakepy.keep, name, lambda name=name, **_: name)
        chosen = stay_awake._keep_awake()
    assert chosen == mode


def test_the_computer_is_kept_awake_from_a_use_until_it_is_idle():
    changes, let_go = [], threading.Event()

    @contextlib.contextmanager
    def keep_awake():
        changes.append("awake")
        yield
        changes.append("may sleep")
        let_go.set()

    StayAwake(0.01, keep_awake).note_use()
    assert let_go.wait(60)
    with contextlib.closing(StayAwake(3600, keep_awake)) as staying:
        staying.note_use()
        staying.note_use()
        wait_until(lambda: changes == ["awake", "may sleep", "awake"])
    wait_until(lambda: changes == ["awake", "may sleep"] * 2)
