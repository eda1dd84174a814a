"""What the characters of a maze stand for, when each is one tile."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import islice

from gridhall.games.maze.formats.lines import Line, not_a_tile
from gridhall.games.maze.formats.sketch import Doubts, Sketch
from gridhall.games.maze.grid import MAX_GOALS, OPEN, WALL
from gridhall.rooms.kind import Point

WALLS = "#*@%█▓▒■XxW"
DASHES = "-|+=" + "".join(map(chr, range(0x2500, 0x2580)))  # and the box-drawing characters
FLOORS = " .·_Oo░□"
# Where a file has several of these, the first counts and the rest are open tiles.
STARTS, GOALS = "SAsP", "GEFBgef"
_COSTS = {str(cost): cost for cost in range(1, 10)}


def read_symbols(lines: Sequence[Line], doubts: Doubts) -> Sketch:
    rows = [line.text for line in lines]
    counts = Counter("".join(rows))
    numeric = counts.keys() & set("01") and not counts.keys() & set(WALLS + DASHES + ".")
    tiles = dict.fromkeys(FLOORS + STARTS + GOALS, OPEN)
    tiles |= _digits(counts, doubts) if numeric else _drawn(counts, rows[0], doubts)
    if strays := counts.keys() - tiles.keys():
        line = next(line for line in lines if not strays.isdisjoint(line.text))
        column = next(at for at, each in enumerate(line.text) if each in strays)
        raise not_a_tile(line.number, column, line.text[column])
    table = str.maketrans(tiles)
    numbered_ends = numeric and "costs" not in doubts.taken
    return Sketch(
        "matrix" if numeric else "text",
        [row.translate(table).encode() for row in rows],
        marked(rows, STARTS + "2" if numbered_ends else STARTS),
        marked(rows, GOALS + "3" if numbered_ends else GOALS),
    )


def marked(rows: Sequence[str], marks: str) -> list[Point]:
    """Where the first of the marks that occurs at all is, up to one more than can be goals."""
    for mark in marks:
        hits = ((hit.start(), y) for y, row in enumerate(rows) for hit in re.finditer(mark, row))
        if points := list(islice(hits, MAX_GOALS + 1)):
            return points
    return []


def _digits(counts: Counter[str], doubts: Doubts) -> dict[str, int]:
    dearer = [digit for digit in "23456789" if counts[digit]]
    likeliest = "ones-wall"
    if len(dearer) > 2 and sum(counts[digit] for digit in dearer) > counts.total() / 5:
        likeliest = "costs"  # One odd digit among 0s and 1s is more likely a slip.
    elif set(dearer) - {"2", "3"} and not (counts["0"] or counts[" "]):
        likeliest = "costs"  # If 1 were a wall, there would be no open ground.
    elif counts[" "] and not counts["1"]:
        likeliest = "zeros-wall"
    reading = doubts.choose(likeliest, "ones-wall", "zeros-wall", *(["costs"] if dearer else []))
    if reading == "costs":
        return {"0": WALL} | _COSTS
    return dict.fromkeys("0123", OPEN) | {"1" if reading == "ones-wall" else "0": WALL}


def _drawn(counts: Counter[str], top: str, doubts: Doubts) -> dict[str, int]:
    walls = sorted(filter(counts.get, WALLS), key=counts.__getitem__, reverse=True)
    if len(walls) > 1 and doubts.choose("all-walls", "one-wall") == "one-wall":
        walls = walls[:1]
    if any(map(counts.get, DASHES)):
        # They are walls if something else is the floor, and they make the frame or stand alone.
        framing = sum(each in DASHES for each in top) > len(top) / 2
        walling = any(map(counts.get, FLOORS)) and (framing or not walls)
        likeliest = "dashes-wall" if walling else "dashes-open"
        if doubts.choose(likeliest, "dashes-wall", "dashes-open") == "dashes-wall":
            walls += DASHES
    return dict.fromkeys(WALLS + DASHES + "0", OPEN) | _COSTS | dict.fromkeys(walls, WALL)
