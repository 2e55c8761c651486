"""The owner of a private site, and the people whom they let in."""

import contextlib
import io
import re
from concurrent.futures import ThreadPoolExecutor

from architects.cli import run
from tests.support.client import call
from tests.support.club import ClubDevice
from tests.support.player_device import PlayerDevice


def owner_link(server):
    """What `architects owner` prints beside the running server."""
    # On a thread, since Playwright may have an event loop running on this one.
    with contextlib.redirect_stdout(io.StringIO()) as printed, ThreadPoolExecutor(1) as thread:
        assert thread.submit(run, ["owner", "--db", server.db, "--public-url", server.url]).result() == 0
    return re.search(r"http\S+", printed.getvalue())[0]


def secret_of(link):
    return link.partition("#")[2]


class Visitor(PlayerDevice):
    @classmethod
    def brought_by(cls, server, link, name=None):
        made = call(server, "/players", {"name": name, "link": link})
        return cls(server, made["player"], made["token"], name, made["key"])

    @classmethod
    def invited(cls, server, link, name):
        return cls.brought_by(server, secret_of(link), name).accept(link)

    @classmethod
    def owner(cls, server, name="Olga"):
        return cls.invited(server, owner_link(server), name)

    @property
    def role(self):
        return self.call("/me/role")["role"]

    def accept(self, link):
        self.call("/invitations/accept", {"secret": secret_of(link)})
        return self

    def invitation(self, **options):
        return self.call("/owner/invitations", options)

    def member(self, name):
        return self.invited(self.server, self.invitation()["link"], name)

    def make(self, role, *others):
        self.call("/owner/roles", {"players": [other.player for other in others], "role": role})

    def guest_at(self, table, name):
        """Another player, who has come by the table's link and sat down."""
        guest = self.brought_by(self.server, table.table, name)
        guest.at(table.table).call("/seats", {"name": name})
        return guest

    def found_club(self, name="周五桌游"):
        return ClubDevice(self.server, self.call("/clubs", {"name": name})["club"], self.token)
