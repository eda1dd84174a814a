"""Where a client really is, and what its address has used up."""

from collections import defaultdict
from collections.abc import Sequence
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address

from gridhall.net.guesses import Guesses
from gridhall.net.limits import Limits
from gridhall.net.rates import Bucket

BURST_SECONDS = 300


class Quota:
    __slots__ = ("address", "connections", "guests", "misses", "rooms")

    def __init__(self, limits: Limits) -> None:
        self.address = b""
        self.connections = 0
        self.rooms = Bucket(limits.rooms_per_minute / 60, BURST_SECONDS)
        self.guests = Bucket(limits.guests_per_minute / 60, BURST_SECONDS)
        self.misses = Guesses(limits.misses_per_minute, BURST_SECONDS)

    @property
    def untouched(self) -> bool:
        return not self.connections and self.rooms.full and self.guests.full and self.misses.full


class Addresses:
    def __init__(self, limits: Limits, proxies: Sequence[IPv4Network | IPv6Network]) -> None:
        self._proxies = proxies
        self._quotas = defaultdict[bytes, Quota](lambda: Quota(limits))

    def is_proxy(self, host: str) -> bool:
        address = _parse(host) if self._proxies else None
        return address is not None and any(address in network for network in self._proxies)

    def quota(self, host: str, forwarded_for: Sequence[str] = ()) -> Quota:
        # Each proxy appends the address that it saw. Left of the last trusted one, anything goes.
        hops = [hop.strip() for header in forwarded_for for hop in header.split(",")]
        while hops and self.is_proxy(host) and _parse(hops[-1]):
            host = hops.pop()
        address = _parse(host)
        # One IPv6 customer has a whole /64.
        packed = address.packed[:8] if address else b""
        self._quotas[packed].address = packed
        return self._quotas[packed]

    def forget_idle(self) -> None:
        used = {key: quota for key, quota in self._quotas.items() if not quota.untouched}
        self._quotas = defaultdict(self._quotas.default_factory, used)


def _parse(host: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(host)
    except ValueError:
        return None
    return address.ipv4_mapped or address if isinstance(address, IPv6Address) else address
