"""The `.map` files of the Moving AI benchmarks."""

import re
from collections.abc import Sequence

from gridhall.games.maze.formats.lines import Line, check_width, is_blank, not_a_tile
from gridhall.games.maze.formats.sketch import Sketch
from gridhall.games.maze.formats.source import Source
from gridhall.games.maze.grid import OPEN, WALL, check_size
from gridhall.wire.refusal import Refusal

_TILES = bytes.maketrans(b".GS@OTW", bytes([OPEN] * 3 + [WALL] * 4))
_NOT_A_TILE = re.compile(r"[^.GS@OTWgsotw]")
_AROUND = ' \t,;"'  # what a spreadsheet adds to a line
_FIELD = re.compile(r"\s*+(type|height|width)\s++(\w{1,9})\s*+", re.IGNORECASE)


def _is_map(sample: Sequence[Line]) -> bool:
    heading = [line.text.strip(_AROUND).lower() for line in sample[:6]]
    if any(text.split()[:2] in (["version", "1"], ["version", "1.0"]) for text in heading[:1]):
        raise Refusal("bad_request", "This is a .scen file, which lists problems. Open its .map.")
    fields = [field[1].lower() for text in heading if (field := _FIELD.fullmatch(text))]
    return "type" in fields or (bool(fields) and "map" in map(str.strip, heading))


def read_map(source: Source) -> Sketch | None:
    if not _is_map(source.sample):
        return None
    rest = (
        Line(line.number, line.text.strip(_AROUND)) for line in source.lines if not is_blank(line)
    )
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
        rows.append(line.text.upper().encode().translate(_TILES))
    if len(rows) != height:
        raise Refusal(
            "bad_request",
            "The map ends on line {line} with {count} rows, but its height is {height}.",
            line=line.number,
            count=len(rows),
            height=height,
        )
    return Sketch("map", rows)
