"""A club on the services in the test's own process, as on a local network."""

import json

from architects.clubs.model import commands, evening_commands
from architects.server.json_text import encode
from tests.server.local_tables import LocalDevice
from tests.support.club import ClubDevice


def found_locally(local):
    """The organiser's device at a new club on these `LocalTables`."""
    founded = local.run(local.clubs.found(commands.NewClub(name="Club")))
    return LocalClubDevice((local, local.clubs), **founded)


class LocalClubDevice(ClubDevice):
    def at_club(self, path="", body=None):
        clubs, asker = self.server[1], (self.club, self.token)
        if path == "/commands":
            return self._run(clubs.command(*asker, commands.CLUB_COMMAND.validate_python(body)))
        if path == "/evenings":
            return {"evening": self._run(clubs.open_evening(*asker, evening_commands.NewEvening(**body)))}
        return self._run(clubs.page(*asker, None))

    def at_evening(self, path="", body=None):
        evenings, asker = self.server[1].evenings, (self.evening, self.token)
        if path == "/commands":
            return self._run(evenings.command(*asker, evening_commands.EVENING_COMMAND.validate_python(body)))
        if path == "/checkins":
            return self._run(evenings.check_in(*asker, evening_commands.CheckIn(**body), is_public=False))
        if path == "/seat":
            return self._run(evenings.take_seat(*asker, evening_commands.TakeSeat(**body)))
        return self._run(self.server[1].evening_pages.page(*asker))

    def sit(self, **fields):
        return LocalDevice(self.server[0], **self.at_evening("/seat", fields))

    def _run(self, work):
        return json.loads(encode(self.server[0].run(work)))
