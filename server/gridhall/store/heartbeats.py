"""Heartbeats, through which nodes learn the time, who else is alive, and of outages."""

import secrets
from dataclasses import dataclass
from typing import NamedTuple

from redis.exceptions import OutOfMemoryError

from gridhall.store.failures import TooFewReplicas, cause_of
from gridhall.store.keys import FORMAT, FORMAT_KEY, GLOBAL, RESTORING, RoomKeys, key
from gridhall.store.link import Link
from gridhall.store.script import Scripts
from gridhall.wire.refusal import Refusal

SILENCE_MS = 5000
"""A node that is silent for longer is dead."""
OUTAGE_MS = 2000
"""If all of them are silent for longer, it is an outage."""
STEP_MS = 250
"""If Redis's clock parts from a node's count by more between two beats, it has been set."""

_HALL = key(GLOBAL, "hall")


class Probe(NamedTuple):
    trouble: Refusal | None
    """Why moves cannot be stored."""
    time: int = 0
    has_channels: bool = True

    @property
    def complaint(self) -> str:
        """What the operator should know, if anything."""
        if self.trouble:
            return f"Moves cannot be stored. {cause_of(self.trouble)}"
        if not self.has_channels:
            return (
                "Redis's user may not use pub/sub channels, so moves reach other nodes seconds "
                "late, and chat fails. Add &gridhall:* and +@pubsub to its ACL."
            )
        return ""


@dataclass(frozen=True)
class Beat:
    time: int
    secret: bytes
    nodes: frozenset[str]
    new_outages: list[tuple[int, int]]


class Heartbeats:
    def __init__(self, link: Link, others: Scripts) -> None:
        """`others` are barred for as long as the stored format is too new."""
        scripts = Scripts(link)
        self._beat = scripts("beat")
        self._probe = scripts("probe")
        self._probe_replicas = scripts("probe", replicated=True) if link.replicas else None
        self._lookup = scripts("lookup")
        self._format = scripts("format")
        self._others = others
        self._secret = secrets.token_bytes(32)

    async def check_format(self) -> None:
        """For visitors that must not count as a node."""
        _require_known(await self._lookup(GLOBAL, [FORMAT_KEY], ["GET"]))

    async def raise_format(self) -> None:
        """For visitors that are about to write what an older release cannot read."""
        _require_known(await self._format(GLOBAL, [FORMAT_KEY], [FORMAT]))

    async def probe(self) -> Probe:
        """Raises if not even a heartbeat could be stored."""
        call = GLOBAL, (FORMAT_KEY, _HALL), [RoomKeys("0" * 10).head]
        try:
            stored_format, time, has_channels = await self._probe(*call)
            self._guard(stored_format)
            if self._probe_replicas:
                await self._probe_replicas(*call)
        except Refusal as refusal:
            if isinstance(refusal.__cause__, OutOfMemoryError | TooFewReplicas):
                return Probe(refusal)
            raise
        return Probe(None, time, bool(has_channels))

    async def beat(
        self,
        node: str,
        last_outage_end: int,
        *,
        stopping: bool,
        storing: bool,
        counted: int,
        noticed: tuple[int, int] | None,
    ) -> Beat:
        """lua/beat.lua explains the arguments."""
        keys = (FORMAT_KEY, _HALL, key(GLOBAL, "nodes"), key(GLOBAL, "outages"))
        args = (FORMAT, node, self._secret, SILENCE_MS, last_outage_end, int(stopping))
        times = (counted, STEP_MS, OUTAGE_MS, *(noticed or (0, 0)))
        stored_format, *reply = await self._beat(GLOBAL, keys, (*args, int(storing), *times))
        self._guard(stored_format)
        # Should Redis come back empty, the next beat puts the same secret back.
        time, self._secret, nodes, bounds = reply
        outages = [(int(a), int(b)) for a, b in zip(bounds[::2], bounds[1::2], strict=True)]
        return Beat(time, self._secret, frozenset(name.decode() for name in nodes), outages)

    def _guard(self, stored_format: bytes | None) -> None:
        self._others.barred = True
        _require_known(stored_format)
        self._others.barred = False


def _require_known(stored_format: bytes | None) -> None:
    if stored_format == RESTORING:
        raise Refusal("unavailable", "A restore is unfinished. Run `gridhall restore` again.")
    if stored_format and not (stored_format.isdigit() and int(stored_format) <= FORMAT):
        raise Refusal(
            "unavailable",
            "The stored data has format {stored}, and this release knows format {known}. "
            "It was left untouched: upgrade gridhall to open it.",
            stored=stored_format.decode(errors="replace"),
            known=FORMAT,
        )
