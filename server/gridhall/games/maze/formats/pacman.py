"""Berkeley's Pac-Man layouts (`.lay`): from P to the nearest dot. A G is a ghost, not a goal."""

from collections.abc import Sequence

from gridhall.games.maze.formats.margins import squared
from gridhall.games.maze.formats.marks import border, marked
from gridhall.games.maze.formats.sketch import Sketch
from gridhall.games.maze.formats.source import Source
from gridhall.games.maze.grid import MAX_GOALS, OPEN, WALL
from gridhall.rooms.kind import Point

# O is a capsule, and 1 to 4 are ghosts with a number.
_TILES = {"%": WALL} | dict.fromkeys(" .POG1234", OPEN)


def read_pacman(source: Source) -> Sketch | None:
    inked = [row for line in source.body.lines if (row := line.text.strip())]
    text = "".join(inked).upper()
    if not (text.count("P") == 1 and {"%", "."} <= set(text) <= _TILES.keys()):
        return None
    # With neither spaces nor capsules, the dots may be the floor on the way to a G or a gap.
    floor = " " not in text and "O" not in text and ("G" in text or "." in border(inked))
    likeliest = "characters" if floor else "pacman"
    if source.doubts.choose(likeliest, "pacman", "characters") == "characters":
        return None
    rows = [
        line.text.upper().replace("\t", " ") for line in squared(source.body.lines, source.doubts)
    ]
    starts, dots = marked(rows, "P"), marked(rows, ".")
    if len(dots) > MAX_GOALS:
        dots = _nearest_dots(rows, starts[0]) or dots[:MAX_GOALS]
        source.doubts.note("Only the nearest {count} dots are goals.", count=len(dots))
    table = str.maketrans(_TILES)
    return Sketch("pacman", [row.translate(table).encode() for row in rows], starts, dots)


def _nearest_dots(rows: Sequence[str], start: Point) -> list[Point]:
    queue, seen, dots = [start], {start}, []
    for x, y in queue:
        if rows[y][x] == ".":
            dots.append((x, y))
        if len(dots) == MAX_GOALS:
            break
        for to in ((x + 1, y), (x, y - 1), (x - 1, y), (x, y + 1)):
            inside = 0 <= to[0] < len(rows[0]) and 0 <= to[1] < len(rows)
            if inside and to not in seen and rows[to[1]][to[0]] != "%":
                seen.add(to)
                queue.append(to)
    return dots
