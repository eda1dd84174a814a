"""The characters that text has for walls, floor and ends, and which of them mark the ends."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import islice

from gridhall.games.maze.formats.sketch import Note, Sketch
from gridhall.games.maze.grid import MAX_GOALS
from gridhall.rooms.kind import Point

WALLS = "#*@%█▓▒■XxWw"
DASHES = "-|+=" + "".join(map(chr, range(0x2500, 0x2580)))  # and the box-drawing characters
FLOORS = " .·_Oo░□"
# Where a file has several of these, the first counts and the rest are open tiles.
STARTS, GOALS = "SAsPap", "GEFBgefbZz"


def end_marks(counts: Counter[str], starts: str = STARTS, goals: str = GOALS) -> tuple[str, str]:
    """The start's character and the goals', or "" where the file has none."""
    start, goal = (next(filter(counts.get, marks), "") for marks in (starts, goals))
    # What is a wall in other files marks an end if it stands once among other walls.
    walled = any(counts[each] > 1 for each in WALLS + DASHES + "01")
    cross = next(
        (each for each in "Xx" if walled and counts[each] == counts["X"] + counts["x"] == 1), ""
    )
    if not start and goal in ("E", "e"):
        if cross:
            return goal, cross  # Entry and exit.
        if begin := next(filter(counts.get, "Bb"), ""):
            return begin, goal
    return start or ("@" if walled and counts["@"] == 1 else ""), goal or cross


def with_marks(
    format: str, tiles: Sequence[bytes], rows: Sequence[str], start: str, goal: str
) -> Sketch:
    """Any marks but S and G are a guess, which the user is told."""
    return Sketch(
        format,
        tiles,
        marked(rows, start),
        marked(rows, goal),
        start_note=None
        if start in "S"
        else Note("“{mark}” was taken for the start.", {"mark": start}),
        goal_note=None if goal in "G" else Note("“{mark}” was taken for the goal.", {"mark": goal}),
    )


def marked(rows: Sequence[str], mark: str) -> list[Point]:
    """Where the mark is, up to one more than can be goals."""
    pattern = re.compile(re.escape(mark))
    hits = ((hit.start(), y) for y, row in enumerate(rows) for hit in pattern.finditer(row))
    return list(islice(hits, MAX_GOALS + 1)) if mark else []


def border(rows: Sequence[str]) -> str:
    return rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows[1:-1])
