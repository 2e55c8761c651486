"""This computer's network adapters, ordered by how likely a phone on the same Wi-Fi is to reach them."""

import contextlib
import re
import socket
from dataclasses import dataclass
from functools import cache
from ipaddress import IPv4Address, IPv4Network

import psutil

# Matches the adapter names of containers, virtual machines and VPNs on Linux, macOS and Windows.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|lxc|lxd|cni|podman|vmnet|vbox|bridge|u?tun|tap|wg|zt|ppp|awdl|llw)"
    r"|virtual|vmware|hyper-v|wsl|vpn|tailscale|zerotier|clash|mihomo|bluetooth|[蓝藍]牙",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^(wl|en0$)|wi-?fi|wireless|无线|無線", re.IGNORECASE)
_HOME_NETWORKS = [IPv4Network(network) for network in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


@dataclass(frozen=True)
class Adapter:
    name: str
    ip: IPv4Address
    netmask: str = "255.255.255.0"

    @property
    def subnet(self) -> IPv4Network:
        return IPv4Network(f"{self.ip}/{self.netmask}", strict=False)

    @property
    def is_virtual(self) -> bool:
        return bool(_VIRTUAL.search(self.name))


def adapters() -> list[Adapter]:
    try:
        down = {name for name, status in psutil.net_if_stats().items() if not status.isup}
        found = [
            Adapter(name, IPv4Address(address.address), address.netmask or Adapter.netmask)
            for name, addresses in psutil.net_if_addrs().items()
            for address in addresses
            if address.family == socket.AF_INET and name not in down
        ]
    except (OSError, RuntimeError, psutil.Error):  # Some systems refuse to list adapters.
        found = _named_by_host()
    return best_first(found)


@cache  # A DNS lookup can be slow.
def _named_by_host() -> list[Adapter]:
    """The addresses that this computer's host name resolves to. On Windows that covers every adapter."""
    with contextlib.suppress(OSError, UnicodeError):
        return [Adapter("", IPv4Address(ip)) for ip in socket.gethostbyname_ex(socket.gethostname())[2]]
    return []


def best_first(found: list[Adapter]) -> list[Adapter]:
    def rank(adapter: Adapter) -> tuple[bool, ...]:
        outside = [adapter.ip not in network for network in _HOME_NETWORKS]
        return adapter.is_virtual, all(outside), not _WIRELESS.search(adapter.name), *outside

    return sorted((a for a in found if not a.ip.is_loopback and not a.ip.is_link_local), key=rank)
