"""A device at a club's evening, speaking the protocol, and what tests read from its pages."""

from architects.clubs.model import ratings
from tests.support.client import Device, call
from tests.support.follower import Follower


class ClubDevice:
    """An organiser's or a member's phone, or without a token anybody who has the link."""

    def __init__(self, server, club, token=None, evening=None):
        self.server, self.club, self.token, self.evening = server, club, token, evening

    @classmethod
    def found(cls, server, name="周五桌游"):
        return cls(server, **call(server, "/clubs", {"name": name}))

    def at_club(self, path="", body=None):
        return call(self.server, f"/clubs/{self.club}{path}", body, self.token)

    def at_evening(self, path="", body=None):
        return call(self.server, f"/evenings/{self.evening}{path}", body, self.token)

    def follow(self, path=""):
        return Follower(self.server, f"/evenings/{self.evening}{path}", token=self.token)

    def change_club(self, kind, **fields):
        return self.at_club("/commands", {"type": kind, **fields})

    def command(self, kind, **fields):
        return self.at_evening("/commands", {"type": kind, **fields})

    def open_evening(self, people=(), **options):
        self.evening = self.at_club("/evenings", {"people": list(people), **options})["evening"]
        return self

    def stranger(self, server=None):
        return type(self)(server or self.server, self.club, None, self.evening)

    def at(self, evening):
        """The same device at another evening."""
        return type(self)(self.server, self.club, self.token, evening)

    def check_in(self, name=None, **fields):
        self.token = self.at_evening("/checkins", {"name": name, **fields})["token"]
        return self

    def member(self, name, server=None):
        """Another phone, which checks in."""
        return self.stranger(server).check_in(name)

    def sit(self, **fields):
        """The device at its table on phones."""
        seated = self.at_evening("/seat", fields)
        return Device(self.server, seated["table"], seated["token"] or self.token)

    @property
    def you(self):
        return self.at_evening()["you"]

    def person(self, name):
        return next(row["person"] for row in self.at_club()["roster"] if row["name"] == name)

    def tables(self, round_=-1):
        return self.at_evening()["rounds"][round_]["tables"]

    def play_round(self, score):
        """Pairs a round and enters its results: `score(name)` for each seat. Returns each table's names."""
        self.command("pair")
        rounds = self.at_evening()["rounds"]
        seated = [names_at(table) for table in rounds[-1]["tables"]]
        for number, names in enumerate(seated):
            self.command("result", round=len(rounds) - 1, table=number, scores=list(map(score, names)))
        return seated


def names_at(table):
    return [seat["name"] for seat in table["seats"]]


def games(device):
    return {row["name"]: row["games"] for row in device.at_club()["ladder"]}


def points(device):
    return {row["name"]: row["points"] for row in device.at_evening()["standings"]}


def roster(device):
    return sorted(row["name"] for row in device.at_club()["roster"])


def seating(device, round_=-1):
    return [names_at(table) for table in device.tables(round_) if not table["cancelled"]]


def present(device):
    return [row["name"] for row in device.at_evening()["people"] if row["present"]]


def phones_at_one_table(organiser, names="AB", **options):
    """In turn order."""
    phones = [organiser.open_evening(**options).member(names[0]), *map(organiser.member, names[1:])]
    organiser.command("pair")
    organiser.command("start")
    return sorted(phones, key=lambda phone: phone.you["seat"]["seat"])


def expected_ladder(games):
    rated = {name: ratings.Rating() for game in games for name in game}
    for game in games:
        places = [1 + sum(other > score for other in game.values()) for score in game.values()]
        ratings.rate_game([rated[name] for name in game], places)
    return {name: (round(rating.mean), rating.games) for name, rating in rated.items()}


def ladder(device, query=""):
    rows = device.at_club(query)["ladder"]
    assert rows == sorted(rows, key=lambda row: -row["rating"])
    return {row["name"]: (row["rating"], row["games"]) for row in rows}
