"""Rate limits, as token buckets. Each allows a burst of one period's worth, and refills evenly."""

import math
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from ipaddress import IPv6Address, IPv6Network

from starlette.types import Scope

from architects.locales import Text
from architects.server.errors import Busy, Limited
from architects.server.limits import DAY, Limits

REPLAY_COST = 10  # Replaying a game costs as much as this many ordinary requests.
_MOST_ADDRESSES = 50_000


def address_of(scope: Scope) -> str:
    """The client's IP address, for rate limits. An IPv6 /64 counts as one address, as a household has one."""
    address: str = scope["client"][0] if scope.get("client") else ""
    try:
        long = IPv6Address(address)
    except ValueError:
        return address
    return str(long.ipv4_mapped or (long if long.is_loopback else IPv6Network((int(long), 64), strict=False)))


class TokenBucket:
    def __init__(self, most: int, refusal: str, period_seconds: int = 60) -> None:
        self._most = most
        self._per_second = most / period_seconds
        self._refusal = refusal
        self._left = float(most)
        self._counted_at = time.monotonic()

    def spend(self, cost: int = 1) -> None:
        now = time.monotonic()
        self._left = min(self._most, self._left + (now - self._counted_at) * self._per_second)
        self._counted_at = now
        cost = min(cost, self._most)
        if self._left < cost:
            seconds = math.ceil((cost - self._left) / self._per_second)
            raise Limited(Text(self._refusal, most=self._most, seconds=seconds), seconds)
        self._left -= cost

    def refund(self) -> None:
        self._left += 1


class BucketsByAddress:
    """A token bucket for each client address. The least recently used are evicted."""

    def __init__(self, most: int, refusal: str, period_seconds: int = 60) -> None:
        self._for_address = lru_cache(_MOST_ADDRESSES)(lambda _: TokenBucket(most, refusal, period_seconds))

    def of(self, scope: Scope) -> TokenBucket:
        return self._for_address(address_of(scope))


class Throttle:
    """All of the server's per-address rate limits, and its limits on open sockets."""

    def __init__(self, limits: Limits) -> None:
        self.requests = BucketsByAddress(limits.requests_per_minute, "limit.requests")
        self.new_tables = BucketsByAddress(limits.new_tables_per_minute, "limit.new_tables")
        self._wrong_codes = (
            BucketsByAddress(limits.wrong_codes_per_minute, "limit.wrong_codes"),
            # A slow game's code lasts for weeks, in which the first limit alone would let it be guessed.
            BucketsByAddress(limits.wrong_codes_per_day, "limit.wrong_codes_today", DAY),
        )
        self.new_players = BucketsByAddress(limits.new_players_per_minute, "limit.requests")
        self.sign_in_requests = BucketsByAddress(
            limits.sign_in_requests_per_address, "limit.sign_in_requests", limits.claim_seconds
        )
        self.stored_bytes = BucketsByAddress(limits.stored_bytes_per_day, "limit.stored_bytes", DAY)
        self.imported_bytes = BucketsByAddress(limits.imported_bytes_per_day, "limit.stored_bytes", DAY)
        self.open_sockets = 0
        self._limits = limits
        self._sockets: Counter[str] = Counter()

    @contextmanager
    def trying_code(self, scope: Scope) -> Iterator[None]:
        """Charges before the look-up and refunds a right code, so that a limited client cannot test codes."""
        buckets = [each.of(scope) for each in self._wrong_codes]
        for bucket in buckets:
            bucket.spend()
        is_wrong = True
        try:
            yield
            is_wrong = False
        except Busy:
            is_wrong = False
            raise
        finally:
            for bucket in () if is_wrong else buckets:
                bucket.refund()

    @contextmanager
    def socket(self, scope: Scope) -> Iterator[None]:
        address = address_of(scope)
        if self.open_sockets >= self._limits.sockets:
            raise Limited(Text("limit.server_full"))
        if self._sockets[address] >= self._limits.sockets_per_address:
            raise Limited(Text("limit.address_sockets", most=self._limits.sockets_per_address))
        self.open_sockets += 1
        self._sockets[address] += 1
        try:
            yield
        finally:
            self.open_sockets -= 1
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]
