"""Two processes on PostgreSQL are killed while they work. Each deadline is met once, and told of."""

import json
import random
import time
from contextlib import ExitStack
from functools import partial

import psycopg

from tests.support.player_device import PlayerDevice
from tests.support.push_service import PushService
from tests.support.server import COLD_START_SECONDS, Server
from tests.support.waiting import wait_until

GAMES = 12
KILLS = 2  # Among the reminders, and again among the missed turns.
# The database itself notes each stage that a turn enters, whichever process commits it.
AUDIT = """
CREATE TABLE stages (number serial, id text, stage text);
CREATE FUNCTION note_stage() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    INSERT INTO stages (id, stage) VALUES (NEW.id, NEW.document::json ->> 'turn_stage'); RETURN NULL;
END $$;
CREATE TRIGGER note_stage AFTER UPDATE ON tables FOR EACH ROW
WHEN (OLD.document::json ->> 'turn_stage' <> NEW.document::json ->> 'turn_stage')
EXECUTE FUNCTION note_stage()
"""


def bring_forward(database, table, seconds):
    """Processes cannot be made to wait a day, so the deadline is moved to `seconds` from now."""
    with database.transaction():
        query = "SELECT document, wake_at FROM tables WHERE id = %s FOR UPDATE"
        stored, wake_at = database.execute(query, [table]).fetchone()
        document, earlier = json.loads(stored), wake_at - time.time() - seconds
        document["deadline"] -= earlier
        database.execute(
            "UPDATE tables SET document = %s, wake_at = %s, version = version + 1 WHERE id = %s",
            [json.dumps(document), wake_at - earlier, table],
        )


def kill_while_working(servers, database, tables, is_done):
    """Makes the tables due, and kills either process when one has just changed a turn's stage."""
    kills, seen = 0, database.execute("SELECT count(*) FROM stages").fetchone()
    for table in tables:
        bring_forward(database, table, random.uniform(0.5, 2))

    def step():
        nonlocal kills, seen
        before, seen = seen, database.execute("SELECT count(*) FROM stages").fetchone()
        if seen != before and kills < KILLS and (ready := [each for each in servers if each.is_ready()]):
            time.sleep(random.uniform(0, 0.03))
            victim = random.choice(ready)
            victim.kill()
            victim.launch()
            kills += 1
        return kills and is_done()

    wait_until(step, "every notification", COLD_START_SECONDS / 2)


def test_every_deadline_is_acted_on_once_and_no_notification_is_lost(postgres):
    url = postgres.new_database()
    limits = {"slow_check_seconds": 1, "slow_grace_seconds": 1, "outbox_seconds": 3}
    with ExitStack() as stack:
        push = stack.enter_context(PushService())
        servers = [
            stack.enter_context(Server("--push-service", push.url, db=url, **limits)) for _ in range(2)
        ]
        database = stack.enter_context(psycopg.connect(url, autocommit=True))
        database.execute(AUDIT)
        mei, bo = (
            PlayerDevice.new(server, name) for server, name in zip(servers, ("Mei", "Bo"), strict=True)
        )
        meis_phone, bos_phone = push.subscribe(mei), push.subscribe(bo)
        wanted = {"seats": [{"name": "Mei"}], "settings": {"days": 2, "start_with": 2}}
        tables = {mei.call("/tables", wanted)["table"] for _ in range(GAMES)}
        for table in tables:
            bo.call(f"/tables/{table}/seats", {"name": "Bo"})

        def has_all(phone, kind):
            return {each["table"] for each in phone.messages if each["kind"] == kind} == tables

        wait_until(lambda: has_all(meis_phone, "turn"))
        for phone, kind in ((meis_phone, "reminder"), (bos_phone, "turn")):
            kill_while_working(servers, database, tables, partial(has_all, phone, kind))
            wait_until(lambda: all(server.is_ready() for server in servers), seconds=COLD_START_SECONDS)

        wait_until(lambda: not database.execute("SELECT * FROM outbox").fetchall())
        for table in tables:
            stages = database.execute("SELECT stage FROM stages WHERE id = %s ORDER BY number", [table])
            assert [stage for (stage,) in stages] == ["reminded", "missed", "fresh"]
            game = bo.at(table).look()["game"]
            assert [turn["seat"] for turn in game["missed"]] == [0]
            assert [event["seat"] for event in game["events"] if event["type"] == "turn"] == [0, 1]
            for phone, kinds in ((meis_phone, ["reminder", "turn"]), (bos_phone, ["turn"])):
                # One that was being sent at a kill comes again, with the id and tag that replace the first.
                told = {
                    (each["kind"], each["id"], each["tag"])
                    for each in phone.messages
                    if each["table"] == table
                }
                assert sorted(kind for kind, *_ in told) == kinds
