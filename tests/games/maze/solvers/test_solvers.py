import json
import math
import signal
from itertools import pairwise, product
from pathlib import Path
from random import Random

import networkx
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from gridhall.games.maze.formats.rows import read_rows
from gridhall.games.maze.generators import generate
from gridhall.games.maze.grid import OPEN, WALL, Grid
from gridhall.games.maze.solvers.algorithms import SOLVERS
from gridhall.games.maze.solvers.heuristic import MAX_AIMS
from tests.games.maze.solvers import released_traces


@st.composite
def grids(draw, tiles=(WALL, 1, 1, 1, 4, 9), most_goals=3):
    width, height = draw(st.integers(2, 9)), draw(st.integers(1, 7))
    dice = Random(draw(st.integers()))
    rows = [bytes(dice.choices(tiles, k=width)) for _ in range(height)]
    point = st.tuples(st.integers(0, width - 1), st.integers(0, height - 1))
    start, *goals = draw(st.lists(point, min_size=2, max_size=1 + most_goals, unique=True))
    return Grid(tuple(rows), start, tuple(goals)).painted([start, *goals], OPEN)


def graph_of(grid, diagonal):
    tiles = {(x, y) for y in range(grid.height) for x in range(grid.width) if grid.tile((x, y))}
    graph = networkx.DiGraph()
    graph.add_nodes_from(tiles)
    for x, y in tiles:
        for u, v in tiles.intersection(product(range(x - 1, x + 2), range(y - 1, y + 2))):
            distance = math.dist((x, y), (u, v))
            if 0 < distance < (2 if diagonal else 1.1) and {(x, v), (u, y)} <= tiles:
                graph.add_edge((x, y), (u, v), cost=distance * grid.tile((u, v)))
    return graph


@pytest.mark.parametrize("algorithm", SOLVERS)
@given(grids(), st.booleans())
def test_a_path_is_walkable_and_found_whenever_there_is_one(solve, algorithm, grid, diagonal):
    graph = graph_of(grid, diagonal)
    reachable = networkx.descendants(graph, grid.start) | {grid.start}
    trace = solve(grid, algorithm, diagonal)
    path = [grid.point(tile) for tile in trace.path]
    visited = [grid.point(tile) for tile in trace.visited]

    assert len(set(visited)) == len(visited)
    if reachable.isdisjoint(grid.goals):
        assert (trace.length, path) == (None, [])
        # Searching from both ends can give up as soon as either end is shut in, and
        # jumps pass over most tiles.
        assert set(visited) == reachable or algorithm in ("bidirectional", "jps")
    else:
        assert path[0] == grid.start
        assert path[-1] in grid.goals
        assert trace.length == pytest.approx(sum(graph[a][b]["cost"] for a, b in pairwise(path)))


@given(grids(), st.booleans())
def test_bfs_counts_steps_as_networkx_does_and_stops_at_the_nearest_goal(solve, grid, diagonal):
    steps = networkx.single_source_shortest_path_length(graph_of(grid, diagonal), grid.start)
    trace = solve(grid, "bfs", diagonal)

    labels = {grid.point(tile): far for tile, far in trace.distances(len(trace.visited)).items()}
    assert labels.items() <= steps.items()
    assert len(trace.path) - 1 == min((steps[g] for g in grid.goals if g in steps), default=-1)


@pytest.mark.parametrize("algorithm", ["dijkstra", "astar"])
@given(grids(), st.booleans())
def test_weighted_solvers_find_the_cost_that_networkx_does(solve, algorithm, grid, diagonal):
    graph = graph_of(grid, diagonal)
    costs = networkx.single_source_dijkstra_path_length(graph, grid.start, weight="cost")
    trace = solve(grid, algorithm, diagonal)

    cheapest = min((costs[goal] for goal in grid.goals if goal in costs), default=None)
    assert trace.length == pytest.approx(cheapest)
    distances = trace.distances(len(trace.visited))
    for tile in trace.visited:
        assert distances[tile] == pytest.approx(costs[grid.point(tile)])


@given(grids(), st.booleans())
def test_searching_from_both_ends_takes_as_few_steps_as_bfs(solve, grid, diagonal):
    assert len(solve(grid, "bidirectional", diagonal).path) == len(
        solve(grid, "bfs", diagonal).path
    )


@pytest.mark.parametrize("algorithm", SOLVERS)
@given(grids(), st.booleans())
def test_each_step_takes_the_lowest_rank_on_the_frontier(solve, algorithm, grid, diagonal):
    trace = solve(grid, algorithm, diagonal)
    labels = trace.labels
    for step, tile in enumerate(trace.visited):
        latest = dict(zip(labels.tiles[: labels.made[step]], labels.ranks, strict=False))
        assert tile == min(latest.keys() - set(trace.visited[:step]), key=latest.get)


@pytest.mark.parametrize("algorithm", SOLVERS)
def test_a_second_solve_gives_the_same_answer_with_or_without_labels(solve, algorithm):
    grid = generate("scatter", 31, 17, seed=1)
    first = solve(grid, algorithm)
    assert first.path
    assert solve(grid, algorithm) == first
    assert solve(grid, algorithm, labelled=False) == replace(first, labels=None)


@pytest.mark.parametrize("algorithm", SOLVERS)
def test_an_oblong_grid_keeps_its_axes_and_its_rows_apart(solve, algorithm):
    wide = solve(read_rows(["G#..S", "....."]), algorithm).path
    assert (wide[0], list(wide[-3:])) == (4, [6, 5, 0])
    assert list(solve(read_rows(list("S..G")), algorithm).path) == [0, 1, 2, 3]


@pytest.mark.parametrize("algorithm", SOLVERS)
def test_an_end_inside_a_wall_or_on_the_other_end_is_answered(solve, algorithm):
    grid = read_rows(["S..", "..G"])
    for end in grid.ends:
        assert solve(grid.painted([end], WALL), algorithm).length is None
    assert solve(replace(grid, goals=(grid.start,)), algorithm).length == 0


def test_a_star_goes_round_what_bfs_wades_through(solve):
    grid = read_rows(["S..G", "...."]).painted([(1, 0), (2, 0)], 9)
    assert (solve(grid, "astar").length, solve(grid, "bfs").length) == (5, 19)


@pytest.mark.parametrize("diagonal", [False, True])
def test_a_star_breaks_ties_towards_the_goal(solve, diagonal):
    trace = solve(Grid.blank(60, 37), "astar", diagonal)
    assert trace.visited == trace.path
    assert trace.labels.estimates[0] == pytest.approx(trace.length)


def test_a_star_finds_the_nearest_of_very_many_goals(solve):
    grid = generate("scatter", 41, 41, seed=2)
    goals = tuple((x, 39) for x in range(41) if grid.tile((x, 39)))
    assert len(goals) > MAX_AIMS
    grid = replace(grid, goals=goals)
    assert solve(grid, "astar", True).length == pytest.approx(solve(grid, "dijkstra", True).length)


def test_a_crowded_heap_loses_no_tile_and_no_order(solve):
    grid = Grid.blank(90, 90).painted([(88, 89), (89, 88)], WALL)
    grid = grid.painted(grid.goals, 2)  # Or no heap would be needed.
    trace = solve(grid, "astar")
    assert (
        len(trace.labels.tiles) > len(trace.visited) + 2000
    )  # Far more than a heap keeps unswept.
    assert trace.distances(len(trace.visited)) == solve(grid, "bfs").distances(len(trace.visited))


def test_one_wide_level_loses_no_tile_and_no_order(solve):
    grid = Grid.blank(150, 150).painted([(148, 149), (149, 148)], WALL)
    assert solve(grid, "astar").visited == solve(grid.painted(grid.goals, 2), "astar").visited


@pytest.mark.parametrize("algorithm", released_traces.ALGORITHMS)
def test_visits_paths_and_labels_are_those_of_the_first_release(solve, algorithm):
    recorded = json.loads(Path(released_traces.__file__).with_suffix(".json").read_text())
    assert released_traces.digests(solve, Grid, algorithm) == recorded[algorithm]


@pytest.mark.parametrize(
    "change", [{"start": (0, 2)}, {"start": (-1, 0)}, {"rows": (b"\1\1\1", b"\1")}]
)
def test_a_grid_that_would_lead_outside_itself_is_not_searched(solve, change):
    with pytest.raises(ValueError, match="rectangle"):
        solve(replace(Grid.blank(3, 2), **change), "astar")


@pytest.mark.parametrize("algorithm", ["bfs", "dijkstra"])
def test_a_signal_is_handled_in_the_middle_of_a_search(form, algorithm):
    search = form.search.Search(Grid.blank(2048, 2048), diagonal=True, labelled=False)

    def interrupt(*_):
        if search.visited:
            signal.setitimer(signal.ITIMER_PROF, 0)
            raise InterruptedError

    before = signal.signal(signal.SIGPROF, interrupt)
    signal.setitimer(signal.ITIMER_PROF, 0.001, 0.001)
    try:
        with pytest.raises(InterruptedError):
            form.algorithms.SOLVERS[algorithm].walk(search)
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, before)
    assert len(search.visited) < 2047 * 2047


def test_a_diagonal_step_cuts_no_corner(solve):
    grid = read_rows(["S#.", "...", "..G"])
    trace = solve(grid, "bfs", diagonal=True)
    assert grid.point(trace.path[1]) == (0, 1)
    assert trace.length == 2 + math.sqrt(2)


def test_labels_belong_to_the_step_that_made_them(solve):
    trace = solve(read_rows([".S..G"]), "bfs")
    assert trace.distances(1) == {1: 0, 2: 1, 0: 1}
    assert list(trace.labels.tiles[trace.labels.during(1, 2)]) == [3]


def test_a_chunk_has_the_labels_of_its_steps_and_their_sides(solve):
    chunk = solve(read_rows(["S....G"]), "bidirectional").labels.chunk(0, 2)
    assert {name: list(column) for name, column in chunk.items()} == {
        "reached": [0, 5, 1, 4],
        "distances": [0, 0, 1, 1],
        "ranks": [0, 1, 2, 3],
        "sides": [0, 1, 0, 1],
        "made": [3, 4],
    }
