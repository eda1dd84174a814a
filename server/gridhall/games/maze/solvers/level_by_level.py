"""Dijkstra and A* where every step costs 1, for when the heap is not compiled: in half the time.

A tile's level is its distance plus its estimate. A step changes the estimate by at most 1, so it
rises 0, 1 or 2 levels, and three lists can hold the whole frontier. Tiles are visited in the very
order of `best_first`.
"""

import sys
from array import array
from collections.abc import Sequence
from operator import itemgetter
from typing import TypeAlias

from gridhall.games.maze.solvers.labeller import Labeller
from gridhall.games.maze.solvers.search import (
    DIRECTIONS,
    DOWN,
    LEFT,
    ORIGIN,
    RIGHT,
    UP,
    WAYS,
    Path,
    Search,
    shifted,
)

Rest: TypeAlias = "tuple[int, int, int, Rest] | None"
"""A step's way, what it adds to an entry, its rise, and the steps after it."""
Plan: TypeAlias = tuple[int, int, Rest]
"""The way to follow at once (or 0), what that adds to an entry, and the steps to put by."""

BATCH = 1 << 14
"""How many tiles are visited, at least, between two sweeps of one level."""


def level_by_level(search: Search, estimates: "array[int] | None") -> Path:
    path = _walk(search, estimates)
    if search.labeller:
        expanded = search.visited[:-1] if path else search.visited
        _label(search, search.labeller, expanded, estimates or bytes(len(search.exits)))
    return path


def _walk(search: Search, estimates: "array[int] | None") -> Path:
    # An entry is (estimate, tile) as the digits of one integer, and waits with the way into it.
    per_estimate = 1 << (len(search.exits) - 1).bit_length()
    rises, plans = _rises(search, estimates), _plans(search, per_estimate)
    came, goals, tile_mask, entry_of = search.came, search.goals, per_estimate - 1, itemgetter(0)
    first = search.start + (estimates[search.start] * per_estimate if estimates else 0)
    levels = [[(first, ORIGIN)], [], []]
    while any(levels):
        # The sort is stable, so of two equal ways to a tile the one found first is taken.
        stack, taken, batch = levels[0], [], BATCH
        stack.sort(key=entry_of)
        stack.reverse()
        while stack:
            entry, way = stack.pop()
            # A step that keeps the level lowers the estimate below that of every tile waiting, so
            # it is followed at once. A goal has no such step, and so always ends this loop.
            while not came[tile := entry & tile_mask]:
                came[tile] = way
                taken.append(tile)
                way, onward, rest = plans[way][rises[tile]]
                while rest:  # Linked, since a `for` takes longer to start than this does to run.
                    aside, jump, rise, rest = rest
                    levels[rise].append((entry + jump, aside))
                if not way:
                    break
                entry += onward
            if tile in goals:
                search.visited.fromlist(taken)
                return search.path_to(tile)
            if len(taken) > batch:
                # Open ground is all one level, and would leave an overtaken entry for each tile.
                for later in levels[1:]:
                    later[:] = [each for each in later if not came[each[0] & tile_mask]]
                search.visited.fromlist(taken)
                taken, batch = [], BATCH + sum(map(len, levels[1:]))
        search.visited.fromlist(taken)
        levels.append(levels.pop(0))
    return None


def _rises(search: Search, estimates: "array[int] | None") -> bytes:
    """For each tile, two bits a direction: 0 where there is no exit, or else the rise plus 1."""
    # As with `exits`, one integer holds a byte a tile. Neighbours' estimates are so close that
    # their last two bits tell the difference, and adding 6 (2, modulo 4) keeps it from borrowing.
    size = len(search.exits)
    ones, exits = (int.from_bytes(each, "little") for each in (b"\1" * size, search.exits))
    here = int.from_bytes(_low_bytes(estimates), "little") & 3 * ones if estimates else 0
    less_here, rises = 6 * ones - here, 0
    for bit, direction in enumerate(DIRECTIONS[:4]):
        there = shifted(here, search.offset(direction))
        rises |= ((there + less_here) & 3 * (exits >> bit & ones)) << 2 * bit
    return rises.to_bytes(size, "little")


def _low_bytes(numbers: "array[int]") -> bytes:
    lowest = 0 if sys.byteorder == "little" else numbers.itemsize - 1
    return numbers.tobytes()[lowest :: numbers.itemsize]


def _plans(search: Search, per_estimate: int) -> list[list[Plan]]:
    """What to do on a tile, by its values in `came` and `rises`. No plan leads straight back."""
    shifts = {direction: 2 * bit for bit, direction in enumerate(DIRECTIONS[:4])}
    # In reading order. `rest` reverses it, and the stack that it goes onto reverses it again.
    steps = [(shifts[to], search.offset(to), WAYS[to]) for to in (UP, LEFT, RIGHT, DOWN)]

    def plan(rises: int) -> Plan:
        follow = onward = 0
        rest: Rest = None
        for shift, step, way in steps:
            rise = (rises >> shift & 3) - 1
            jump = (rise - 1) * per_estimate + step
            if rise == 0 and not follow:
                follow, onward = way, jump
            elif rise >= 0:
                rest = (way, jump, rise, rest)
        return follow, onward, rest

    plans = [plan(rises) for rises in range(256)]
    backs = {WAYS[dx, dy]: 3 << shifts[-dx, -dy] for dx, dy in shifts}
    onward = {way: [plans[rises & ~back] for rises in range(256)] for way, back in backs.items()}
    return [onward.get(way, plans) for way in range(ORIGIN + 1)]


def _label(
    search: Search, labeller: Labeller, expanded: "array[int]", estimates: Sequence[int]
) -> None:
    """The walk keeps no distances, so go over its tiles again for each one that improved."""
    steps, came, exits = (
        search.onward(search.steps(RIGHT, UP, LEFT, DOWN)),
        search.came,
        search.exits,
    )
    distances = [len(exits)] * len(exits)
    distances[search.start] = 0
    tiles, labels, made = [search.start], [0], []
    for tile in expanded:
        made.append(len(tiles))
        further = distances[tile] + 1
        for step, _ in steps[came[tile]][exits[tile]]:
            if further < distances[neighbour := tile + step]:
                distances[neighbour] = further
                tiles.append(neighbour)
                labels.append(further)
    labeller.made.fromlist(made)
    labeller.weighed_evenly(tiles, labels, [estimates[tile] for tile in tiles])
