"""A device on which a player is signed in, speaking the protocol."""

from tests.support.client import Device, call
from tests.support.club import ClubDevice


class PlayerDevice:
    def __init__(self, server, player, token, name=None, key=None):
        self.server, self.player, self.token, self.name, self.key = server, player, token, name, key

    @classmethod
    def new(cls, server, name=None):
        made = call(server, "/players", {"name": name})
        return cls(server, made["player"], made["token"], name, made["key"])

    @classmethod
    def adopting(cls, *guests, name=None):
        """A new player, who takes over what these guests' table or club tokens hold."""
        player = cls.new(guests[0].server, name)
        player.adopt(*guests)
        return player

    def call(self, path, body=None):
        return call(self.server, path, body, self.token)

    def another(self, server=None):
        """The same player on a second device."""
        signed = call(self.server, "/players/sign-in", {"name": self.name, "key": self.key})
        return PlayerDevice(server or self.server, self.player, signed["token"], self.name, self.key)

    def adopt(self, *guests):
        """Returns the indexes of the guests whose tokens gave nothing."""
        return self.call("/me/seats", {"tokens": [guest.token for guest in guests]})["unknown"]

    def drop(self, other):
        self.call(f"/me/devices/{other.call('/me/account')['device']}/drop", {})

    def take_in(self, other):
        self.call("/me/merge", {"token": other.token})

    def delete(self):
        self.call("/me/delete", {"player": self.player})

    def open_table(self, *seats, start=False):
        body = {"seats": seats, "settings": {"pace": "instant"}, "start": start}
        return self.at(self.call("/tables", body)["table"])

    def at(self, table):
        """At a table with the player's own token, as our page is."""
        return Device(self.server, table, self.token)

    def with_table_token(self, table):
        return Device(self.server, table, self.call(f"/me/tables/{table}", {})["token"])

    def at_club(self, other):
        """At the club and evening of another `ClubDevice`."""
        return ClubDevice(self.server, other.club, self.token, other.evening)

    @property
    def tables(self):
        return [table["id"] for table in self.call("/me/tables")["tables"]]

    @property
    def games(self):
        return self.call("/me")["games"]
