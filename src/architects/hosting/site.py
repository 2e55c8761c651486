"""The server's addresses: which Host and Origin headers to accept, and which address to share."""

import re
import socket
import time
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from ipaddress import ip_network
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from architects.hosting.network_adapters import Adapter, adapters
from architects.hosting.own_computer import is_loopback, is_own_computer
from architects.locales import Problem, Text
from architects.locales.typed_text import quoted, tidy
from architects.server.site import Site

_HOST = r"(?P<name>[a-z0-9._-]+|\[[0-9a-f:.]+\])(?::(?P<port>[0-9]{1,5}))?"
_ORIGIN = re.compile(rf"(?P<scheme>https?)://{_HOST}")
_BASE_PATH = re.compile(r"(/[\w~-][\w.~-]*)*", re.ASCII)
_USUAL_PORTS = {"http": "80", "https": "443"}
_ADAPTER_CACHE_SECONDS = 5


def read_public_url(typed: str) -> str:
    """Normalise `--public-url`: the origin as a browser sends it, then any base path, with no final slash."""
    parts = "".join(filter(str.isprintable, unicodedata.normalize("NFKC", typed))).strip().split("/")
    found, path = _ORIGIN.fullmatch(tidy("/".join(parts[:3]))), "/".join(["", *parts[3:]]).removesuffix("/")
    if found is None or not _BASE_PATH.fullmatch(path):
        raise Problem(Text("serve.bad_public_url", url=quoted(typed)))
    port = "" if found["port"] in (None, _USUAL_PORTS[found["scheme"]]) else f":{found['port']}"
    return f"{found['scheme']}://{found['name']}{port}{path}"


def read_pocket_url(typed: str) -> str:
    """Normalise `--pocket-url`, which may be pasted from the address bar on any of the edition's screens."""
    address = unicodedata.normalize("NFKC", typed).partition("#")[0].strip()
    with suppress(Problem, ValueError):
        url = read_public_url(address)
        if not is_loopback(urlsplit(url).hostname or ""):
            return url if url.endswith("/index.html") else f"{url}/"
    raise Problem(Text("serve.bad_pocket_url", url=quoted(typed)))


def read_network(typed: str) -> str:
    try:
        return str(ip_network(tidy(typed), strict=False))
    except ValueError:
        raise Problem(Text("serve.bad_proxy", value=quoted(typed))) from None


@dataclass
class ServerSite(Site):
    host: str
    port: int
    public_urls: Sequence[str] = ()
    other_names: Sequence[str] = ()
    public_metrics: bool = False
    pocket_url: str | None = None
    is_private: bool = False
    _adapters: list[Adapter] = field(default_factory=list, init=False)
    _adapters_expire: float = field(default=0, init=False)

    @property
    def is_public(self) -> bool:
        return bool(self.public_urls)

    @property
    def is_shared(self) -> bool:
        return self.is_public or not is_loopback(self.host)

    @property
    def local_address(self) -> str:
        name = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.host, self.host)
        return f"http://[{name}]:{self.port}" if ":" in name else f"http://{name}:{self.port}"

    @property
    def own_computer_address(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def addresses(self) -> dict[str, str]:
        if self.public_urls:
            return dict.fromkeys(self.public_urls, "")
        if self.host not in ("0.0.0.0", "::"):
            return {self.local_address: ""} if self.is_shared else {}
        return {f"http://{adapter.ip}:{self.port}": adapter.name for adapter in self._current_adapters()}

    def is_own_computer(self, connection: HTTPConnection) -> bool:
        """Never on a private site, where a proxy that passed for this computer would let anybody in."""
        return not self.is_private and is_own_computer(connection, self.port)

    def owns_host(self, header: str) -> bool:
        """Whether the Host header names this server. Refusing other names prevents DNS rebinding."""
        found = re.fullmatch(_HOST, header.lower())
        if found is None:
            return False
        name = found["name"]
        if is_loopback(name) or name.strip("[]") in (self.host, *self.other_names):
            return True
        if any(public["name"] == name for public in self._public_origins):
            return True
        if is_loopback(self.host):
            return False
        computer = socket.gethostname().lower().removesuffix(".local")
        return name in (computer, f"{computer}.local", *(str(a.ip) for a in self._current_adapters()))

    def owns_origin(self, origin: str, host_header: str, secure: bool) -> bool:
        own = f"{'https' if secure else 'http'}://{host_header.lower()}"
        return origin.lower() in (own, *(public[0] for public in self._public_origins))

    @property
    def _public_origins(self) -> list[re.Match[str]]:
        return [origin for url in self.public_urls if (origin := _ORIGIN.match(url))]

    def _current_adapters(self) -> list[Adapter]:
        # Refresh the list now and then: a laptop may join the club's Wi-Fi after the server has started.
        if time.monotonic() >= self._adapters_expire:
            self._adapters, self._adapters_expire = adapters(), time.monotonic() + _ADAPTER_CACHE_SECONDS
        return self._adapters
