"""The recent edits of a maze, each kept as what it overwrote."""

import struct
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, takewhile
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from gridhall.games.maze.grid import PackedGrid
from gridhall.games.maze.room.events import Via
from gridhall.rooms.kind import Point

# One budget bounds both memory and the work of an undo. A board weighs its packed bytes, so
# there is room for 2,048 changes, or 131,072 points, or two of the least compressible boards.
BUDGET = 4 << 20
CHANGE_WEIGHT = 2048
POINT_WEIGHT = 32
MERGE_REACH = 64
"""How many changes back a drag is looked for, and how many cells may be added to it at once."""

_POINT = struct.Struct("<HH")


def pack_points(points: Sequence[Point]) -> bytes:
    return struct.pack(f"<{2 * len(points)}H", *chain.from_iterable(points))


class Change(Struct, frozen=True, array_like=True, omit_defaults=True, gc=False):
    """What an edit overwrote: some tiles, or the ends, or the whole board."""

    seq: int
    user: str
    stroke: str | None
    cells: bytes = b""
    tiles: bytes = b""
    """One for each of `cells`. Where a cell repeats, its first tile is the oldest."""
    ends: tuple[Point, ...] = ()
    board: PackedGrid | None = None

    @property
    def points(self) -> Iterator[Point]:
        return _POINT.iter_unpack(self.cells)

    @property
    def weight(self) -> int:
        if self.board:
            return CHANGE_WEIGHT + len(self.board.tiles) + POINT_WEIGHT * len(self.board.goals)
        return CHANGE_WEIGHT + POINT_WEIGHT * (len(self.tiles) + len(self.ends))


class History(Struct):
    """Everyone's changes, oldest first. The oldest are forgotten first too, so for any change
    that is kept, all that have been made over it are known.
    """

    done: list[Change] = []
    undone: list[Change] = []
    """What undoing overwrote, for redoing."""
    weight: int = 0

    def copy(self) -> Self:
        return replace(self, done=self.done.copy(), undone=self.undone.copy())

    def undoable(self) -> list[Change]:
        return self._on_this_board(self.done)

    def redoable(self) -> list[Change]:
        return self._on_this_board(self.undone)

    def _on_this_board(self, changes: list[Change]) -> list[Change]:
        """Those whose board nobody else has replaced since."""
        replacements = [change for change in reversed(self.done) if change.board]
        if not replacements:
            return changes
        last = replacements[0]
        floor = next((each.seq for each in replacements if each.user != last.user), 0)
        return [
            each for each in changes if each.seq > (floor if each.user == last.user else last.seq)
        ]

    def record(self, change: Change, via: Via | None) -> None:
        if via == "revert":  # As the owner's stroke, it would stand in the way of others' undoing.
            return
        if via is None:
            self._forget_undone([each for each in self.undone if each.user == change.user])
        if via == "undo":
            self.undone.append(change)
        elif self._merge(change):
            self.weight -= CHANGE_WEIGHT
        else:
            self.done.append(change)
        self.weight += change.weight
        while self.weight > BUDGET:
            oldest = min(filter(None, (self.done, self.undone)), key=lambda each: each[0].seq)
            self.weight -= oldest.pop(0).weight

    def undo(self, user: str) -> None:
        self._withdraw(last_stroke(self.undoable(), user))

    def redo(self, user: str) -> None:
        self._forget_undone(last_stroke(self.redoable(), user))

    def revert(self, user: str) -> None:
        self._withdraw([change for change in self.undoable() if change.user == user])
        self._forget_undone([change for change in self.undone if change.user == user])

    def _merge(self, change: Change) -> bool:
        """Add to the drag that this change continues, unless its place in the order matters."""
        if change.stroke is None or not 0 < len(change.tiles) <= MERGE_REACH:
            return False
        recent = reversed(self.done[-MERGE_REACH:])
        between = list(takewhile(lambda each: each.user != change.user and not each.board, recent))
        at = len(self.done) - len(between) - 1
        if at < 0:
            return False
        drag = self.done[at]
        if (drag.user, drag.stroke) != (change.user, change.stroke) or not drag.cells:
            return False
        if self.undone and self.undone[-1].seq > drag.seq:
            return False
        # A match across two cells is a false alarm, which only costs a separate change.
        crossed = b"".join([each.cells for each in between])
        if any(_POINT.pack(*point) in crossed for point in change.points):
            return False
        cells, tiles = drag.cells + change.cells, drag.tiles + change.tiles
        self.done[at] = replace(drag, cells=cells, tiles=tiles)
        return True

    def _withdraw(self, changes: Sequence[Change]) -> None:
        """Take changes out. Whoever drew over one inherits what lay under it, so that nothing
        is left of two crossing strokes once both are undone.
        """
        leaving = {change.seq for change in changes}
        beneath: dict[Point, int] = {}
        kept = []
        for change in self.done:
            if change.seq in leaving:
                self.weight -= change.weight
                for point, tile in zip(change.points, change.tiles, strict=True):
                    beneath.setdefault(point, tile)
            elif beneath:
                tiles = bytes(map(beneath.pop, change.points, change.tiles))
                kept.append(replace(change, tiles=tiles))
            else:
                kept.append(change)
        self.done = kept

    def _forget_undone(self, changes: Sequence[Change]) -> None:
        if leaving := {change.seq for change in changes}:
            self.undone = [change for change in self.undone if change.seq not in leaving]
            self.weight -= sum(change.weight for change in changes)


def last_stroke(changes: Iterable[Change], user: str) -> list[Change]:
    """The user's last change, with those before it of the same stroke."""
    own = [change for change in changes if change.user == user]
    if not own or own[-1].stroke is None:
        return own[-1:]
    return list(takewhile(lambda change: change.stroke == own[-1].stroke, reversed(own)))[::-1]
