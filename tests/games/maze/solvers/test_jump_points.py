import pytest

from gridhall.games.maze.formats.rows import read_rows
from gridhall.games.maze.generators import generate


@pytest.mark.parametrize("diagonal", [False, True])
@pytest.mark.parametrize("generator", ["scatter", "division", "prim"])
def test_on_plain_ground_it_finds_the_length_that_a_star_does(solve, generator, diagonal):
    for seed in range(30):
        grid = generate(generator, 25, 19, seed, loops=seed / 30)
        jumped, walked = (solve(grid, name, diagonal) for name in ("jps", "astar"))
        assert jumped.length == pytest.approx(walked.length)


def test_it_visits_only_turning_points_and_says_where_each_jump_began(solve):
    trace = solve(read_rows(["S....", ".....", "....G"]), "jps", diagonal=True)
    assert (list(trace.visited), list(trace.labels.parents)) == ([0, 12, 14], [0, 0, 12])
    assert list(trace.path) == [0, 6, 12, 13, 14]


def test_it_ignores_costs_and_says_so(solve):
    trace = solve(read_rows(["S..G", "...."]).painted([(1, 0), (2, 0)], 9), "jps")
    assert (trace.length, trace.weighted) == (19, False)
