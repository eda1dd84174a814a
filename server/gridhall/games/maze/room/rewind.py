"""Undo, redo and revert: the board as it would be with some changes left out, or put back in.

The history is run backwards to the first of them, and forwards again with everyone else's.
"""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from gridhall.games.maze.grid import Grid
from gridhall.games.maze.room.canvas import Canvas
from gridhall.games.maze.room.ends import settle
from gridhall.games.maze.room.events import Edit, Painted, Placed, Replaced, Via
from gridhall.games.maze.room.history import Change, pack_points

NOBODY = ""
"""The user of a change that holds an end off a taken tile. Its `stroke` is who caused that."""


class Rewound(NamedTuple):
    canvas: Canvas
    done: list[Change]
    """The history's new `done`."""
    taken: list[Change]
    """What the changes that were left out had written."""
    new_board: bool
    blocked: bool
    """Whether an end, or a wall under one, could not go where it belongs."""

    def edits(self, grid: Grid, user: str, stroke: str, via: Via) -> list[Edit]:
        """What turns the present grid into this one."""
        canvas = self.canvas
        if self.new_board:
            return [Replaced(canvas.pack(), user, via)]
        edits: list[Edit] = [
            Painted(tuple(cells), tile, user, stroke, via)
            for tile, cells in canvas.differences(grid).items()
        ]
        if canvas.ends != grid.ends:
            edits.append(Placed(canvas.ends[0], canvas.ends[1:], user, stroke, via))
        return edits


def rewind(
    grid: Grid,
    done: Sequence[Change],
    user: str,
    leaving: Sequence[Change] = (),
    returning: Sequence[Change] = (),
) -> Rewound:
    """`leaving` are some of the user's `done`, and `returning` some of their `undone`."""
    out, held = set(map(id, leaving)), set()
    if any(change.ends or change.board for change in (*leaving, *returning)):
        held = {id(each) for each in done if (each.user, each.stroke) == (NOBODY, user)}
    # The first release stored an undone change under the seq of its undoing.
    latest = max((change.seq for change in done if change.user == user), default=0)
    returning = [replace(each, seq=max(each.seq, latest)) for each in returning]
    skipped = out | held
    places = [at for at, change in enumerate(done) if id(change) in skipped]
    places += (bisect_right(done, each.seq, key=lambda change: change.seq) for each in returning)
    first = min(places, default=len(done))

    canvas, staying, taken = Canvas(grid), [], []
    for change in reversed(done[first:]):
        written = canvas.take_back(change)
        if id(change) in out:
            taken.append(written)
        elif id(change) not in held:
            staying.append(written)
    replayed = sorted([*reversed(staying), *returning], key=lambda change: change.seq)
    rewritten = [*done[:first], *map(canvas.write, replayed)]

    newest = max((change.seq for change in (*done[-1:], *returning)), default=0)
    hold = _hold_ends(canvas, grid, Change(newest, NOBODY, user))
    new_board = any(change.board for change in (*done[first:], *returning))
    return Rewound(canvas, rewritten + hold, taken[::-1], new_board, bool(hold))


def _hold_ends(canvas: Canvas, present: Grid, change: Change) -> list[Change]:
    """Make the board a sound one, and give the change that this took, if any."""
    grid = canvas.grid()
    ends = settle(grid, present.ends)
    if not all(map(grid.holds, ends)):
        ends = replace(grid, start=ends[0], goals=ends[1:]).resized(grid.width, grid.height).ends
    canvas.ends = ends
    walls = canvas.open_ends()
    if ends == grid.ends and not walls:
        return []
    return [replace(change, cells=pack_points(walls), tiles=bytes(len(walls)), ends=grid.ends)]
