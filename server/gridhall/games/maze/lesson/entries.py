"""The entries that a maze has accepted. Their steps are stored apart, as traces."""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from gridhall.runtime.settings import MIB
from gridhall.wire.refusal import Refusal

MOST_PER_USER = 10
MOST_PER_MAZE = 400
MOST_TRACE_BYTES = 48 * MIB


class Entry(Struct, frozen=True):
    user: str
    name: str
    revision: int
    diagonal: bool
    length: int | float | None
    """Whole lengths stay whole on their way through the log."""
    visited: int
    optimal: bool
    trace: str
    """The name under which its steps are stored, until the maze changes."""
    size: int


class Entries(Struct, frozen=True):
    kept: tuple[Entry, ...] = ()
    """Oldest first."""
    closed: bool = False

    def find(self, user: str, name: str) -> Entry | None:
        return next((each for each in self.kept if (each.user, each.name) == (user, name)), None)

    def without(self, user: str, name: str) -> Self:
        others = tuple(each for each in self.kept if (each.user, each.name) != (user, name))
        return replace(self, kept=others)

    def adding(self, entry: Entry) -> Self:
        return replace(self, kept=(*self.without(entry.user, entry.name).kept, entry))

    def require_space(self, entry: Entry) -> None:
        kept = self.adding(entry).kept
        if sum(each.user == entry.user for each in kept) > MOST_PER_USER:
            raise Refusal(
                "too_large",
                "You have {most} entries here already. Use one of their names, or remove one.",
                most=MOST_PER_USER,
            )
        stored = sum(each.size for each in kept if each.revision == entry.revision)
        if len(kept) > MOST_PER_MAZE or stored > MOST_TRACE_BYTES:
            raise Refusal(
                "too_large",
                "A maze keeps up to {most} entries, and {mib} MiB of them. Remove some first.",
                most=MOST_PER_MAZE,
                mib=MOST_TRACE_BYTES // MIB,
            )

    def ranked(self, revision: int) -> list[tuple[int | None, Entry]]:
        """By cost and then by tiles visited. Equals share a rank, and old entries have none.

        Diagonal steps make it another problem, so those entries follow with ranks of their own.
        """

        def merit(entry: Entry) -> tuple[bool, bool, float, int]:
            cost = round(entry.length or 0, 6)
            return entry.revision != revision, entry.diagonal, cost, entry.visited

        rows: list[tuple[int | None, Entry]] = []
        ranks: dict[object, int] = {}
        counts = [0, 0]
        for entry in sorted(self.kept, key=merit):
            counts[entry.diagonal] += 1
            rank = ranks.setdefault(merit(entry), counts[entry.diagonal])
            rows.append((rank if entry.revision == revision else None, entry))
        return rows
