from itertools import product

import pytest
from msgspec.structs import replace

from gridhall.games.maze.grid import Grid
from gridhall.games.maze.solvers.heuristic import estimates_for


@pytest.mark.parametrize(("width", "height"), [(1, 4), (4, 1), (5, 3)])
def test_every_tile_is_as_far_from_a_goal_as_its_steps_across_and_down(width, height):
    rows = (b"\1" * width,) * height
    # A goal outside too: compiled solvers trust that there is an estimate for every tile.
    for x, y in product(range(-1, width + 1), range(-1, height + 1)):
        grid = Grid(rows, (0, 0), ((x, y),))
        steps = [abs(x - column) + abs(y - row) for row in range(height) for column in range(width)]
        assert list(estimates_for(grid, 1, 2)) == steps
        assert list(estimates_for(replace(grid, goals=grid.goals * 2), 1, 2)) == steps
