"""Seeded games that look like real ones: both sides build lines and block the other's.

Black keeps off every point that could be a foul, and a game ends in exactly five. So the same
games are legal under freestyle, standard and renju, and only the rule differs between two loads.
"""

import re
from collections.abc import Iterator
from functools import cache
from itertools import cycle
from random import Random
from typing import TypeAlias

Point: TypeAlias = tuple[int, int]
Script: TypeAlias = list[Point]

RULES = ("freestyle", "standard", "renju")
SIZE = 15
SHORTEST, LONGEST = 25, 100

_STRIDE = SIZE + 1  # The spare column keeps a line from wrapping around.
_STEPS = (1, _STRIDE, _STRIDE + 1, _STRIDE - 1)
_MARGIN = 6 * _STRIDE
_POINTS = {_MARGIN + y * _STRIDE + x: (x, y) for y in range(SIZE) for x in range(SIZE)}
_BLACK, _WHITE, _FREE = b"XO."
_WORTH = (0, 3, 12, 60, 2000, 0)
"""Of a stretch of five points, by the stones in it, while they are all of one colour."""


def repertoire(games: int, seed: int = 0, stall: int = 0) -> Iterator[Script]:
    """So many games, over and over, turned and mirrored. None ends within `stall` moves."""
    scripts, random = _compose(games, seed, stall), Random(seed)
    return (_turned(script, random) for script in cycle(scripts))


def _turned(script: Script, random: Random) -> Script:
    xs, ys = (list(range(SIZE))[:: random.choice((1, -1))] for _ in "xy")
    swapped = random.random() < 0.5
    return [(xs[y], ys[x]) if swapped else (xs[x], ys[y]) for x, y in script]


@cache
def _compose(games: int, seed: int, stall: int) -> list[Script]:
    random, scripts = Random(seed), list[Script]()
    while len(scripts) < games:
        script = _Game(random).play_out(stall)
        if len(script) >= max(SHORTEST, stall):
            scripts.append(script)
    return scripts


@cache
def _stretches_through(cell: int) -> list[range]:
    starts = ((cell - back * step, step) for step in _STEPS for back in range(5))
    stretches = (range(start, start + 5 * step, step) for start, step in starts)
    return [stretch for stretch in stretches if all(each in _POINTS for each in stretch)]


class _Game:
    def __init__(self, random: Random) -> None:
        self._random = random
        self._cells = bytearray(b"#" * (2 * _MARGIN + SIZE * _STRIDE))
        for cell in _POINTS:
            self._cells[cell] = _FREE
        self._worth = {cell: random.random() for cell in _POINTS}
        """What each free point is worth to both sides together, so attack and defence are one."""
        self._worth[_MARGIN + SIZE // 2 * (_STRIDE + 1)] += 1

    def play_out(self, stall: int) -> Script:
        """The moves up to a five. Empty if it does not come in time."""
        script: Script = []
        while len(script) < stall + LONGEST:
            stone = _WHITE if len(script) % 2 else _BLACK
            cell = self._choose(stone, stalling=len(script) < stall)
            if cell is None:
                break
            script.append(_POINTS[cell])
            if self._longest_run(cell, stone) == 5:
                return script
            self._place(cell, stone)
        return []

    def _choose(self, stone: int, stalling: bool) -> int | None:
        ranked = sorted(self._worth, key=self._worth.__getitem__, reverse=True)
        urgent = [cell for cell in ranked[:8] if self._worth[cell] >= _WORTH[4]]
        if urgent and not stalling:
            ranked[: len(urgent)] = sorted(urgent, key=lambda cell: -self._longest_run(cell, stone))
        elif self._random.random() < 0.25:
            ranked[:3] = reversed(ranked[:3])  # People do not always find the best move.
        for cell in ranked:
            if stalling and self._worth[cell] >= _WORTH[4]:
                continue
            run = self._longest_run(cell, stone)
            if run == 5 or (run < 5 and (stone == _WHITE or not self._may_be_foul(cell))):
                return cell
        return None

    def _place(self, cell: int, stone: int) -> None:
        other, worth = _BLACK + _WHITE - stone, self._worth
        del worth[cell]
        for stretch in _stretches_through(cell):
            stones = self._cells[stretch.start : stretch.stop : stretch.step]
            mine, theirs = stones.count(stone), stones.count(other)
            if not (mine and theirs):
                change = -_WORTH[theirs] if theirs else _WORTH[mine + 1] - _WORTH[mine]
                for each in stretch:
                    if each in worth:
                        worth[each] += change
        self._cells[cell] = stone

    def _lines(self, cell: int, stone: int) -> Iterator[bytes]:
        """The nine points around a new stone, in each direction."""
        for step in _STEPS:
            line = self._cells[cell - 4 * step : cell + 5 * step : step]
            line[4] = stone
            yield bytes(line)

    def _longest_run(self, cell: int, stone: int) -> int:
        kind = bytes((stone,))
        return max(
            9 - len(line[:4].rstrip(kind)) - len(line[5:].lstrip(kind))
            for line in self._lines(cell, stone)
        )

    def _may_be_foul(self, cell: int) -> bool:
        """True of every double four and double three, and of some that only look like one."""
        fours = threes = 0
        for line in self._lines(cell, _BLACK):
            gaps = {
                start + stretch.index(_FREE)
                for start in range(5)
                if (stretch := line[start : start + 5]).count(_BLACK) == 4 and _FREE in stretch
            }
            fours += 1 if b".XXXX." in line else len(gaps)
            threes += not gaps and bool(re.search(rb"\.(XXX|XX\.X|X\.XX)\.", line))
        return fours > 1 or threes > 1
