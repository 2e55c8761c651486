"""A club that release 1.3 stored, with its people's phones and an undo history that changed them."""

import json
from pathlib import Path

from architects.clubs.model.club import Club
from architects.clubs.model.evening import Evening
from tests.clubs.memory_club import MemoryDevice, Store
from tests.support.club import roster

STORED = json.loads(Path(__file__).with_name("club_with_phones.json").read_text(encoding="utf-8"))


def test_known_phones_stay_known_doubtful_ones_stay_doubtful_and_old_steps_are_undone():
    store = Store(club := Club.from_stored(json.dumps(STORED["club"])), is_public=False)
    store.save(club, *map(Evening.model_validate, STORED["evenings"]))
    tonight = STORED["evenings"][-1]["id"]
    organiser, mei, may, lin = (
        MemoryDevice(store, club.id, each, tonight) for each in STORED["tokens"].values()
    )

    def known():
        return [(phone.you["known_as"] or {}).get("name") for phone in (mei, may, lin)]

    assert known() == ["Mei", "Mei", "Lin"]
    assert [each["name"] for each in organiser.you["unconfirmed"]] == ["Lin", "Bo"]
    for _ in ("the merge", "the answer"):
        organiser.command("undo")
    assert (known(), roster(organiser)) == (["Mei", "May", None], ["Bo", "Lin", "May", "Mei"])
    organiser.command("answer", number=lin.you["request"]["number"], allow=True)
    assert known() == ["Mei", "May", "Lin"]
