"""Coming to a table and using its buttons, as a person would."""

from tests.browser.devices import PHONE
from tests.support.client import play_out

STILL = {"reduced_motion": "reduce"}
MOVING = {"reduced_motion": "no-preference"}


def phone_of(devices, device, path=None, **options):
    """A phone that holds this device's token, on its table's page or at `path`."""
    tokens = {device.table: device.token} if device.token else {}
    return devices.open(path or f"/t/{device.table}", tokens=tokens, **{"size": PHONE, **STILL, **options})


def tap(page, key, within=""):
    page.locator(f'{within} [data-key="{key}"]').click()


def sit(page, name, button="lobby.sit"):
    page.locator("[name=name]").fill(name)
    tap(page, button)


def finish_game(*people):
    """Plays the game out over sockets, and closes them."""
    play_out(*(person.connect() for person in people))
    for person in people:
        person.disconnect()
