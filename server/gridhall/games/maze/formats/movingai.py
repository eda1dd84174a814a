"""The Moving AI benchmarks: `.map` files, and the `.scen` files that list problems on them."""

import re
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from gridhall.games.maze.formats.lines import Line, check_width, is_blank, lines_of, not_a_tile
from gridhall.games.maze.formats.sketch import Sketch
from gridhall.games.maze.grid import OPEN, WALL, check_size
from gridhall.rooms.kind import Point
from gridhall.wire.refusal import Refusal

_TILES = bytes.maketrans(b".GS@OTW", bytes([OPEN] * 3 + [WALL] * 4))
_NOT_A_TILE = re.compile(r"[^.GS@OTW]")
_FIELD = re.compile(r"\s*+(type|height|width)\s++(\w{1,9})\s*+", re.IGNORECASE)
# A map's name may have spaces in it, so the numbers are found from the right.
_SCENARIO = re.compile(r"(\d{1,9}) " * 6 + r"(\d{1,9}(?:[.,]\d{1,20})?)")


def is_map(lines: Sequence[Line]) -> bool:
    heading = list(islice((line.text for line in lines if not is_blank(line)), 6))
    if any(text.split()[:2] in (["version", "1"], ["version", "1.0"]) for text in heading[:1]):
        raise Refusal("bad_request", "This is a .scen file, which lists problems. Open its .map.")
    fields = [field[1].lower() for text in heading if (field := _FIELD.fullmatch(text))]
    return "type" in fields or (bool(fields) and "map" in map(str.strip, heading))


def read_map(lines: Sequence[Line]) -> Sketch:
    rest = (Line(number, text.strip()) for number, text in lines if text.strip())
    fields = {}
    for line in rest:
        if line.text.lower() == "map":
            break
        if field := _FIELD.fullmatch(line.text):
            fields[field[1].lower()] = field[2]
    else:
        raise Refusal("bad_request", "A .map file needs the line “map” above its rows.")
    width, height = (
        int(side) if (side := fields.get(name, "")).isdecimal() else 0
        for name in ("width", "height")
    )
    if not (width and height):
        raise Refusal(
            "bad_request",
            "A .map file needs its height and width above line {line}.",
            line=line.number,
        )
    check_size(width, height)
    rows = []
    for line in rest:
        if stray := _NOT_A_TILE.search(line.text):
            raise not_a_tile(line.number, stray.start(), stray[0])
        check_width(line, width)
        rows.append(line.text.encode().translate(_TILES))
    if len(rows) != height:
        raise Refusal(
            "bad_request",
            "The map ends on line {line} with {count} rows, but its height is {height}.",
            line=line.number,
            count=len(rows),
            height=height,
        )
    return Sketch("map", rows)


class Scenario(NamedTuple):
    line: int
    size: tuple[int, int]
    start: Point
    goal: Point
    length: float
    """With diagonal steps. 0 between different tiles means that there is no path."""


def read_scenarios(data: bytes) -> tuple[list[Scenario], list[int]]:
    """The rows, and the numbers of the lines that are no rows."""
    scenarios, broken = [], []
    for line in lines_of(data):
        words = line.text.split()
        if not words or words[0].lower() == "version":
            continue
        if len(words) > 8 and (row := _SCENARIO.fullmatch(" ".join(words[-7:]))):
            width, height, x, y, to_x, to_y = map(int, row.groups()[:6])
            length = float(row[7].replace(",", "."))
            scenarios.append(Scenario(line.number, (width, height), (x, y), (to_x, to_y), length))
        else:
            broken.append(line.number)
    if not scenarios:
        raise Refusal(
            "bad_request",
            "The .scen file has no row of bucket, map, width, height, start, goal and length.",
        )
    return scenarios, broken
