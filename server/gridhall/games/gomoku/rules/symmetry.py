"""Telling whether two positions are the same shape."""

from collections.abc import Sequence
from itertools import product
from typing import TypeAlias

from gridhall.rooms.kind import Point

_Stones: TypeAlias = tuple[tuple[int, int, int], ...]


def shape_of(moves: Sequence[Point]) -> _Stones:
    """The same for alternating moves whose stones differ only by turning, mirroring or shifting."""
    images = []
    for points in moves, [(y, x) for x, y in moves]:
        for across, down in product((1, -1), repeat=2):
            image = [(x * across, y * down) for x, y in points]
            left, top = min(image)
            stones = ((x - left, y - top, number % 2) for number, (x, y) in enumerate(image))
            images.append(tuple(sorted(stones)))
    return min(images)
