"""The recent edits of a maze, each kept as what it overwrote."""

import struct
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, takewhile
from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from gridhall.games.maze.grid import PackedGrid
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
    """What an edit overwrote: some tiles, or the ends, or the whole board.

    Once it is undone, the same fields hold what it had written.
    """

    seq: int
    user: str
    stroke: str | None
    cells: bytes = b""
    tiles: bytes = b""
    """One for each of `cells`. Where a cell repeats, its first tile is the oldest."""
    ends: tuple[Point, ...] = ()
    board: PackedGrid | None = None
    made_by: Literal["clear", "resize"] | None = None
    """How the new board came from the old one, if it did."""
    was: tuple[Point, ...] = ()
    """In an undone change, the ends that it had found."""
    titles: tuple[str, ...] = ()
    """The title before and after, if a restore changed it."""

    def covers(self, earlier: Self) -> bool:
        """Whether this is someone else's new board, on which nothing shows of that change."""
        wipes = self.board is not None and self.made_by != "resize"
        return wipes and self.user != earlier.user and self.seq > earlier.seq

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
    """In the order of their undoing."""
    weight: int = 0

    def copy(self) -> Self:
        return replace(self, done=self.done.copy(), undone=self.undone.copy())

    def undoable(self) -> list[Change]:
        return self._on_this_board(self.done)

    def redoable(self) -> list[Change]:
        return self._on_this_board(self.undone)

    def by(self, user: str) -> list[Change]:
        return [change for change in self.done if change.user == user]

    def to_undo(self, user: str) -> list[Change]:
        return _last_stroke(self.undoable(), user)

    def to_redo(self, user: str) -> list[Change]:
        return _last_stroke(self.redoable(), user)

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

    def record(self, change: Change) -> set[str]:
        """Add a new edit, and say whose work had to be forgotten for it."""
        if self.undone:
            self.forget_undone([each for each in self.undone if each.user == change.user])
        if self._merge(change):
            self.weight -= CHANGE_WEIGHT
        else:
            self.done.append(change)
        self.weight += change.weight
        return self._trim()

    def rewrite(self, done: list[Change], taken: Sequence[Change] = ()) -> set[str]:
        """Take on the outcome of a rewind. It gives what `record` does."""
        self.done, self.undone = done, [*self.undone, *taken]
        self.weight = sum(change.weight for change in chain(self.done, self.undone))
        return self._trim()

    def forget_undone(self, changes: Sequence[Change]) -> None:
        if leaving := set(map(id, changes)):
            self.undone = [change for change in self.undone if id(change) not in leaving]
            self.weight -= sum(change.weight for change in changes)

    def _trim(self) -> set[str]:
        users = set()
        while self.weight > BUDGET:
            oldest = min((*self.undone, *self.done[:1]), key=lambda change: change.seq)
            if self.done and oldest is self.done[0]:
                self.weight -= self.done.pop(0).weight
                users.add(oldest.user)
            else:
                self.forget_undone([oldest])
        return users

    def _merge(self, change: Change) -> bool:
        """Add to the drag that this change continues, unless its place in the order matters."""
        if change.stroke is None or not 0 < len(change.tiles) <= MERGE_REACH:
            return False
        between = []
        for each in reversed(self.done[-MERGE_REACH:]):
            if each.user == change.user or each.board or each.ends:
                break
            between.append(each.cells)
        at = len(self.done) - len(between) - 1
        if at < 0:
            return False
        drag = self.done[at]
        if (drag.user, drag.stroke) != (change.user, change.stroke) or not drag.cells:
            return False
        if drag.ends or any(each.seq > drag.seq for each in self.undone):
            return False
        # A match across two cells is a false alarm, which only costs a separate change.
        # `in` would stop at every match of a cell's last byte, which is nearly always 0.
        crossed = b"".join(between)
        if any(crossed.rfind(_POINT.pack(*point)) >= 0 for point in change.points):
            return False
        cells, tiles = drag.cells + change.cells, drag.tiles + change.tiles
        self.done[at] = replace(drag, cells=cells, tiles=tiles)
        return True


def _last_stroke(changes: Iterable[Change], user: str) -> list[Change]:
    """The user's last change, with those before it of the same stroke."""
    own = [change for change in changes if change.user == user]
    if not own or own[-1].stroke is None:
        return own[-1:]
    return list(takewhile(lambda change: change.stroke == own[-1].stroke, reversed(own)))[::-1]
