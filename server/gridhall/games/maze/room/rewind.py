"""Working out the edits that take some changes back, without touching anyone else's work."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from gridhall.games.maze.grid import OPEN, WALL, Grid, PackedGrid
from gridhall.games.maze.room.events import Edit, Painted, Placed, Replaced, Via
from gridhall.games.maze.room.history import Change
from gridhall.games.maze.room.state import Session
from gridhall.rooms.kind import Point


def rewind(session: Session, changes: Sequence[Change], user: str, via: Via) -> list[Edit]:
    """The edits, in `user`'s name, that put back what one person's `changes` overwrote."""
    if not changes:
        return []
    author, grid = changes[0].user, session.grid
    others = [c for c in session.history.done if c.seq > changes[0].seq and c.user != author]

    board: PackedGrid | None = None
    tiles: dict[Point, int] = {}
    ends, ends_taken = grid.ends, False
    taken: set[Point] = set()
    for change in sorted((*changes, *others), key=lambda each: -each.seq):
        if change.user != author:
            taken.update(change.points)
            ends_taken |= bool(change.ends)
            continue
        if change.board:
            board = change.board
            tiles = {at: tiles.get(at, grid.tile(at)) for at in taken if grid.holds(at)}
        earlier_ends = (board.start, *board.goals) if board and change.board else change.ends
        if earlier_ends and not ends_taken:
            ends = earlier_ends
        overwritten = reversed(list(zip(change.points, change.tiles, strict=True)))
        tiles.update((at, tile) for at, tile in overwritten if at not in taken)

    if board:
        return [Replaced(_overlaid(board, tiles, ends), user, via)]
    grid = _with_ends(grid, ends)
    stroke = session.next_stroke
    edits: list[Edit] = [
        Painted(tuple(cells), tile, user, stroke, via)
        for tile, cells in _differences(grid, tiles).items()
    ]
    if grid.ends != session.grid.ends:
        edits.append(Placed(grid.start, grid.goals, user, stroke, via))
    return edits


def _overlaid(board: PackedGrid, tiles: Mapping[Point, int], ends: Sequence[Point]) -> PackedGrid:
    if not tiles and ends == (board.start, *board.goals):
        return board
    grid = _with_ends(board.unpack(), ends)
    for tile, cells in _differences(grid, tiles).items():
        grid = grid.painted(cells, tile)
    return grid.pack()


def _with_ends(grid: Grid, ends: Sequence[Point]) -> Grid:
    """Ends from a board of another size may not fit. The grid then keeps its own."""
    if all(map(grid.holds, ends)):
        return replace(grid, start=ends[0], goals=tuple(ends[1:]))
    return grid


def _differences(grid: Grid, tiles: Mapping[Point, int]) -> dict[int, list[Point]]:
    """The cells to paint with each tile, so that the grid has `tiles` and no end in a wall."""
    wanted = dict(tiles)
    for end in grid.ends:
        if wanted.get(end, grid.tile(end)) == WALL:
            wanted[end] = grid.tile(end) or OPEN
    cells = defaultdict(list)
    for at, tile in wanted.items():
        if grid.holds(at) and grid.tile(at) != tile:
            cells[tile].append(at)
    return cells
