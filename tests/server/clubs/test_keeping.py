"""What a server keeps of clubs: how much one address may store, deleting a club, and the sweeps."""

import time
from functools import partial

import pytest
from sqlalchemy import func, select, update

from architects.clubs.model import commands, evening_commands
from architects.clubs.sql import club_sweep, schema
from architects.game.game import Game
from architects.server.clock import ClockReading
from architects.server.errors import Missing
from architects.server.limits import DAY, Limits
from tests.support.client import call, refused
from tests.support.club import ClubDevice
from tests.support.server import Server
from tests.support.waiting import wait_until

QUOTA = 100_000
STORED = (
    "SELECT sum(length(document)) FROM (SELECT document FROM clubs UNION ALL SELECT document FROM evenings)"
)


@pytest.fixture(scope="module")
def small():
    with Server("--public-url", "https://play.example.org", stored_bytes_per_day=QUOTA) as server:
        yield server


def found_clubs(ask, club, number):
    ask("/clubs", {"name": "桌游" * 20})


def add_people(ask, club, number):
    ask(f"/clubs/{club}/commands", {"type": "add", "names": [f"{number}-{n:016}" for n in range(100)]})


def open_evenings(ask, club, number):
    ask(f"/clubs/{club}/evenings", {"people": list(map(str, range(100)))})


@pytest.mark.parametrize(("host", "store"), list(enumerate([found_clubs, add_people, open_evenings])))
def test_an_address_stores_only_so_much_a_day(small, sql, host, store):
    address = {"X-Forwarded-For": f"198.51.100.{host}"}
    founded = call(small, "/clubs", {"name": "Club"}, **address)
    ask = partial(call, small, token=founded["token"], **address)
    ((before,),) = sql(small, STORED)
    with refused("limit.stored_bytes", 429):
        for number in range(95):
            store(ask, founded["club"], number)
    ((after,),) = sql(small, STORED)
    assert QUOTA / 10 < after - before < QUOTA * 1.1

    assert ask(f"/clubs/{founded['club']}/commands", {"type": "delete"})
    assert ClubDevice.found(small).open_evening("AB").play_round(len)


def test_tables_and_uploads_count_too(small):
    game = Game(2, seed=1)
    while not game.is_over:
        game.play(game.legal_moves()[0])
    for host, (path, body) in enumerate((("/tables", {}), ("/replays", game.record())), 20):
        with refused("limit.stored_bytes", 429):
            for _ in range(95):
                call(small, path, body, **{"X-Forwarded-For": f"198.51.100.{host}"})


def test_only_a_site_on_the_internet_sweeps_unused_clubs(postgres):
    limits = {"unused_club_seconds": 1, "deleted_club_seconds": 1, "lobby_seconds": 1}
    public = Server("--public-url", "https://play.example.org", db=postgres.new_database(), **limits)
    with Server(**limits) as private, public:
        unused, deleted, swept = map(ClubDevice.found, (private, private, public))
        deleted.change_club("delete")
        wait_until(
            lambda: (
                not any(
                    each.server.http.get(f"/api/v1/clubs/{each.club}").is_success for each in (deleted, swept)
                )
            )
        )
        assert unused.at_club()["erased_at"] is None


def test_a_growing_evening_is_charged_to_whoever_changes_it(small):
    organiser = ClubDevice.found(small).open_evening()
    address = {"X-Forwarded-For": "198.51.100.9"}
    with refused("limit.stored_bytes", 429):
        for _ in range(95):
            call(small, "/clubs", {"name": "Club"}, **address)
    with refused("limit.stored_bytes", 429):
        for number in range(50):
            call(small, f"/evenings/{organiser.evening}/checkins", {"name": f"N{number}"}, **address)
    assert len(organiser.at_evening()["people"]) == number


@pytest.mark.parametrize("database", ["server", "pair"])
def test_a_deleted_club_is_gone_for_members_until_it_is_brought_back(database, request):
    server = request.getfixturevalue(database)[0] if database == "pair" else request.getfixturevalue(database)
    organiser = ClubDevice.found(server).open_evening("ABC")
    member = organiser.member("A")
    organiser.play_round("ABC".index)
    before, code = organiser.at_club(), organiser.at_evening()["code"]
    with refused("club.organiser_only", 403):
        call(server, f"/clubs/{organiser.club}/commands", {"type": "delete"})

    for _ in range(2):
        organiser.change_club("delete")
    page, listed = organiser.at_club(), call(server, "/clubs")
    assert page["erased_at"] == pytest.approx(before["evenings"][0]["date"] + 30 * DAY, abs=600)
    assert [{"id": page["id"], "name": page["name"]} in listed[key] for key in ("clubs", "deleted")] == [
        False,
        True,
    ]
    club, evening = f"/clubs/{organiser.club}", f"/evenings/{organiser.evening}"
    for path in (club, f"{club}/people/p1", f"{club}/results.csv", evening, f"{evening}/invite"):
        with refused("club.deleted", 404):
            call(server, path, token=member.token, **{"X-Forwarded-For": "198.51.100.1"})
    with refused("club.wrong_code", 404):
        call(server, f"/codes/{code}")
    with refused("club.deleted", 404):
        organiser.open_evening()

    owner = ClubDevice(server, **organiser.stranger().at_club("/recover", {}))
    owner.change_club("delete", deleted=False)
    after = organiser.at_club()
    assert after["erased_at"] is None
    assert [after[key] for key in ("ladder", "roster", "evenings")] == [
        before[key] for key in ("ladder", "roster", "evenings")
    ]
    assert member.you["person"] == organiser.person("A")


class Swept:
    """Clubs in a database that a test sweeps at times of its choosing."""

    def __init__(self, local):
        self.local, self.service = local, local.clubs

    def found(self, *people, scores=None, evenings=1):
        run = self.local.run
        club, token = run(self.service.found(commands.NewClub(name='"deleted_at":1'))).values()
        for _ in range(evenings if people else 0):
            evening = run(
                self.service.open_evening(club, token, evening_commands.NewEvening(people=list(people)))
            )
            run(self.service.evenings.command(evening, token, evening_commands.Pair(type="pair")))
            if scores:
                result = evening_commands.SendResult(type="result", round=0, table=0, scores=scores)
                run(self.service.evenings.command(evening, token, result))
        run(self.service.page(club, token, None))
        return club, token

    def sweep(self, days_later, steady_seconds=DAY):
        clock = ClockReading(time.time() + days_later * DAY, steady_seconds)
        for sweep in (club_sweep.delete_unused, club_sweep.erase_deleted):
            self.sql(partial(sweep, clock, Limits()))

    def sql(self, work):
        return self.local.run(self.local.database.run(work))

    def state(self, club, token):
        try:
            return "deleted" if self.local.run(self.service.page(club, token, None))["erased_at"] else "kept"
        except Missing:
            return "erased"

    def rows(self):
        counted = (schema.clubs, schema.evenings)
        return self.sql(lambda db: [db.scalar(select(func.count()).select_from(each)) for each in counted])


def test_only_a_club_without_a_result_is_swept_and_it_can_be_brought_back_for_a_month(local):
    swept = Swept(local)
    clubs = [swept.found(), swept.found("A", "B"), swept.found("A", "B", scores=[1, 2])]
    for days, expected in ((89, "kept"), (91, "deleted"), (120, "deleted"), (122, "erased")):
        swept.sweep(days)
        assert [swept.state(*club) for club in clubs] == [expected, expected, "kept"]


def test_a_deleted_club_is_erased_whole_but_not_by_a_clock_that_has_just_jumped(local):
    swept = Swept(local)
    unused, played = swept.found(), swept.found("A", "B", scores=[1, 2], evenings=3)
    local.run(swept.service.command(*played, commands.DeleteClub(type="delete")))
    swept.sweep(400, steady_seconds=3600)
    assert (swept.state(*unused), swept.state(*played), swept.rows()) == ("kept", "deleted", [2, 3])
    swept.sweep(31)
    assert swept.rows() == [1, 0]


def test_a_damaged_club_or_one_with_a_damaged_evening_is_never_swept(local):
    swept = Swept(local)
    (damaged, _), with_evening = swept.found(), swept.found("A", "B")
    swept.sql(lambda db: db.execute(update(schema.clubs).filter_by(id=damaged).values(document="{")))
    swept.sql(lambda db: db.execute(update(schema.evenings).values(document="", summary="")))
    for days in (100, 200):
        swept.sweep(days)
    assert (swept.rows(), swept.state(*with_evening)) == ([2, 1], "kept")
