"""Which requests a room has logged lately, so that a resent one gets its first answer."""

from collections.abc import Iterable
from itertools import chain, takewhile

from gridhall.store.logs import DEDUPE_MS

_NONE: dict[bytes, int] = {}


class Dedupe:
    """Maps a request's digest to its seq, in two generations that age out whole."""

    __slots__ = ("_born", "_older", "newer")

    def __init__(self, pages: Iterable[dict[bytes, int]] = ()) -> None:
        self._older = _NONE
        self.newer: dict[bytes, int] = {}
        self._born: int | None = None
        for page in pages:
            self.newer |= page

    def get(self, digest: bytes) -> int | None:
        return self.newer.get(digest) or self._older.get(digest)

    def after(self, seq: int) -> dict[bytes, int]:
        latest_first = chain(reversed(self.newer.items()), reversed(self._older.items()))
        later = list(takewhile(lambda pair: pair[1] > seq, latest_first))
        return dict(reversed(later))

    def age(self, now: int) -> None:
        if self._born is None:
            self._born = now
        elif now - self._born > DEDUPE_MS:
            self._older, self.newer, self._born = self.newer, {}, now
