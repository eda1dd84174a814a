"""Prints what reading each kind of file costs, on Linux, at two sizes a tenfold apart.

python -m tests.games.maze.formats.growth
"""

import multiprocessing
import re
import time
from pathlib import Path

from tests.games.maze.formats.reading import read, saved
from tests.games.maze.formats.writing import COURSE, boxes, hex_cells, maze, painted, swapped

WRITERS = {
    "Text": lambda rows: "\n".join(rows).encode(),
    "Text with a route in stars": lambda rows: swapped(rows, ".", "*").encode(),
    "Matrix": lambda rows: swapped(map(",".join, rows), "#.SG", "1023").encode(),
    "Pac-Man": lambda rows: swapped(rows, "#.SG", "% P.").encode(),
    "Hex cells": lambda rows: hex_cells(rows).encode(),
    "Compact boxes": lambda rows: boxes(rows).encode(),
    "Picture with a margin": lambda rows: saved(painted(rows, 6, 6, margin=9)),
    "Picture with grid lines": lambda rows: saved(painted(rows, 6, 6, COURSE, 0, 1, "black")),
}
CELLS = (50, 158)


def memory(field):
    return int(re.search(rf"{field}:\s+(\d+)", Path("/proc/self/status").read_text())[1]) / 1024


def cost(small, file):
    read(small)  # Loads the libraries.
    Path("/proc/self/clear_refs").write_text("5")  # Resets the peak.
    before, began = memory("VmRSS"), time.process_time()
    grid, _ = read(file)
    spent, grown = time.process_time() - began, memory("VmHWM") - before
    return f"{spent * 1000:.0f} ms, {grown:.1f} MiB", grid.width


if __name__ == "__main__":
    small, *sized = (maze(cells, cells, seed=1) for cells in (3, *CELLS))
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        for name, write in WRITERS.items():
            costs = [pool.apply(cost, (write(small), write(rows))) for rows in sized]
            assert [width for _, width in costs] == [len(rows) for rows in sized], name
            print("|", " | ".join([name, *(each for each, _ in costs)]), "|")
