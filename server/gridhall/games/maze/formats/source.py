"""A file as its readers see it: as bytes, as lines, or as only the lines that draw the maze."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from gridhall.games.maze.formats import arrays, separators
from gridhall.games.maze.formats.lines import (
    Line,
    check_size_line,
    is_blank,
    lines_of,
    numbers_in,
    too_many_rows,
    without_prose,
)
from gridhall.games.maze.formats.sketch import Doubts, Sketch
from gridhall.games.maze.grid import MAX_SIDE
from gridhall.rooms.kind import Point
from gridhall.runtime.job import expect
from gridhall.wire.refusal import Refusal

SAMPLED_LINES = 12
MAX_NUMBER_LINES = 4
"""A size, which may take two lines, and perhaps two points."""


class Body(NamedTuple):
    lines: list[Line]
    separator: str | None


@dataclass
class Source:
    data: bytes
    doubts: Doubts
    scale: int | None
    ends: Sequence[Point]
    """Those that the user gave."""
    any_letter: bool
    """Whether a letter of no known meaning is let through, as no end has to be found in it."""
    _above: list[Line] = field(default_factory=list, init=False)
    _below: list[Line] = field(default_factory=list, init=False)

    @cached_property
    def lines(self) -> list[Line]:
        if self.scale not in (None, 1):
            raise Refusal("bad_request", "Only an image can be scaled down.")
        expect(12 * len(self.data), seconds=len(self.data) / 4e6)
        return lines_of(self.data)

    @cached_property
    def sample(self) -> list[Line]:
        """The beginnings of the first lines that hold anything."""
        inked = (Line(line.number, line.text[:200]) for line in self.lines if not is_blank(line))
        return list(islice(inked, SAMPLED_LINES))

    @cached_property
    def body(self) -> Body:
        """The rows, out of any array, and without the words and numbers around them."""
        lines = arrays.unwrapped(self.lines) or self.lines
        if sum(not is_blank(line) for line in lines) > 2 * MAX_SIDE:
            raise too_many_rows()
        lines = without_prose(lines, self.doubts)
        separator = separators.separator_of(lines)
        self._above, lines = _split_off_numbers(lines, separator)
        lines = without_prose(lines, self.doubts)
        if separator:
            return Body(lines, separator)
        self._below, upwards = _split_off_numbers(lines[::-1], None)
        # A spreadsheet that holds each row in one cell adds quotes, or separators at the end.
        rows = [Line(number, text.rstrip(",;").strip('"')) for number, text in upwards[::-1]]
        return Body(rows, None)

    def check_numbers(self, sketch: Sketch) -> None:
        """Of the numbers that `body` left out, the first line gives the size."""
        if self._above:
            check_size_line(self._above[0], len(sketch.rows[0]), len(sketch.rows))
        if unused := self._above[1:] + self._below[::-1]:
            self.doubts.note(
                "Numbers around the maze were left out, from line {line}.", line=unused[0].number
            )


def _split_off_numbers(lines: list[Line], separator: str | None) -> tuple[list[Line], list[Line]]:
    """The first lines, as long as they hold a few numbers and look unlike the rows."""
    inked = [line for line in lines if not is_blank(line)]
    typical = inked[(len(inked) + 1) // 2 :][:1] or inked
    heading: list[Line] = []
    for line in inked[: min(MAX_NUMBER_LINES, len(inked) - 1)]:
        numbers = numbers_in(line)
        if separator:
            unlike = len(numbers) != separators.usual_count(inked, separator)
        elif "000" in line.text and not any(numbers):
            unlike = False  # A wall of zeros.
        else:
            unlike = len(numbers) > 1 or len(line.text.strip()) != len(typical[0].text.strip())
        # Only 0s and 1s, or a long number, is a row with something missing.
        if not (numbers and unlike and (heading or 1 < max(numbers) <= 2 * MAX_SIDE)):
            break
        heading.append(line)
    return heading, lines[lines.index(heading[-1]) + 1 :] if heading else lines
