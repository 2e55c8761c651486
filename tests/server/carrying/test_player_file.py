"""A player's file: what it holds, that it loads the same anywhere, and the files that are refused."""

import json
import time
from dataclasses import replace

import pytest

from architects.app.schema import metadata
from architects.locales import catalogue
from architects.profiles.sql.download_links import LINK_SECONDS
from architects.profiles.sql.file_sections import SECTIONS
from tests.server.carrying.players import SAMPLE, entered, notes, sample, save
from tests.server.players.home_server import HomeServer
from tests.support.client import Refused, play_out, refused
from tests.support.player_device import PlayerDevice

TEXT = SAMPLE.read_text(encoding="utf-8")
PAGES = ("/me/export", "/me", "/me/opponents", "/me/puzzles?again=true", "/me/notes/entered", "/me/page")


def everything(server):
    return {table.name: server.rows(table) for table in metadata.sorted_tables}


def pages(player):
    return [player.call(path) | {"player": None} for path in PAGES]


def changed(edit):
    file = sample()
    edit(file)
    return json.dumps(file).encode()


def test_the_first_versions_sample_loads_whole_and_a_second_time_changes_nothing(either):
    mei, file = either.player(), sample()
    counts = {name: len(part) for name, part in file.items() if isinstance(part, list)}
    assert all(counts.values())
    added = mei.call("/me/import", SAMPLE.read_bytes())
    assert (added["name"], added["face"]) == ("小梅", file["face"])
    assert (counts | {"notes": 3}).items() <= added["added"].items()  # Not the guide, nor the plan.
    exported = mei.call("/me/export")
    for name in counts:
        for old, new in zip(file[name], exported[name], strict=True):
            assert old.items() <= new.items()
    assert mei.call("/me/opponents")["crowns"] == 1
    before = everything(either)
    assert not any(mei.call("/me/import", file)["added"].values())
    # Only the player's version and the staged records' time of last use may have moved.
    assert everything(either) | {"players": None} == before | {"players": None}


def test_a_file_gives_the_same_pages_on_another_server_and_holds_no_secret(server, tmp_path):
    mei = PlayerDevice.new(server, "Mei")
    mei.call("/me/import", sample())
    over, live = (mei.open_table({"name": "Mei"}, {"bot": "easy"}, start=True).connect() for _ in range(2))
    game = play_out(over)["game"]["id"]
    for seat in (over, live):
        seat.disconnect()
    for each in mei.games:
        if each["recorded"]:
            mei.call("/me/lessons", {"game": each["game"], "seat": each["seat"]})
    text = server.http.get("/api/v1/me/export", headers={"Authorization": f"Bearer {mei.token}"}).text
    records = {each["game"]: each.get("record") for each in json.loads(text)["games"]}
    assert records[game] == mei.call(f"/games/{game}/record")
    for secret in (mei.token, mei.key, mei.player, over.table, live.table, live.state["game"]["id"], "hash"):
        assert secret not in text
    with HomeServer(tmp_path / "other.db") as other:
        other.clock.offset = time.time()
        there = other.player()
        there.call("/me/import", text.encode())
        assert pages(there) == pages(mei)


def test_a_file_adds_what_is_missing_and_replaces_nothing(home):
    bo = home.player("Bo")
    key = next(note["key"] for note in sample()["notes"] if note["kind"] == "entered")
    save(bo, "entered", key, entered("mine"))
    added = bo.call("/me/import", sample())
    assert (added["name"], added["added"]["notes"]) == ("Bo", 2)
    assert notes(bo, "entered")[key]["entries"] == ["mine"]


@pytest.mark.parametrize(
    "file",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.replace("\n", "\r\n").encode("utf-16"),
        b"\xfe\xff" + TEXT.encode("utf-16-be"),
        f"\n {json.dumps(sample() | {'comment': 'mine'}, indent=4, sort_keys=True)}\n\n\x1a".encode(),
    ],
    ids=["bom", "notepad", "big-endian", "tidied"],
)
def test_a_file_means_the_same_however_it_was_saved(home, file):
    one, other = home.player(), home.player()
    one.call("/me/import", file)
    other.call("/me/import", SAMPLE.read_bytes())
    assert one.call("/me/export") == other.call("/me/export")


def played(file):
    return next(game for game in file["games"] if "record" in game)


RECORD = json.dumps(played(sample())["record"]).encode()
REFUSED = {
    "nothing": (b" \n", "empty"),
    "a note": (b"Dear Mei", "not_json"),
    "a picture": (b"\x89PNG\r\n\x1a\n\xff\xd8", "not_json"),
    "a web page": (b"<html></html>", "not_json"),
    "other JSON": (b'{"name": "Mei", "games": []}', "foreign"),
    "a list": (b"[1, 2]", "foreign"),
    "a number": (b"7", "foreign"),
    "a record": (RECORD, "is_record"),
    "records": (RECORD + b"\n" + RECORD, "is_record"),
    "a list of records": (b"[" + RECORD + b"]", "is_record"),
    "a backup": (b"SQLite format 3\x00" + bytes(100), "is_backup"),
    "an archive": (b"PK\x03\x04" + bytes(100), "is_archive"),
    "GBK": (TEXT.encode("gbk"), "encoding"),
    "a lost comma": (TEXT.replace("},\n{", "}\n{", 1).encode(), "broken"),
    "two files": (2 * TEXT.encode(), "broken"),
    "a newer version": (changed(lambda file: file.update(version=2, games=[7])), "newer"),
    "no version": (changed(lambda file: file.pop("version")), "bad_field"),
    "a section that is no list": (changed(lambda file: file.update(games={})), "bad_field"),
    "too many entries": (changed(lambda file: file.update(notes=[0] * 5000)), "too_many"),
    "a huge entry": (changed(lambda file: file.update(notes=[[0] * 500_000])), "entry_too_large"),
    "a deep entry": (TEXT.replace('"notes":[', '"notes":[' + "[" * 5000, 1).encode(), "entry_too_large"),
    "an illegal record": (changed(lambda file: played(file)["record"]["events"].pop(9)), "bad_entry"),
    "a puzzle that does not fit": (
        changed(lambda file: file["puzzles"][0]["puzzle"].update(slip="pass")),
        "bad_entry",
    ),
    "half a character": (changed(lambda file: file["notes"][-1]["value"].update(more="\ud800")), "bad_entry"),
    "not a number": (changed(lambda file: file["lessons"][-1].update(accuracy=float("nan"))), "bad_entry"),
}


def test_a_file_that_is_not_a_players_whole_file_is_named_and_changes_nothing(home):
    mei = home.player()
    before = everything(home)

    def reason(file):
        with pytest.raises(Refused) as refusal:
            mei.call("/me/import", file)
        assert refusal.value.status == 400
        return refusal.value.key.removeprefix("player_file.")

    assert {name: reason(file) for name, (file, _) in REFUSED.items()} == {
        name: key for name, (_, key) in REFUSED.items()
    }
    whole = TEXT.rstrip().encode()
    in_a_character = whole.index("小".encode()) + 1
    ends = [*range(1, 80), *range(80, len(whole), 997), in_a_character, len(whole) - 2, len(whole) - 1]
    assert {reason(whole[:end]) for end in ends} == {"cut_off"}
    assert everything(home) == before


def test_a_refusal_in_the_last_section_takes_back_the_earlier_ones(home):
    mei, file = home.player(), sample()
    before = mei.call("/me/export")
    file["notes"] = [{"kind": "entered", "key": f"g{n}", "stamp": n, "value": entered()} for n in range(101)]
    with refused("notes.too_many", 409):
        mei.call("/me/import", file)
    assert mei.call("/me/export") == before


def test_a_file_is_limited_in_size_and_has_a_quota_of_its_own(home):
    context, throttle = home.features.context, home.app.state.throttle
    mei, file = home.player(), SAMPLE.read_bytes()
    context.limits = replace(context.limits, player_file_bytes=len(file) - 1)
    with refused("player_file.too_large", 413):
        mei.call("/me/import", file)
    with refused("player.bad_token", 401):  # A stranger's body is never read.
        home.browser().call("/me/import", file)
    context.limits = replace(context.limits, player_file_bytes=len(file))
    scope = {"client": (mei.client.address, 1)}
    throttle.stored_bytes.of(scope).spend(context.limits.stored_bytes_per_day - 10_000)
    assert mei.call("/me/import", file)["added"]["games"]
    throttle.imported_bytes.of(scope).spend(context.limits.imported_bytes_per_day - 2 * len(file))
    with refused("limit.stored_bytes", 429):
        for _ in range(20):
            home.player().call("/me/import", file)


def test_a_download_link_lasts_minutes_and_no_longer_than_its_device(home):
    mei, stranger = home.player("Mei"), home.browser()
    tablet = mei.sign_in("Mei", mei.key)
    link, dropped = (device.call("/me/export/link")["route"] for device in (mei, tablet))
    assert stranger.call(link) == stranger.call(dropped) == mei.call("/me/export")
    mei.call(f"/me/devices/{tablet.account['device']}/drop", {})
    start, until, signature = link.rsplit("-", 2)
    for wrong in (dropped, f"{start}-{int(until) + 1}-{signature}", f"{start}-小-", start, "/player-files/-"):
        with refused("player_file.link_expired", 404):
            stranger.call(wrong)
    home.clock.offset += LINK_SECONDS + 1
    with refused("player_file.link_expired", 404):
        stranger.call(link)


def test_every_section_can_say_what_it_added():
    assert {f"file.added.{section.name}" for section in SECTIONS} <= catalogue("en").keys()
