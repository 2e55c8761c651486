"""A club's model with no server and no database: its documents are JSON in a dict."""

import json
import time
from contextlib import contextmanager
from functools import partial, reduce
from random import Random

import pytest

from architects.clubs.model import (
    apply,
    club_page,
    commands,
    current_evening,
    evening_commands,
    evening_page,
    invariants,
    own_table,
    results,
    roster,
    rounds,
)
from architects.clubs.model.caller import Caller
from architects.clubs.model.club import Club
from architects.clubs.model.documents import Documents
from architects.clubs.model.evening import Evening
from architects.clubs.model.totals import Totals
from architects.job_steps import run_steps
from architects.locales import Problem
from architects.server import keys
from architects.server.json_text import encode
from architects.tables.model.arranged import ArrangedResult
from architects.tables.model.table import Arrangement
from tests.support.club import ClubDevice


@contextmanager
def turned_down(key, kind=None):
    """The block must be refused for this reason. `kind` is the class that sets the HTTP status."""
    with pytest.raises(Problem) as raised:
        yield
    assert raised.value.text.key == key
    assert kind in (None, type(raised.value))


def found(is_public=False):
    """The organiser's device at a new club: on a local network, or on a site on the internet."""
    token = keys.new_access_token("club")
    club = roster.new_club("club", "Club", keys.holder_of(token), time.time())
    return MemoryDevice(Store(club, is_public), club.id, token)


class Store:
    def __init__(self, club, is_public):
        self.is_public = is_public
        self._club, self._evenings = club.model_dump_json(), {}

    def club(self):
        return Club.model_validate_json(self._club)

    def evening(self, evening_id):
        return Evening.model_validate_json(self._evenings[evening_id])

    def evenings(self):
        """Newest first, deleted ones too."""
        return list(map(self.evening, reversed(self._evenings)))

    def save(self, club, *evenings):
        self._club = club.model_dump_json()
        self._evenings |= {evening.id: evening.model_dump_json() for evening in evenings}

    def change(self, edit):
        def find(season, _people):
            return [evening.id for evening in self.evenings() if season in (None, evening.season)]

        documents = Documents(self.club(), lambda _, evening_id: self.evening(evening_id), find)
        answer = edit(documents)
        invariants.enforce(documents)
        self.save(documents.club, *(evening for _, evening in documents.changed()))
        return answer

    def last_opened(self):
        return [current_evening.listed(evening) for evening in self.evenings() if not evening.deleted]

    def by_date(self):
        return sorted(self.evenings(), key=lambda evening: (evening.date, evening.number))

    def totals(self):
        return reduce(Totals.plus, (evening for evening in self.by_date() if not evening.deleted), Totals())


class MemoryDevice(ClubDevice):
    """Its `server` is a `Store`."""

    @property
    def holder(self):
        return self.token and keys.holder_of(self.token)

    def at_club(self, path="", body=None):
        store, now = self.server, time.time()
        club = store.club()
        if path == "/commands":
            command = commands.CLUB_COMMAND.validate_python(body)
            return store.change(partial(apply.command_club, holder=self.holder, command=command, now=now))
        if path == "/evenings":
            evening = apply.open_evening(club, keys.new_id(), evening_commands.NewEvening(**body), now)
            store.save(club, evening)
            return {"evening": evening.id}
        if path.startswith("/people/"):
            person = club.find(path.removeprefix("/people/"))
            return _sent(club_page.person_page(club, store.totals(), person, {}))
        season = club.find_season(int(path.removeprefix("?season=")) if path else None)
        latest = store.by_date()[::-1]
        lists = club_page.EveningLists(
            [current_evening.listed(each) for each in latest if each.season == season and not each.deleted],
            [current_evening.listed(each) for each in latest if each.deleted],
            current_evening.under_way(store.last_opened()),
        )
        return _sent(club_page.club_page(club, season, store.totals(), {}, lists, self.holder))

    def at_evening(self, path="", body=None):
        if path == "/checkins":
            wanted, is_public = evening_commands.CheckIn(**body), self.server.is_public
            return self._change(lambda _, caller: apply.check_in(caller, self.token, wanted, is_public, None))
        if path == "/commands":
            command = evening_commands.EVENING_COMMAND.validate_python(body)
            give = _pair if isinstance(command, evening_commands.Pair) else apply.command_evening
            return {"disputed": self._change(partial(give, command=command))}
        club, evening = self.server.club(), self.server.evening(self.evening)
        evening.next_evening = current_evening.next_evening(evening, self.server.last_opened())
        return _sent(
            evening_page.LoadedEvening(club, evening, self.server.is_public).page_for(
                self.holder, time.time()
            )
        )

    def sit(self, person=None):
        return self._change(lambda _, caller: own_table.take_seat(caller, person))

    def end_game(self, seat, scores, bot_choices=(0, 0), hints=False):
        """The game of two to which `seat` belongs ends, after 20 choices each."""
        played = Arrangement(
            reference=self.evening,
            scores=scores,
            stages=[5, 4],
            choices=[20, 20],
            bot_choices=bot_choices,
            hints=hints,
        )
        game = ArrangedResult(seat.game_table, f"game at {seat.game_table}", played, time.time())
        self._change(lambda _, caller: results.record_game(caller.evening, game))

    def _change(self, edit):
        def as_caller(documents):
            return edit(
                documents, Caller(documents.club, documents.evening(self.evening), self.holder, time.time())
            )

        return self.server.change(as_caller)


def _pair(documents, caller, command):
    if given := rounds.pairing_input(caller, command):
        apply.add_round(command, given, run_steps(rounds.draw(given, Random())), documents, caller)
    return False


def _sent(page):
    return json.loads(encode(page))
