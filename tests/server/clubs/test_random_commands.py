"""Whatever an organiser does, in whatever order, a club's records hold together."""

import os
import time
from collections import Counter, defaultdict
from contextlib import suppress
from itertools import count
from random import Random

import pytest

from architects.clubs.live import evenings as evening_service
from architects.clubs.model.evening import TEACHING
from architects.clubs.model.ratings import Rating, rate_game
from architects.locales import Problem
from tests.server.local_club import found_locally

SEEDS = int(os.environ.get("CLUB_SEEDS", "2"))
STEPS = 160
NAMES = "ABCDEFGHIJ"
KINDS = Counter(add=2, merge=5, remove=2, rename=1, pair=5, unpair=1, start=2, swap=3, place=3, cancel=1)
KINDS.update(form=3, mode=1, result=10, person=5, withdraw=1, counts=2, delete=2, finish=1, settings=1)
KINDS.update(undo=10, member=5, turn_away=1)
KINDS.update(beginner=3, teach=5, teacher=2, help=2, taught=2, lesson=1, notice=1, token_names=1)
OF_THE_CLUB = ("merge", "remove", "rename", "notice", "token_names")


class Organiser:
    """Gives commands at random, among four evenings so that the oldest is behind the ladder's checkpoints."""

    def __init__(self, device, dice):
        self.device, self.dice, self.serial = device, dice, count()
        self.evenings = [
            device.open_evening(dice.sample(NAMES, 5), rounds=rounds, table_size=3).evening
            for rounds in (4, 0, 4, 4)
        ]
        for evening in self.evenings[:1] + self.evenings[2:]:
            device.at(evening).command("pair")

    def look(self):
        pages = {evening: self.device.at(evening).at_evening() for evening in self.evenings}
        return self.device.at_club(), pages

    def choose(self, club, pages):
        """An evening, and a command that fits it more often than not."""
        dice = self.dice
        evening = dice.choice(self.evenings)
        page, (kind,) = pages[evening], dice.choices(list(KINDS), list(KINDS.values()))
        members = [row["person"] for row in club["roster"]] or ["p1"]
        here = [row["person"] for row in page["people"]] or members
        round_, number, table = dice.choice([*tables_of(page)] or [(0, 0, {"seats": "ab"})])
        at, seats = {"round": round_, "table": number}, len(table["seats"])
        step = dice.choice(club["history"][:8] or [{"step": 1, "undone": False}])
        serial = next(self.serial)
        # Scores tie often, and one of them tells this result from every other.
        scores = dice.sample([serial, *dice.choices(range(150, 154), k=seats - 1)], seats)
        played = {"seat": dice.randrange(seats), "person": dice.choice(members)}
        taught = dice.randrange(len(page["teaching"]) or 1)
        learners = [person for each in page["teaching"] for person in people_at(each)]
        fields = {
            "add": {"names": [dice.choice(NAMES)]},
            "merge": {"person": dice.choice(members), "into": dice.choice(members)},
            "remove": {"person": dice.choice(members)},
            "rename": {"person": dice.choice(members), "name": dice.choice([*NAMES, str(serial)])},
            "pair": {"force": True},
            "unpair": {"round": len(page["rounds"]) - 1},
            "start": {},
            "turn_away": {},
            "swap": {"people": dice.choices(here, k=2)},
            "place": {
                "person": dice.choice(here),
                "table": dice.choice([None, 0, 1]),
                "teaching": dice.random() < 0.3,
            },
            "cancel": at,
            "form": {"people": dice.choices(here, k=2)},
            "mode": at | {"mode": dice.choice(["box", "phone"])},
            "result": at | {"scores": scores},
            "person": at | played | {"whole_evening": dice.random() < 0.3},
            "withdraw": at,
            "counts": at | {"counts": dice.random() < 0.5},
            "delete": {"deleted": not page["deleted"] and dice.random() < 0.6},
            "finish": {"finished": dice.random() < 0.4},
            "settings": {"settings": {"date": int(time.time()) - 86_400 * (serial + 1)}},
            "undo": {"step": step["step"], "undone": not step["undone"]},
            "beginner": {"person": dice.choice(here), "beginner": dice.random() < 0.7},
            "teach": {"people": dice.choices(here, k=2), "teacher": dice.choice([None, *here])}
            | {"plays": dice.random() < 0.5, "mode": dice.choice(["box", "phone"])},
            "teacher": {"table": taught, "person": dice.choice([None, *here])},
            "help": {"person": dice.choice(learners or here), "restart": True}
            | dice.choice([{"simple": True}, {"hints": False}, {"head_start": "token"}]),
            "taught": {"table": taught, "ended": dice.random() < 0.7},
            "lesson": {"classroom": dice.choice([None, f"room{serial}"])},
            "notice": {"next_date": dice.choice([None, "2030-01-02"]), "notice": str(serial)},
            "token_names": {"names": dice.choice([{}, {"decor": str(serial)}])},
            "member": {"name": dice.choice([*NAMES, str(serial)])},
        }
        return evening, kind, fields[kind]

    def give(self, evening, kind, fields):
        device = self.device.at(evening)
        if kind == "member":
            phone = device.member(fields["name"])
            with suppress(Problem):
                self.dice.choice([phone.sit, phone.sit, lambda: phone.command("release")])()
        else:
            (device.change_club if kind in OF_THE_CLUB else device.command)(kind, **fields)


def tables_of(page):
    rounds = enumerate([page["teaching"], *(each["tables"] for each in page["rounds"])], TEACHING)
    return ((round_, number, table) for round_, tables in rounds for number, table in enumerate(tables))


def is_open(table):
    return not (table["result"] or table["cancelled"] or table.get("ended"))


def people_at(table):
    return [seat["person"] for seat in table["seats"]]


def results_of(pages):
    return {
        (evening, round_, number): (table["result"]["scores"], people_at(table))
        for evening, page in pages.items()
        for round_, number, table in tables_of(page)
        if table["result"]
    }


def essence(club, pages):
    """What an undo must bring back. A name that comes back may be in another place of a list."""
    return sorted(map(str, club["roster"])), {
        evening: [sorted(map(str, page["people"]))]
        + [page[key] for key in ("rounds", "teaching", "date", "finished", "deleted")]
        + [page[key] for key in ("classroom", "next_date", "notice", "token_names")]
        for evening, page in pages.items()
    }


def check_seats(club, pages):
    members = {row["person"] for row in club["roster"]}
    for page in pages.values():
        latest = page["rounds"][-1]["tables"] if page["rounds"] else []
        playing = [p for table in (*page["teaching"], *latest) if is_open(table) for p in people_at(table)]
        assert len(playing) == len(set(playing))
        teachers = {table["teacher"]["person"] for table in page["teaching"] if table["teacher"]}
        assert teachers <= {row["person"] for row in page["people"]}
        for round_ in page["rounds"]:
            tables = [table for table in round_["tables"] if not table["cancelled"]]
            at_once = [table for table in tables if page["settings"]["rounds"] or not table["result"]]
            for seated in (*map(people_at, tables), [p for table in at_once for p in people_at(table)]):
                assert len(seated) == len(set(seated))
        for table in page["rounds"][-1]["tables"] if page["rounds"] and not page["finished"] else ():
            if table["mode"] == "phone" and not (
                table["cancelled"] or table["result"] or table["game_table"]
            ):
                assert set(people_at(table)) <= members


def check_results(before, after, step):
    """A result goes or changes only by a step that says so in the history. `step` is None for a member's."""
    for (evening, *at), (scores, people) in before.items():
        action = step and step["evening"] in (None, evening) and step["action"]
        is_named = step and [step["round"] or 0, step["table"]] == at
        now = after.get((evening, *at))
        if now is None or now[0] != scores:
            assert action in ("delete", "restore") or (action in ("result", "withdraw") and is_named)
        elif now[1] != people:
            assert action in ("merge", "person")


def check_ladder(club, pages):
    ratings = defaultdict(Rating)
    for page in sorted(pages.values(), key=lambda page: page["date"]):
        for round_, _, table in tables_of(page):
            if (result := table["result"]) and result["counts"] and round_ != TEACHING:
                places = [1 + sum(other > own for other in result["scores"]) for own in result["scores"]]
                rate_game([ratings[person] for person in people_at(table)], places)
    members = {row["person"] for row in club["roster"]}
    assert {row["person"]: (row["rating"], row["games"]) for row in club["ladder"]} == {
        person: (round(rating.mean), rating.games) for person, rating in ratings.items() if person in members
    }


@pytest.mark.parametrize("seed", range(SEEDS))
def test_random_commands_keep_the_seats_the_results_and_the_ladder_right(seed, local, monkeypatch):
    dice, done = Random(seed), Counter()
    monkeypatch.setattr(evening_service, "Random", lambda: Random(seed))
    monkeypatch.setattr("architects.clubs.model.apply.Random", lambda: Random(seed))
    organiser = Organiser(found_locally(local), dice)
    after = organiser.look()
    for _ in range(STEPS):
        before = after
        evening, kind, fields = organiser.choose(*before)
        try:
            organiser.give(evening, kind, fields)
        except Problem:
            assert organiser.device.at_club()["version"] == before[0]["version"]
            continue
        after, done[kind] = organiser.look(), done[kind] + 1
        step = next((each for each in after[0]["history"] if each not in before[0]["history"]), None)
        check_seats(*after)
        check_results(results_of(before[1]), results_of(after[1]), step)
        check_ladder(*after)
        if step and dice.random() < 0.25:
            for undone, expected in ((not step["undone"], before), (step["undone"], after)):
                organiser.device.change_club("undo", step=step["step"], undone=undone)
                after = organiser.look()
                assert essence(*after) == essence(*expected)
                check_ladder(*after)
    assert {"result", "undo", "teach"} <= done.keys()
    assert len(done) > len(KINDS) / 2
