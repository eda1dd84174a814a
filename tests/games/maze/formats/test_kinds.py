"""Text formats whose signs mean something else in other files."""

import json

import pytest
from hypothesis import given, settings

from gridhall.games.maze.formats.ends import with_ends
from gridhall.games.maze.formats.read import read_maze
from gridhall.games.maze.formats.sketch import Doubts
from gridhall.games.maze.solvers.algorithms import solve
from gridhall.wire.refusal import Refusal
from tests.games.maze.formats.reading import drawn, read
from tests.games.maze.formats.writing import boxes, hex_cells, maze, mazes, swapped

seeded = settings(max_examples=25, derandomize=True, database=None, deadline=None)

HEX = "BB953\nAC47A\nC5556\n\n0,0\n4,2\nSSEEEE\n"
BOXES = "╷ ╶───┬───┐\n├─┬─╴ │ ╶─┤\n│ ╵ ╶─┴─╴ │\n└───────╴ ╵\n"
SAMPLES = {
    "pacman-dot": (
        "%%%%%%%%%%%\n%.%       %\n% %%%%%%% %\n%   %     %\n%%% % %%% %\n%     %  P%\n%%%%%%%%%%%",
        16,
    ),
    "pacman-ghost": (
        "%%%%%%%%%%%\n%P%   %   %\n% % % % % %\n% % %   % %\n% %%%%%%% %\n%G       .%\n%%%%%%%%%%%",
        12,
    ),
    "star-trail": (
        "###########\n#S****#...#\n#####*#.###\n#*****#...#\n#*#######.#\n#********G#\n###########",
        20,
    ),
    "zero-walls": (
        "00000000000\n      0   0\n00000 0 0 0\n0   0   0 0\n0 0000000 0\n0          \n00000000000",
        18,
    ),
    "end-letters": (
        "###########\n#A00000000#\n#########0#\n#000#00000#\n#0#0#0#####\n#0#000000Z#\n###########",
        20,
    ),
    "hex-cells": (HEX, 12),
    "box-compact": (BOXES, 18),
}
SAVINGS = {
    "as-it-is": str.encode,
    "windows": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "lower-case": lambda text: text.lower().encode(),
    "blank-lines": lambda text: f"\n\n{text}\n\n\n".encode(),
    "double-spaced": lambda text: text.replace("\n", "\n\n").encode(),
    "quoted": lambda text: "".join(f'"{line}"\n' for line in text.split("\n")).encode(),
    "titled": lambda text: f"My first maze\n\n{text}".encode(),
    "indented": lambda text: "".join(f"    {line}\n" for line in text.split("\n")).encode(),
}


def told(file):
    return " ".join(map(str, read(file)[1].notes))


@pytest.mark.parametrize("name", SAMPLES)
def test_each_kind_has_its_length_however_it_is_saved(name):
    text, length = SAMPLES[name]
    for saving, save in SAVINGS.items():
        grid, _ = read(save(text))
        assert (grid.width, grid.height, solve(grid, "bfs").length) == (11, 7, length), saving


def test_the_files_that_were_once_misread(shared_data):
    folder = shared_data / "misread"
    cases = map(json.loads, (folder / "expected.jsonl").read_text(encoding="utf-8").splitlines())
    expected = {case["file"]: case["expect"] for case in cases if case["command"] == "solve"}
    assert expected
    for name, expect in expected.items():
        data = (folder / name).read_bytes()
        if "refused" in expect:
            with pytest.raises(Refusal, match=f"(?i){expect['refused']}"):
                read(data)
            continue
        grid = with_ends(read_maze(data, Doubts()), Doubts(), None, None, guess=False)
        length = solve(grid, "bfs").length
        assert {"width": grid.width, "height": grid.height, "length": length} == expect, name


@seeded
@given(mazes())
def test_marked_mazes_read_back(rows):
    files = [hex_cells(rows), swapped(rows, "#.SG", "% P."), swapped(rows, ".", "*")]
    files += [
        swapped(rows, "SG", ends) for ends in ("ab", "AZ", "az", "SX", "sx", "EX", "BE", "@G")
    ]
    files += [swapped(rows, "#.", signs) for signs in ("0 ", "0_", "0.", "█*", "1*", "w ")]
    for file in files:
        assert drawn(file) == " ".join(rows), file


@seeded
@given(mazes(gaps=True))
def test_mazes_with_gaps_read_back(rows):
    files = [boxes(rows, pitch) for pitch in (2, 3, 4)]
    files += [boxes(rows).translate(str.maketrans("─│┌┐└┘├┤┬┴┼", "━┃╭╮╰╯┣┫┳┻╋"))]
    files += [swapped(rows, "#.SG", signs) for signs in ("0   ", "0___", "#***")]
    files += [f"{len(rows)} {len(rows[0])}\n" + swapped(rows, "#.SG", "0   ")]
    for file in files:
        assert drawn(file) == " ".join(rows), file


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("%%%%%%\n%P G.%\n%o1%.%\n%%%%%%", "###### #S..G# #..#G# ######"),
        ("%%%%%\n%P..%\n%%%%%", "##### #SGG# #####"),
        ('"type octile"\n"height 1"\n"width 3"\n"map"\n".t."', "S#G"),
        ("%%%%%\n%P.G%\n%%%%%", "##### #S.G# #####"),
        ("#######\n#S** G#\n#### *#\n#######", "####### #S...G# ####.## #######"),
        ("#####\n#S  #\n# * #\n# #*#\n#  G#", "##### #S..# #...# #.#.# #..G#"),
        ("# ###\n#***#\n### #", "#S### #...# ###G#"),
        ("*****\n*S#G*\n*   *\n*****", "##### #S#G# #...# #####"),
        ("S****\n####*\nG****", "S.... ####. G...."),
        ("#####\n#SXG#\n#...#\n#####", "##### #S#G# #...# #####"),
        ("0 0 0\nS 0 G\n0 0 0", "... S.G ..."),
        ("A010\n000B", "S.#. ...G"),
        ("┌───┐\n│S  │\n│  G│\n└───┘", "##### #S..# #..G# #####"),
        ("┌─┬─┐\n│S│G│\n│ ╵ │\n│   │\n└───┘", "##### #S#G# #.#.# #...# #####"),
        ("┏ ┯━┓\n┃ ┴ ┃\n┗━━ ┛", "#S### #.#.# #.#.# #...# ###G#"),
        ("93\nc6\n\n(0, 0)\n(1, 0)  # exit", "##### #S.G# #.#.# #...# #####"),
        ("953\nC56\n\n0,0\n1,2\nEES", "####### #S....# #.###.# #....G# #######"),
        ("#####\n#S  ###\n#    G#\n#   ###\n#####", "#####.. #S..### #....G# #...### #####.."),
    ],
    ids=[
        "pacman-dots-and-ghosts",
        "pacman-full-of-dots",
        "map-from-a-spreadsheet",
        "dots-as-the-only-floor",
        "unfinished-route-and-a-loose-star",
        "diagonal-route",
        "route-between-gaps",
        "stars-as-the-frame",
        "route-along-the-edge",
        "lone-x-beside-a-goal",
        "matrix-with-no-wall",
        "matrix-that-is-also-hex",
        "freehand-box",
        "box-with-lines-for-cells",
        "box-with-capped-walls",
        "hex-with-brackets",
        "hex-with-rows-first",
        "bay-that-sticks-out",
    ],
)
def test_reads(text, rows):
    assert drawn(text) == rows


def test_of_too_many_dots_the_nearest_are_the_goals():
    grid, _ = read("\n".join(["%" * 42, *["%" + "." * 40 + "%"] * 40, "%" + " " * 39 + "P%"]))
    assert (len(grid.goals), solve(grid, "bfs").length) == (1024, 1)


def test_the_signs_that_were_guessed_are_told():
    assert told("#####\n#S.G#\n#####") == ""
    assert told("@@@@@\n@a.z@\n@@@@@") == (
        "These were taken for walls: @ “a” was taken for the start. “z” was taken for the goal."
    )
    assert "from line 2" in told(HEX.replace("AC47A", "AC57A"))
    assert "line 7 does not join" in told(HEX.replace("SSEEEE", "SSEE"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("# #####\n#     #\n### # ##\n#     #\n##### ", "Line 3 has 8 tiles, where 7"),
        ("# #####\n#     ##\n### # ##\n#     #\n#     #\n##### #", "Line 2 has 8 tiles"),
        ("# #####\n#     #\n### # #\n#     #\n###", "Line 5 has 3 tiles"),
        (HEX.replace("AC47A", "AC4A"), "Line 2 has 4 tiles"),
        (HEX.replace("AC47A", "AC4?A"), "Line 2 has '?' as tile 4"),
        (HEX.replace("BB953", "BB9?3"), "Line 1 has '?' as tile 4"),
        ("9553\nA93A", "no bottom wall after line 2"),
        (HEX[:23], "line 5 has no exit"),
        (HEX.replace("4,2", "5,2"), "Line 6 names a cell outside the 5×3"),
        (BOXES[:36], "no bottom wall after line 3"),
        (BOXES[:42], "Line 4 has 6 tiles"),
        (BOXES.replace("│ ╵", "│  ╵"), "line 3 do not line up"),
    ],
)
def test_a_broken_file_gets_its_line_and_cause(text, cause):
    with pytest.raises(Refusal) as refused:
        read(text)
    assert cause in str(refused.value)


@pytest.mark.parametrize(("old", "new"), [("SG", "QT"), ("#SG", "HQT"), ("#.SG", "HcQT")])
def test_unknown_letters_are_let_through_only_on_request(old, new):
    rows = maze(4, 3, seed=1)
    data, doubts = swapped(rows, old, new).encode(), Doubts()
    with pytest.raises(Refusal, match="no wall, open tile or end"):
        read_maze(data, Doubts())
    assert read_maze(data, doubts, any_letter=True).rows == list(read("\n".join(rows))[0].rows)
    assert "no known meaning" in str(doubts.notes[0])
