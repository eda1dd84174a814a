import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from PIL import Image, ImageDraw, ImageOps

from gridhall.games.maze.formats.export import EXPORTERS
from gridhall.games.maze.formats.read import read_maze
from gridhall.games.maze.formats.sketch import Doubts
from tests.games.maze.formats.reading import drawn, read, saved
from tests.games.maze.formats.writing import COURSE, PLAIN, maze, mazes, painted

seeded = settings(
    max_examples=20, derandomize=True, database=None, deadline=None, phases=[Phase.generate]
)
UNMARKED = PLAIN | {"S": "white", "G": "white"}
ROWS = maze(5, 4, seed=3, gaps=True)
MAZE = " ".join(ROWS)
FORMATS = st.sampled_from(["PNG", "JPEG"])


@seeded
@given(mazes(), st.integers(12, 30), st.integers(1, 2), st.sampled_from([0, 9]), FORMATS)
def test_squares_between_dark_lines_read_back(rows, side, line, margin, format):
    image = ImageOps.expand(
        painted(rows, side, side, COURSE, line=line, paper="black"), margin, "white"
    )
    assert drawn(saved(image, format)) == " ".join(rows)


@seeded
@given(mazes(), st.integers(8, 20), st.sampled_from(["white", "silver", "gray", "black"]), FORMATS)
def test_black_squares_between_lines_of_any_grey_read_back(rows, side, paper, format):
    assert drawn(saved(painted(rows, side, side, line=1, paper=paper), format)) == " ".join(rows)


@seeded
@given(mazes(gaps=True), st.integers(1, 20), st.integers(0, 14), st.integers(1, 30), FORMATS)
def test_walls_inside_a_margin_read_back(rows, wall, wider, margin, format):
    cell = wall * (1 + wider % 3) if wall > 4 else wall + wider
    assert drawn(saved(painted(rows, wall, cell, UNMARKED, margin), format)) == " ".join(rows)


@seeded
@given(mazes(gaps=True), st.sampled_from([(12, 12), (4, 20)]), st.floats(0.7, 1.9), FORMATS)
def test_a_resized_picture_reads_back(rows, sizes, times, format):
    image = painted(rows, *sizes, UNMARKED, margin=15)
    image = image.resize((round(image.width * times), round(image.height * times)))
    assert drawn(saved(image, format)) == " ".join(rows)


def test_a_route_and_the_tiles_explored_are_floor():
    rows = ["#######", "#Srrrr#", "#e###r#", "#ee.#G#", "#######"]
    colours = COURSE | {"r": (220, 235, 113), "e": (212, 97, 85)}
    file = saved(painted(rows, 50, 50, colours, line=2, paper="black"))
    assert drawn(file) == "####### #S....# #.###.# #...#G# #######"
    assert list(map(str, read(file)[1].notes)) == [
        "A block is 50 pixels wide.",
        "Red was taken for the start.",
        "Green was taken for the goal.",
    ]


def test_one_corridor_between_grid_lines_is_enough():
    rows = ["#######", "#S...G#", "#######"]
    assert drawn(saved(painted(rows, 50, 50, COURSE, line=2, paper="black"))) == " ".join(rows)


@pytest.mark.parametrize("width", [1, 2, 3, 5])
def test_walls_drawn_as_lines_meet_at_their_posts(width):
    rows = maze(12, 9, seed=4, gaps=True)
    image = Image.new("RGB", (280, 220), "white")
    for y, row in enumerate(rows):
        for x in range(1 - y % 2, len(row), 2):
            if row[x] == "#":
                posts = x - x % 2, y - y % 2, x + x % 2, y + y % 2
                ImageDraw.Draw(image).line([20 + 10 * at for at in posts], "black", width)
    assert drawn(saved(image)) == " ".join(rows)


def test_long_corridors_keep_their_length():
    rows = ["#S#####", "#.#...#", "#.#...#", "#.#...#", "#.....#", "#####G#"]
    assert drawn(saved(painted(rows, 8, 8, margin=11))) == " ".join(rows)


def test_dots_in_the_margin_mark_the_gaps_beside_them_and_a_caption_is_cut():
    image = painted(ROWS, 10, 10, UNMARKED, margin=30)
    draw = ImageDraw.Draw(image)
    draw.ellipse((42, 20, 47, 25), "red")
    draw.ellipse((122, 123, 127, 128), "lime")
    draw.text((30, 132), "Maze 1", "black")
    assert drawn(saved(image)) == MAZE.translate(str.maketrans("SG", "GS"))


def test_a_picture_too_large_for_pixels_is_read_in_blocks():
    rows = maze(21, 2, seed=1)
    assert drawn(saved(painted(rows, 50, 50, COURSE, line=2, paper="black"))) == " ".join(rows)


def test_any_other_picture_stays_in_pixels_with_blocks_on_offer():
    file = saved(painted(ROWS, 2, 6, UNMARKED))
    grid, doubts = read(file)
    assert (grid.width, "blocks" in doubts.offered) == (42, True)
    assert drawn(file, "blocks") == MAZE


@pytest.mark.parametrize(
    ("wishes", "width"),
    [
        ({}, 11),
        ({"scale": 1}, 130),
        ({"scale": 10}, 13),
        ({"ends": [(1, 0), (9, 8)]}, 11),
        ({"ends": [(25, 15), (105, 95)]}, 130),
    ],
)
def test_a_scale_and_ends_in_pixels_keep_their_meaning(wishes, width):
    file = saved(painted(ROWS, 10, 10, margin=10))
    assert len(read_maze(file, Doubts(), **wishes).rows[0]) == width


def test_open_ground_around_a_building_is_no_margin():
    rows = ["S......", ".#####.", ".#...#.", ".#####.", "......G"]
    assert read(saved(painted(rows, 4, 4)))[0].width == 28
    inside = "....... .#####. .#S.G#. .#####. ......."
    exported, _ = EXPORTERS["png"].write(read(inside.replace(" ", "\n"))[0])
    assert drawn(exported) == inside


@pytest.mark.parametrize("colour", ["black", "white"])
def test_a_blank_picture_has_no_blocks(colour):
    doubts = Doubts()
    read_maze(saved(Image.new("RGB", (9, 9), colour)), doubts)
    assert "blocks" not in doubts.offered
