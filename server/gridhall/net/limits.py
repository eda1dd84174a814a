"""How much one client, one address and all of them together may ask of a node."""

import math
from dataclasses import dataclass, replace
from typing import Any

from gridhall.runtime.settings import KIB, setting


@dataclass(frozen=True, kw_only=True)
class Limits:
    max_message_kib: int = setting(17 * KIB, "The largest message.", least=1)
    max_nesting: int = setting(16, "How deep arrays and maps may nest in a message.", least=4)
    requests_per_second: float = setting(200.0, "Per connection, with 5 s of burst.", least=1)
    kib_per_second: float = setting(4.0 * KIB, "Per connection, with 10 s of burst.", least=1)
    rooms_per_minute: float = setting(60.0, "Created per address, with 5 min of burst.", least=1)
    guests_per_minute: float = setting(120.0, "Minted per address, with 5 min of burst.", least=1)
    misses_per_minute: float = setting(
        30.0, "Unknown room codes per address, with 5 min of burst.", least=1
    )
    posts_per_minute: float = setting(
        120.0, "Entries per user and room, with 30 s of burst; ten times that per room.", least=2
    )
    connections_per_address: float = setting(500.0, "Open at once from one address.", least=1)
    max_connections: int = setting(20_000, "Open at once in all.", least=1)
    hello_seconds: float = setting(10.0, "For the handshake, and again for hello.", least=0.1)
    keepalive_seconds: float = setting(
        20.0, "Ping a peer that is silent this long; drop it after as long again.", least=0.1
    )
    backlog_kib: int = setting(
        2 * KIB, "Unsent to one connection, beyond its largest message.", least=128
    )
    unsent_kib: int = setting(48 * KIB, "Unsent to slow readers in all.", least=128)
    unfinished_kib: int = setting(256 * KIB, "Held for half-received messages in all.", least=1)

    @property
    def has_pace(self) -> bool:
        return min(self.requests_per_second, self.kib_per_second) < math.inf

    def without_rates(self) -> "Limits":
        """With no limit on anything per second, per minute or per address."""
        lifted: dict[str, Any] = {name: math.inf for name in vars(self) if "_per_" in name}
        return replace(self, **lifted)
