"""Heartbeats, through which nodes learn the time, who else is alive, and of outages."""

import secrets
from dataclasses import dataclass

from gridhall.store.keys import FORMAT, FORMAT_KEY, GLOBAL, RESTORING, key
from gridhall.store.script import Scripts
from gridhall.wire.refusal import Refusal

SILENCE_MS = 5000
"""A node that is silent for longer is dead. If all of them are, it is an outage."""


@dataclass(frozen=True)
class Beat:
    time: int
    secret: bytes
    nodes: frozenset[str]
    new_outages: list[tuple[int, int]]


class Heartbeats:
    def __init__(self, scripts: Scripts) -> None:
        self._beat = scripts("beat")
        self._lookup = scripts("lookup")
        self._format = scripts("format")
        self._secret = secrets.token_bytes(32)

    async def check_format(self) -> None:
        """For visitors that must not count as a node."""
        _require_known(await self._lookup(GLOBAL, [FORMAT_KEY], ["GET"]) or str(FORMAT).encode())

    async def raise_format(self) -> None:
        """For visitors that are about to write what an older release cannot read."""
        _require_known(await self._format(GLOBAL, [FORMAT_KEY], [FORMAT]))

    async def beat(self, node: str, last_outage_end: int, stopping: bool = False) -> Beat:
        keys = (FORMAT_KEY, key(GLOBAL, "hall"), key(GLOBAL, "nodes"), key(GLOBAL, "outages"))
        args = (FORMAT, node, self._secret, SILENCE_MS, last_outage_end, int(stopping))
        stored_format, *reply = await self._beat(GLOBAL, keys, args)
        _require_known(stored_format)
        # Should Redis come back empty, the next beat puts the same secret back.
        time, self._secret, nodes, bounds = reply
        outages = [(int(a), int(b)) for a, b in zip(bounds[::2], bounds[1::2], strict=True)]
        return Beat(time, self._secret, frozenset(name.decode() for name in nodes), outages)


def _require_known(stored_format: bytes) -> None:
    if stored_format == RESTORING:
        raise Refusal("unavailable", "A restore is unfinished. Run `gridhall restore` again.")
    if not stored_format.isdigit() or int(stored_format) > FORMAT:
        raise Refusal(
            "unavailable",
            "The stored data has format {stored}, and this release knows format {known}. "
            "It was left untouched: upgrade gridhall to open it.",
            stored=stored_format.decode(errors="replace"),
            known=FORMAT,
        )
