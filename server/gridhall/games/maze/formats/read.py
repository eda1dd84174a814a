"""Finds out what kind of file some bytes are, and reads the maze in it."""

from collections.abc import Callable, Sequence

from gridhall.games.maze.formats.boxes import read_boxes
from gridhall.games.maze.formats.cell_csv import read_cell_csv
from gridhall.games.maze.formats.drawing import read_drawing
from gridhall.games.maze.formats.hex_cells import read_hex_cells
from gridhall.games.maze.formats.image import read_image
from gridhall.games.maze.formats.matrix import read_matrix
from gridhall.games.maze.formats.movingai import read_map
from gridhall.games.maze.formats.num import read_num
from gridhall.games.maze.formats.pacman import read_pacman
from gridhall.games.maze.formats.sketch import Doubts, Sketch
from gridhall.games.maze.formats.source import Source
from gridhall.games.maze.formats.thin import read_thin
from gridhall.games.maze.grid import check_size
from gridhall.rooms.kind import Point
from gridhall.wire.refusal import Refusal

MAX_FILE_MIB = 16
MAX_FILE_BYTES = MAX_FILE_MIB << 20

READERS: tuple[Callable[[Source], Sketch | None], ...] = (
    read_image,
    read_map,
    read_cell_csv,
    read_num,
    read_hex_cells,
    read_thin,
    read_boxes,
    read_matrix,
    read_pacman,
    read_drawing,
)
"""Each gives None for a file that is not its own, except the last, which takes any text."""


def read_maze(
    data: bytes,
    doubts: Doubts,
    scale: int | None = None,
    ends: Sequence[Point] = (),
    any_letter: bool = False,
) -> Sketch:
    """The contents decide, never the name: pasted text has none, and a .txt may hold anything."""
    check_file_size(data)
    source = Source(data, doubts, scale, ends, any_letter)
    sketch = next(sketch for read in READERS if (sketch := read(source)))
    source.check_numbers(sketch)
    check_size(len(sketch.rows[0]), len(sketch.rows))
    doubts.check_wanted()
    return sketch


def check_file_size(data: bytes) -> None:
    if len(data) > MAX_FILE_BYTES:
        raise Refusal("too_large", "A maze file has at most {limit} MiB.", limit=MAX_FILE_MIB)
