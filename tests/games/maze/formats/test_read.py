import json

import pytest

from gridhall.games.maze.formats.ends import with_ends
from gridhall.games.maze.formats.read import read_maze
from gridhall.games.maze.formats.sketch import Doubts
from gridhall.games.maze.solvers.algorithms import solve
from gridhall.wire.refusal import Refusal
from tests.games.maze.formats.reading import drawn, read

MAZE = "##### S.#.G #...# #####"
MATRIX = [[1, 1, 1, 1, 1], [0, 0, 1, 0, 0], [1, 0, 0, 0, 1], [1, 1, 1, 1, 1]]
THIN = "##### #..G# #.### #S..# #####"


def table(separator, row="{}", value="{}"):
    return "\n".join(row.format(separator.join(map(value.format, each))) for each in MATRIX)


DRAWINGS = {
    "hashes": "#####\nS.#.G\n#...#\n#####\n",
    "stars": "*****\nS * E\n*   *\n*****",
    "at-signs": "@@@@@\nA @ F\n@   @\n@@@@@",
    "blocks": "█████\nA █ B\n█   █\n█████",
    "full-width": "■■■■■\nＳ\u3000■\u3000Ｇ\n■\u3000\u3000\u3000■\n■■■■■",
    "gaps": "#####\n  #  \n#   #\n#####",
    "trimmed": "#####\n  #\n#   #\n#####",
    "indented": "\n    #####\n    S.#.G\n    #...#\n    #####\n    ",
    "size-line": "4 5\n#####\nS.#.G\n#...#\n#####",
    "size-on-two-lines": "4\n5\n#####\nS # G\n#   #\n#####",
    "points-below": "#####\nS.#.G\n#...#\n#####\n0 1\n4 1",
    "titled": "# The first maze\n\n#####\nS.#.G\n#...#\n#####\n\nDrawn on Monday",
    "dashes-open": "#####\nS-#-G\n#|-|#\n#####",
    "dashes-wall": "+---+\nS | G\n|   |\n+---+",
    "spaced": "# # # # #\nS . # . G\n# . . . #\n# # # # #",
    "spaced-blank": "# # # # #\nS   #   G\n#       #\n# # # # #",
    "one-cell-a-row": '#####,\n"S # G",\n"#   #",\n#####,',
    "sheet": "#,#,#,#,#\nS,,#,,G\n#,,,,#\n#,#,#,#,#",
    "sheet-of-ones": "1\t1\t1\t1\t1\n\t\t1\t\t\n1\t\t\t\t1\n1\t1\t1\t1\t1",
    "strings": 'maze = [\n "#####",\n "S # G",\n "#   #",\n "#####",\n]',
    "characters": str([list(row) for row in ("#####", "S # G", "#   #", "#####")]),
    "commas": table(","),
    "semicolons": "sep=;\n" + table(";", value="{},0"),
    "tabs": table("\t"),
    "spaces": table(" "),
    "bits": table(""),
    "bits-with-size": "5\n" + table(""),
    "spaces-with-size-and-points": "5 4\n0 1\n4 1\n" + table(" "),
    "trailing-commas": "4,5,,,,\n" + table(", ", "{},") + "\n,,,,\n",
    "quoted": table(",", value='"{}"'),
    "numpy-savetxt": table(" ", value="{:.18e}"),
    "numpy-print": "[" + table(" ", " [{}]") + "]",
    "pandas": "0,1,2,3,4\n" + table(","),
    "2-and-3": "11111\n20103\n10001\n11111",
    "200-and-201": "1,1,1,1,1\n200,0,1,0,201\n1,0,0,0,1\n1,1,1,1,1",
    "c": "int maze[4][5] = {\n" + table(", ", "  {{{}}}, // a row") + "\n};",
    "python": "grid = np.array([\n" + table(", ", "  [{}],  # a row") + "\n])",
    "tuples": str(tuple(map(tuple, MATRIX))),
    "rows-alone": table(",", "[{}]"),
    "json": json.dumps({"name": "one", "start": [0, 1], "maze": MATRIX}, indent=2),
    "booleans": json.dumps([list(map(bool, row)) for row in MATRIX]),
}
THIN_WALLS = {
    "micromouse": "o---o---o\n|     G |\no   o---o\n| S     |\no---o---o",
    "indented": "  +-+-+\n  |  G|\n  + +-+\n  |S  |\n  +-+-+",
    "plus-signs": "+--+--+\n|   G |\n+  +--+\n|S    |\n+--+--+",
    "two-characters": "2 2\n - - \n|. F|\n   - \n|S .|\n - - ",
    "cell-list": 'cell,E,W,N,S\n"(1, 1)",1,0,0,1\n"(2, 1)",1,0,1,0\n"(1, 2)",0,1,0,0\n'
    '"(2, 2)",0,1,0,0',
}
SAVINGS = {
    "windows": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "old-mac": lambda text: text.replace("\n", "\r").encode(),
    "utf-16": lambda text: text.encode("utf-16"),
    "blank-lines": lambda text: f"\n\n{text}\n\n\n".encode(),
    "double-spaced": lambda text: text.replace("\n", "\r\r\n").encode(),
}


@pytest.mark.parametrize("name", DRAWINGS)
def test_one_maze_reads_the_same_however_it_is_written(name):
    assert drawn(DRAWINGS[name]) == MAZE


@pytest.mark.parametrize("name", ["micromouse", "indented", "plus-signs", "two-characters"])
def test_cells_with_thin_walls_become_tiles_between_posts(name):
    assert drawn(THIN_WALLS[name]) == THIN


@pytest.mark.parametrize("saving", SAVINGS)
def test_saving_a_file_another_way_changes_nothing(saving):
    for name, text in (DRAWINGS | THIN_WALLS).items():
        if (name, saving) != ("trimmed", "double-spaced"):  # Its empty lines could be rows.
            assert drawn(SAVINGS[saving](text)) == drawn(text), name


@pytest.mark.parametrize(
    ("text", "maze"),
    [
        (" _ _\n|  _|\n|_ _|", "##### #S..# #.### #..G# #####"),
        (" - -\n|S .|\n\n|. F|\n - -", "##### #S..# #.#.# #..G# #####"),
        (THIN_WALLS["cell-list"], "##### #G..# #.### #..S# #####"),
        (
            "S;N;W;E;cell\n0;0;0;1;(1, 1)\n0;0;1;0;(1, 2)",
            "##### #G.S# #####",
        ),
        (
            "0 0 0 1 1 1\n0 1 0 0 0 1\n0 2 1 1 0 1\n1 0 1 1 1 1\n1 1 1 1 1 0\n1 2 1 1 1 1",
            "##### #.#.# #.### #G.G# #.### #S#.# #####",
        ),
        ("type octile\nheight 2\nwidth 4\nmap\n@S.T\nO.GW", "#S.# #.G#"),
        (" #B \nA   \n ## ", ".#G. S... .##."),
        ("S#  \n    \n  #G", "S#.. .... ..#G"),
        ("S#\n\n # G", "S#.. .... .#.G"),
        ("S.9\n2#G", "S.9 2#G"),
        ("0,4,5\n1,9,2", "#S5 .9G"),
        ("1,5,1\n1,5,1", "S5. .5G"),
    ],
    ids=[
        "underscores",
        "open-line",
        "cell-list",
        "columns-moved",
        "num",
        "map",
        "spaces-at-the-ends",
        "open-row",
        "trimmed-open-row",
        "costs",
        "cost-matrix",
        "cost-matrix-with-no-wall",
    ],
)
def test_reads(text, maze):
    assert drawn(text) == maze


@pytest.mark.parametrize(
    ("text", "taken", "other", "maze"),
    [
        ("0,0,1\n1,1,0", "ones-wall", "zeros-wall", "##S .G#"),
        ("1,0,1\n2,3,1", "ones-wall", "costs", "S#. 23G"),
        ("####\nS-|G", "dashes-open", "dashes-wall", "#### S##G"),
        ("####\nS@@G", "all-walls", "one-wall", "#### S..G"),
        ("####\nS**G", "star-route", "all-walls", "#### S##G"),
        ("####\nS.X.", "one-end", "all-walls", "#### S.#G"),
        ("%%%%\nP .G", "pacman", "characters", "#### S..G"),
        ("┌ ┬─┐\n└─┴ ╵", "box-posts", "characters", "#S### ###G#"),
        ("+--+--+\n|S   G|\n+--+--+", "thin-walls", "characters", "####### #S...G# #######"),
        ("S # \n  # \n G# ", "margin-cut", "margin-open", "S.#. ..#. .G#."),
        ("S #\n\n# G", "blanks-cut", "blanks-open", "S.# ... #.G"),
    ],
)
def test_a_doubtful_file_says_how_it_was_read_and_offers_the_other_way(text, taken, other, maze):
    _, doubts = read(text)
    assert taken in doubts.taken
    assert other in doubts.offered
    assert drawn(text, other) == maze != drawn(text)


def test_a_reading_that_is_not_on_offer_is_refused():
    with pytest.raises(Refusal, match="cannot be read as 'costs'"):
        read("S.G", "costs")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "empty"),
        ("\f\t\n;''\n", "empty"),
        ("Dear all,\nhere is the agenda", "only words"),
        ("S..\n...\n\n.G", "Line 4 has 2 tiles, where 3"),
        ("S.G\n.?.", "Line 2 has '?' as tile 2"),
        ("S" + "." * 200 + "\x1bG", r"'\x1b'"),
        ("#####\n#S  #\n# G ##\n#   #\n#####", "Line 3 has 6 tiles"),
        ("4 3\nS..\n...\n..G", "Line 1 gives the size as 4×3, but the rows make 3×3"),
        ("1,0\n1,0,1\n1,0,1", "Line 1 has 2 tiles"),
        ("#DIV/0!,1,1\n1,0,1\n1,0,1", "Line 1 has '#DIV/0!' as tile 1"),
        ("1,1,1\n1,,1\n1,0,0", "Line 2 has '' as tile 2"),
        ("1,1,1\n1,7,1\n1,0,0", "Line 2 has '7'"),
        ("[[1,0],\n[0,0],\n[1,", "breaks off after line 2"),
        ("type octile\nheight 2\nwidth 2\nmap\n..", "line 5 with 1 rows, but its height is 2"),
        ("type octile\nheight 1\nwidth 2\nmap\n.#", "Line 5 has '#'"),
        ("type octile\nheight 1\nwidth 2\nmap\n...", "Line 5 has 3 tiles"),
        ("type octile\nheight 1\nmap\n..", "height and width above line 3"),
        ("version 1\n0 a.map 2 2 0 0 1 1 1.4", ".scen file"),
        ("o---o---o\n|     G |\no   o--o\n| S     |\no---o---o", "line 3 do not line up"),
        ("o---o---o\n|     G |\no   o---o\n| S     |", "no bottom wall after line 4"),
        (THIN_WALLS["cell-list"].replace("0,1,0,0\n", "0,1,,0\n"), "Line 4 is not a cell"),
        (THIN_WALLS["cell-list"].replace("(2, 2)", "(1, 1)"), "Line 5 repeats"),
        (THIN_WALLS["cell-list"].replace("(2, 2)", "(3, 2)"), "4 of its 2×3 cells"),
        ("###\n#.#", "two open tiles"),
    ],
)
def test_a_broken_file_gets_its_line_and_cause(text, cause):
    with pytest.raises(Refusal) as refused:
        read(text)
    assert cause in str(refused.value)


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("." * 2049, "2048"),
        ("..\n" * 2049, "2048"),
        ("..\n" * 9000, "2048"),
        ("0," * 2050, "2048 tiles a side, and line 1 has 2050"),
        ("[" + "[0,0]," * 2049 + "]", "2048"),
        ("type octile\nheight 2049\nwidth 2\nmap", "2048"),
        (THIN_WALLS["cell-list"].replace("(2, 2)", "(1024, 2)"), "2048"),
        ("FF\n" * 1024, "2048"),
        ("S" + "G" * 1025, "1024 goals"),
        ("." * ((16 << 20) + 1), "16 MiB"),
    ],
    ids=["wide", "tall", "very-tall", "matrix", "array", "map", "cells", "hex", "goals", "bytes"],
)
def test_too_much_is_refused_with_the_limit(text, limit):
    with pytest.raises(Refusal, match=limit) as refused:
        read(text)
    assert refused.value.code == "too_large"


def test_every_real_file_has_its_size_ends_and_length(shared_data):
    cases = list(map(json.loads, (shared_data / "maze/expected.jsonl").read_text().splitlines()))
    assert cases
    for case in cases:
        name, start, goal = case["file"], tuple(case["start"]), tuple(case["goal"])
        sketch = read_maze((shared_data / "maze" / name).read_bytes(), Doubts())
        own_ends = not case["endpoints"].startswith(("unmarked", "longest"))
        ends = (None, None) if own_ends else (start, goal)
        grid = with_ends(sketch, Doubts(), *ends, guess=False)

        assert (grid.width, grid.height) == (case["width"], case["height"]), name
        assert sum(row.count(1) for row in grid.rows) == case["open_tiles"], name
        assert (grid.start, goal in grid.goals) == (start, True), name
        assert solve(grid, "bfs", labelled=False).length == case["length4"], name
