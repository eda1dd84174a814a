"""Whether a room is so busy that its requests should wait for each other.

A commit costs a round trip to Redis and a write to every member, however little it holds.
"""

from time import monotonic

GATHER_SECONDS = 0.033
CROWD, CROWD_SECONDS = 5, 0.1
"""A room is busy once so many users have sent in this time. Fewer, however quick, never wait."""


class Gathering:
    __slots__ = ("_senders", "_since", "_until")

    def __init__(self) -> None:
        self._senders: set[str] = set()
        self._since = self._until = 0.0

    @property
    def is_on(self) -> bool:
        return monotonic() < self._until

    def count(self, user: str) -> None:
        now = monotonic()
        if now > self._since + CROWD_SECONDS:
            self._senders, self._since = set(), now
        self._senders.add(user)
        if len(self._senders) == CROWD:
            self._until, self._since = now + CROWD_SECONDS, 0.0
