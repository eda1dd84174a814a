"""A board to run the history on, backwards and forwards."""

from collections import defaultdict
from collections.abc import Iterable

from msgspec.structs import replace

from gridhall.games.maze.grid import OPEN, WALL, Grid, PackedGrid
from gridhall.games.maze.room.ends import Ends, carry
from gridhall.games.maze.room.history import Change, pack_points
from gridhall.rooms.kind import Point


class Canvas:
    """It costs the tiles that change, and unpacks a board only if it has to."""

    ends: Ends

    def __init__(self, board: Grid | PackedGrid) -> None:
        self._load(board)

    def take_back(self, change: Change) -> Change:
        """Undo the newest change on the canvas, and give what it had written."""
        if change.board:
            written = replace(change, board=self.pack())
            self._load(change.board)
            return written
        tiles = self._swap(reversed(list(change.points)), change.tiles[::-1])[::-1]
        if not change.ends:
            return replace(change, tiles=tiles)
        ends, self.ends = self.ends, change.ends
        return replace(change, tiles=tiles, ends=ends, was=change.ends)

    def write(self, written: Change) -> Change:
        """The reverse of `take_back`: make a change, and give what it overwrote."""
        if written.board:
            change = replace(written, board=self.pack())
            self._load(self._new_board(written, written.board))
            return change
        change = replace(written, tiles=self._swap(written.points, written.tiles))
        if not written.ends:
            return change
        before = self.ends
        self.ends = carry(written.was or before, written.ends, before)
        walls = self._walls(set(self.ends) - set(before))
        cells = change.cells + pack_points(walls)
        tiles = change.tiles + self._swap(walls, bytes([OPEN]) * len(walls))
        return replace(change, cells=cells, tiles=tiles, ends=before, was=())

    def grid(self) -> Grid:
        grid = replace(self._unpacked(), start=self.ends[0], goals=self.ends[1:])
        for tile, cells in self.differences(grid).items():
            grid = grid.painted(cells, tile)
        return grid

    def pack(self) -> PackedGrid:
        if self._packed and not (self._tiles and self.differences(self._unpacked())):
            return replace(self._packed, start=self.ends[0], goals=self.ends[1:])
        return self.grid().pack()

    def differences(self, grid: Grid) -> dict[int, list[Point]]:
        """The cells to paint with each tile, to get here from the board last loaded."""
        cells = defaultdict(list)
        for at, tile in self._tiles.items():
            if grid.tile(at) != tile:
                cells[tile].append(at)
        return cells

    def open_ends(self) -> list[Point]:
        """Open the walls under the ends, and say where they were."""
        walls = self._walls(self.ends)
        self._tiles |= dict.fromkeys(walls, OPEN)
        return walls

    def _load(self, board: Grid | PackedGrid) -> None:
        self._board = board
        self._packed = board if isinstance(board, PackedGrid) else None
        self._tiles: dict[Point, int] = {}
        self.ends = (board.start, *board.goals)

    def _unpacked(self) -> Grid:
        if isinstance(self._board, PackedGrid):
            self._board = self._board.unpack()
        return self._board

    def _new_board(self, written: Change, board: PackedGrid) -> Grid | PackedGrid:
        if written.made_by == "resize":
            grid = self.grid().resized(board.width, board.height)
            # A wall that an end has gone back onto is not the resize's to open.
            return grid.painted(filter(grid.holds, self._walls(self.ends)), WALL)
        if written.made_by == "clear":
            if (board.width, board.height) != (self._board.width, self._board.height):
                return self.grid().cleared()
            return replace(board, start=self.ends[0], goals=self.ends[1:])
        return board

    def _walls(self, points: Iterable[Point]) -> list[Point]:
        grid = self._unpacked()
        inside = sorted(set(filter(grid.holds, points)))
        return [at for at in inside if self._tiles.get(at, grid.tile(at)) == WALL]

    def _swap(self, points: Iterable[Point], tiles: bytes) -> bytes:
        """A cell outside the board keeps its tile in the change, until the board grows again."""
        swapped = bytearray(tiles)
        if tiles:
            grid, changed = self._unpacked(), self._tiles
            rows, width, height = grid.rows, grid.width, grid.height
            for index, at in enumerate(points):
                x, y = at
                if x < width and y < height:
                    swapped[index], changed[at] = changed.get(at, rows[y][x]), tiles[index]
        return bytes(swapped)
