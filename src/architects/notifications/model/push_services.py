"""The push services that the server will connect to. A subscription's address comes from a visitor."""

import re
from collections.abc import Collection

from architects.locales import Problem, Text
from architects.locales.typed_text import quoted

# Those of Chrome and its kin (the second is Chromium's test builds'), Firefox, Safari, and Edge on Windows.
# A name that starts with a dot stands for its subdomains.
KNOWN = (
    "fcm.googleapis.com",
    "jmt17.google.com",
    "updates.push.services.mozilla.com",
    ".push.apple.com",
    ".notify.windows.com",
)

# Stricter than a URL parser, so that no two parsers can disagree about the host.
_ORIGIN = r"(?P<origin>(?P<scheme>https?)://(?P<host>[a-z0-9-]+(?:\.[a-z0-9-]+)*)(?P<port>:[0-9]{1,5})?)"
_ENDPOINT = re.compile(rf"{_ORIGIN}/[\w.~:/?@!$&'()*+,;=%-]*", re.ASCII)


def service_of(endpoint: str, named: Collection[str]) -> str | None:
    """The entry of `KNOWN`, or the origin among those that the owner has `named`, that serves this URL."""
    found = _ENDPOINT.fullmatch(endpoint)
    if found is None:
        return None
    if found["origin"] in named:
        return found["origin"]
    if found["scheme"] != "https" or found["port"]:
        return None
    host = found["host"]
    return next((name for name in KNOWN if (host.endswith(name) if name[0] == "." else host == name)), None)


def read_push_service(typed: str) -> str:
    """Normalise `--push-service` to an origin, as it would be at the start of a subscription's address."""
    found = re.fullmatch(rf"{_ORIGIN}/?", typed.strip().lower())
    if found is None:
        raise Problem(Text("serve.bad_push_service", url=quoted(typed)))
    return found["origin"].removesuffix(":443" if found["scheme"] == "https" else ":80")
