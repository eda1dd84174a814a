import networkx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridhall.games.maze.generators import GENERATORS, generate
from gridhall.games.maze.solvers.algorithms import solve
from gridhall.wire.refusal import Refusal

PERFECT = ["backtracker", "prim", "kruskal", "division"]
sides, seeds = st.integers(5, 18), st.integers(0, 2**32 - 1)


def graph_of(grid):
    graph = networkx.grid_2d_graph(grid.width, grid.height)
    graph.remove_nodes_from([tile for tile in graph if not grid.tile(tile)])
    return graph


@pytest.mark.parametrize("generator", PERFECT)
@given(sides, sides, seeds)
def test_a_perfect_maze_is_a_tree_over_every_cell(generator, width, height, seed):
    grid = generate(generator, width, height, seed)
    graph = graph_of(grid)
    assert (grid.width, grid.height) == (width, height)
    assert networkx.is_tree(graph)
    assert len(graph) == 2 * ((width - 1) // 2) * ((height - 1) // 2) - 1
    assert all(0 < x < width - 1 and 0 < y < height - 1 for x, y in graph)
    assert set(grid.ends) <= set(graph)


@given(sides, sides, seeds)
def test_scattered_walls_leave_a_path(width, height, seed):
    assert solve(generate("scatter", width, height, seed), "bfs").length


@pytest.mark.parametrize("generator", GENERATORS)
def test_the_seed_decides_the_maze(generator):
    one, again, other = (generate(generator, 21, 15, seed, 0.1) for seed in (1, 1, 2))
    assert one == again != other


@pytest.mark.parametrize("generator", PERFECT)
@pytest.mark.parametrize(("loops", "cycles"), [(0.25, 16), (1, 64)])
def test_loops_open_a_share_of_the_walls_between_cells(generator, loops, cycles):
    assert len(networkx.cycle_basis(graph_of(generate(generator, 19, 19, 1, loops)))) == cycles


@pytest.mark.parametrize(
    ("generator", "width", "cause"),
    [("eller", 9, "kruskal"), ("prim", 4, "at least 5"), ("prim", 2049, "at most 2048")],
)
def test_a_refusal_names_the_cause(generator, width, cause):
    with pytest.raises(Refusal, match=cause):
        generate(generator, width, 9, 1)
