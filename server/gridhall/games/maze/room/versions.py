"""The earlier states of a maze that its owner can go back to."""

from collections.abc import Sequence
from functools import cached_property
from typing import Literal, Self, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from gridhall.games.maze.grid import Grid, PackedGrid
from gridhall.wire.refusal import Refusal

INTERVAL_MS = 5 * 60_000
MAX_NAMED_AUTHORS = 8

Why: TypeAlias = Literal["saved", "left", "replaced", "interval"]


class Quota(Struct, frozen=True):
    """Each group of versions has its own, so that others' drawing pushes out only the last."""

    whys: tuple[Why, ...]
    count: int
    weight: int

    def holds(self, versions: Sequence["Version"]) -> bool:
        weight = sum(version.weight for version in versions)
        return len(versions) == 1 or (len(versions) <= self.count and weight <= self.weight)


SAVED = Quota(("saved",), 20, 6 << 20)
LEFT = Quota(("left",), 6, 2 << 20)
AUTOMATIC = Quota(("replaced", "interval"), 24, 5 << 20)


class Picture:
    """A version's board. Keeping one costs nothing: it shares the live grid's rows until some
    thread needs it packed, and is only packed from then on.
    """

    def __init__(self, board: Grid | PackedGrid) -> None:
        self._board = board
        self.width, self.height = board.width, board.height

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Picture) and self.pack() == other.pack()

    @property
    def weight(self) -> int:
        """Its packed bytes, or the most that they can come to: ten tiles fit in half a byte."""
        board = self._board
        tiles = len(board.tiles) if isinstance(board, PackedGrid) else self.width * self.height // 2
        return tiles + 8 * len(board.goals)

    @cached_property
    def preview(self) -> PackedGrid:
        board = self._board
        return (board.unpack() if isinstance(board, PackedGrid) else board).preview()

    def pack(self) -> PackedGrid:
        board = self._board
        packed = self._board = board.pack() if isinstance(board, Grid) else board
        return packed


class Version(Struct, frozen=True):
    id: int
    """The seq of the event before which it was kept."""
    why: Why
    name: str
    time: int
    authors: tuple[str, ...]
    """Who had edited since the version before."""
    title: str
    picture: Picture
    weight: int


class Versions(Struct, frozen=True):
    kept: tuple[Version, ...] = ()
    """Oldest first."""
    since: int = 0
    """When the first edit after the newest version was made."""
    authors: tuple[str, ...] = ()
    as_owner_left: bool = True
    """Whether the last edit was the owner's."""

    def __getitem__(self, id: int) -> Version:
        for version in self.kept:
            if version.id == id:
                return version
        raise Refusal("stale", "That version is no longer kept.")

    def within(self, quota: Quota) -> list[Version]:
        return [version for version in self.kept if version.why in quota.whys]

    def before(self, seq: int) -> int | None:
        """The newest version from before this event, or else the owner's last."""
        found = [version for version in self.kept if version.id <= seq] or self.within(LEFT)
        return found[-1].id if found else None

    def due(self, by_owner: bool, new_board: bool, now: int) -> Why | None:
        """Why the present state is to be kept before an edit, if it is."""
        if self.as_owner_left and not by_owner:
            return "left"
        if new_board:
            return "replaced"
        return "interval" if self.authors and now - self.since >= INTERVAL_MS else None

    def after_edit(self, user: str, by_owner: bool, now: int) -> Self:
        authors = self.authors if user in self.authors else (*self.authors, user)
        since = self.since if self.authors else now
        return type(self)(self.kept, since, authors[:MAX_NAMED_AUTHORS], by_owner)

    def adding(self, version: Version) -> Self:
        versions = replace(self, kept=(*self.kept, version), authors=())
        for quota in (LEFT, AUTOMATIC):
            while not quota.holds(group := versions.within(quota)):
                versions = versions.without(_least_missed(group).id)
        return versions

    def without(self, id: int) -> Self:
        return replace(self, kept=tuple(each for each in self.kept if each.id != id))


def _least_missed(group: Sequence[Version]) -> Version:
    """One that came soon after another, so that a burst pushes out its own. Else the oldest."""
    pairs = zip(group, group[1 : len(group) // 2 + 2][: len(group) - 2], strict=False)
    return next((late for early, late in pairs if late.time - early.time < INTERVAL_MS), group[0])
