from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gridhall.games.maze.formats.export import EXPORTERS
from gridhall.games.maze.grid import OPEN, Grid
from tests.games.maze.formats.reading import read


@st.composite
def grids(draw, tiles):
    width, height = draw(st.integers(2, 7)), draw(st.integers(2, 7))
    dice, kinds = Random(draw(st.integers())), draw(st.lists(st.sampled_from(tiles), min_size=1))
    rows = tuple(bytes(dice.choices(kinds, k=width)) for _ in range(height))
    points = [(x, y) for y in range(height) for x in range(width)]
    start, *goals = dice.sample(points, dice.randint(2, 4))
    goals.sort(key=points.index)
    return Grid(rows, start, tuple(goals)).painted([start, *goals], OPEN)


@settings(max_examples=300)
@given(grids(range(10)))
def test_text_comes_back_the_same(grid):
    data, notes = EXPORTERS["text"].write(grid)
    assert (read(data)[0], notes) == (grid, [])


@given(grids([0, 1]))
def test_a_png_without_costs_comes_back_the_same(grid):
    data, notes = EXPORTERS["png"].write(grid)
    assert (read(data)[0], notes) == (grid, [])


@given(grids([0, 1]))
def test_a_map_keeps_the_walls_and_says_that_it_has_no_ends(grid):
    data, [note] = EXPORTERS["map"].write(grid)
    assert read(data)[0].rows == grid.rows
    assert "no start or goal" in str(note)


@pytest.mark.parametrize("format", EXPORTERS)
def test_costs_that_are_left_out_are_mentioned(format):
    _, notes = EXPORTERS[format].write(Grid.blank(3, 3).painted([(0, 0)], 5))
    assert "costs" in str(notes[-1])
