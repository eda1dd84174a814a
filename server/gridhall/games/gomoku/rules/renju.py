"""Black's fouls in renju."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from itertools import compress
from operator import itemgetter
from typing import Literal, TypeAlias

from gridhall.games.gomoku.rules.board import STONE, Board
from gridhall.games.gomoku.rules.shapes import FIVE, Shape, shape_at, shapes_along
from gridhall.rooms.kind import Point
from gridhall.wire.refusal import Refusal

MOST_VERDICTS = 1000
"""Threes can be built to depend on each other by the thousand, which would stall the node."""

Foul: TypeAlias = Literal["overline", "double_four", "double_three"]
_Verdict: TypeAlias = Foul | Literal["five"] | None
_Made: TypeAlias = list[tuple[int, Shape]]
"""The shapes that one stone makes, each with the step of its line."""


def foul(board: Board, at: Point) -> Foul | None:
    """Why black may not play on this free point, if so."""
    verdict = _Referee(board).judge(board.cells, board.index(at))
    return None if verdict == "five" else verdict


def forbidden_points(board: Board) -> tuple[Point, ...]:
    """Every free point where black may not play, row by row."""
    referee = _Referee(board)
    lines = referee.lines
    # A move changes four lines, so nearly all of these are answered from the cache.
    found = list(map(shapes_along, lines.cut(board.cells)))
    seen, suspects = set(), set()
    for cells, shapes in compress(zip(lines.cells, found, strict=True), found):
        for place, shape in shapes:
            index = cells[place]
            if index in seen or shape.overline or shape.fours > 1:
                suspects.add(index)
            seen.add(index)
    forbidden = []
    for index in sorted(suspects):
        with suppress(Refusal):  # It stays unmarked, and is judged by itself if it is played.
            if referee.judge(board.cells, index) not in (None, "five"):
                forbidden.append(board.point(index))
    return tuple(forbidden)


class _Lines:
    """The lines with room for a five on a board of one size, as slices of its cells."""

    def __init__(self, width: int, height: int) -> None:
        board = Board.empty(width, height)
        lines = list(board.lines(FIVE))
        slices = [slice(line.start, line.stop, line.step) for line in lines]
        self.cells = list(map(list, lines))
        self.cut: Callable[[bytes], Sequence[bytes]] = itemgetter(*slices)
        self.through: list[list[tuple[slice, int]]] = [[] for _ in board.cells]
        """For each cell, its lines and its place on them."""
        for line, cells in zip(slices, lines, strict=True):
            for place, index in enumerate(cells):
                self.through[index].append((line, place))


_lines_of = cache(_Lines)


class _Referee:
    """Judges stones on one board, and on the boards that its threes could lead to."""

    def __init__(self, board: Board) -> None:
        self.lines = _lines_of(board.width, board.height)
        self._verdicts: dict[tuple[bytes, int], _Verdict] = {}

    def judge(self, cells: bytes, index: int) -> _Verdict:
        if (cells, index) not in self._verdicts:
            made = [
                (line.step, shape)
                for line, place in self.lines.through[index]
                if (shape := shape_at(cells[line], place))
            ]
            self._verdicts[cells, index] = self._weigh(cells, index, made)
        return self._verdicts[cells, index]

    def _weigh(self, cells: bytes, index: int, made: _Made) -> _Verdict:
        overline, fours, threes = False, 0, []
        for step, shape in made:
            if shape.five:
                return "five"
            overline |= shape.overline
            fours += shape.fours
            if shape.straighteners:
                threes.append([index + away * step for away in shape.straighteners])
        if overline:
            return "overline"
        if fours > 1:
            return "double_four"
        if len(threes) > 1 and self._two_are_real(cells, index, threes):
            return "double_three"
        return None

    def _two_are_real(self, cells: bytes, index: int, threes: list[list[int]]) -> bool:
        """A three is real if a stone that is no five and no foul makes it a straight four."""
        if len(self._verdicts) > MOST_VERDICTS:
            raise Refusal("too_large", "Too many threes depend on each other to judge this move.")
        cells = cells[:index] + STONE["black"] + cells[index + 1 :]
        real, spare = 0, len(threes) - 2
        for straighteners in threes:
            if any(self.judge(cells, each) is None for each in straighteners):
                real += 1
            else:
                spare -= 1
            if real == 2 or spare < 0:
                break
        return real == 2
