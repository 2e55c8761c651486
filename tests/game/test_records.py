import json

import pytest

from architects import InvalidRecord
from architects.game.records.reading import MOST_CHARACTERS, read_records, stream_records
from tests.games import reference

GAMES = [{**record, "names": ["小明", "Zoë"]} for record in reference("legal")[:2]]
LINES = "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in GAMES)


@pytest.mark.parametrize(
    "saved",
    [
        LINES.encode(),
        LINES.rstrip().encode(),
        LINES.encode("utf-8-sig"),
        LINES.encode("utf-16"),
        LINES.replace("\n", "\r\n").encode(),
        LINES.replace("\n", "\r").encode(),
        ("\n \n" + LINES.replace("\n", "\n\n\t\n")).encode(),
        b"".join(json.dumps(record, indent=4).encode("utf-8-sig") for record in GAMES),
        json.dumps(GAMES, indent=1).encode(),
    ],
    ids=[
        "clean",
        "no last newline",
        "BOM",
        "UTF-16",
        "CRLF",
        "CR",
        "blank lines",
        "joined files",
        "an array",
    ],
)
def test_a_file_as_people_save_it_reads_as_a_clean_one(saved):
    assert read_records(saved) == GAMES


@pytest.mark.parametrize("encoding", ["gbk", "big5"])
@pytest.mark.parametrize(
    "name", ["小明", "許功蓋"]
)  # Some of these characters end in the byte of a backslash.
def test_another_encoding_is_told_to_be_utf_8(encoding, name):
    saved = json.dumps({**GAMES[0], "names": [name]}, ensure_ascii=False).encode(encoding)
    with pytest.raises(InvalidRecord, match="must be text in UTF-8"):
        read_records(saved)


def test_an_array_may_be_much_longer_than_a_record():
    games = GAMES * (5 * MOST_CHARACTERS // len(LINES))
    assert read_records(json.dumps(games).encode()) == games


def test_a_file_may_be_much_longer_than_a_record(tmp_path):
    copies = 5 * MOST_CHARACTERS // len(LINES)
    (tmp_path / "many.jsonl").write_text(LINES * copies + "oops", encoding="utf-8")
    read = []
    with pytest.raises(InvalidRecord, match=f"line {2 * copies + 1}, column 1"):
        read.extend(stream_records(tmp_path / "many.jsonl"))
    assert read == GAMES * copies


@pytest.mark.parametrize("in_array", [False, True])
def test_a_record_cut_anywhere_is_said_to_be_cut_off(in_array):
    record = {**GAMES[0], "events": GAMES[0]["events"][:2], "note": 'a "}]'}
    whole = json.dumps([record, record] if in_array else record).encode()
    for length in range(1, len(whole)):
        with pytest.raises(InvalidRecord, match="cut off at line 1"):
            read_records(whole[:length])


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "holds no game"),
        (b" \r\n", "holds no game"),
        (b"Dear diary", "not JSON at line 1, column 1"),
        (b'{"format": 1,\n "wonders": [giza]}', "not JSON at line 2, column 14"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "must be text in UTF-8"),
        (b"[]", "holds no game"),
        (b"[{} {}]", "not JSON at line 1, column 5"),
        (b"[{},]", "not JSON at line 1, column 5"),
        (b'{"format": ' + b"9" * 5000 + b"}", "not JSON"),
        (b"[" * 21 + b"]" * 21, "deeper than the limit of 20"),
        (b"[" * 500_000, "deeper than the limit of 20"),
        (b'{"note": "' + b"x" * MOST_CHARACTERS + b'"}', "limit of 1,000,000 characters"),
        (b'{"events": [' + b"{}," * (3 * MOST_CHARACTERS) + b"{}]}", "limit of 1,000,000 characters"),
        (b" " * (5 * MOST_CHARACTERS), "limit of 1,000,000 characters"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_names_its_cause(data, cause):
    with pytest.raises(InvalidRecord, match=cause):
        read_records(data)
