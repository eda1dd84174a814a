"""Who is looking for an opponent, and the matches that come of it.

All of it is in one bucket, so that one script can decide a match on a cluster too.
"""

import hashlib
from typing import Literal, NamedTuple, TypeAlias

from gridhall.store.keys import GLOBAL, key
from gridhall.store.logs import DEDUPE_MS
from gridhall.store.script import Scripts

FRESH_MS = 2000
"""A seek that is not renewed for this long is out of its queue until it is."""

FIRST_GAP = 100
GAP_PER_SECOND = 50
"""How far apart two seekers' ratings may be at first, and how that grows as either waits."""

Step: TypeAlias = Literal["open", "renew", "pause", "withdraw"]

_KEYS = (key(GLOBAL, "seeks"), key(GLOBAL, "seeks:touched"), key(GLOBAL, "matches"))


class Wish(NamedTuple):
    terms: bytes
    """Seeks meet only if these are the same bytes."""
    rating: int
    """The same for everyone, unless the game is rated."""


NO_WISH = Wish(b"", 0)


class Match(NamedTuple):
    name: str
    terms: bytes | None
    """None once its room is known to exist."""

    @property
    def users(self) -> list[str]:
        return [ticket.partition(":")[0] for ticket in self.name.split()]


Standing: TypeAlias = Literal["unknown", "waiting", "ended"] | Match

_UNMATCHED: dict[bytes, Standing] = {b"": "unknown", b"waiting": "waiting", b"ended": "ended"}


class Seeks:
    def __init__(self, scripts: Scripts) -> None:
        self._step = scripts("seek", replicated=True)
        self._sweep = scripts("seek_sweep")

    async def step(self, step: Step, user: str, digest: bytes, wish: Wish) -> Standing:
        queue = key(GLOBAL, f"queue:{hashlib.sha256(wish.terms).hexdigest()[:32]}")
        ticket = f"{user}:{digest.hex()}"
        args = (step, ticket, wish.terms, FRESH_MS, wish.rating, FIRST_GAP, GAP_PER_SECOND)
        state, unfinished = await self._step(GLOBAL, (*_KEYS, queue), args)
        return _UNMATCHED.get(state) or Match(state.decode(), unfinished)

    async def finish(self, match: Match) -> None:
        await self._sweep(GLOBAL, _KEYS, (DEDUPE_MS, match.name))

    async def sweep(self) -> list[Match]:
        """Forget old seeks, and give matches that may have no room yet."""
        reply = await self._sweep(GLOBAL, _KEYS, (DEDUPE_MS,))
        pairs = zip(reply[::2], reply[1::2], strict=True)
        return [Match(name.decode(), terms) for name, terms in pairs]
