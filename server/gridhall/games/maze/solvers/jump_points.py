"""Jump point search: A* that runs along straight lines, and visits only where a path may turn.

It rests on every open tile costing the same, so it ignores costs.
"""

from array import array
from collections.abc import Iterator

from gridhall.games.maze.solvers.containers import EMPTY, Heap
from gridhall.games.maze.solvers.search import (
    DIAGONALS,
    DIRECTIONS,
    ORIGIN,
    SLANTED,
    WAYS,
    Path,
    Search,
)
from gridhall.rooms.kind import Point

BITS = {direction: 1 << bit for bit, direction in enumerate(DIRECTIONS)}
UNREACHED = 1 << 62
UNKNOWN, NOWHERE = -2, -1


def jump_points(search: Search) -> Path:
    """Ties go as in A*: to the smaller estimate, and then by reading order."""
    jumps, estimates, labeller = _Jumps(search), search.estimates(), search.labeller
    done = bytearray(len(search.exits))
    distances = array("q", [UNREACHED]) * len(done)
    parents = array("I", [search.start]) * len(done)
    distances[search.start], search.came[search.start] = 0, ORIGIN
    heap = Heap(len(done))
    heap.push(search.start, 0, 0)
    if labeller:
        labeller.weighed(search.start, 0, 0, estimates[search.start])
        labeller.jumped_from(search.start)
    while (tile := heap.pop()) != EMPTY:
        done[tile] = True
        search.visited.append(tile)
        if tile in search.goals:
            return _path_to(tile, parents, search)
        if labeller:
            labeller.begin_step()
        for direction in jumps.directions_from(tile):
            landing = jumps.jump(tile, direction)
            if landing == NOWHERE or done[landing]:
                continue
            stride = SLANTED if direction in DIAGONALS else search.unit
            distance = distances[tile] + stride * ((landing - tile) // search.offset(direction))
            if distance < distances[landing]:
                distances[landing], parents[landing] = distance, tile
                search.came[landing] = WAYS[direction]
                estimate = estimates[landing]
                heap.push(landing, distance + estimate, estimate)
                if labeller:
                    labeller.weighed(landing, distance, distance + estimate, estimate)
                    labeller.jumped_from(tile)
    return None


def _path_to(tile: int, parents: "array[int]", search: Search) -> "array[int]":
    """With every tile that was jumped over."""
    path = array("I")
    while (way := search.came[tile]) != ORIGIN:
        path.extend(range(tile, parents[tile], -search.offset(DIRECTIONS[way - 1])))
        tile = parents[tile]
    path.append(tile)
    return path[::-1]


class _Jumps:
    def __init__(self, search: Search) -> None:
        self._search = search
        # Without this, many jumps into one open field would each look through all of it.
        self._landings = {to: array("i", [UNKNOWN]) * len(search.exits) for to in DIRECTIONS[:4]}

    def directions_from(self, tile: int) -> Iterator[Point]:
        """Those that no path as short could take without coming through this tile."""
        search = self._search
        if (way := search.came[tile]) == ORIGIN:
            yield from DIRECTIONS if search.diagonal else DIRECTIONS[:4]
            return
        dx, dy = ahead = DIRECTIONS[way - 1]
        yield ahead
        if dx and dy:
            yield from ((dx, 0), (0, dy))
            return
        behind = search.exits[tile - search.offset(ahead)]
        for side in (dy, dx), (-dy, -dx):
            if not search.diagonal:
                yield side
            elif not behind & BITS[side]:
                yield from (side, (dx + side[0], dy + side[1]))

    def jump(self, origin: int, direction: Point) -> int:
        """The first goal or possible turn that way, or `NOWHERE`."""
        (dx, dy), search, landings = direction, self._search, self._landings.get(direction)
        if landings and landings[origin] != UNKNOWN:
            return landings[origin]
        exits, goals = search.exits, search.goals
        step, ahead = search.offset(direction), BITS[direction]
        # A wall beside the line that ends is a corner to turn. So is a tile from which a
        # branch, along an axis of a diagonal or else across a column, would land somewhere.
        sides = 0 if dx and dy else BITS[dy, dx] | BITS[-dy, -dx]
        branches = [(dx, 0), (0, dy)] if dx and dy else []
        if not (dx or search.diagonal):
            branches = [(1, 0), (-1, 0)]
        tile, landing = origin, NOWHERE
        while exits[tile] & ahead:
            tile += step
            if (
                tile in goals
                or exits[tile] & ~exits[tile - step] & sides
                or (branches and any(self.jump(tile, branch) != NOWHERE for branch in branches))
            ):
                landing = tile
                break
            if landings and landings[tile] != UNKNOWN:
                landing = landings[tile]
                break
        if landings and tile != origin:
            landings[origin:tile:step] = array("i", [landing]) * ((tile - origin) // step)
        return landing
