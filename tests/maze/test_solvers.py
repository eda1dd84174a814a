import math
from itertools import pairwise

import networkx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridhall.maze.grid import OPEN, WALL, Grid
from gridhall.maze.solvers import SOLVERS, solve
from gridhall.maze.text import read_rows


@st.composite
def grids(draw):
    width, height = draw(st.integers(2, 9)), draw(st.integers(1, 7))
    row = st.lists(st.sampled_from([WALL, 1, 1, 1, 4, 9]), min_size=width, max_size=width)
    rows = draw(st.lists(row.map(bytes), min_size=height, max_size=height))
    point = st.tuples(st.integers(0, width - 1), st.integers(0, height - 1))
    start, *goals = draw(st.lists(point, min_size=2, max_size=4, unique=True))
    return Grid(tuple(rows), start, tuple(goals)).painted([start, *goals], OPEN)


def graph_of(grid, diagonal):
    tiles = {(x, y) for y in range(grid.height) for x in range(grid.width) if grid.tile((x, y))}
    graph = networkx.DiGraph()
    graph.add_nodes_from(tiles)
    for x, y in tiles:
        for u, v in tiles:
            distance = math.dist((x, y), (u, v))
            if 0 < distance < (2 if diagonal else 1.1) and {(x, v), (u, y)} <= tiles:
                graph.add_edge((x, y), (u, v), cost=distance * grid.tile((u, v)))
    return graph


@pytest.mark.parametrize("algorithm", SOLVERS)
@given(grids(), st.booleans())
def test_a_path_is_walkable_and_found_whenever_there_is_one(algorithm, grid, diagonal):
    graph = graph_of(grid, diagonal)
    reachable = networkx.descendants(graph, grid.start) | {grid.start}
    trace = solve(grid, algorithm, diagonal)
    path = [grid.point(tile) for tile in trace.path]
    visited = [grid.point(tile) for tile in trace.visited]

    assert len(set(visited)) == len(visited)
    if reachable.isdisjoint(grid.goals):
        assert (trace.length, path, set(visited)) == (None, [], reachable)
    else:
        assert path[0] == grid.start
        assert path[-1] in grid.goals
        assert trace.length == pytest.approx(sum(graph[a][b]["cost"] for a, b in pairwise(path)))


@given(grids(), st.booleans())
def test_bfs_counts_steps_as_networkx_does_and_stops_at_the_nearest_goal(grid, diagonal):
    steps = networkx.single_source_shortest_path_length(graph_of(grid, diagonal), grid.start)
    trace = solve(grid, "bfs", diagonal)

    labels = {grid.point(tile): far for tile, far in trace.distances(len(trace.visited)).items()}
    assert labels.items() <= steps.items()
    assert len(trace.path) - 1 == min((steps[g] for g in grid.goals if g in steps), default=-1)


def test_a_diagonal_step_cuts_no_corner():
    grid = read_rows(["S#.", "...", "..G"])
    trace = solve(grid, "bfs", diagonal=True)
    assert grid.point(trace.path[1]) == (0, 1)
    assert trace.length == 2 + math.sqrt(2)


def test_labels_belong_to_the_step_that_made_them():
    trace = solve(read_rows([".S..G"]), "bfs")
    assert trace.distances(1) == {1: 0, 2: 1, 0: 1}
    assert list(trace.labels.tiles[trace.labels.during(1, 2)]) == [3]
