"""Moving AI's `.scen` files, which list problems on a map."""

import re
from typing import NamedTuple

from gridhall.games.maze.formats.lines import lines_of
from gridhall.rooms.kind import Point
from gridhall.wire.refusal import Refusal

# A map's name may have spaces in it, so the numbers are found from the right.
_SCENARIO = re.compile(r"(\d{1,9}) " * 6 + r"(\d{1,9}(?:[.,]\d{1,20})?)")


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
